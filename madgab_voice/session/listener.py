"""Audio in, guesses and commands out. Microphones, files and benchmarks all come through here."""

from collections.abc import Iterable, Iterator

from madgab_voice.cards.card import Card
from madgab_voice.judge.matcher import SILENCE
from madgab_voice.judge.tolerance import Leniency, spoken_tolerance
from madgab_voice.judge.verdict import Outcome, Verdict
from madgab_voice.phonetics.hypothesis import UNKNOWN
from madgab_voice.phonetics.text import Words
from madgab_voice.session.card_listener import CardListener
from madgab_voice.session.command_listener import CommandListener
from madgab_voice.session.hearing import Focus, Guess, Heard
from madgab_voice.session.transcript import LAG_SECONDS, Transcript
from madgab_voice.speech.audio import BLOCK_SECONDS, Samples
from madgab_voice.speech.recognizer import Recognizer
from madgab_voice.speech.tape import Tape

# A decoder keeps every frame that it has seen, so it is replaced at a pause once it is this old.
_RENEW_SECONDS = 15.0
_UNDECODED_SECONDS = 0.5  # the newest audio, which a decoder has taken and not yet made words of
_BLOCK_WAIT_SECONDS = 3.2  # from a pause being noticed until the word after a 3-second block has turned up


class Listener:
    """A cheap first pass runs all the time, and what it offers is examined. Times are the tape's."""

    def __init__(self, recognizer: Recognizer, focus: Focus) -> None:
        self.tape = Tape()
        self._recognizer = recognizer
        self._transcript = Transcript()
        self._focus = Focus()
        self._cards: list[CardListener] = []
        self._spotted: list[Words] | None = None
        self._earliest = 0.0
        self.refocus(focus)

    @property
    def speaking_since(self) -> float | None:
        """When the utterance that is going on began, at the earliest. Unknown talk does not count."""
        if set(self._transcript.utterance) <= {UNKNOWN}:
            return None
        return self._transcript.seen_at(self._transcript.settled) - LAG_SECONDS

    def refocus(self, focus: Focus) -> None:
        """Speech in progress is kept, unless a new card comes up. An unhearable card is an error."""
        tolerance = spoken_tolerance(focus.leniency)
        kept = {each.card: each for each in self._cards if focus.leniency == self._focus.leniency}
        cards = [
            kept.get(card) or CardListener(card, tolerance, self._recognizer, self.tape)
            for card in focus.cards
        ]
        phrases = tuple(phrase for card in cards for phrase in card.phrases)
        self._commands = CommandListener(focus.commands, phrases, self._recognizer, self.tape)
        self._commands.begin_again(self._earliest)
        self._focus, self._cards = focus, cards
        wanted = [*phrases, *self._commands.phrases]
        spotted, self._spotted = self._spotted, wanted
        if spotted is None or not kept.keys() >= set(focus.cards):
            self.begin_again(self.tape.now)
        elif spotted != wanted:
            self._renew(max(self._earliest, self.speaking_since or self.tape.now - _UNDECODED_SECONDS))

    def begin_again(self, time: float) -> None:
        """Nothing said before this time counts any more."""
        self._earliest = time
        self._held: Guess | None = None
        self._held_until = 0.0
        self._transcript.settle(self.tape.now)
        for card in self._cards:
            card.begin_again(self._transcript.end, time)
        self._commands.begin_again(time)
        self._renew(time)

    def feed(self, block: Samples) -> Heard | None:
        self.tape.append(block)
        pcm = self.tape.pcm(self.tape.now - BLOCK_SECONDS)
        for card in self._cards:
            card.feed(pcm)
        paused = self._spotter.feed(pcm)
        heard = self._hear(self._spotter.end_utterance() if paused else self._spotter.partial(), paused)
        if paused and self.tape.now - self._renewed_at > _RENEW_SECONDS:
            self._renew(self.tape.now - _UNDECODED_SECONDS)
        return heard

    def finish(self) -> Heard | None:
        """The audio has ended."""
        return self._hear(self._spotter.finish()[0].words, paused=True, ended=True)

    def _renew(self, start: float) -> None:
        self._spotter = self._recognizer.spot(
            self._spotted or [], self._cards[0].asides if self._cards else ()
        )
        self._spotter.feed(self.tape.pcm(start))
        self._renewed_at = self.tape.now

    def _hear(self, words: Words, paused: bool, ended: bool = False) -> Heard | None:
        if self._transcript.revise(words, self.tape.now):
            for card in self._cards:
                card.consider(self._transcript)
            self._commands.consider(self._transcript)
        won = next((guess for card in self._cards if (guess := card.decide(paused))), None)
        if paused and not won:
            won = next((guess for card in self._cards if (guess := card.mend(self._transcript))), None)
        if taken := won or self._commands.decide(ended):
            # The same speech must not count twice, and a steal's next answer may already have begun.
            self.begin_again(taken.ended_at)
            return taken
        if paused and (guess := self._sum_up()):
            return guess
        if ended or (self.tape.now >= self._held_until and not self._transcript.utterance):
            held, self._held = self._held, None
            return held
        return None

    def _sum_up(self) -> Guess | None:
        """A verdict on half an answer is held back, lest it interrupt a speaker who is only blocked."""
        guesses = [guess for card in self._cards if (guess := card.sum_up(self._transcript))]
        best = max(guesses, key=lambda guess: guess.verdict.merit, default=None)
        unfinished = best and any(card.may_go_on(self._transcript, best) for card in self._cards)
        if self._transcript.utterance:
            self._held_until = self.tape.now + _BLOCK_WAIT_SECONDS
        self._transcript.settle(self.tape.now)
        if best is None or self._commands.is_waiting:
            return None
        self._held = best if unfinished else None
        return None if unfinished else best


def hear(listener: Listener, blocks: Iterable[Samples]) -> Iterator[Heard]:
    """All that is heard in a recording, each as soon as it is decided."""
    yield from filter(None, map(listener.feed, blocks))
    if last := listener.finish():
        yield last


def judge_blocks(
    blocks: Iterable[Samples], card: Card, recognizer: Recognizer, leniency: Leniency
) -> Verdict:
    """`correct` as soon as the point is won; else the best verdict that the audio earned."""
    listener = Listener(recognizer, Focus(cards=(card,), leniency=leniency))
    best: Verdict | None = None
    for heard in hear(listener, blocks):
        if isinstance(heard, Guess) and (best is None or heard.verdict.merit > best.merit):
            best = heard.verdict
            if best.outcome is Outcome.CORRECT:
                break
    ended = round(listener.tape.now, 3)
    return best or Verdict(
        outcome=Outcome.SILENCE, heard="", score=0.0, reason=SILENCE.reason, decided_at=ended
    )
