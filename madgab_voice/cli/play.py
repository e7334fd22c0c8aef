"""`madgab play`."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from madgab_voice.cli import deck_options, playing, speech_options
from madgab_voice.cli.output import JsonOption, tell

if TYPE_CHECKING:
    from madgab_voice.session.saves import SavedGame

_SECONDS_TO_APPEAL = 10  # after the winning point, for "undo" or "that was wrong"
_SETUP_OPTIONS = (
    *("rules", "team", "player", "target", "turns", "seconds", "passing", "claim", "leniency"),
    *("deck", "answer_side", "category", "difficulty", "in_order", "seed"),
)

app = typer.Typer()


@app.command()
def play(
    context: typer.Context,
    rules: Annotated[
        Literal["classic", "board"], typer.Option(help="Points, or a race on a board.")
    ] = "classic",
    team: Annotated[list[str] | None, typer.Option(metavar='"Red: Ann, Bo"', help="Give it twice.")] = None,
    player: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Give it two or three times.")
    ] = None,
    target: Annotated[
        int | None, typer.Option(metavar="N", help="Points to win, or spaces to FINISH.")
    ] = None,
    turns: Annotated[int, typer.Option(metavar="N", help="Turns each, for three players.")] = 3,
    seconds: Annotated[float, typer.Option(metavar="N", help="A turn's length. 0 is no timers.")] = 60,
    passing: Annotated[bool, typer.Option("--passing", help="Allow passing in the board game.")] = False,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with the last unfinished game.")] = False,
    deck: deck_options.DeckOption = None,
    answer_side: deck_options.AnswerSideOption = None,
    category: deck_options.CategoryOption = None,
    difficulty: deck_options.DifficultyOption = None,
    in_order: playing.InOrderOption = False,
    seed: playing.SeedOption = None,
    claim: playing.ClaimOption = None,
    leniency: speech_options.LeniencyOption = "normal",
    mic: speech_options.MicOption = None,
    audio: playing.AudioOption = None,
    typed: playing.TypedOption = False,
    engine: speech_options.EngineOption = "auto",
    model: speech_options.ModelOption = None,
    keep_audio: playing.KeepAudioOption = None,
    accessible: playing.AccessibleOption = False,
    as_json: JsonOption = False,
) -> None:
    """Play a whole game, hands-free: two teams, or two or three players.

    With no --team or --player, it asks for the game and the players.
    """
    from madgab_voice.cli import play_setup
    from madgab_voice.rules import make_setup, parse_team
    from madgab_voice.session.saves import SavedGame

    inputs = playing.Inputs(
        mic=mic,
        audio=audio,
        typed=typed,
        engine=engine,
        model=model,
        keep_audio=keep_audio,
        accessible=accessible,
    )
    given = [
        f"--{name.replace('_', '-')}"
        for name in _SETUP_OPTIONS
        if (source := context.get_parameter_source(name)) and source.name == "COMMANDLINE"
    ]
    if play_setup.resumes(resume, given):
        _play(lambda: SavedGame.resume(time.monotonic(), warn=tell), inputs, as_json)
        return
    agreed = partial(
        make_setup,
        target=target,
        turns=turns,
        seconds=seconds,
        claim=claim,
        leniency=leniency,
        board_passing=passing,
    )
    setup = None
    if team or player:
        setup = agreed(rules, teams=[parse_team(text) for text in team or ()], players=player or ())
    cards = deck_options.load_cards(deck, answer_side, category, difficulty)
    chosen = setup or play_setup.ask_for_game(agreed, rules)
    play_setup.check(chosen, cards, in_order, given)
    _play(lambda: SavedGame.start(chosen, cards, seed=seed, in_order=in_order, warn=tell), inputs, as_json)


def _play(open_game: Callable[[], "SavedGame"], inputs: playing.Inputs, as_json: bool) -> None:
    from madgab_voice.rules import scores
    from madgab_voice.session.game import GameActivity
    from madgab_voice.ui.wording import score_line

    game: GameActivity | None = None

    def start() -> GameActivity:
        nonlocal game
        game = GameActivity(open_game())
        return game

    try:
        playing.play_in_terminal(start, inputs, as_json, _SECONDS_TO_APPEAL)
    finally:
        if game and not game.is_over:
            with suppress(OSError):  # the terminal has gone
                standing = score_line(scores(game.saved.state))
                tell(f"Saved at {standing}. To go on: madgab play --resume{' --typed' * inputs.typed}")
