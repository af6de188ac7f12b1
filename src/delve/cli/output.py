"""These helpers print a command's result or its failure."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, NoReturn

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object and nothing else.")]


def show(as_json: bool, data: dict[str, object], text: str) -> None:
    print(json.dumps(data) if as_json else text)


def fail(message: object) -> NoReturn:
    print(message, file=sys.stderr)
    raise typer.Exit(2)


@contextmanager
def exit_on(*kinds: type[Exception]) -> Iterator[None]:
    """Print these kinds of error without a traceback and exit, since their messages are written for the user."""
    try:
        yield
    except kinds as error:
        fail(error)
