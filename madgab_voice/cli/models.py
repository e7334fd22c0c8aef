"""`madgab models`."""

from pathlib import Path
from typing import Annotated

import typer

from madgab_voice.cli.output import JsonOption, print_json, print_line
from madgab_voice.cli.speech_options import ModelOption, download_bar
from madgab_voice.errors import InputError, MadgabError

app = typer.Typer()


@app.callback(invoke_without_command=True)
def models(context: typer.Context, model: ModelOption = None, as_json: JsonOption = False) -> None:
    """Show the speech models, download one, or install one from a file."""
    if context.invoked_subcommand:
        return
    from madgab_voice.speech import engines
    from madgab_voice.speech.listed_model import listed_model

    listed, folder = listed_model(), engines.installed_folder()
    state = "installed" if engines.is_sound(folder) else "damaged" if folder.exists() else "missing"
    found = [
        {
            "engine": "vosk",
            "name": listed.name,
            "state": state,
            "path": str(folder),
            "licence": listed.licence,
        }
    ]
    if named := engines.named_model(model):
        found.insert(
            0,
            {
                "engine": "vosk",
                "name": named.name,
                "state": "named",
                "path": str(engines.usable_folder(named)),
            },
        )
    found.append({"engine": "sphinx", "name": "PocketSphinx en-us (the weaker judge)", "state": "built in"})
    used = next(each for each in found if each["state"] not in ("missing", "damaged"))
    for each in found:
        if as_json:
            print_json({**each, "used": each is used})
        else:
            mark = "*" if each is used else " "
            print_line(f"{mark} {each['name']}: {each['state']}  {each.get('path', '')}".rstrip())
    if not as_json and used["engine"] == "sphinx":
        print_line(
            f"For the Vosk model ({listed.megabytes} MB, {listed.licence}), run: madgab models download"
        )


@app.command()
def download() -> None:
    """Download the Vosk model now, instead of at the first game."""
    from madgab_voice.speech import engines

    try:
        folder = engines.default_folder(download_bar)
    except MadgabError as error:
        raise MadgabError(f"The model was not downloaded ({error}).\n{engines.how_to_supply()}") from None
    print_line(f"The model is in {folder}")


@app.command()
def install(path: Annotated[Path, typer.Argument(help="A Vosk model's zip or folder.")]) -> None:
    """Check a model and copy it to where it is used from now on."""
    from madgab_voice.speech import engines, model_install

    if not path.exists():
        raise InputError(f"{path} does not exist.")
    model_install.install(path, engines.installed_folder())
    print_line(f"The model is in {engines.installed_folder()}")
