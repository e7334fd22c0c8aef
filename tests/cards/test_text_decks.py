"""Lists as people keep them. Unless a test says otherwise, each holds the same three cards."""

import pytest

from madgab_voice.cards.decks import parse_deck
from madgab_voice.errors import InputError
from tests.cards.samples import A1, A2, A3, P1, P2, P3, PAIRS, pairs


def read(text, answer_side=None):
    return parse_deck(text.encode(), "list.txt", answer_side)


def each(template, between="\n"):
    return between.join(template.format(p=p, a=a, n=n) for n, (p, a) in enumerate(PAIRS, 1))


CARD_FORMS = [
    "{p} - {a}", "{p} = {a}", "{p}={a}", "{p}: {a}", "{p} ({a})", "{p} [{a}]", "{p} -> {a}", "{p} => {a}",
    "{p} → {a}", "{p} — {a}", "{p}—{a}", "{p} -- {a}", "{p}-{a}", "{p} / {a}", "{p} | {a}", "{p}|{a}",
    "{p}\t{a}",
    "{p},{a}", "{p}, {a}", "{p};{a}", "{p} :: {a}", "{p} ........ {a}", "{p}      {a}", "{p} ~ {a}",
    "{a} - {p}", "{a},{p}", '"{p}","{a}"', "'{p}','{a}'", '"{p}" {a}', '"{p}" means "{a}"', "“{p}” = “{a}”",
    "{n}. {p} - {a}", "{n}) {p} = {a}", "({n}) {p}: {a}", "#{n} {p} - {a}", "{n} {p} - {a}", "{n}.{p} - {a}",
    "{n} - {p} - {a}", "{n}.\t{p} - {a}", "{n}\t{p}\t{a}", "{n},{p},{a}", "{n}. {p},{a}", "{n}: {p}: {a}",
    "- {p} - {a}", "* {p}: {a}", "• {p} – {a}", "- [ ] {p} - {a}", "- **{p}** – {a}", "**{p}**: *{a}*",
    "{n}. **{p}** {a}", "**{n}. {p}** - {a}", "| {p} | {a} |", ",{p},,{a},", "{p}\t\t{a}", "[{n}] {p} - {a}",
    "{p} (Answer: {a})", "{p} - Answer: {a}", "{p} Answer: {a}", "Q: {p} A: {a}", "Puzzle: {p} | Answer: {a}",
    "Q: {p}\nA: {a}", "Q{n}. {p}\nA{n}. {a}", "{p}\nAnswer: {a}", "{n}. {p}\n   Answer: {a}", "{p}\n({a})",
    "Answer: {a}\nPuzzle: {p}", "**Puzzle {n}:** {p}\n**Answer:** {a}", "{p}\n{a}", "{a}\n{p}",
    "{n}. {p}\n{a}",
    "{p}\n\n{a}", "{p}\n-> {a}", "- {p}\n  - {a}", "{p}\n(Answer: {a})", "Puzzle:\n{p}\nAnswer:\n{a}",
    "{n}. {p}\n{n}. {a}", "- puzzle: {p}\n  answer: {a}", "{n}. {p}\nAnswer - {a}", "### {p}\n{a}",
    "{n}.\n{p}\n{a}", "{p}\n\nAnswer: {a}",
]  # fmt: skip


@pytest.mark.parametrize("form", CARD_FORMS)
def test_ways_to_write_a_card(form):
    for title in ("", "Games night\n\n", "Games night - week two\n", "Fun, games and more\n"):
        for between in ("\n", "\n\n"):
            deck = read(title + each(form, between))
            assert (pairs(deck), deck.problems) == (PAIRS, ()), (title, between)
            assert {card.category for card in deck.cards} == {""}


