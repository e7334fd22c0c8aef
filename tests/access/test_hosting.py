"""When the program speaks, listens and waits."""

import pytest

from madgab_voice.session.practice import start_practice
from tests.access.hosting import SOUND_SECONDS, Hosted, two_players
from tests.game.party import ANSWERS, CARDS, PUZZLES

CARD = PUZZLES[0].replace(" ", "/")


def test_a_turn_is_spoken_with_its_puzzles_word_by_word_and_then_the_score(vosk):
    lines = {2: "ready", 4: ANSWERS[0], 6: "pass", 8: "pass"}
    said = [words for _, words in Hosted(two_players(), vosk, speak=True).run(10, typed=lines).spoken]
    assert said[:3] == [
        'Turn 1: Ann. Say "ready".',
        f"Card. {CARD}",
        "Correct! A point to Ann. Card. hop/pea/burr/fey",
    ]
    assert said[-1] == (
        f'Passed. Not solved: {ANSWERS[1]} {ANSWERS[2]} Ann has 1. Bo has 0. Turn 2: Bo. Say "ready".'
    )


def test_news_cuts_off_stale_speech(vosk):
    played = Hosted(two_players(), vosk, speak=True).run(2, typed={0.5: "ready"})
    assert played.cut_off == ['Turn 1: Ann. Say "ready".']


def test_the_clock_stops_while_the_program_speaks():
    def buzzer(**access):
        game = Hosted(two_players(seconds=5), **access).run(11, typed={2: "ready", 4: "repeat"})
        return game.of("time_up", "at")[0]

    assert buzzer(plain=True) == pytest.approx(7, abs=0.15)
    assert buzzer(speak=True) == pytest.approx(7 + 2 * SOUND_SECONDS, abs=0.15)


def test_a_milestone_waits_for_an_answer_in_progress(vosk):
    def played(*parts):
        return Hosted(two_players(seconds=15), vosk, speak=True).run(*parts, typed={0.1: "ready"})

    assert played(7).times_of("10 seconds") == [pytest.approx(6.1, abs=0.2)]
    answering = played(5.6, "the answer is treasure island", 2.5)
    assert answering.of("time_left", "seconds") == [10]
    assert answering.of("point", "team") == ["Ann"]
    assert answering.times_of("10 seconds") == []


def test_a_verdict_is_not_spoken_into_a_block(vosk):
    played = Hosted(two_players(leniency="relaxed"), vosk, speak=True)
    played.run(1.5, "treasure", 2.8, "island", 1.5, typed={0.1: "ready"})
    assert played.of("point", "team") == ["Ann"]


def test_spell_slower_repeat_and_help_by_voice(vosk):
    played = Hosted(start_practice(CARDS, in_order=True), vosk, speak=True)
    played.run(1.5, "spell", 3, "repeat", 3, "help", 3, "slower", 3, "what's the score", 2)
    spelled, repeated, helped, slower = [words for _, words in played.spoken[1:5]]
    assert spelled.startswith("tray T./R./A./Y. sure S./U./R./E.")
    assert repeated == slower == CARD
    assert played.of("score", "scores") == [{"You": 0}]
    assert "slower, faster, spell" in helped


def test_slower_is_slower():
    def seconds(line):
        return len(Hosted(start_practice(CARDS, in_order=True), speak=True).run(1, typed={0.5: line}).sound())

    assert seconds("slower") > 1.1 * seconds("repeat") > 1.2 * seconds("faster")


def test_a_spoken_quit_needs_a_yes(vosk):
    played = Hosted(two_players(), vosk, plain=True)
    played.run(1, "yes", 2, "quit", 2, "no", 2, "yes", 2, "quit", 2, "yes", 2, "ready", 2)
    assert len(played.of("confirm_quit")) == 2
    assert played.of("message", "message") == ["Playing on.", "Goodbye."]
    assert played.of("card") == []


def test_push_to_talk_hears_only_from_the_key_to_the_next_announcement(vosk):
    played = Hosted(two_players(), vosk, plain=True, push_to_talk=True)
    played.run(0.5, ANSWERS[0], 2.5, ANSWERS[0], 1.5, ANSWERS[1], 1.5, typed={0.1: "ready", 3: ""})
    assert [time > 4 for time in played.of("point", "at")] == [True]
    assert played.snapshot.talking is False


def test_one_player_speaks_and_the_other_types(vosk):
    lines = {3.5: "pass", 3.6: "pass", 4: "ready", 4.5: ANSWERS[3]}
    played = Hosted(two_players(), vosk, plain=True).run(0.5, "ready", 1, ANSWERS[0], 2.5, typed=lines)
    assert played.of("point", "team") == ["Ann", "Bo"]


def test_the_reader_repeats_the_card_with_pauses_and_says_nothing_else():
    played = Hosted(two_players("board", program_reads=True), reader=True).run(11, typed={1: "ready"})
    assert played.spoken[0][1] == f"Card. {CARD}"
    assert [time for time, _ in played.spoken] == pytest.approx([1, 5.5, 10], abs=0.2)
