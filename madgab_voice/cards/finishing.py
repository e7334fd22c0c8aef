"""From what a reader found to cards: titles, categories, sides, and what cannot be said."""

import bisect
import itertools
import re
from collections.abc import Iterator

from madgab_voice.cards.card import Card, require_speakable
from madgab_voice.cards.cells import squeeze
from madgab_voice.cards.drafts import AnswerSide, Draft, Place, Reading, quoted
from madgab_voice.cards.likeness import ALIKE, likeness, mean_likeness
from madgab_voice.cards.lines import heading_name
from madgab_voice.cards.names import difficulty_named, side_announced
from madgab_voice.cards.sides import find_answer_side, has_nonsense_side
from madgab_voice.errors import InputError

_MOST_TITLES = 5
_UNLIKE = 0.3
_SAMPLE = 60
_MOST_NAMED = 10
_LONGEST_CATEGORY = 40
_LONGEST_DETAIL = 1000
_MOST_WORDINGS = 20
_PLAIN_PHRASE = re.compile(r"(?:[A-Za-z][a-z]{0,20}+[ ,.'!?-]{0,3}+){1,10}+")  # well within a card's limits
_DATE = re.compile(r"\d{4}-\d\d-\d\d(?: [\d:]+)?")
_SHEET_ERROR = re.compile(r"#(?:NAME\?|REF!|VALUE!|N/A|DIV/0!|ERROR!)")


def set_titles_aside(reading: Reading) -> None:
    """ "Games night - round one" divides like a card, but alone among the cards its sides sound unlike."""
    drafts = reading.drafts
    titles = list(itertools.takewhile(_could_be_title, drafts[:_MOST_TITLES]))
    rest = drafts[len(titles) : _SAMPLE]
    if titles and mean_likeness((draft.first, draft.second) for draft in rest) >= ALIKE + 0.1:
        reading.headings += [(title.place, f"{title.first}, {title.second}") for title in titles]
        del drafts[: len(titles)]


def _could_be_title(draft: Draft) -> bool:
    if draft.answer_side or draft.listed:
        return False
    alike = likeness(draft.first, draft.second)
    return alike < _UNLIKE or (alike < ALIKE and not has_nonsense_side(draft))


def apply_headings(reading: Reading) -> None:
    """Headings that divide the cards into two or more groups are their categories."""
    headings = sorted(reading.headings, key=lambda heading: (heading[0].sheet, heading[0].line))
    if not headings:
        return
    starts = [(place.sheet, place.line) for place, _ in headings]
    above = [bisect.bisect(starts, (draft.place.sheet, draft.place.line)) - 1 for draft in reading.drafts]
    if len(set(above)) > 1:
        for draft, index in zip(reading.drafts, above, strict=True):
            place, text = headings[index]
            name = heading_name(text)
            if index >= 0 and place.sheet == draft.place.sheet and _can_name_cards(name):
                detail = "difficulty" if name.lower() in ("easy", "hard") else "category"
                draft.details[detail] = draft.details.get(detail) or name
    named = [f"{place} {quoted(text)}" for place, text in headings[:_MOST_NAMED]]
    named += [str(place) for place, _ in headings[_MOST_NAMED:]]
    reading.notes.append(f"Read as titles or headings, not cards: {'; '.join(named)}.")


def _can_name_cards(name: str) -> bool:
    return len(name) <= _LONGEST_CATEGORY and not name.isdigit() and not side_announced(name)


def settle_sides(reading: Reading, name: str, answer_side: AnswerSide | None) -> None:
    """The user's word comes first, then the file's own names, then the words, sheet by sheet."""
    if answer_side:
        for draft in reading.drafts:
            draft.answer_side = answer_side
    unsettled: dict[str, list[Draft]] = {}
    for draft in reading.drafts:
        if draft.answer_side is None:
            unsettled.setdefault(draft.place.sheet, []).append(draft)
    for drafts in unsettled.values():
        side, against = find_answer_side(drafts, name)
        for draft in drafts:
            draft.answer_side = side
        if side == "first":
            example = quoted(drafts[0].first)
            reading.notes.append(
                f"The answers seem to come first ({example}). If not, add --answer-side second."
            )
        reading.notes += [
            f"{draft.place} may be the wrong way round; it is read like the rest." for draft in against
        ]


def make_cards(reading: Reading) -> Iterator[tuple[Card, Place]]:
    """The drafts that can be played. The others join the problems."""
    unknown_levels: dict[str, None] = {}
    for draft in reading.drafts:
        level = squeeze(draft.details.get("difficulty", ""))
        if difficulty_named(level) is None:
            unknown_levels[level] = None
        card = card_from(draft)
        try:
            _require_playable(card)
        except InputError as error:
            reading.refuse(draft.place, str(error))
        else:
            yield card, draft.place
    if unknown_levels:
        listed = ", ".join(map(quoted, itertools.islice(unknown_levels, _MOST_NAMED)))
        reading.notes.append(f"A card is easy or hard, so the difficulty {listed} counts as easy.")


def card_from(draft: Draft) -> Card:
    answer, puzzle = (
        (draft.first, draft.second) if draft.answer_side == "first" else (draft.second, draft.first)
    )
    details = {role: squeeze(text) for role, text in draft.details.items()}
    return Card(
        puzzle=squeeze(puzzle),
        answer=squeeze(answer),
        also=tuple(filter(None, map(str.strip, details.get("also", "").split("|")))),
        category=details.get("category", ""),
        difficulty=difficulty_named(details.get("difficulty", "")) or "easy",
        hint=details.get("hint", ""),
    )


def _require_playable(card: Card) -> None:
    texts = (card.puzzle, card.answer, *card.also)
    if max(len(card.hint), len(card.category)) > _LONGEST_DETAIL:
        raise InputError(f"The hint or the category is too long: the most is {_LONGEST_DETAIL} characters.")
    if len(card.also) > _MOST_WORDINGS:
        raise InputError(f"There are too many other wordings: the most is {_MOST_WORDINGS}.")
    if all(_PLAIN_PHRASE.fullmatch(text) for text in texts):
        return  # most cards, without the cost of working out how each is said
    if not card.puzzle:
        raise InputError("The puzzle is empty.")
    for text in texts:
        if _DATE.fullmatch(text) or _SHEET_ERROR.fullmatch(text):
            raise InputError(
                f'A spreadsheet has turned a cell into "{text}". Format it as text and retype it.'
            )
    require_speakable(card)
