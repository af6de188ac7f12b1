"""`delve odds` prints exact chances."""

from typing import Annotated

import typer

from delve.cli.dice import MAY_START_WITH_MINUS, Notation
from delve.cli.output import AsJson, exit_on, fail, show

app = typer.Typer(help="Exact chances.", no_args_is_help=True)
BAR, MAX_BARS = 40, 200


@app.command(context_settings=MAY_START_WITH_MINUS)
def dice(words: Notation, as_json: AsJson = False) -> None:
    """Show the chance of each total of a dice expression."""
    from delve.kernel.dice import DiceError, parse
    from delve.kernel.dice_odds import distribution, histogram, mean

    with exit_on(DiceError):
        chances = distribution(parse(" ".join(words)))
    bars, average = histogram(chances, MAX_BARS), mean(chances)
    peak, width = max(bars.values()), max(6, *map(len, bars))
    rows = [f"{totals:>{width}} {float(bar):7.2%} {'#' * round(BAR * bar / peak)}" for totals, bar in bars.items()]
    data: dict[str, object] = {"mean": str(average), "distribution": {str(t): str(c) for t, c in chances.items()}}
    show(as_json, data, "\n".join([*rows, f"Mean {float(average):.2f}"]))


@app.command()
def adventurers(
    trait: Annotated[int, typer.Option(min=0, help="The trait, with any bonus.")],
    difficulty: Annotated[int | None, typer.Option(min=0, help="A total to reach.")] = None,
    defense: Annotated[int | None, typer.Option(min=0, help="A monster's Defense, to exceed.")] = None,
    assist: Annotated[bool, typer.Option("--assist", help="A friend rolls two more dice.")] = False,
    as_json: AsJson = False,
) -> None:
    """Show the chance of a test in the Adventurer's Guide, keeping the best die."""
    from delve.games.adventurers.core.odds import chance, to_hit

    match difficulty, defense:
        case int(need), None:
            pass
        case None, int(number):
            need = to_hit(number)
        case _:
            fail(
                "Give either --difficulty or --defense, not both."
                if defense is not None
                else "Give --difficulty or --defense."
            )
    success = chance(need - trait, dice=4 if assist else 2)
    show(as_json, {"success": str(success)}, f"Success: {success} ({float(success):.1%})")


@app.command()
def multiverse(
    modifier: Annotated[int, typer.Option(help="As for the first Attack of a round.")],
    mark: Annotated[int, typer.Option(help="The total to reach.")],
    crit_range: Annotated[int, typer.Option(min=0, max=20, help="How many faces crit: 2 is 19 and 20.")] = 1,
    fumble_range: Annotated[int, typer.Option(min=0, max=20, help="How many faces fumble.")] = 1,
    attack: Annotated[int, typer.Option(min=1, help="Which Attack of the round this is.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Show the chances of a resolution in Delve Multiverse."""
    from delve.games.multiverse.model.events import Part
    from delve.games.multiverse.stats.resolutions import from_parts

    chances = from_parts([Part("Modifier", modifier)], mark, crit_range, fumble_range, attack - 1).odds()
    text = "\n".join(f"{result.title()}: {chance} ({float(chance):.0%})" for result, chance in chances.items())
    show(as_json, {result: str(chance) for result, chance in chances.items()}, text)
