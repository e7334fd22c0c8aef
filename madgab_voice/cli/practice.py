"""`madgab practice`."""

from typing import Annotated

import typer

from madgab_voice.cli import access_options, deck_options, playing, speech_options
from madgab_voice.cli.output import JsonOption, tell
from madgab_voice.errors import InputError

app = typer.Typer()


@app.command()
def practice(
    player: Annotated[
        str | None, typer.Option("--player", metavar="NAME", help="Whose progress this is. Default: You.")
    ] = None,
    sprint: Annotated[bool, typer.Option("--sprint", help="Solve as many as you can in one minute.")] = False,
    daily: Annotated[
        bool, typer.Option("--daily", help="Today's five cards, the same for everyone.")
    ] = False,
    cards: Annotated[
        int | None, typer.Option("--cards", min=1, metavar="N", help="Cards in the round. Default: 10.")
    ] = None,
    deck: deck_options.DeckOption = None,
    answer_side: deck_options.AnswerSideOption = None,
    category: deck_options.CategoryOption = None,
    difficulty: deck_options.DifficultyOption = None,
    in_order: playing.InOrderOption = False,
    seed: playing.SeedOption = None,
    seconds: Annotated[
        float | None,
        typer.Option(min=0, metavar="N", help="Time for each card, or for a whole sprint. 0 is no timer."),
    ] = None,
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
    """Play alone: say each card aloud until you hear the phrase, then say the phrase.

    Say or type: hint, say it, play it back, show me, pass, pause, help or quit.
    """
    from madgab_voice.session.access import Asked
    from madgab_voice.session.practice import DEFAULT_PLAYER, start_practice
    from madgab_voice.session.settings import recall

    asked = Asked(accessible=accessible, speak=speak, push_to_talk=push_to_talk, scan=scan)
    name = DEFAULT_PLAYER if player is None else player
    access_options.speak_messages(asked, [name])
    if sprint and daily:
        raise InputError("Give only one of --sprint and --daily.")
    inputs = playing.Inputs(
        mic=mic, audio=audio, typed=typed, engine=engine, model=model, keep_audio=keep_audio
    )
    needs = recall([name], tell)[name]
    activity = start_practice(
        deck_options.load_cards(deck, answer_side, category, difficulty),
        player=name,
        mode="sprint" if sprint else "daily" if daily else "untimed",
        length=cards,
        seconds=seconds,
        seed=seed,
        in_order=in_order,
        claim=claim or "unsure",
        leniency=leniency,
        needs=needs,
    )
    playing.play_in_terminal(lambda: activity, inputs, asked.access([needs]), as_json)
