"""`delve export` and `delve import`."""

import typer

app = typer.Typer()
