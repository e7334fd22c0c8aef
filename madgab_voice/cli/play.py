"""`madgab play`."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from madgab_voice.cli import access_options, deck_options, playing, speech_options
from madgab_voice.cli.output import JsonOption, tell

if TYPE_CHECKING:
    from madgab_voice.rules import Setup
    from madgab_voice.session.access import Asked
    from madgab_voice.session.saves import SavedGame

_SECONDS_TO_APPEAL = 10  # after the winning point, for "undo" or "that was wrong"
_SETUP_OPTIONS = (
    *("rules", "team", "player", "target", "turns", "seconds", "passing", "reader", "claim", "leniency"),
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
    reader: Annotated[bool, typer.Option("--reader", help="The program is the board game's Reader.")] = False,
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
    accessible: access_options.AccessibleOption = False,
    speak: access_options.SpeakOption = None,
    push_to_talk: access_options.PushToTalkOption = False,
    scan: access_options.ScanOption = False,
    as_json: JsonOption = False,
) -> None:
    """Play a whole game, hands-free: two teams, or two or three players.

    With no --team or --player, it asks for the game and the players.
    """
    from madgab_voice.cli import play_setup
    from madgab_voice.rules import make_setup, parse_team
    from madgab_voice.session.access import Asked
    from madgab_voice.session.saves import NothingToResumeError, SavedGame, unfinished_game

    asked = Asked(accessible=accessible, speak=speak, push_to_talk=push_to_talk, scan=scan)
    access_options.speak_messages(asked, player or ())
    inputs = playing.Inputs(
        mic=mic, audio=audio, typed=typed, engine=engine, model=model, keep_audio=keep_audio
    )
    given = [
        f"--{name.replace('_', '-')}"
        for name in _SETUP_OPTIONS
        if (source := context.get_parameter_source(name)) and source.name == "COMMANDLINE"
    ]
    if play_setup.resumes(resume, given):
        if (saved := unfinished_game()) is None:
            raise NothingToResumeError
        _play(saved.setup, lambda _: SavedGame.resume(time.monotonic(), warn=tell), inputs, asked, as_json)
        return
    agreed = partial(
        make_setup,
        target=target,
        turns=turns,
        seconds=seconds,
        claim=claim,
        leniency=leniency,
        board_passing=passing,
        program_reads=reader,
    )
    setup = None
    if team or player:
        setup = agreed(rules, teams=[parse_team(text) for text in team or ()], players=player or ())
    cards = deck_options.load_cards(deck, answer_side, category, difficulty)
    chosen = setup or play_setup.ask_for_game(agreed, rules)
    play_setup.check(chosen, cards, in_order, given)
    start = partial(SavedGame.start, deck=cards, seed=seed, in_order=in_order, warn=tell)
    _play(chosen, start, inputs, asked, as_json)


def _play(
    setup: "Setup",
    open_game: Callable[["Setup"], "SavedGame"],
    inputs: playing.Inputs,
    asked: "Asked",
    as_json: bool,
) -> None:
    from madgab_voice.rules import scores
    from madgab_voice.session.game import GameActivity
    from madgab_voice.session.settings import players_in, recall, with_more_time
    from madgab_voice.ui.wording import score_line

    access_options.speak_messages(asked, players_in(setup))
    needs = recall(players_in(setup), tell)
    access = asked.access(needs.values(), reader=setup.program_reads)
    game: GameActivity | None = None

    def start() -> GameActivity:
        nonlocal game
        game = GameActivity(open_game(with_more_time(setup, needs)), needs)
        return game

    try:
        playing.play_in_terminal(start, inputs, access, as_json, _SECONDS_TO_APPEAL)
    finally:
        if game and not game.is_over:
            with suppress(OSError):  # the terminal has gone
                standing = score_line(scores(game.saved.state))
                tell(f"Saved at {standing}. To go on: madgab play --resume{' --typed' * inputs.typed}")
