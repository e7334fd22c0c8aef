"""One switch."""

from madgab_voice.session.scanning import Picked, Scanner
from tests.access.hosting import NO_SOUND_CARD
from tests.game.party import named
from tests.support.command import madgab
from tests.support.microphone import Running


def test_a_guess_can_be_written_and_corrected():
    scanner, now = Scanner(pace=1), 0

    def choose(wanted):
        nonlocal now
        while scanner.view.choices[scanner.view.at] != wanted:
            now += 1
            assert scanner.tick(now, speaking=False).choice
        return scanner.press((), now)

    scanner.press(("pass", "guess"), now)
    for choice in ("guess", "F G Y P B", "G", "E T A O I", "O", "V K J X Q Z", "Z", "delete", "space"):
        choose(choice)
    for choice in ("N S H R D", "back", "E T A O I", "A"):
        choose(choice)
    assert choose("send") == Picked("go a", is_guess=True)


def test_a_scan_waits_for_the_voice_and_rests_after_two_rounds():
    scanner = Scanner(pace=1)
    scanner.press(("pass", "hint"), 0)
    assert scanner.tick(5, speaking=True) is None
    assert [scanner.tick(now, speaking=False).choice for now in (6, 7, 8, 9)] == [
        "hint",
        "pass",
        "hint",
        None,
    ]
    assert not scanner.is_running


def test_from_the_menu_to_a_point_and_out_with_enter_alone(tmp_path):
    deck = tmp_path / "deck.tsv"
    deck.write_text("puzzle\tanswer\ntee\ttea\n")
    madgab("settings", "--scan", "on", "--pace", 0.4, "--speak", "off")
    with Running("menu", "--typed", "--deck", deck, "--in-order", env=NO_SOUND_CARD) as running:

        def choose(*choices):
            running.type("")
            for choice in choices:
                while (offered := running.wait_for("scanning")["choice"]) != choice:
                    assert offered
                running.type("")

        running.wait_for("menu")
        choose("practice")
        choose("guess", "E T A O I", "T", "E T A O I", "E", "E T A O I", "A", "send")
        running.wait_for("menu")
        choose("quit")
        choose("yes")
        assert running.process.wait(60) == 0
    assert named(running.events, "point", "team") == ["You"]
