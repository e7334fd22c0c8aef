"""`madgab menu`, which is also `madgab --accessible`."""

from typing import Annotated

import typer

from madgab_voice.cli import access_options, deck_options, playing, speech_options
from madgab_voice.cli.output import JsonOption, tell

app = typer.Typer()


@app.command()
def menu(
    player: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Once for each player. The first one practises.")
    ] = None,
    target: Annotated[
        int | None, typer.Option(metavar="N", help="Points to win, or spaces to FINISH.")
    ] = None,
    deck: deck_options.DeckOption = None,
    answer_side: deck_options.AnswerSideOption = None,
    in_order: playing.InOrderOption = False,
    mic: speech_options.MicOption = None,
    audio: playing.AudioOption = None,
    typed: playing.TypedOption = False,
    engine: speech_options.EngineOption = "auto",
    model: speech_options.ModelOption = None,
    speak: access_options.SpeakOption = None,
    push_to_talk: access_options.PushToTalkOption = False,
    scan: access_options.ScanOption = False,
    as_json: JsonOption = False,
) -> None:
    """Choose practice or a game from a spoken menu, and play to the end with no screen and no key."""
    from madgab_voice.session.access import Asked
    from madgab_voice.session.menu import Menu
    from madgab_voice.session.menu_choices import MenuChoices
    from madgab_voice.session.options import Options
    from madgab_voice.session.settings import players_in
    from madgab_voice.session.table import Table

    asked = Asked(accessible=True, speak=speak, push_to_talk=push_to_talk, scan=scan)
    access_options.speak_messages(asked, player or ())
    inputs = playing.Inputs(mic=mic, audio=audio, typed=typed, engine=engine, model=model)
    table = Table(deck=deck_options.load_deck(deck, answer_side), players=tuple(player or ()), target=target)
    table.setup("board")  # so that a bad target is refused at once
    access = asked.access(table.needs(players_in(table.setup("classic")), tell).values())
    choices = MenuChoices(table=table, in_order=in_order, program_reads=access.speak, warn=tell)
    playing.play_in_terminal(lambda: Menu(choices.open_now, Options(table)), inputs, access, as_json)