WHOLE_FILES = {
    "sep line": "sep=^\npuzzle^answer\n" + each("{p}^{a}"),
    "title and blank rows": "Quiz,,\n,,\nID,Real Phrase,Gibberish\n" + each("{n},{a},{p}", "\n,,\n"),
    "title of two cells": "Made by,Ann\npuzzle,answer\n" + each("{p},{a}"),
    "camel case": "gabValue,gabKey\n" + each("{a},{p}"),
    "phrase is the puzzle": "Phrase,Answer\n" + each("{p},{a}"),
    "phrase is the answer": "Phrase,Mad Gab\n" + each("{a},{p}"),
    "what you say": "What you say\tWhat it means\n" + each("{p}\t{a}"),
    "one known name": "Sounds like,Owner,Answer\n" + each("{p},Ann,{a}"),
    "unknown names": "Rätsel;Lösung\n" + each("{p};{a}"),
    "repeated header": each("puzzle,answer\n{p},{a}"),
    "header changes": f"puzzle,answer\n{P1},{A1}\nanswer,puzzle\n{A2},{P2}\n{A3},{P3}",
    "ragged": f"puzzle,answer,notes,by\n{P1},{A1}\n{P2},{A2},good\n{P3},{A3},,,,",
    "side by side": f"Puzzle,Answer,,Puzzle,Answer\n{P1},{A1},,{P2},{A2}\n{P3},{A3}",
    "sideways": f"Puzzle,{P1},{P2},{P3}\nAnswer,{A1},{A2},{A3}",
    "cell of two lines": 'puzzle,answer\n"High Dance\nSeek",Hide and seek\n' + f"{P2},{A2}\n{P3},{A3}",
    "stray quote": f'puzzle,answer\n"{P1},{A1}\n{P2},{A2}\n"{P3}",{A3}',
    "whole rows quoted": '"puzzle,answer"\n' + each('"{p},{a}"'),
    "list in one column": each('"{n}. {p} - {a}",,'),
    "one line": each("{p},{a}", ";"),
    "one line of commas": each("{p},{a}", ","),
    "one line of dashes": each("{p} - {a}", "; "),
    "markdown": "# Quiz\n\nSay it aloud.\n\n| # | **Gab** | Answer |\n|--:|:--|---|\n"
    + each("| {n} | *{p}* | {a} |"),
    "markdown with no edges": "Answer | Puzzle\n--- | ---\n" + each("{a} | {p}"),
    "header of a list": "Answer - Puzzle\n" + each("{a} - {p}"),
    "mixed separators": f"{P1} - {A1}\n{P2} = {A2}\n{P3}: {A3}",
    "key": "Quiz\n\n" + each("{n}. {p}") + "\n\nANSWER KEY:\n" + each("{n}. {a}"),
    "shuffled key": each("{n}) {p}") + f"\nAnswers\n3) {A3}\n1) {A1}\n2) {A2}",
    "key first": "Answers\n" + each("{n}. {a}") + "\n\nPuzzles\n" + each("{n}. {p}"),
    "key with no heading": each("{n}. {p}") + "\n\n" + each("{n}. {a}"),
    "key with no numbers": "Quiz\n\n## Puzzles\n" + each("- {p}") + "\n## Solutions\n" + each("- {a}"),
    "bare key": "Quiz\n\n" + each("{p}") + "\n\nAnswers\n" + each("{a}"),
    "key on one line": each("{n}. {p}") + "\n\nAnswers: " + each("{n}. {a}", " "),
    "key that repeats the puzzles": each("{n}. {p}") + "\nAnswers\n" + each("{n}. {p} - {a}"),
    "key after blanks to fill": each("{n}. {p} ________") + "\nAnswers\n" + each("{n}. {a}"),
    "key in a csv": "Puzzles,\n" + each("{n},{p}") + "\nAnswers,\n" + each("{n},{a}"),
    "key for each round": f"1. {P1}\n2. {P2}\nAnswers\n1. {A1}\n2. {A2}\n\n"
    f"Round 2\n1. {P3}\nAnswers\n1. {A3}",
    "one key for two rounds": f"1. {P1}\n2. {P2}\n\n1. {P3}\nAnswers\n1. {A1}\n2. {A2}\n\n1. {A3}",
    "two blocks": each("{p}") + "\n\n" + each("{a}"),
    "title that says answers": "Puzzles and answers\n" + each("{n}. {p} - {a}"),
}  # fmt: skip


