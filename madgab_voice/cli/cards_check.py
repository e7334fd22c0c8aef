"""`madgab cards check`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from madgab_voice.cli.deck_options import AnswerSideOption, DeckArgument
from madgab_voice.cli.output import JsonOption, print_json, print_line, tell
from madgab_voice.cli.speech_options import EngineName, EngineOption, ModelOption, recognizer_for

if TYPE_CHECKING:
    from madgab_voice.cards.decks import Deck
    from madgab_voice.session.deck_check import Finding
    from madgab_voice.speech.recognizer import Recognizer

_CARDS_PER_REPORT = 20

app = typer.Typer()


@app.command()
def check(
    path: DeckArgument = None,
    listen: Annotated[
        bool, typer.Option("--listen", help="Also speak each card in two voices, and judge what is said.")
    ] = False,
    answer_side: AnswerSideOption = None,
    engine: EngineOption = "auto",
    model: ModelOption = None,
    as_json: JsonOption = False,
) -> None:
    """Name each unfair card, repeated answer and unreadable row. The exit status is 1 if there is any."""
    from madgab_voice.cards.decks import builtin_deck, read_deck
    from madgab_voice.session.audition import audition_voices
    from madgab_voice.session.deck_check import check_deck

    deck = builtin_deck() if path is None else read_deck(path, answer_side)
    for note in deck.notes:
        tell(f"{deck.name}: {note}")
    voices = audition_voices() if listen else []
    recognizer = recognizer_for(engine, model) if listen else _vosk_at_hand(engine, model)
    if recognizer is None or recognizer.is_weaker:
        tell("No Vosk model is in use, so words were not checked against its vocabulary.")
    if listen:
        tell("Listening in the voices " + " and ".join(f"{v.program} {v.name}" for v in voices) + ".")
    causes: Counter[str] = Counter()
    flagged = 0
    for done, finding in enumerate(check_deck(deck, recognizer, voices), 1 - len(deck.problems)):
        if finding.flags:
            _print(finding, as_json)
            flagged += 1
            causes.update(sorted({flag.cause for flag in finding.flags}))
        if listen and done > 0 and done % _CARDS_PER_REPORT == 0:
            tell(f"Listened to {done:,} of {len(deck.cards):,} cards.")
    tell(_summary(deck, flagged, causes))
    if causes:
        raise typer.Exit(1)


def _vosk_at_hand(engine: EngineName, model: Path | None) -> "Recognizer | None":
    """A word list alone is not worth a download."""
    from madgab_voice.speech.engines import installed_folder, is_sound, named_model

    if engine != "sphinx" and (named_model(model) or is_sound(installed_folder())):
        return recognizer_for("vosk", model)
    return None


def _print(finding: "Finding", as_json: bool) -> None:
    place, card = finding.place, finding.card
    if as_json:
        sides = {"puzzle": card and card.puzzle, "answer": card and card.answer}
        faults = [{"cause": flag.cause, "message": flag.message} for flag in finding.flags]
        print_json({"line": place.line, "sheet": place.sheet, **sides, "faults": faults})
        return
    print_line(f"{place}: {card.puzzle} = {card.answer}" if card else f"{place}: unreadable")
    for flag in finding.flags:
        print_line(f"    {flag.message}")


def _summary(deck: "Deck", flagged: int, causes: Counter[str]) -> str:
    counts = ", ".join(f"{cause} {count:,}" for cause, count in causes.most_common())
    summary = f"{deck.name}: rows checked: {len(deck.cards) + len(deck.problems):,}; flagged: {flagged:,}."
    return f"{summary} Causes: {counts}." if causes else summary
