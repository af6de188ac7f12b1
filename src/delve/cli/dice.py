"""`delve roll` rolls a dice expression."""

from random import Random
from typing import Annotated

import typer

from delve.cli.output import AsJson, exit_on, show
from delve.kernel import dice

MAY_START_WITH_MINUS = {"ignore_unknown_options": True}
Notation = Annotated[
    list[str], typer.Argument(metavar="EXPR", help="Such as 2d6+3, 4d6kh3 or d20+5 adv, and then any comment.")
]


def roll(
    words: Notation,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same roll.")] = None,
    as_json: AsJson = False,
) -> None:
    """Roll dice."""
    with exit_on(dice.DiceError):
        expression = dice.parse(" ".join(words))
    result = dice.roll(expression, Random(seed))
    text = f"{dice.describe(result)}  {expression.comment}".rstrip()
    repeated = {"totals": result.totals} if expression.repeats > 1 else {}
    show(as_json, {"total": result.total, "dice": result.dice, **repeated}, text)
