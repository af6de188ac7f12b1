"""`delve map`."""

import typer

app = typer.Typer()
