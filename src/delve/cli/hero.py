"""`delve hero` shows, prints and exports Heroes and adventurers."""

from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from delve.cli.output import AsJson, exit_on, fail, show
from delve.cli.progress import progress
from delve.cli.transfer import Data, Database, data_folder, opened_store

if TYPE_CHECKING:
    from delve.kernel.game import Game
    from delve.workshop.heroes.summaries import AnyHero, HeroSummary

app = typer.Typer(help="Heroes and adventurers.", no_args_is_help=True)
Who = Annotated[
    str, typer.Argument(metavar="NAME_OR_FILE", help="A ready one (ez, elf), a TOML file, or a name in your roster.")
]
InRoster = Annotated[bool, typer.Option("--roster", help="Look only in your roster.")]


@app.command("show")
def show_hero(
    who: Who, as_json: AsJson = False, roster: InRoster = False, data: Data = None, database: Database = None
) -> None:
    """Show a Hero's or an adventurer's numbers, talents and gear."""
    from delve.workshop.heroes.adapters import one_line
    from delve.workshop.registry import hero_adapter

    game, hero, summary, _ = _found(who, roster, data, database)
    numbers, rows = hero_adapter(game.id).facts(summary)
    facts = {"name": hero.name, "level": hero.level, **numbers}
    for part in (part for part in summary.parts if part.lines):
        rows.append(f"{part.title}: {part.note}".strip())
        for line in (line for line in part.lines if line.name):
            label, text = f" [{line.label}]" if line.label else "", f": {line.text}" if line.text else ""
            rows.append(f"  {one_line(line.name + label + text)}")
    show(as_json, facts, "\n".join([one_line(f"{hero.name}, {summary.title}"), *rows]))


@app.command()
def sheet(
    who: Who,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE.pdf")],
    paper: Literal["a4", "letter"] = "a4",
    roster: InRoster = False,
    data: Data = None,
    database: Database = None,
) -> None:
    """Write a sheet to print, as a PDF."""
    from delve.kernel.prompts import Refusal
    from delve.workshop.heroes import printing

    game, _, summary, portrait = _found(who, roster, data, database)
    with exit_on(Refusal), progress("Typesetting the sheet"):
        pdf = printing.pdf(game, summary, paper, portrait)
    _write(output, ".pdf", pdf)


@app.command()
def export(
    who: Who,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE.toml")],
    roster: InRoster = False,
    data: Data = None,
    database: Database = None,
) -> None:
    """Write a Hero's file, to edit or to open at another table. It replaces no file."""
    from delve.workshop.heroes import files

    game, hero, *_ = _found(who, roster, data, database)
    _write(output, ".toml", files.write(game.id, hero).encode())


def _write(file: Path, suffix: str, contents: bytes) -> None:
    """Write a file. Only an older PDF is ever replaced, since a sheet can be printed again."""
    try:
        if file.is_file() and file.stat().st_size and not (suffix == ".pdf" and _head(file, 4) == b"%PDF"):
            fail(f"{file} is already there, and was left as it is. Pick another name that ends in {suffix}.")
        file.write_bytes(contents)
    except OSError as error:
        fail(f"Cannot write {file}: {error.strerror}.")
    print(f"Wrote {file}.")


def _head(file: Path, size: int) -> bytes:
    with file.open("rb") as stream:
        return stream.read(size)


def _found(
    who: str, roster: bool, data: Path | None, database: str | None
) -> "tuple[Game, AnyHero, HeroSummary, bytes | None]":
    from delve.kernel.prompts import Refusal
    from delve.packs.mistakes import PackError
    from delve.table.registry import new_game
    from delve.workshop.heroes import adapters
    from delve.workshop.registry import games_with_heroes

    ready = {
        id: (game, hero, None)
        for game in map(new_game, games_with_heroes())
        for id, hero in adapters.ready(game).items()
    }
    try:
        found = None if roster else ready.get(who.strip().lower())
        game, hero, portrait = found or _own(who, roster, data, database, list(ready))
        return game, hero, adapters.summarize(game, hero), portrait
    except (Refusal, PackError) as refusal:
        fail(f"{who}: {refusal}")


def _own(
    who: str, roster: bool, data: Path | None, database: str | None, ready: list[str]
) -> "tuple[Game, AnyHero, bytes | None]":
    """Find a Hero in a file or in the host's roster, and return it with its game, the host's packs and any picture."""
    from delve.store.database import FILE
    from delve.workshop.heroes import files, roster_lookup
    from delve.workshop.homebrew import table_content

    saved = data or database or (data_folder(None) / FILE).exists()
    opened = opened_store(data, database, create=False) if saved else nullcontext()
    with opened as store, progress("Reading the Hero and the library"):
        game_of = partial(table_content.hosts_game, store)
        try:
            if not roster:
                return *files.read(_head(Path(who), files.MAX_BYTES + 1), game_of), None
        except FileNotFoundError:
            pass
        except OSError as error:
            fail(f"Cannot read {who}: {error.strerror}.")
        namesakes = roster_lookup.find_hero(store, who) if store else []
        if len(namesakes) > 1:
            fail(f"Your roster has {len(namesakes)} called '{who}'. Rename one, or download the one that you mean.")
        if not namesakes:
            others = "" if roster else f", nor a file, nor one of: {', '.join(ready)}"
            fail(f"'{who}' is not a name in your roster{others}.")
        game, hero, portrait = namesakes[0]
        return game_of(game), hero, portrait
