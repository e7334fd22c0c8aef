from tests.support.command import json_lines, madgab, require

FAIR = "Thug Ran Can Yawn,The Grand Canyon"


def deck(tmp_path, *rows):
    path = tmp_path / "deck.csv"
    path.write_text("\n".join(["puzzle,answer", *rows]))
    return path


def causes(done):
    return {found["line"]: {fault["cause"] for fault in found["faults"]} for found in json_lines(done)}


def test_the_built_in_deck_is_fair(with_model):
    done = madgab("cards", "check")
    assert done.stdout == ""
    assert "flagged: 0." in done.stderr and "not checked" not in done.stderr


def test_each_card_is_named_with_its_line_and_causes(with_model, tmp_path):
    path = deck(
        tmp_path,
        FAIR,
        "High Dance Seek,Hide and seek",
        "Purple Wardrobe,Good morning",
        "Eye Scream,Ice cream",
        "Zorblat Dance Peak,Hide and sneak",
        "Grant Can Yawn,grand canyon!",
        "Lonely Puzzle,",
        "Aardvarks Park,Hard work spark",
    )
    done = madgab("cards", "check", path, "--json", status=1)
    found = causes(done)
    assert 2 not in found
    assert "shared_word" in found[3]
    assert found[4] == {"too_far"}
    assert found[5] == {"same_sound"}
    assert "not_in_dictionary" in found[6]
    assert found[7] == {"duplicate_answer"}
    assert found[8] == {"unreadable"}
    assert "unknown_to_recogniser" in found[9]
    assert "rows checked: 8; flagged: 7." in done.stderr


def test_the_report_reads_plainly(tmp_path):
    done = madgab("cards", "check", deck(tmp_path, FAIR, FAIR), status=1)
    assert done.stdout == "line 3: Thug Ran Can Yawn = The Grand Canyon\n    the answer is also on line 2\n"


def test_with_no_model_it_says_so_and_downloads_nothing(tmp_path, home):
    env = {"MADGAB_OFFLINE": "", "MADGAB_MODEL_URL": (tmp_path / "none.zip").as_uri()}
    done = madgab("cards", "check", deck(tmp_path, FAIR), env=env)
    assert "words were not checked against its vocabulary" in done.stderr
    assert not home.exists()


def test_listening_flags_a_refused_answer_and_a_reading_that_wins(with_model, tmp_path):
    require("flite", "flite")
    path = deck(
        tmp_path,
        FAIR,
        "Pfft Please,P F F T please",  # flite spells out the first word
        "Eye Scream,Ice cream",
        "Vase Of Tea,Hmm shh pfft",
    )
    found = causes(madgab("cards", "check", path, "--listen", "--json", status=1))
    assert 2 not in found
    assert "reading_wins" in found[3]
    assert found[4] == {"same_sound"}  # it is played with "the answer is"
    assert "answer_refused" in found[5]


def test_listening_without_a_voice_says_what_to_install(tmp_path):
    done = madgab("cards", "check", deck(tmp_path, FAIR), "--listen", env={"PATH": str(tmp_path)}, status=1)
    assert "apt install espeak-ng" in done.stderr


def test_a_missing_deck_is_bad_input(tmp_path):
    assert "missing.csv" in madgab("cards", "check", tmp_path / "missing.csv", status=2).stderr
