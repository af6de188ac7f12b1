"""This module puts `delve` together.

Each subcommand imports what it needs when it runs, so small ones start at once.
"""

import atexit
import gc
import io
import sys

import typer

from delve.cli import autoplay, dice, hero, maps, odds, pack, serve, sim, transfer

HELP = ["-h", "--help"]
YOUNG_OBJECTS = 50_000

app = typer.Typer(
    help="An unofficial table for the roleplaying games named Delve. With no command, it opens the table.",
    add_completion=False,
    context_settings={"help_option_names": HELP},
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.command()(serve.serve)
app.command()(autoplay.autoplay)
app.command(context_settings=dice.MAY_START_WITH_MINUS)(dice.roll)
app.add_typer(odds.app, name="odds")
app.add_typer(hero.app, name="hero")
app.add_typer(pack.app, name="pack")
app.add_typer(maps.app, name="map")
app.add_typer(sim.app)
app.add_typer(transfer.app)


def run() -> None:
    # Nearly all that a command loads lives until it exits, so searching that for garbage, then or sooner, is wasted.
    gc.set_threshold(YOUNG_OBJECTS)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Redirected output on Windows has an encoding that lacks the minus sign and many names.
        sys.stdout.reconfigure(errors="replace")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in HELP):
        arguments.insert(0, "serve")
    app(arguments, prog_name="delve")
