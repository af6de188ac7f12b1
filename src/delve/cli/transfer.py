"""This module holds `delve tables`, `export`, `import`, `backup` and `restore`, and opens the store for any command."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from delve.cli.output import AsJson, exit_on, fail, show
from delve.cli.progress import progress

if TYPE_CHECKING:
    from delve.store.store import Listing, Store

app = typer.Typer()

DATA_VARIABLE, DATABASE_VARIABLE = "DELVE_DATA", "DELVE_DATABASE"


def _typed_or_variable(context: typer.Context, url: str | None) -> str | None:
    """Return the typed database URL or else, unless --data was typed, the one in the environment.

    Whoever types a folder means that folder's games. Typed options are read first, so the folder is known by now.
    """
    if url is None and context.params.get("data") is None:
        return os.environ.get(DATABASE_VARIABLE) or None
    return url


Data = Annotated[
    Path | None, typer.Option(help=f"Where games are kept. Default: {DATA_VARIABLE}, or your user data folder.")
]
Database = Annotated[
    str | None,
    typer.Option(
        callback=_typed_or_variable,
        help=f"A PostgreSQL URL, for a club. Default: {DATABASE_VARIABLE} unless --data is typed, or else a file.",
    ),
]
NEW_LINKS = "Open it as the host, and send each player their seat link from Invite."


def data_folder(data: Path | None) -> Path:
    import platformdirs

    if data is None and (named := os.environ.get(DATA_VARIABLE)):
        return Path(named).expanduser()
    return data or platformdirs.user_data_path("delve-table", appauthor=False)


def unused_variable(database: str | None) -> str:
    """Return a note that says why the database variable is ignored, if it is set and --data was typed too."""
    if database or not os.environ.get(DATABASE_VARIABLE):
        return ""
    return f" {DATABASE_VARIABLE} is not used when --data is typed. To use both, name the folder in {DATA_VARIABLE}."


def open_store(data: Path | None, database: str | None, check: bool = True) -> "Store":
    from delve.store.database import StoreError, open_database
    from delve.store.store import Store

    try:
        with progress("Opening the saved games"):
            return Store(open_database(data_folder(data), database, check))
    except StoreError as error:
        fail(f"{error}{unused_variable(database)}")


@contextmanager
def opened_store(data: Path | None, database: str | None, create: bool = True, check: bool = True) -> Iterator["Store"]:
    """Yield the store, and print its errors as messages."""
    from delve.store.backup import backups
    from delve.store.database import FILE, StoreError, size_of

    folder = data_folder(data)
    saved = size_of(folder / FILE)
    if not (create or database or saved or backups.listed(backups.backup_dir_in(folder))):
        fail(f"No games are saved in {folder}. Name their folder with --data.{unused_variable(database)}")
    with exit_on(StoreError):
        store = open_store(data, database, check or not saved)
        try:
            yield store
        finally:
            store.engine.dispose()


def _lines(listings: list["Listing"]) -> str:
    lines = (f"{listing.id}  {_when(listing.updated)}  {listing.title}: {listing.status}" for listing in listings)
    return "\n".join("".join(filter(str.isprintable, line)) for line in lines) or "There are no tables."


def _when(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment):%Y-%m-%d %H:%M}"


@app.command()
def tables(data: Data = None, database: Database = None, as_json: AsJson = False) -> None:
    """List the saved tables."""
    import msgspec

    with opened_store(data, database, create=False) as store:
        listings = store.listings()
    show(as_json, {"tables": msgspec.to_builtins(listings)}, _lines(listings))


@app.command()
def export(
    table: Annotated[str, typer.Argument(help="Its id, its link or its title. See `delve tables`.")],
    file: Annotated[Path, typer.Argument(help="Such as campaign.delve.")],
    force: Annotated[bool, typer.Option("--force", help="Replace the file if it exists.")] = False,
    data: Data = None,
    database: Database = None,
    as_json: AsJson = False,
) -> None:
    """Write a whole table to one file, secrets included."""
    from delve.store import exports
    from delve.store.backup import syncing

    # One table may be whole in a database that is damaged.
    with opened_store(data, database, create=False, check=False) as store:
        listings, link = store.listings(), table.partition("#")[0].rstrip("/").rpartition("/")[2]
        found = [
            listing
            for listing in listings
            if listing.id == link or listing.title.casefold() == table.strip().casefold()
        ]
        if len(found) != 1:
            problem = f"Several tables are called '{table}'" if found else f"There is no table '{table}'"
            fail(f"{problem}. `delve tables` lists their ids.")
        try:
            if file.exists() and not force:
                fail(f"{file} exists already. Pick another name, or add --force to replace it.")
            with syncing.atomic_write(file) as partial, partial.open("wb") as written, progress("Exporting the table"):
                exports.export(store, found[0].id, written)
        except OSError as error:
            fail(f"Cannot write {file}: {error.strerror}.")
    holds = "It holds the game's secrets and everybody's whispers and private notes, but no keys."
    show(as_json, {"table": found[0].id, "file": str(file)}, f"Wrote {file}. {holds}")


@app.command("import")
def import_(file: Path, data: Data = None, database: Database = None, as_json: AsJson = False) -> None:
    """Add an exported table as a new one."""
    from delve.store import exports

    try:
        with file.open("rb") as source, opened_store(data, database) as store, progress("Importing the table"):
            table = exports.import_table(store, source)
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror or 'it must be an ordinary file'}.")
    show(as_json, {"table": table}, f"Imported as table {table}. {NEW_LINKS}")


@app.command()
def backup(
    also_to: Annotated[
        str | None, typer.Option(help="A second folder for this and every later backup. It is kept; '' removes it.")
    ] = None,
    data: Data = None,
    database: Database = None,
    as_json: AsJson = False,
) -> None:
    """Back up everything now. The table may be running."""
    from delve.store.backup import second_folder

    with opened_store(data, database, create=False) as store, progress("Backing up"):
        if also_to is not None:
            place = also_to if also_to[:1] in ("", "~") else str(Path(also_to).absolute())
            second_folder.choose(data_folder(data), place)
        file = store.back_up("manual")
        copies = second_folder.catch_up(data_folder(data))
    copied = f" It is copied to {copies}." if copies else ""
    show(as_json, {"file": str(file), "copy": copies and str(copies / file.name)}, f"Wrote {file}.{copied}")


@app.command()
def restore(
    file: Annotated[Path | None, typer.Argument(help="A backup. Default: choose from a list.")] = None,
    data: Data = None,
    database: Database = None,
) -> None:
    """Put everything back as a backup has it. What it replaces is kept as another backup."""
    from delve.store.backup import holdings, restoring, running
    from delve.store.database import FILE, StoreError, name_of

    folder = data_folder(data)
    with exit_on(StoreError):
        target = name_of(folder, database)
        if file is None:
            with running.stopped(folder, database):
                file = _choose_backup(folder, target)
        with progress("Restoring"):
            replaced = restoring.restore(file, folder, database)
    print(f"Restored {target} from {file}.")
    if not database:
        print(f"Contents: {holdings.in_words(folder / FILE)}.")
    print("Old links no longer work: start `delve`, and send each player their seat link from Invite.")
    if replaced:
        print(f"What was there before is kept as {replaced}.")


def _choose_backup(folder: Path, target: str) -> Path:
    """Ask which backup to restore. The default is the latest that is whole and holds something."""
    from delve.store.backup import backups, holdings

    backup_dir = backups.backup_dir_in(folder)
    if not (kept := sorted(backups.described(backup_dir), key=lambda backup: backup.reason == "replaced")):
        fail(f"There are no backups in {backup_dir}.")
    likely = None
    print(f"This replaces everything in {target}.")
    for number, backup in enumerate(kept, 1):
        if likely is None and holdings.holds_anything(backup_dir / backup.name):
            with progress("Checking a backup"):
                is_whole = holdings.is_whole(backup_dir / backup.name)
            if is_whole:
                likely = number
            else:
                backup.holds = holdings.DAMAGED
        print(f"{number:3}  {_when(backup.made)}  {backup.description}. {backup.holds}.")
    chosen: int = typer.prompt("Which one", default=likely or 1, type=int)
    if not 1 <= chosen <= len(kept):
        fail(f"Give a number from 1 to {len(kept)}. Nothing has changed.")
    return backup_dir / kept[chosen - 1].name
