"""Taking a puzzle by voice, and solving what was heard."""

import queue
from collections.abc import Callable, Iterable, Iterator

from madgab_voice.cards.card import MOST_WORDS
from madgab_voice.errors import MadgabError
from madgab_voice.judge.wordings import HESITATIONS
from madgab_voice.phonetics.hypothesis import UNKNOWN, as_text
from madgab_voice.phonetics.text import Words, spoken_words
from madgab_voice.speech.audio import BLOCK_SECONDS, Samples
from madgab_voice.speech.microphone import Block, Microphone, MicStatus
from madgab_voice.speech.recognizer import Recognizer
from madgab_voice.speech.tape import Tape
from madgab_voice.wordplay.language import END, START, surprise
from madgab_voice.wordplay.solver import solve

_WAIT_SECONDS = 15.0  # for the first word
_PAUSE_SECONDS = 2.0  # a puzzle is read haltingly, so a recogniser's own pause is too short to end it
_HEAD_START = 3.0  # in surprise, for the words as heard: they need no sound changed


def microphone_blocks(microphone: Microphone, tell: Callable[[str], None]) -> Iterator[Samples]:
    """What an open microphone hears from now on. Raises `MadgabError` if it goes."""
    inbox: queue.SimpleQueue[Block | MicStatus] = queue.SimpleQueue()
    microphone.post_to(inbox.put)
    while True:
        item = inbox.get()
        if isinstance(item, Block):
            yield item.samples
        elif item.state == "lost":
            raise MadgabError("The microphone has gone. Check it with: madgab mic")
        else:
            tell(f"{item.message} Read the puzzle aloud." if item.state == "listening" else item.message)


def take_down(blocks: Iterable[Samples], recognizer: Recognizer, live: bool) -> Words:
    """The words of a whole recording; or, if `live`, those before the first long pause."""
    tape, decoder = Tape(), recognizer.transcribe()
    settled: Words = ()
    heard: Words = ()
    deadline = _WAIT_SECONDS
    for block in blocks:
        tape.append(block)
        if decoder.feed(tape.pcm(tape.now - BLOCK_SECONDS)):
            settled += _spoken(decoder.end_utterance())
        if (so_far := settled + _spoken(decoder.partial())) != heard:
            heard, deadline = so_far, tape.now + (_PAUSE_SECONDS if so_far else _WAIT_SECONDS)
        if len(settled) > MOST_WORDS or (live and tape.now > deadline):
            break
    return settled + _spoken(decoder.finish()[0].words)


def _spoken(utterance: Words) -> Words:
    """A recogniser makes a lone "huh" or "the" out of a quiet room's noise."""
    words = tuple(word for word in utterance if word != UNKNOWN)
    return () if set(words) <= HESITATIONS | {"the"} else words


def solve_heard(heard: Words, count: int) -> list[str]:
    """A recogniser often hears the answer itself, which the solver never offers, so it is ranked too."""
    offers = solve(as_text(heard), count)
    to_beat = _surprise(heard) - _HEAD_START
    better = next((n for n, offer in enumerate(offers) if _surprise(spoken_words(offer)) >= to_beat), count)
    return [*offers[:better], as_text(heard), *offers[better:]][:count]


def _surprise(words: Words) -> float:
    sentence = (START, *words, END)
    return sum(surprise(*reversed(sentence[max(0, n - 2) : n + 1])) for n in range(1, len(sentence)))
