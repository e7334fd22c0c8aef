import pytest

from madgab_voice.cards.card import Card
from madgab_voice.errors import InputError
from madgab_voice.session.practice import player_stats, start_practice
from madgab_voice.speech import voices
from tests.practice.rounds import CHEESE, POLAR, SEEK, Round
from tests.support.command import json_lines, madgab


def test_hints_come_in_steps_and_then_run_out():
    played = Round([SEEK]).type(*["hint"] * 5)
    assert played.of("hint", "message") == [
        "Hint 1 of 4: The category is Games.",
        "Hint 2 of 4: It has 3 words.",
        "Hint 3 of 4: Count to ten first.",
        'Hint 4 of 4: The first word is "hide".',
    ]
    assert "no more hints" in played.of("refused", "reason")[0]
    assert (played.views[-2].hints_left, len(played.views[-2].hints)) == (0, 4)


@pytest.mark.parametrize(
    ("card", "kinds"),
    [(CHEESE, ["words", "first_word"]), (Card(puzzle="pencil feign yeah", answer="Pennsylvania"), ["words"])],
)
def test_hints_skip_what_a_card_lacks(card, kinds):
    assert Round([card]).type(*["hint"] * 4).of("hint", "kind") == kinds


def test_show_me_lines_up_the_sounds_and_ends_the_card_unsolved():
    played = Round([SEEK, CHEESE], in_order=True).type("show me")
    assert played.of("lined_up", "read") == [("high", "danss", "seek")]
    columns = [tuple(column.values()) for column in played.of("lined_up", "columns")[0]]
    assert columns == [("high-d", "highd", "hide"), ("anss", "uhnd", "and"), ("seek", "seek", "seek")]
    assert played.of("answer", "solved") == [False]
    assert played.of("point", "team") == []
    assert played.of("card", "puzzle") == [SEEK.puzzle, CHEESE.puzzle]


def test_an_answer_that_is_also_a_command_wins():
    assert Round([Card(puzzle="shoal me", answer="show me")]).type("show me").of("point", "team") == ["You"]


def test_a_player_who_repeats_a_guess_is_offered_help_once():
    played = Round([CHEESE]).type("banana", "apple", "Banana", "banana", "banana")
    assert played.of("verdict", "verdict") == ["wrong"] * 5
    assert [line for line in played.lines if line.startswith("Stuck")] == ['Stuck? Try "hint".']
    assert played.lines.index('Stuck? Try "hint".') == played.lines.index("Not that.") + 3


def test_a_paused_round_hides_the_card_and_judges_nothing():
    played = Round([SEEK]).type("pause", SEEK.answer, "hint", "resume", SEEK.answer)
    assert [view.puzzle for view in played.views if view.paused] == [None] * 3
    assert len(played.of("refused", "reason")) == 2
    assert played.of("point", "team") == ["You"]


def test_quitting_early_sums_up_once_and_is_no_miss():
    played = Round([SEEK, CHEESE, POLAR], in_order=True).type("hint", SEEK.answer, "quit", CHEESE.answer)
    (summary,) = (each for each in played.events if each["event"] == "summary")
    assert (summary["solved"], summary["played"], summary["hints"]) == (1, 1, 1)
    assert played.of("game_over", "winner") == []
    assert player_stats("You").played == 1


def test_relaxed_practice_does_not_speak_of_pace_or_time():
    usual, relaxed = (
        " ".join(Round([SEEK], leniency=leniency).type(SEEK.puzzle, SEEK.answer).lines)
        for leniency in ("normal", "relaxed")
    )
    for words in ("Run the words together", "second"):
        assert words in usual and words not in relaxed


def test_say_it_without_a_voice_says_what_to_install(monkeypatch):
    monkeypatch.setattr(voices, "installed_voices", list)
    assert "apt install espeak-ng" in Round([SEEK]).type("say it").of("refused", "reason")[0]


@pytest.mark.parametrize(
    "choices",
    [
        {"player": " \t"},
        {"mode": "daily", "in_order": True},
        {"mode": "daily", "seed": 1},
        {"length": 0},
        {"seconds": float("nan")},
    ],
)
def test_bad_choices_are_refused(choices):
    with pytest.raises(InputError):
        start_practice([SEEK], **choices)


def test_a_typed_round_needs_no_device_or_model_and_is_saved_at_the_end_of_input(tmp_path):
    deck = tmp_path / "deck.tsv"
    deck.write_text("".join(f"{card.puzzle}\t{card.answer}\n" for card in (SEEK, CHEESE, POLAR)))
    lines = f"{SEEK.puzzle}\n{SEEK.answer}\npass\n"
    events = json_lines(
        madgab("practice", "--typed", "--in-order", "--deck", deck, "--player", "Ann", "--json", input=lines)
    )
    kept = [
        (each["event"], *(each[f] for f in ("verdict", "team", "puzzle") if f in each)) for each in events
    ]
    assert [each for each in kept if each[0] in ("card", "verdict", "point", "summary")] == [
        ("card", SEEK.puzzle),
        ("verdict", "reading"),
        ("verdict", "correct"),
        ("point", "Ann"),
        ("card", CHEESE.puzzle),
        ("card", POLAR.puzzle),
        ("summary",),
    ]
    assert (player_stats("ann").solved, player_stats("ann").played) == (1, 2)


def test_a_sprint_cannot_be_the_daily_set():
    assert "only one of" in madgab("practice", "--typed", "--sprint", "--daily", status=2).stderr