@pytest.mark.parametrize("name", WHOLE_FILES)
def test_ways_to_lay_out_a_file(name):
    deck = read(WHOLE_FILES[name])
    assert (pairs(deck), deck.problems) == (PAIRS, ())


PUNCTUATED = [
    ("Red Ease, Head Goat", "Ready, set, go"),
    ("Jack Kin Thub-Ox", "Jack-in-the-box"),
    ("Nine Teen Ate Deaf Oar", "1984"),
    ("Sev Van Up", "7 Up"),
    ("Tizz This Ease On", "'Tis the season"),
    ("A Door A Bull", "Adorable"),
    ("Stow Wars, Anew Hoe Pa", "Star Wars: A New Hope"),
]


@pytest.mark.parametrize("header", ["", "puzzle{}answer\n"])
@pytest.mark.parametrize("separator", [" - ", ",", ": ", "\t", " = "])
def test_punctuation_inside_phrases_is_kept(header, separator):
    cards = PAIRS + PUNCTUATED
    deck = read(header.format(separator) + "\n".join(map(separator.join, cards)))
    assert pairs(deck) == cards


@pytest.mark.parametrize("heading", ["## {}", "{}:", "{}", "[{}]", "**{}**", "{}\n-----", "Category: {}"])
@pytest.mark.parametrize("form", ["{} - {}", "Q: {}\nA: {}", "{},{}"])
def test_headings_are_categories(heading, form):
    one, two, three = (form.format(*pair) for pair in PAIRS)
    deck = read(f"{heading.format('Games')}\n{one}\n\n{heading.format('Sayings')}\n{two}\n{three}")
    assert (pairs(deck), deck.problems) == (PAIRS, ())
    assert [card.category for card in deck.cards] == ["Games", "Sayings", "Sayings"]


def test_markdown_tables_take_their_headings():
    head = "| Puzzle | Answer |\n|---|---|\n"
    deck = read(f"## Games\n{head}| {P1} | {A1} |\n\n## Sayings\n{head}| {P2} | {A2} |")
    assert [card.category for card in deck.cards] == ["Games", "Sayings"]


@pytest.mark.parametrize(
    "text",
    [
        f"Level,Clue,Topic,Answer,Gab,Alternatives\nHard,A game,Play,{A1},{P1},Hide and go seek",
        f"Puzzle: {P1}\nHint: A game\nAnswer: {A1}\nCategory: Play\nDifficulty: hard\nAlso: Hide and go seek",
    ],
)
def test_details(text):
    (card,) = read(text).cards
    assert (card.puzzle, card.answer, card.hint, card.category) == (P1, A1, "A game", "Play")
    assert (card.difficulty, card.also) == ("hard", ("Hide and go seek",))


@pytest.mark.parametrize("remark", [" (a good one)", " - a good one", " (hint: a good one)"])
def test_a_remark_is_not_part_of_the_answer(remark):
    deck = read(each("{p} - {a}") + remark)
    assert (pairs(deck), deck.cards[2].hint) == (PAIRS, "a good one")


def test_a_missing_column_is_named():
    with pytest.raises(InputError, match="line 1: this header has no puzzle column"):
        read("answer,category,hint\n" + each("{a},Sayings,an old one"))


MISLEADING = [
    ("Own Hoe", "Oh, no!"),
    ("Know Pain Know Gay Inn", "No pain, no gain"),
    ("Know Ants Hers", "No answers"),
    ("Sake Watt", "Say what"),
    ("Ewe Ess Say", "U.S.A."),
]


