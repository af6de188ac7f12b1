"""The `delve` command. Each subcommand imports what it needs when it runs, so the small ones start at once."""

import sys

import typer

from delve.cli import autoplay, dice, hero, odds, pack, serve

app = typer.Typer(
    help="An unofficial table for the roleplaying games named Delve. With no command, it opens the table.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.command()(serve.serve)
app.command()(autoplay.autoplay)
app.command(context_settings=dice.MAY_START_WITH_MINUS)(dice.roll)
app.add_typer(odds.app, name="odds")
app.add_typer(hero.app, name="hero")
app.add_typer(pack.app, name="pack")


def run() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments.insert(0, "serve")
    app(arguments, prog_name="delve")
