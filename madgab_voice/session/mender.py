"""Hearing a stalled answer: its stalls are cut out of the audio, and what is left is examined afresh.

A recogniser makes all sorts of words of a false start, and they crowd the answer out of its hypotheses.
A short gap stays at each cut, since a halting reading with its gaps closed would turn into the answer.
Only a lone block is closed up, because it may have fallen inside a word.
"""

import itertools
import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from madgab_voice.cards.card import Card
from madgab_voice.judge.claims import claim_start
from madgab_voice.judge.matcher import Matcher
from madgab_voice.judge.stalls import Piece, may_hold, pieces_to_keep
from madgab_voice.judge.tolerance import MENDED
from madgab_voice.judge.verdict import Outcome
from madgab_voice.judge.weighing import Finding, weigh
from madgab_voice.judge.wordings import HESITATIONS
from madgab_voice.phonetics.hypothesis import UNKNOWN, Hypothesis
from madgab_voice.session.transcript import LAG_SECONDS, Transcript
from madgab_voice.speech.audio import BLOCK_SECONDS
from madgab_voice.speech.recognizer import Decoder
from madgab_voice.speech.tape import Tape

Cut = tuple[float, float]

_MOST_SECONDS, _MOST_PIECES = 12.0, 16
_BREAK_SECONDS, _WORD_GAP_SECONDS = 0.08, 0.05  # of quiet on the tape, or between the recogniser's words
_SHORTEST_BLOCK_SECONDS = 0.3  # beside the margins
_INNER_MARGIN, _OUTER_MARGIN = 0.1, 0.3


class Mender:
    def __init__(self, card: Card, examine: Callable[[], Decoder], tape: Tape) -> None:
        self._matcher = Matcher(card, MENDED)
        self._examine = examine
        self._tape = tape
        self.begin_again(0, 0.0)

    def begin_again(self, word_number: int, time: float) -> None:
        self._first_word, self._earliest = word_number, time
        self._judged_until = time

    def at_pause(self, transcript: Transcript) -> Finding | None:
        """None unless the latest speech may be the answer in pieces. Its times are the tape's."""
        if (start := self._start(transcript)) is None:
            return None
        heard = self._hear([(start, self._tape.now)])[0]
        quiet = self._tape.speech_share(start) * self._tape.loudest(start)
        pieces = self._pieces(heard, quiet)[-_MOST_PIECES:]
        kept = pieces_to_keep(pieces, self._matcher.answers[0])
        if len(kept) < 2 or kept[-1].end <= self._judged_until:
            return None
        self._judged_until = kept[-1].end + _OUTER_MARGIN
        claim = self._claim(heard, kept[0].start)
        mended = [
            replace(each, words=claim.words + each.words, spans=claim.spans + each.spans)
            for each in self._hear(self._closed_up(_cuts(kept, pieces, start), quiet))
        ]
        return weigh(self._matcher, mended, seconded=True, noisy=self._tape.is_noisy(start))

    def may_go_on(self, transcript: Transcript, outcome: Outcome) -> bool:
        """Whether speech with this verdict may be the answer, blocked before its end."""
        *beginning, last = self._matcher.wordings[0]
        if outcome is Outcome.READING or last in transcript.utterance:
            return False
        # Practice needs each part of a halting reading at once, so the puzzle's words do not count.
        begun = set(beginning).difference(self._matcher.puzzle_words)
        return outcome is Outcome.CLOSE or not begun.isdisjoint(transcript.since(self._first_word)[1])

    def _start(self, transcript: Transcript) -> float | None:
        """When the speech since the last whole reading began, if the first pass makes it worth a look."""
        first, words = transcript.since(self._first_word)
        if readings := self._matcher.read_out(words):
            first, words = transcript.since(first + readings[-1][1])
        nothing_new = set(transcript.utterance) <= {UNKNOWN, *HESITATIONS}
        if nothing_new or not may_hold(words, self._matcher.answers[0]):
            return None
        spoken = transcript.seen_at(first) - LAG_SECONDS
        return self._tape.earliest(max(self._earliest, spoken, self._tape.now - _MOST_SECONDS))

    def _hear(self, cuts: Sequence[Cut]) -> list[Hypothesis]:
        def on_tape(time: float) -> float:
            for start, end in cuts[:-1]:
                if time <= end - start:
                    return start + time
                time -= end - start
            return cuts[-1][0] + time

        decoder = self._examine()
        decoder.feed(b"".join(self._tape.pcm(*cut) for cut in cuts))
        return [each.retimed(on_tape) for each in decoder.finish()]

    def _pieces(self, heard: Hypothesis, quiet: float) -> list[Piece]:
        pieces: list[Piece] = []
        for word, (start, end) in zip(heard.words, heard.spans, strict=False):
            last = pieces[-1] if pieces else None
            is_filler = last and not HESITATIONS.isdisjoint((last.words[-1], word))
            if last and not is_filler and not self._is_break(last.end, start, quiet):
                pieces[-1] = Piece((*last.words, word), last.start, end)
            else:
                pieces.append(Piece((word,), start, end))
        return pieces

    def _is_break(self, end: float, start: float, quiet: float) -> bool:
        """A word's span often takes in the silence beside it."""
        levels = self._tape.levels(end - _BREAK_SECONDS, start + _BREAK_SECONDS)
        lulls = [len(list(run)) for is_quiet, run in itertools.groupby(levels, quiet.__gt__) if is_quiet]
        return start - end >= _WORD_GAP_SECONDS or max(lulls, default=0) * BLOCK_SECONDS >= _BREAK_SECONDS

    def _closed_up(self, cuts: list[Cut], quiet: float) -> list[Cut]:
        """Without the quiet on either side of the one long gap. With several, as they are."""
        blocks = [
            place
            for place, ((_, end), (start, _)) in enumerate(itertools.pairwise(cuts))
            if start - end >= _SHORTEST_BLOCK_SECONDS
        ]
        if len(blocks) != 1:
            return cuts
        place = blocks[0]
        before, after = cuts[place : place + 2]
        tail, head = (
            BLOCK_SECONDS * len(list(itertools.takewhile(quiet.__gt__, levels)))
            for levels in (self._tape.levels(*before)[::-1], self._tape.levels(*after))
        )
        return [*cuts[:place], (before[0], before[1] - tail), (after[0] + head, after[1]), *cuts[place + 2 :]]

    def _claim(self, heard: Hypothesis, before: float) -> Hypothesis:
        """The "the answer is" that leads up to this time, if there is one."""
        count = sum(start < before for start, _ in heard.spans)
        first = claim_start(heard.words[:count], self._matcher.puzzle_words)
        said = slice(count if first is None else first, count)
        return Hypothesis(heard.words[said], heard.spans[said])


def _cuts(kept: Sequence[Piece], pieces: list[Piece], earliest: float) -> list[Cut]:
    """Each kept piece with a margin, which stops halfway to its neighbours."""
    fences = [earliest, *((one.end + other.start) / 2 for one, other in itertools.pairwise(pieces)), math.inf]
    cuts = []
    for piece in kept:
        place = pieces.index(piece)
        before, after = (_OUTER_MARGIN if piece is edge else _INNER_MARGIN for edge in (kept[0], kept[-1]))
        cuts.append((max(piece.start - before, fences[place]), min(piece.end + after, fences[place + 1])))
    return cuts
