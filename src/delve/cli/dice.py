"""`delve roll`."""

from random import Random
from typing import Annotated

import typer

from delve.cli.output import AsJson, refusing, show
from delve.kernel import dice

MAY_START_WITH_MINUS = {"ignore_unknown_options": True}
Notation = Annotated[
    list[str], typer.Argument(metavar="EXPR", help="Such as 2d6+3 or 4d6kh3. After # comes a comment.")
]


def roll(
    words: Notation,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same roll.")] = None,
    as_json: AsJson = False,
) -> None:
    """Roll dice."""
    with refusing(dice.DiceError):
        expression = dice.parse(" ".join(words))
    result = dice.roll(expression, Random(seed))
    text = f"{dice.describe(result)}  {expression.comment}".rstrip()
    show(as_json, {"total": result.total, "dice": result.dice}, text)
