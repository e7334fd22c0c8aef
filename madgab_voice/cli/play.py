"""`madgab play`."""

import time
from typing import Annotated, Literal

import typer

from madgab_voice.cli import deck_options, playing, speech_options
from madgab_voice.cli.output import JsonOption, tell

_SECONDS_TO_APPEAL = 10  # after the winning point, for "undo" or "that was wrong"

app = typer.Typer()


@app.command()
def play(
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
    as_json: JsonOption = False,
) -> None:
    """Play a whole game, hands-free: two teams, or two or three players."""
    from madgab_voice.rules import make_setup, parse_team
    from madgab_voice.session.game import GameActivity
    from madgab_voice.session.saves import SavedGame

    inputs = playing.Inputs(
        mic=mic, audio=audio, typed=typed, engine=engine, model=model, keep_audio=keep_audio
    )

    def start() -> GameActivity:
        if resume:
            return GameActivity(SavedGame.resume(time.monotonic(), warn=tell))
        return GameActivity(SavedGame.start(setup, cards, seed=seed, in_order=in_order, warn=tell))

    if not resume:
        setup = make_setup(
            rules,
            teams=[parse_team(text) for text in team or ()],
            players=player or (),
            target=target,
            turns=turns,
            seconds=seconds,
            claim=claim,
            leniency=leniency,
            board_passing=passing,
        )
        cards = deck_options.load_cards(deck, answer_side, category, difficulty)
    playing.play_in_terminal(start, inputs, as_json, _SECONDS_TO_APPEAL)
