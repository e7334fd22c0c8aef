"""`madgab practice`."""

from typing import Annotated

import typer

from madgab_voice.cli import deck_options, playing, speech_options
from madgab_voice.cli.output import JsonOption

app = typer.Typer()


@app.command()
def practice(
    deck: deck_options.DeckOption = None,
    answer_side: deck_options.AnswerSideOption = None,
    category: deck_options.CategoryOption = None,
    difficulty: deck_options.DifficultyOption = None,
    in_order: playing.InOrderOption = False,
    seed: playing.SeedOption = None,
    seconds: Annotated[
        float, typer.Option(min=0, metavar="N", help="Time for each card. 0 is no timer.")
    ] = 0,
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
    """Play alone: say each card aloud until you hear the phrase, then say the phrase."""
    from madgab_voice.session.dealing import deal
    from madgab_voice.session.practice import Practice

    inputs = playing.Inputs(
        mic=mic, audio=audio, typed=typed, engine=engine, model=model, keep_audio=keep_audio
    )
    cards = deal(
        deck_options.load_cards(deck, answer_side, category, difficulty), seed=seed, in_order=in_order
    ).cards
    playing.play_in_terminal(lambda: Practice(cards, seconds, claim or "unsure", leniency), inputs, as_json)
