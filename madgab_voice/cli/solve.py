"""`madgab solve`."""

import typer

app = typer.Typer()
