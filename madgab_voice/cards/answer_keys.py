"""Lists that keep their answers apart from their puzzles."""

import itertools
import re
from collections import deque
from collections.abc import Iterator, Sequence

from madgab_voice.cards.drafts import AnswerSide, Draft, Reading, quoted
from madgab_voice.cards.likeness import ALIKE, likeness, mean_likeness
from madgab_voice.cards.lines import Line, best_split, heading_name, side_text, take_asides
from madgab_voice.cards.names import side_announced

_LOOK_AHEAD = 8
_SAMPLE = 60
_INLINE_NUMBER = re.compile(r"(?:^|\s)(\d{1,6})[.)]\s")


def read_with_key(lines: Sequence[Line]) -> Reading | None:
    """None if the list has no separate key."""
    lines = list(_unfolded(lines))
    if not _has_key_heading(lines):
        if any(best_split(line.text, None) for line in lines[len(lines) // 2 :][:3]):
            return None  # whole cards, some of them repeated
        return _by_number(lines, None) if _numbers_pair_off(lines) else _by_halves(lines)
    numbered = sum(bool(line.number) for line in lines)
    puzzles, answers, reading = _parts(lines)
    if 2 * numbered >= len(puzzles) + len(answers) and all(
        any(x.number for x in p) for p in (puzzles, answers)
    ):
        return _by_number(lines, _key_side(puzzles, answers))
    _by_position(puzzles, answers, reading)
    return reading


def _announced(line: Line) -> str:
    """The side that a heading announces."""
    if line.listed or line.label:
        return ""
    return side_announced(heading_name(line.text))


def _unfolded(lines: Sequence[Line]) -> Iterator[Line]:
    """With a key on one line, "Answers: 1. ... 2. ...", spread over several."""
    for line in lines:
        parts = _INLINE_NUMBER.split(line.text) if line.label == "answer" or line.number == "1" else []
        if line.label and len(parts) >= 5 and not parts[0]:
            yield Line(line.place, "Answers", heading=True)
        elif len(parts) >= 3 and parts[1] == "2":
            parts = ["", "1", *parts]
        else:
            yield line
            continue
        for number, text in zip(parts[1::2], parts[2::2], strict=True):
            yield Line(line.place, text, number, listed=True)


def _has_key_heading(lines: Sequence[Line]) -> bool:
    if not any(_announced(line) == "answer" for line in lines):
        return False
    puzzles, answers, _ = _parts(lines)
    if len(puzzles) < len(answers):  # later rounds may have no heading of their own
        answers = answers[: len(puzzles)] if sum(bool(line.number) for line in puzzles) > 1 else answers
    whole = sum(best_split(line.text, None) is not None for line in puzzles[:_SAMPLE])
    return 2 * len(puzzles) >= len(answers) > 0 and 2 * whole < len(puzzles[:_SAMPLE])


def _parts(lines: Sequence[Line]) -> tuple[list[Line], list[Line], Reading]:
    parts: dict[str, list[Line]] = {"puzzle": [], "answer": []}
    reading = Reading()
    side = "puzzle"
    for line, following in itertools.zip_longest(lines, lines[1:]):
        is_title = line is lines[0] and not line.listed and following and following.after_gap
        if announced := _announced(line):
            side = announced
        elif line.heading or (is_title and len(lines) > 3 and not lines[2].after_gap):
            reading.headings.append((line.place, line.text))
        else:
            parts[side].append(line)
    return parts["puzzle"], parts["answer"], reading


def _key_side(puzzles: Sequence[Line], answers: Sequence[Line]) -> AnswerSide:
    first_puzzle, first_answer = (next(line for line in part if line.number) for part in (puzzles, answers))
    same_sheet = first_puzzle.place.sheet == first_answer.place.sheet
    return "first" if same_sheet and first_answer.place.line < first_puzzle.place.line else "second"


def _numbers_pair_off(lines: Sequence[Line]) -> bool:
    """Whether lines with the same number sound alike, as a puzzle and its answer do."""
    earlier: dict[str, Line] = {}
    pairs = []
    for line in lines:
        if line.number in earlier:
            pairs.append((earlier.pop(line.number).text, line.text))
        elif line.number:
            earlier[line.number] = line
    return len(pairs) > len(earlier) and mean_likeness(pairs[:_SAMPLE]) >= ALIKE


def _draft(one: Line, other: Line, answer_side: AnswerSide | None) -> Draft:
    (first, details), (second, more) = take_asides(one.text), take_asides(other.text)
    first, second = side_text(first), side_text(second)
    if second.lower().startswith(first.lower()) and (split := best_split(second, None)):
        second = split.second  # the key repeats each puzzle
    return Draft(one.place, first, second, answer_side, details | more)


def _by_number(lines: Sequence[Line], answer_side: AnswerSide | None) -> Reading:
    """Numbers may start again in each round, so a line takes the likeliest that waits under its number."""
    reading = Reading()
    waiting: dict[str, deque[tuple[int, Line]]] = {}
    drafts: list[tuple[int, Draft]] = []
    opening = "answer" if answer_side == "first" else "puzzle"
    side = "puzzle"
    for order, line in enumerate(lines):
        queue = waiting.setdefault(line.number, deque())
        if announced := _announced(line):
            side = announced
        elif not line.number:
            reading.headings.append((line.place, line.text))
        elif queue and (answer_side is None or side != opening):
            near = itertools.islice(queue, _LOOK_AHEAD)
            match = max(near, key=lambda each: likeness(each[1].text, line.text) >= ALIKE)
            queue.remove(match)
            drafts.append((match[0], _draft(match[1], line, answer_side)))
        else:
            queue.append((order, line))
            side = opening if line.number == "1" and drafts else side  # a new round
    for _, draft in sorted(drafts, key=lambda each: each[0]):
        reading.add(draft)
    for _, line in sorted(itertools.chain(*waiting.values()), key=lambda each: each[0]):
        reading.refuse(line.place, f"{quoted(line.text)} has no partner numbered {line.number}.")
    return reading


def _by_position(puzzles: Sequence[Line], answers: Sequence[Line], reading: Reading) -> None:
    """In step where the lists are as long as each other; otherwise their sounds show what is missing."""
    in_step = len(puzzles) == len(answers) and (
        mean_likeness((p.text, a.text) for p, a in zip(puzzles[:_SAMPLE], answers, strict=False)) >= ALIKE
    )
    position = 0
    for answer in answers:
        near = puzzles[position : position + _LOOK_AHEAD]
        scores = [likeness(puzzle.text, answer.text) for puzzle in near]
        if max(scores, default=0) < ALIKE and not (in_step and near):
            reading.refuse(answer.place, f"{quoted(answer.text)} has no puzzle that sounds like it.")
            continue
        skip = next(
            (index for index, score in enumerate(scores) if score >= max(ALIKE, max(scores) - 0.2)), 0
        )
        for puzzle in near[:skip]:
            reading.refuse(puzzle.place, f"{quoted(puzzle.text)} has no answer.")
        reading.add(_draft(near[skip], answer, "second"))
        position += skip + 1
    for puzzle in puzzles[position:]:
        reading.refuse(puzzle.place, f"{quoted(puzzle.text)} has no answer.")


def _by_halves(lines: Sequence[Line]) -> Reading | None:
    """Two blocks with nothing but a gap between them."""
    half = len(lines) // 2
    if half < 2 or len(lines) % 2 or not lines[half].after_gap:
        return None
    pairs = list(zip(lines[:half], lines[half:], strict=True))
    neighbours = mean_likeness((a.text, b.text) for a, b in itertools.pairwise(lines[:2]))
    if neighbours >= ALIKE or mean_likeness((a.text, b.text) for a, b in pairs[:_SAMPLE]) < ALIKE:
        return None
    reading = Reading()
    for one, other in pairs:
        reading.add(_draft(one, other, None))
    return reading
