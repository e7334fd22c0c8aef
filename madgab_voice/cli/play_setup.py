"""Settling what `madgab play` will play, before any model is loaded."""

import sys
from collections.abc import Callable, Sequence

from madgab_voice.cards.card import Card
from madgab_voice.cli import output
from madgab_voice.cli.output import tell
from madgab_voice.errors import InputError, MadgabError
from madgab_voice.printable import printable
from madgab_voice.rules import Setup, Team, new_game, parse_team, scores
from madgab_voice.rules.setup import Rules
from madgab_voice.session.dealing import deal
from madgab_voice.session.saves import NothingToResumeError, unfinished_game
from madgab_voice.ui.wording import score_line

_NOBODY_NAMED = (
    'Nobody is named, and there is no terminal to ask at. Give --team "Red: Ann, Bo" --team "Blue: Cy, Di", '
    "or --player Ann --player Bo, or --resume."
)
_GAMES = """\
  1  Classic: two teams play for points
  2  Board: two teams race to FINISH
  3  Two or three players, each for themselves"""
_GAME_WORDS = {"1": "classic", "2": "board", "3": "players", "classic": "classic", "board": "board"}


def resumes(asked_to: bool, given: Sequence[str]) -> bool:
    """Whether to go on with a saved game. `given` is the set-up flags on the command line."""
    if asked_to:
        if unfinished_game() is None:
            raise NothingToResumeError
        if given:
            tell(f"Ignored, since a saved game keeps its own set-up and cards: {', '.join(given)}.")
        return True
    if "--team" in given or "--player" in given:
        return False
    if not (sys.stdin and sys.stdin.isatty()):
        raise InputError(_NOBODY_NAMED)
    return not given and _offer_saved_game()


def ask_for_game(agreed: Callable[..., Setup], rules: Rules) -> Setup:
    """`agreed` is `make_setup` with the command line's choices. Names that it refuses are asked for again."""
    agreed(rules, players=("A", "B"))  # a bad flag cannot be put right by any answer
    game = "board" if rules == "board" else _ask_which_game()
    while True:
        if game == "players":
            sides: dict[str, Sequence[str | Team]] = {
                "players": _names(_ask("The two or three players, with commas between"))
            }
        else:
            sides = {"teams": [_ask_team("The team that starts", "Red"), _ask_team("The other team", "Blue")]}
        try:
            return agreed("board" if game == "board" else "classic", **sides)
        except InputError as error:
            _explain(str(error))


def check(setup: Setup, cards: Sequence[Card], in_order: bool, given: Sequence[str]) -> None:
    """Refuse a deck that cannot be played, and name the flags that do nothing in this game."""
    new_game(setup, deal(cards, in_order=in_order))
    if setup.format == "three_players" and "--target" in given:
        tell(f"--target is ignored: three players have {setup.target} turns each. Change that with --turns.")
    if setup.format != "board" and "--reader" in given:
        tell("--reader is ignored: only the board game has a Reader. For spoken prompts, give --speak.")
    if setup.format != "three_players" and "--turns" in given:
        tell("--turns is ignored: it is for three players. Change this game's length with --target.")


def _offer_saved_game() -> bool:
    try:
        game = unfinished_game()
    except MadgabError as error:  # a damaged save must not stop a new game
        tell(str(error))
        return False
    if game is None:
        return False
    kind = "board game" if game.setup.format == "board" else "game"
    question = f"An unfinished {kind} stands at {score_line(scores(game))}. Go on with it?"
    while (answer := _ask(question, "yes").casefold()) not in ("y", "yes", "n", "no"):
        question = "Yes or no?"
    return answer.startswith("y")


def _ask_which_game() -> str:
    _explain(_GAMES)
    while (answer := _ask("Which game?", "1").casefold().rstrip(".")) not in _GAME_WORDS:
        _explain("Give 1, 2 or 3.")
    return _GAME_WORDS[answer]


def _ask_team(question: str, default: str) -> Team:
    name = _ask(f"{question} is called", default)
    if ":" in name:  # as for --team
        return parse_team(name)
    return Team(name, _names(_ask(f"Players in {name}, with commas between")))


def _names(listed: str) -> tuple[str, ...]:
    return parse_team(f":{listed}").players


def _explain(text: str) -> None:
    print(text, file=sys.stderr)  # not `tell`: the live view would repeat it
    if output.aloud:
        output.aloud.say(text.replace("\n", ". "))


def _ask(question: str, default: str = "") -> str:
    while True:
        print(
            printable(question),
            f" [{default}]" * bool(default),
            ": ",
            sep="",
            end="",
            file=sys.stderr,
            flush=True,
        )
        if output.aloud:
            output.aloud.say(f"{question}. Enter for {default}." if default else question)
        line = sys.stdin.readline()
        if output.aloud:
            output.aloud.hush()
        if not line:
            print(file=sys.stderr)
            raise InputError("No game was set up: the input ended.")
        if answer := line.strip() or default:
            return answer
