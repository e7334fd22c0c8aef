"""`madgab judge` and `madgab demo`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from madgab_voice.cli.output import JsonOption, print_json, print_line, tell
from madgab_voice.cli.speech_options import EngineOption, LeniencyOption, ModelOption, recognizer_for
from madgab_voice.errors import InputError

if TYPE_CHECKING:
    from madgab_voice.judge.tolerance import Leniency
    from madgab_voice.judge.verdict import Verdict
    from madgab_voice.session.batch import BatchRow
    from madgab_voice.speech.recognizer import Recognizer

app = typer.Typer()


@app.command()
def judge(
    audio: Annotated[
        Path | None, typer.Argument(metavar="[AUDIO]", help="A WAV, FLAC, OGG or MP3 file.")
    ] = None,
    text: Annotated[
        str | None, typer.Option(metavar="GUESS", help="A typed guess, instead of audio.")
    ] = None,
    batch: Annotated[
        Path | None,
        typer.Option(metavar="TRIALS.tsv", help="A table with the columns audio, answer and puzzle."),
    ] = None,
    answer: Annotated[str | None, typer.Option(metavar="TEXT", help="The hidden phrase.")] = None,
    puzzle: Annotated[
        str, typer.Option(metavar="TEXT", help="The card's nonsense, which must not win.")
    ] = "",
    also: Annotated[list[str] | None, typer.Option(metavar="TEXT", help="Another accepted wording.")] = None,
    leniency: LeniencyOption = "normal",
    engine: EngineOption = "auto",
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """Judge a recording or a typed guess: correct, close, reading, wrong or silence.

    Example: madgab judge turn.wav --answer "hide and seek" --puzzle "high dance seek"
    """
    from madgab_voice.cards.card import Card, require_speakable

    if sum(given is not None for given in (audio, text, batch)) != 1:
        raise InputError("Give one thing to judge: an audio file, --text or --batch.")
    if batch:
        from madgab_voice.session.batch import read_batch

        if answer is not None or puzzle or also:
            raise InputError("A batch takes its answers and puzzles from its table, not from options.")
        rows = read_batch(batch)
        _judge_batch(rows, recognizer_for(engine, model), leniency, as_json)
        return
    if answer is None:
        raise InputError("Give the hidden phrase with --answer.")
    card = Card(answer=answer, puzzle=puzzle, also=tuple(also or ()))
    require_speakable(card)
    if audio:
        from madgab_voice.session.listener import judge_blocks
        from madgab_voice.speech.files import read_blocks

        blocks = read_blocks(audio)
        recognizer = recognizer_for(engine, model)
        _print(judge_blocks(blocks, card, recognizer, leniency), str(audio), recognizer, as_json)
    else:
        from madgab_voice.judge.typed import judge_text

        _print(judge_text(text or "", card), None, None, as_json)


@app.command()
def demo(engine: EngineOption = "auto", model: ModelOption = None, as_json: JsonOption = False) -> None:
    """Watch a recorded turn being judged. It needs no microphone."""
    from madgab_voice.session.hearing import Focus, Guess
    from madgab_voice.session.listener import Listener, hear
    from madgab_voice.speech.demo import DEMO_CARD, demo_blocks

    recognizer = recognizer_for(engine, model)
    say = tell if as_json else print_line
    say(f'The card shows "{DEMO_CARD.puzzle}". A synthetic voice reads it twice, guesses, then gets it.')
    for heard in hear(Listener(recognizer, Focus(cards=(DEMO_CARD,))), demo_blocks()):
        if isinstance(heard, Guess):
            _print(heard.verdict, "demo", recognizer, as_json)
    say("To try it with your own voice: madgab practice")


def _judge_batch(
    rows: "list[BatchRow]", recognizer: "Recognizer", leniency: "Leniency", as_json: bool
) -> None:
    """A bad row is reported and the rest are still judged."""
    from madgab_voice.session.listener import judge_blocks
    from madgab_voice.speech.files import read_blocks

    failed = 0
    for row in rows:
        try:
            verdict = judge_blocks(read_blocks(row.path()), row.card, recognizer, leniency)
        except InputError as error:
            failed += 1
            tell(f"madgab: line {row.line}: {error}")
            if as_json:
                unjudged = dict.fromkeys(("verdict", "heard", "score", "reason", "decided_at"))
                print_json({"audio": row.audio, **unjudged, "error": str(error)})
        else:
            _print(verdict, row.audio, recognizer, as_json)
    if failed:
        raise InputError(f"{failed} of {len(rows)} rows could not be judged.")


def _print(verdict: "Verdict", audio: str | None, recognizer: "Recognizer | None", as_json: bool) -> None:
    if as_json:
        fields = {"audio": audio, "verdict": verdict.outcome, "heard": verdict.heard, "score": verdict.score}
        engine = recognizer.name if recognizer else None
        print_json({**fields, "reason": verdict.reason, "decided_at": verdict.decided_at, "engine": engine})
        return
    where = f"{audio}, {verdict.decided_at:.1f} s: " if audio else ""
    print_line(
        f'{where}{verdict.outcome}: {verdict.reason} (heard "{verdict.heard}", score {verdict.score:.2f})'
    )
