"""`delve map` imports a map into the library."""

from pathlib import Path
from typing import Annotated

import typer

from delve.cli.output import AsJson, exit_on, fail, show
from delve.cli.progress import progress
from delve.cli.transfer import Data, Database, opened_store

app = typer.Typer(help="Bring in maps and dungeons.", no_args_is_help=True)


@app.command("import")
def import_map(
    file: Annotated[Path, typer.Argument(help="Universal VTT, One Page Dungeon JSON, or a PNG, JPEG or WebP picture.")],
    data: Data = None,
    database: Database = None,
    name: Annotated[str | None, typer.Option(help="Default: a dungeon's title, or the file's name.")] = None,
    columns: Annotated[float | None, typer.Option(help="For a plain picture: how many squares it is across.")] = None,
    square: Annotated[float | None, typer.Option(help="For a plain picture: the pixels to a square.")] = None,
    left: Annotated[float, typer.Option(help="Pixels from the left edge to the first grid line.")] = 0,
    top: Annotated[float, typer.Option(help="Pixels from the top edge to the first grid line.")] = 0,
    game: Annotated[str, typer.Option(help="For a One Page Dungeon: multiverse or adventurers.")] = "multiverse",
    stock: Annotated[bool, typer.Option("--stock", help="For a One Page Dungeon: add foes, traps and loot.")] = False,
    heroes: Annotated[int | None, typer.Option(help="Stock it for so many Multiverse Heroes. Default: 4.")] = None,
    level: Annotated[int | None, typer.Option(help="Stock it for Multiverse Heroes of this level. Default: 1.")] = None,
    as_json: AsJson = False,
) -> None:
    """Add a map to your library, so that new tables offer it."""
    from delve.kernel.prompts import Refusal
    from delve.workshop.homebrew import dungeon_library, map_library
    from delve.workshop.maps import importing, limits
    from delve.workshop.maps.one_page import importing as one_page

    warnings: list[str] = []
    with exit_on(Refusal):
        try:
            limits.check_size(file.stat().st_size)
            with file.open("rb") as stream:
                body = stream.read(limits.MAX_BYTES + 1)
        except OSError as error:
            fail(f"Cannot read {file}: {error.strerror}.")
        ruling = importing.GridSpec(columns, square, left, top)
        wishes = one_page.Wishes(game.lower(), stock, heroes, level)
        if one_page.is_wanted(body, wishes, ruling):
            with progress("Laying out the dungeon"):
                dungeon = one_page.read(body, wishes, name or "", importing.name_from(file.name))
            with opened_store(data, database) as store, progress("Adding it to the library"):
                held_back = dungeon_library.add(store, dungeon).why_not_play
            ready = "Run `delve` and open Maps to look it over and play it."
            return show(as_json, dungeon.facts, dungeon.summary + (held_back or ready))
        with progress("Laying out the map"):
            imported = importing.read(body, name or importing.name_from(file.name), ruling, warnings.append)
    with opened_store(data, database) as store, progress("Adding it to the library"):
        stored = map_library.add(store, imported)
    encounter, rows = stored.encounter, stored.encounter.map.split()
    facts = {
        "id": encounter.id,
        "name": encounter.name,
        "columns": len(rows[0]),
        "rows": len(rows),
        "portals": [{"x": portal.at[0], "y": portal.at[1]} for portal in encounter.portals],
        "walls": len(encounter.walls),
        "lights": len(encounter.lights),
        "picture": bool(encounter.picture),
        "dark": encounter.dark,
        # Neither Universal VTT nor a picture has a place for the referee's notes.
        "notes": 0,
        "warnings": warnings,
    }
    text = (
        f"Imported {encounter.name}: {len(rows[0])} by {len(rows)} squares, {'with a' if encounter.picture else 'no'}"
        f" picture. Doors and windows: {len(encounter.portals)}. Lights: {len(encounter.lights)}."
        f" It is {'dark' if encounter.dark else 'lit'}.\n"
    ) + "".join(f"{warning}\n" for warning in warnings)
    ready = "Run `delve` and open Maps to check its doors, place creatures and play on it."
    return show(as_json, facts, text + ("" if as_json else stored.why_not_play or ready))
