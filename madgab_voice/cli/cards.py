"""`madgab cards`."""

import typer

app = typer.Typer(help="List, check, make and print cards.", no_args_is_help=True)