@pytest.mark.parametrize("form", ["{} - {}", "{}\n{}", "Q: {}\nA: {}", "{}\t{}\tSayings", "'{}'|'{}'"])
def test_phrases_that_look_like_layout(form):
    cards = MISLEADING + PAIRS
    deck = read("\n".join(form.format(*card) for card in cards))
    assert (pairs(deck), deck.problems) == (cards, ())


def test_details_with_no_header():
    deck = read(f"Games,{P1},{A1},easy\nSayings,{P2},{A2},hard\nSayings,{P3},{A3},easy")
    assert pairs(deck) == PAIRS
    assert (deck.cards[1].category, deck.cards[1].difficulty) == ("Sayings", "hard")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (f"puzzle,answer\n{P1},{A1}\n{P2},\n{P3},{A3}", 3, "has no answer"),
        (f"puzzle,answer\n{P1},{A1}\n\n,{A2}\n{P3},{A3}", 4, "has no puzzle"),
        (f"puzzle,answer\n{P1},{A1}\n{P2},???\n{P3},{A3}", 3, "no words"),
        (f"puzzle,answer\n{P1},{A1}\n{P2},#NAME?\n{P3},{A3}", 3, "spreadsheet"),
        (f"puzzle,answer\n{P1},{A1}\n{P2},{'la ' * 200}\n{P3},{A3}", 3, "too long"),
        (f"{P1} - {A1}\n{P2}\n{P3} - {A3}", 2, P2),
        (f"{P1} - {A1}\n{P2} -\n{P3} - {A3}", 2, P2),
        (f"{P1},{A1}\n{P2}\n{P3},{A3}", 2, P2),
        (f"{P1}\n{A1}\n{P2}\n{P3}\n{A3}", 3, P2),
        (f"Q: {P1}\nA: {A1}\nQ: {P2}\nQ: {P3}\nA: {A3}", 3, P2),
        (each("{n}. {p}") + f"\nAnswers\n1. {A1}\n3. {A3}", 2, "numbered 2"),
        (each("{p}") + f"\n\nAnswers\n{A1}\n{A3}", 2, "has no answer"),
    ],
)
def test_a_bad_row_is_reported_and_shifts_no_other(text, line, cause):
    deck = read(text)
    assert pairs(deck) == [PAIRS[0], PAIRS[2]]
    (problem,) = deck.problems
    assert problem.line == line
    assert cause in problem.cause


def test_each_card_knows_its_line():
    deck = read('Quiz\n\npuzzle,answer\n"High\nDance Seek",Hide and seek\n\n' + f"{P2},{A2}")
    assert [place.line for place in deck.places] == [4, 7]
    assert deck.notes == ('Read as titles or headings, not cards: line 1 "Quiz".',)


def test_answers_first_is_told():
    assert "--answer-side second" in read(each("{a} - {p}")).notes[0]


def test_a_reversed_row_is_told_and_not_swapped():
    deck = read(f"{P1} - {A1}\n{A2} - {P2}\n{P3} - {A3}")
    assert pairs(deck)[1] == (A2, P2)
    assert deck.notes == ("line 2 may be the wrong way round; it is read like the rest.",)


@pytest.mark.parametrize("text", ["ice cream,I scream\nnice house,an ice house", f"{P1},{A1}\n{A2},{P2}"])
def test_unclear_sides_name_the_flag(text):
    with pytest.raises(InputError, match="--answer-side first or --answer-side second"):
        read(text)
    first, second = text.split("\n")[0].split(",")
    assert read(text, "first").cards[0].answer == first
    assert read(text, "second").cards[0].answer == second


def test_a_header_beats_the_words_and_the_flag_beats_the_header():
    text = "answer,puzzle\n" + each("{p},{a}")
    assert read(text).cards[0].answer == P1
    assert read(text, "second").cards[0].answer == A1


@pytest.mark.parametrize(
    "text", ["", " \n", "puzzle,answer\n", each("{a}"), "Dear Ann,\nThanks for the cake.\nBo"]
)
def test_no_cards_is_an_error(text):
    with pytest.raises(InputError, match=r"list\.txt has no cards"):
        read(text)
