import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import madgab_voice
from tests.support.command import json_lines, madgab
from tests.support.recordings import ANSWER, PUZZLE, ROOT, recording

CARD = ("--answer", ANSWER, "--puzzle", PUZZLE)
FIELDS = {"audio", "verdict", "heard", "score", "reason", "decided_at"}


def test_a_file_gives_one_line_with_every_field(with_model):
    done = madgab("judge", recording("reading-fluent"), *CARD, "--json")
    (result,) = json_lines(done)
    assert set(result) >= FIELDS and not done.stderr
    assert (result["verdict"], result["heard"]) == ("reading", PUZZLE)


def test_text_needs_no_model_and_stays_text():
    done = madgab("judge", "--text", "\x1b[2J[bold]hide and seek", *CARD)
    assert done.stdout.startswith("correct") and "[bold]" in done.stdout
    assert "\x1b" not in done.stdout and not done.stderr


def test_the_weaker_judge_says_that_it_is(with_model):
    done = madgab("judge", recording("correct-plain"), *CARD, "--engine", "sphinx", "--json")
    assert json_lines(done)[0]["engine"] == "PocketSphinx" and "weaker" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--answer", "x"], "one thing"),
        (["a.wav", "--text", "x", "--answer", "x"], "one thing"),
        (["--text", "x"], "--answer"),
        (["--text", "x", "--answer", " "], "answer is empty"),
        (["a.wav", "--answer", "x"], "does not exist"),
        (["--batch", __file__], "no header row"),
    ],
)
def test_bad_input_exits_with_2_and_its_cause(arguments, cause):
    assert cause in madgab("judge", *arguments, status=2).stderr


@pytest.mark.parametrize(
    ("table", "encoding"),
    [
        ("kind\tpuzzle\taudio\tanswer\nx\t{p}\ta.flac\t{a}\n\ny\t\tsub/b.flac\t{a}\n", "utf-8"),
        ('Friday;;\r\nAudio;Answer;Puzzle\r\n"a.flac";"{a}";"{p}"\r\nsub\\b.flac;"{a}"\r\n', "utf-16"),
    ],
)
def test_a_batch_is_read_as_spreadsheets_save_it(table, encoding, with_model, tmp_path):
    (tmp_path / "sub").mkdir()
    shutil.copy(recording("reading-fluent"), tmp_path / "a.flac")
    shutil.copy(recording("correct-plain"), tmp_path / "sub" / "b.flac")
    (tmp_path / "trials.tsv").write_bytes(table.format(a=ANSWER, p=PUZZLE).encode(encoding))
    results = json_lines(madgab("judge", "--batch", tmp_path / "trials.tsv", "--json"))
    assert [result["verdict"] for result in results] == ["reading", "correct"]
    assert results[0]["audio"] == "a.flac"


def test_a_bad_row_is_reported_by_line_and_the_rest_are_judged(with_model, tmp_path):
    good = recording("correct-plain")
    (tmp_path / "t.tsv").write_text(f'audio\tanswer\nnone.wav\t{ANSWER}\n{good}\t\n{good}\t"hide" and seek\n')
    done = madgab("judge", "--batch", tmp_path / "t.tsv", "--json", status=2)
    assert [result["verdict"] for result in json_lines(done)] == [None, None, "correct"]
    assert re.search(r"line 2: .*does not exist.*line 3: The answer is empty", done.stderr, re.DOTALL)


def test_the_demo_reads_twice_guesses_and_wins(with_model):
    verdicts = [result["verdict"] for result in json_lines(madgab("demo", "--json"))]
    assert verdicts == ["reading", "reading", "wrong", "correct"]


def test_kept_audio_replays_to_the_same_verdicts(with_model, tmp_path):
    (tmp_path / "deck.tsv").write_text(f"puzzle\tanswer\n{PUZZLE}\t{ANSWER}\n")
    demo, kept = Path(madgab_voice.__file__).parent / "speech" / "demo.flac", tmp_path / "kept"
    played = madgab(
        "practice",
        "--deck",
        tmp_path / "deck.tsv",
        "--in-order",
        "--audio",
        demo,
        "--keep-audio",
        kept,
        "--json",
    )
    live = [event["verdict"] for event in json_lines(played) if event["event"] == "verdict"]
    replayed = json_lines(madgab("judge", "--batch", kept / "trials.tsv", "--json"))
    assert [result["verdict"] for result in replayed] == live == ["reading", "reading", "wrong", "correct"]


def test_help_and_version_load_no_recogniser():
    done = madgab("--help", env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert all(command in done.stdout for command in ("judge", "practice", "mic", "models", "demo"))
    assert "typer" in done.stderr and not re.search(
        r"\| +(vosk|numpy|sounddevice|pocketsphinx)$", done.stderr, re.M
    )
    assert re.fullmatch(r"madgab-voice \d+\.\d+\.\d+\n", madgab("--version").stdout)


def test_the_documented_python_example_runs(with_model, tmp_path):
    example = re.search(r"```python\n(.*?)```", (ROOT / "docs" / "python.md").read_text(), re.DOTALL)[1]
    shutil.copy(recording("correct-plain"), tmp_path / "turn.wav")
    done = subprocess.run(
        [sys.executable, "-c", example], cwd=tmp_path, capture_output=True, text=True, check=True
    )
    assert done.stdout.split() == ["reading", "correct"]
    assert all(getattr(madgab_voice, name) for name in madgab_voice.__all__)
