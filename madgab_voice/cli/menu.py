"""`madgab menu`, which is also `madgab --accessible`."""

from typing import Annotated

import typer

from madgab_voice.cli import access_options, deck_options, playing, speech_options
from madgab_voice.cli.output import JsonOption, tell

_SIDES = ("Red", "Blue")

app = typer.Typer()


@app.command()
def menu(
    player: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Up to three times. The first one practises.")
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
    from madgab_voice.rules import make_setup
    from madgab_voice.rules.names import name_key
    from madgab_voice.session.access import Asked
    from madgab_voice.session.menu import Menu
    from madgab_voice.session.menu_choices import MenuChoices
    from madgab_voice.session.practice import DEFAULT_PLAYER
    from madgab_voice.session.settings import players_in, recall, with_more_time

    inputs = playing.Inputs(mic=mic, audio=audio, typed=typed, engine=engine, model=model)
    cards = deck_options.load_cards(deck, answer_side, None, None)
    named = player or []
    spare = [side for side in _SIDES if name_key(side) not in map(name_key, named)]
    sides = [*named, *spare][: max(2, len(named))]
    classic = make_setup(players=sides, target=target)
    alone = named[0] if named else DEFAULT_PLAYER
    needs = recall([alone, *players_in(classic)], tell)
    if not named:  # whoever is at the computer plays the first side
        needs[sides[0]] = needs[alone]
    access = Asked(accessible=True, speak=speak, push_to_talk=push_to_talk, scan=scan).access(needs.values())
    board = make_setup("board", players=sides[:2], target=target, program_reads=access.speak)
    games = {"classic game": with_more_time(classic, needs), "board game": with_more_time(board, needs)}
    choices = MenuChoices(cards=cards, in_order=in_order, alone=alone, games=games, needs=needs, warn=tell)
    playing.play_in_terminal(lambda: Menu(choices.open_now), inputs, access, as_json)
