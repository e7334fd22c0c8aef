"""How many of the answers in the menu's options are taken by voice: `python -m benchmarks.options`."""

import sys
from collections import Counter
from collections.abc import Iterator

from benchmarks.commands import FLITE_VOICES, commands_heard, in_a_room
from benchmarks.judge.synthetic import held_out_voices
from benchmarks.speech import model_folder
from benchmarks.table import scratch_home
from madgab_voice.cards.decks import builtin_deck
from madgab_voice.session.hearing import Focus
from madgab_voice.session.options import ASKING, Options
from madgab_voice.session.table import Table
from madgab_voice.speech.voices import Voice
from madgab_voice.speech.vosk_engine import VoskRecognizer


def questions() -> Iterator[Focus]:
    options = Options(Table(deck=builtin_deck()))
    options.open()
    yield options.focus()
    for path in (*([topic] for topic in options.prompt.choices[:-1]), ["players", "new name"]):
        options.open()
        for answer in path:
            options.command(answer)
        yield options.focus()


def main() -> None:
    recognizer = VoskRecognizer(model_folder())
    voices = {name: Voice("flite", name).say for name in FLITE_VOICES} | held_out_voices()
    with scratch_home():
        trials = {
            wording: focus for focus in questions() for wording in focus.commands if wording not in ASKING
        }
    for voice, say in voices.items():
        counts = Counter[str]()
        for wording, focus in trials.items():
            audio = in_a_room(say(wording), 1.5, 2.0, None, wording)
            names = [command.name for command in commands_heard(recognizer, focus, audio)]
            result = "taken" if names == [focus.commands[wording]] else "mistaken" if names else "missed"
            counts[result] += 1
            if result != "taken":
                print(f'{result} "{wording}", {voice}: {names}', file=sys.stderr)
        print(f"{voice}: {counts['taken']} of {len(trials)} taken, {counts['mistaken']} taken for another")


if __name__ == "__main__":
    main()
