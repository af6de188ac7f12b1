"""`delve tables`, `export`, `import`, `backup` and `restore`."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from delve.cli.output import AsJson, fail, refusing, show

if TYPE_CHECKING:
    from delve.store.store import Listing, Store

app = typer.Typer()

Data = Annotated[Path | None, typer.Option(help="Where games are kept. Default: your user data folder.")]
Database = Annotated[
    str | None,
    typer.Option(envvar="DELVE_DATABASE", help="A PostgreSQL URL, for a club. Default: a file in the data folder."),
]
NEW_LINKS = "Open it as the host, and send each player their seat link from Invite."


def data_folder(data: Path | None) -> Path:
    import platformdirs

    return data or platformdirs.user_data_path("delve-table", appauthor=False)


@contextmanager
def opened_store(data: Path | None, database: str | None, create: bool = True) -> Iterator["Store"]:
    """The store, with its errors printed as messages."""
    from delve.store.database import FILE, StoreError, open_database
    from delve.store.store import Store

    folder = data_folder(data)
    if not (create or database or os.path.exists(folder / FILE)):  # noqa: PTH110 (Path.exists can raise)
        fail(f"No games are saved in {folder}. Name their folder with --data.")
    with refusing(StoreError):
        store = Store(open_database(folder, database))
        try:
            yield store
        finally:
            store.engine.dispose()


def _lines(listings: list["Listing"]) -> str:
    lines = (f"{one.id}  {_when(one.updated)}  {one.title}: {one.status}" for one in listings)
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
    from delve.store import parcels

    with opened_store(data, database, create=False) as store:
        listings, link = store.listings(), table.partition("#")[0].rstrip("/").rpartition("/")[2]
        found = [one for one in listings if one.id == link or one.title.casefold() == table.strip().casefold()]
        if len(found) != 1:
            problem = f"Several tables are called '{table}'" if found else f"There is no table '{table}'"
            fail(f"{problem}. `delve tables` lists their ids.")
        partial = file.parent / f".{file.name}.{os.getpid()}.partial"
        try:
            if file.exists() and not force:
                fail(f"{file} exists already. Pick another name, or add --force to replace it.")
            with partial.open("wb") as written:
                try:
                    parcels.export(store, found[0].id, written)
                    written.flush()
                    os.fsync(written.fileno())
                    written.close()
                    partial.replace(file)
                finally:
                    partial.unlink(missing_ok=True)
        except OSError as error:
            fail(f"Cannot write {file}: {error.strerror}.")
    show(as_json, {"table": found[0].id, "file": str(file)}, f"Wrote {file}. It holds the game's secrets, but no keys.")


@app.command("import")
def import_(file: Path, data: Data = None, database: Database = None, as_json: AsJson = False) -> None:
    """Add an exported table as a new one."""
    from delve.store import parcels

    try:
        with file.open("rb") as source, opened_store(data, database) as store:
            table = parcels.import_table(store, source)
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror or 'it must be an ordinary file'}.")
    show(as_json, {"table": table}, f"Imported as table {table}. {NEW_LINKS}")


@app.command()
def backup(data: Data = None, database: Database = None, as_json: AsJson = False) -> None:
    """Back up everything now. The table may be running."""
    with opened_store(data, database, create=False) as store:
        file = store.back_up("manual")
    show(as_json, {"file": str(file)}, f"Wrote {file}.")


@app.command()
def restore(
    file: Annotated[Path | None, typer.Argument(help="A backup. Default: choose from a list.")] = None,
    data: Data = None,
    database: Database = None,
) -> None:
    """Put everything back as a backup has it. What it replaces is kept as another backup."""
    from delve.store import backups, restoring
    from delve.store.database import StoreError

    folder = data_folder(data)
    if file is None:
        shelf = backups.shelf_in(folder)
        if not (kept := sorted(backups.listed(shelf), key=lambda one: one.reason == "replaced")):
            fail(f"There are no backups in {shelf}.")
        for number, one in enumerate(kept, 1):
            print(f"{number:3}  {_when(one.made)}  {one.description}")
        if not 1 <= (number := typer.prompt("Which one", default=1, type=int)) <= len(kept):
            fail(f"Give a number from 1 to {len(kept)}. Nothing has changed.")
        file = shelf / kept[number - 1].name
    with refusing(StoreError):
        replaced = restoring.restore(file, folder, database)
    print("Restored. Old links no longer work: start `delve`, and send each player their seat link from Invite.")
    if replaced:
        print(f"What was there before is kept as {replaced}.")
