"""`delve sim`."""

import typer

app = typer.Typer()
