"""What a reading's word timings suggest. A tip names only words of the puzzle that the answer lacks."""

from collections.abc import Iterator

from madgab_voice.cards.card import Card
from madgab_voice.judge.wordings import ARTICLES, LIGHT_WORDS, wordings
from madgab_voice.phonetics.pronounce import sounds_of
from madgab_voice.phonetics.similarity import VOWELS
from madgab_voice.phonetics.stress import stressed_syllable
from madgab_voice.phonetics.text import spoken_words
from madgab_voice.session.practice.lining_up import Link, links
from madgab_voice.session.practice.readings import GAP_SECONDS, Span, gaps
from madgab_voice.session.practice.views import Coaching

_SLOW = 2.6  # syllables a second; talk runs at four or five
_SMALL_WORDS = ARTICLES | LIGHT_WORDS


class Tips:
    def __init__(self, card: Card) -> None:
        self._words = spoken_words(card.puzzle)
        self._answer = spoken_words(card.answer)
        self._secret = {word for wording in wordings(card) for word in wording}
        self._links = links(card)

    def for_reading(self, spans: tuple[Span, ...], fluency: bool) -> list[Coaching]:
        """The most useful first, from each word's span. Without `fluency`, none is about pace or gaps."""
        tips = [*(self._on_fluency(spans) if fluency else ()), *self._on_rhythm(spans)]
        return [tip for tip in tips if self.keeps_the_secret(tip)]

    def keeps_the_secret(self, tip: Coaching) -> bool:
        """Beside the words that it names, a tip's own wording could hold one of the answer's by chance."""
        named = {self._words[place] for place in tip.words}
        return self._secret.isdisjoint(named | (set(spoken_words(tip.message)) - _SMALL_WORDS))

    def _on_fluency(self, spans: tuple[Span, ...]) -> Iterator[Coaching]:
        syllables = sum(link.sound in VOWELS for link in self._links)
        silences = gaps(spans)
        breaks = [place for place, gap in enumerate(silences) if gap > GAP_SECONDS]
        slow = syllables < _SLOW * (spans[-1][1] - spans[0][0])
        faster = (
            [Coaching(message="Faster! One breath, like ordinary talk.", advice="faster")] if slow else []
        )
        everywhere = len(breaks) > 1 and 2 * len(breaks) > len(silences)
        yield from faster if everywhere else ()
        # A gap inside one of the answer's words hides it most.
        for place in sorted(breaks, key=lambda place: (not self._splits_a_word(place), -silences[place])):
            message = f'Join "{self._words[place]}" onto "{self._words[place + 1]}", leaving no gap.'
            yield Coaching(message=message, advice="join", words=(place, place + 1))
        yield from () if everywhere else faster

    def _on_rhythm(self, spans: tuple[Span, ...]) -> Iterator[Coaching]:
        def time_per_sound(place: int) -> float:
            return (spans[place][1] - spans[place][0]) / len(sounds_of([self._words[place]]))

        strong = self._stressed_words()
        for place in sorted(strong, key=time_per_sound):  # the one that was hurried most
            message = f'Stress "{self._words[place]}": louder, longer.'
            yield Coaching(message=message, advice="stress", words=(place,))
        spared = {*strong, *self._unsure_words()}
        weak = [place for place in range(len(self._words)) if strong and place not in spared]
        for place in sorted(weak, key=time_per_sound, reverse=True):
            message = f'Soften "{self._words[place]}": barely touch that one.'
            yield Coaching(message=message, advice="lighten", words=(place,))

    def _splits_a_word(self, place: int) -> bool:
        before, after = (
            {link.answer_word for link in self._links if link.puzzle_word == each}
            for each in (place, place + 1)
        )
        return not before.isdisjoint(after)

    def _stressed_words(self) -> list[int]:
        """The places of the puzzle's words that hold the beats of the answer."""
        beats = (self._beat(place) for place, word in enumerate(self._answer) if word not in _SMALL_WORDS)
        return list(dict.fromkeys(beat.puzzle_word for beat in beats if beat))

    def _unsure_words(self) -> set[int]:
        """The places of the puzzle's words that may hold a beat, since an answer word's stress is unknown."""
        unknown = {place for place, word in enumerate(self._answer) if stressed_syllable(word) is None}
        return {link.puzzle_word for link in self._links if link.answer_word in unknown}

    def _beat(self, place: int) -> Link | None:
        index = stressed_syllable(self._answer[place])
        said = [link for link in self._links if link.answer_word == place and link.sound in VOWELS]
        return said[min(index, len(said) - 1)] if said and index is not None else None
