import json

import pytest

from madgab_voice.cards.decks import parse_deck
from madgab_voice.errors import InputError
from tests.cards.samples import A1, A2, A3, P1, P2, P3, PAIRS, pairs

RECORDS = [{"puzzle": p, "answer": a} for p, a in PAIRS]


def read(value):
    return parse_deck(
        (value if isinstance(value, str) else json.dumps(value, indent=1)).encode(), "deck.json"
    )


SHAPES = {
    "objects": RECORDS,
    "other names": [{"id": n, "gabValue": a, "gabKey": p, "seen": False} for n, (p, a) in enumerate(PAIRS)],
    "keys in any order": [RECORDS[0], {"Answer": A2, "Puzzle": P2}, {"q": P3, "a": A3}],
    "unknown names": [{"x": a, "owner": "Ann", "y": p} for p, a in PAIRS],
    "one known name": [{"text": p, "answer": a} for p, a in PAIRS],
    "wrapped records": [{"id": 1, "fields": record} for record in RECORDS],
    "map": dict(PAIRS),
    "map from answers": {a: p for p, a in PAIRS},
    "map with a title": {"title": "Games night", "version": 2, "cards": dict(PAIRS)},
    "map to objects": {p: {"answer": a} for p, a in PAIRS},
    "map to lists": {p: [a] for p, a in PAIRS},
    "map by id": {f"card{n}": record for n, record in enumerate(RECORDS)},
    "little maps": [{p: a} for p, a in PAIRS],
    "pairs": PAIRS,
    "pairs under a header": [("back", "front"), *((a, p) for p, a in PAIRS)],
    "nested": {"meta": {"author": "Ann", "made": "today"}, "tags": ["fun"], "data": {"cards": RECORDS}},
    "strings": [f"{p} - {a}" for p, a in PAIRS],
    "two lists": {"puzzles": [P1, P2, P3], "answers": [A1, A2, A3]},
    "columns": {"answer": {"0": A1, "1": A2, "2": A3}, "puzzle": {"0": P1, "1": P2, "2": P3}},
    "columns and data": {"columns": ["puzzle", "answer"], "index": [0, 1, 2], "data": PAIRS},
    "the maker's output": "\n".join(json.dumps({"answer": a, "puzzles": [p, "other"]}) for p, a in PAIRS),
    "lines": "\n".join(map(json.dumps, RECORDS)),
    "comments and a last comma": "// mine\n" + json.dumps(RECORDS)[:-1] + ", /* more\nlater */\n]",
    "in a code fence": f"```json\n{json.dumps(RECORDS, indent=1)}\n```",
    "not JSON at all": "\n".join(f"{p},{a}" for p, a in PAIRS),
}


@pytest.mark.parametrize("name", SHAPES)
def test_shapes(name):
    deck = read(SHAPES[name])
    assert (pairs(deck), deck.problems) == (PAIRS, ())
    assert {card.category for card in deck.cards} == {""}


@pytest.mark.parametrize(
    "value",
    [
        {"Games": RECORDS[:1], "Sayings": RECORDS[1:]},
        {"Games": dict(PAIRS[:1]), "Sayings": dict(PAIRS[1:])},
        {"categories": [{"name": "Games", "cards": RECORDS[:1]}, {"name": "Sayings", "puzzles": PAIRS[1:]}]},
        [
            {**record, "tags": [tag]}
            for record, tag in zip(RECORDS, ["Games", "Sayings", "Sayings"], strict=True)
        ],
    ],
)
def test_groups_are_categories(value):
    deck = read(value)
    assert pairs(deck) == PAIRS
    assert [card.category for card in deck.cards] == ["Games", "Sayings", "Sayings"]


def test_numbers_and_several_answers():
    (card,) = read([{"puzzle": "Nine Teen Ate Deaf Oar", "answers": [1984, "The year 1984"]}]).cards
    assert (card.answer, card.also) == ("1984", ("The year 1984",))


def test_a_repeated_key_keeps_both_cards():
    assert len(read(f'{{"{P1}": "{A1}", "{P1}": "Hide and sneak"}}').cards) == 2


@pytest.mark.parametrize("bad", ['{"puzzle": "Lone Lee", "answer": null}', '{"hint": "none"}', "7", "[]"])
def test_a_bad_item_is_reported_with_its_line(bad):
    deck = read(f"[\n{json.dumps(RECORDS[0])},\n{bad},\n{json.dumps(RECORDS[1])}]")
    assert pairs(deck) == PAIRS[:2]
    assert [place.line for place in deck.places] == [2, 4]
    assert [problem.line for problem in deck.problems] == [3]


def test_a_broken_line_spoils_no_other():
    deck = read(f'{json.dumps(RECORDS[0])}\n{{"puzzle": "Lone\n{json.dumps(RECORDS[1])}')
    assert (pairs(deck), [problem.line for problem in deck.problems]) == (PAIRS[:2], [2])


def test_broken_json_names_the_line():
    with pytest.raises(InputError, match="not valid JSON: line 3"):
        read('[\n {"puzzle": "a",\n  "answer" "b"}\n]')


def test_lists_of_different_lengths_are_not_paired():
    with pytest.raises(InputError, match="not the same length"):
        read({"puzzles": [P1, P2, P3], "answers": [A1, A3]})
