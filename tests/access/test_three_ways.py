"""A practice round and a two-player game: by voice with no screen, by typing alone, and with stalls."""

import pytest

from madgab_voice.cards.card import Card
from madgab_voice.session.settings import change_settings
from tests.access.hosting import NO_SOUND_CARD, PAIR
from tests.game.party import ANSWERS, CARDS, game_options, in_turn, named, write_deck
from tests.support.command import json_lines, madgab
from tests.support.loudspeaker import Overheard
from tests.support.microphone import Running
from tests.support.speech import save, script

GAME = ("ready", ANSWERS[0], "pass", "pass", "ready", "pass", "pass", "pass")
QUIET_SECONDS = 1.0  # longer than a gap in a prompt, and than the deafness after it
STALLED = (
    ("tre", 0.2, "tre", 0.2, "treasure", 2.5, "island"),
    ("happy", 0.3, "happy", 0.3, "um", 0.4, "birthday"),
)


class Listening:
    """A player who answers the program once it has stopped speaking."""

    def __init__(self, running, microphone, folder):
        self._running, self._microphone, self._folder = running, microphone, folder

    def hear(self, event):
        self._running.wait_for(event)
        with Overheard(self._microphone) as overheard:
            return overheard.next_sound(QUIET_SECONDS)

    def say(self, words, event):
        path = self._folder / f"{len(self._running.events)}.wav"
        self._microphone.play(save(path, script(0.1, words, voice="rms")))
        return self.hear(event)


def test_practice_by_voice_in_which_its_own_voice_counts_for_nothing(tmp_path, with_model, microphone):
    deck = write_deck(tmp_path, (Card(puzzle="skip", answer="ski pole"), CARDS[0]))
    with Running("practice", "--accessible", "--deck", deck, "--in-order", env=microphone.env) as running:
        player = Listening(running, microphone, tmp_path)
        player.hear("listening")
        a_command = player.say("repeat", "card")
        player.say("spell", "spelled")
        assert [each["event"] for each in running.events[-3:]] == ["listening", "card", "spelled"]
        player.say(a_command, "passed")  # the same sound from another mouth
        player.say(ANSWERS[0], "game_over")
        assert running.process.wait(60) == 0
    assert named(running.events, "summary", "solved") == [1]


def test_its_own_voice_saying_the_answer_does_not_score(tmp_path, with_model, microphone):
    deck = tmp_path / "deck.tsv"
    deck.write_text(f"puzzle\tanswer\tcategory\n{CARDS[0].puzzle}\t{ANSWERS[0]}\t{ANSWERS[0]}\n")
    with Running("practice", "--accessible", "--deck", deck, env=microphone.env) as running:
        player = Listening(running, microphone, tmp_path)
        running.wait_for("listening")
        running.type("hint")
        the_answer = player.hear("hint")
        running.type("score")
        player.hear("score")
        assert named(running.events, "verdict") == []
        microphone.play(save(tmp_path / "control.wav", the_answer))
        running.wait_for("point")


def test_a_game_by_voice_from_launch_to_quit(tmp_path, with_model, microphone):
    change_settings("Ann", {"speed": 2.5})
    options = ("menu", *PAIR, "--target", 1, "--deck", write_deck(tmp_path), "--in-order")
    with Running(*options, env=microphone.env) as running:
        player = Listening(running, microphone, tmp_path)
        player.hear("listening")
        player.say("classic game", "turn")
        for words, event in zip(GAME, ("card", "card", "card", "turn") * 2, strict=True):
            player.say(words, "menu" if len(named(running.events, "card")) == 6 else event)
        player.say("quit", "confirm_quit")
        player.say("yes", "message")
        assert running.process.wait(60) == 0
    assert named(running.events, "game_over", "scores") == [{"Ann": 1, "Bo": 0}]


def test_practice_and_a_game_by_typing_with_no_audio_device_or_model(tmp_path):
    flags = ("--typed", "--accessible", "--json")
    practice = ("practice", "--deck", write_deck(tmp_path), "--in-order", "--cards", 2, *flags)
    events = json_lines(madgab(*practice, input="\n".join(["spell", *ANSWERS[:2]]), env=NO_SOUND_CARD))
    assert named(events, "game_over", "scores") == [{"You": 2}]
    game = game_options(tmp_path, "--target", 1, *flags, sides=PAIR)
    events = json_lines(madgab(*game, input="\n".join(GAME), env=NO_SOUND_CARD))
    assert named(events, "game_over", "scores") == [{"Ann": 1, "Bo": 0}]


@pytest.mark.parametrize(("env", "advice"), [({"PATH": ""}, "apt install espeak-ng"), ({}, "without speech")])
def test_with_no_voice_or_no_loudspeaker_it_says_so_and_goes_on(tmp_path, env, advice):
    options = game_options(tmp_path, "--typed", "--accessible")
    with Running(*options, env={**NO_SOUND_CARD, **env}) as running:
        assert advice in running.wait_for("message")["message"]
        running.type("ready")
        running.wait_for("card")


def test_practice_and_a_game_with_stalls(tmp_path, with_model):
    change_settings("Ann", {"leniency": "relaxed"})
    answers = [script(*parts) for parts in STALLED]
    audio = save(tmp_path / "round.wav", script(*in_turn(*answers), 3))
    practice = ("practice", "--player", "Ann", "--deck", write_deck(tmp_path), "--in-order", "--cards", 2)
    events = json_lines(madgab(*practice, "--audio", audio, "--json"))
    assert named(events, "game_over", "scores") == [{"Ann": 2}]
    assert not {"faster", "join"} & set(named(events, "coaching", "advice"))

    audio = save(tmp_path / "game.wav", script(*in_turn("ready", *answers, *GAME[3:])))
    events = json_lines(
        madgab(*game_options(tmp_path, "--target", 1, "--audio", audio, "--json", sides=PAIR))
    )
    assert named(events, "game_over", "scores") == [{"Ann": 2, "Bo": 0}]
