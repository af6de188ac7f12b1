"""What the host's library costs as it grows: the CPU time of the requests that touch it, each on a fresh server.

Run it from the checkout, as `python -m benchmarks.library`.
"""

import argparse
import json
import logging
import subprocess
import sys
import tempfile
from pathlib import Path
from time import process_time

from msgspec.structs import replace
from PIL import Image

from delve.store.database import open_database
from delve.store.store import Store
from delve.workshop.homebrew import map_library
from delve.workshop.maps import importing
from tests.server.kit import in_process, key_in, open_table, screen
from tests.workshop.maps.kit import export, saved

SIDE, ROOM = 30, 6


def dungeon() -> importing.Imported:
    """Makes a map of 25 rooms, with walls off the grid and a door to each neighbor."""
    walls, doors = [], []
    for across in range(ROOM, SIDE, ROOM):
        for start in range(0, SIDE, ROOM):
            for way in (1, -1):
                points = [(across + 0.3, start + far)[::way] for far in (0, 2, 3, ROOM)]
                walls += [points[:2], points[2:]]
                doors.append(points[1:3])
    picture = saved(Image.effect_noise((SIDE * 16, SIDE * 16), 40).convert("RGB"))
    return importing.read(export((SIDE, SIDE), walls, doors, picture=picture), "Dungeon")


def grow(folder: Path, model: importing.Imported, numbers: range) -> None:
    store = Store(open_database(folder))
    for number in numbers:
        encounter = replace(model.encounter, id=f"{importing.ID_PREFIX}{number:08x}", name=f"Dungeon {number}")
        # Bytes after the end of a picture are ignored, and give it a hash of its own.
        map_library.add(store, model._replace(encounter=encounter, picture=model.picture + str(number).encode()))
    store.engine.dispose()


def measure(folder: Path) -> None:
    """Prints a line for each request, in this process, which has not read the library yet."""

    def timed(label, request):
        began = process_time()
        result = request()
        print(json.dumps([label, f"{(process_time() - began) * 1000:.0f} ms"]), flush=True)
        return result

    logging.disable(logging.INFO)
    with in_process(folder) as web:

        def get(path):
            return lambda: web.get(path).raise_for_status()

        get("/api/games/multiverse")()
        timed("first roster load", get("/api/heroes/multiverse/roster"))
        timed("Homebrew page", get("/api/packs"))
        timed("Maps page", get("/api/maps"))
        lobby = timed("a new table", lambda: open_table(web, game="multiverse", quick=None, referee=True))
        timed("the host's first screen", lambda: screen(web, lobby, key_in(web.headers)))
        timed("a table's packs", get(f"{lobby}/packs"))
        quick = {"hero": "brumtha", "encounter": f"{importing.ID_PREFIX}{0:08x}"}
        timed("a new table on a map", lambda: open_table(web, game="multiverse", quick=quick, referee=True))
        skirmish = open_table(web, game="multiverse", quick={"hero": "brumtha"}, referee=True)
        file = timed("exporting the Skirmish", get(f"{skirmish}/export"))
        print(json.dumps(["size of that export", f"{len(file.content) / 1000:,.0f} KB"]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", type=int, nargs="*", default=[10, 60, 500], help="numbers of maps")
    parser.add_argument("--measure", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.measure:
        return measure(arguments.measure)
    sizes, model, rows = sorted(arguments.sizes), dungeon(), {}
    with tempfile.TemporaryDirectory() as folder:
        for before, size in zip([0, *sizes], sizes, strict=False):
            grow(Path(folder), model, range(before, size))
            command = [sys.executable, "-m", "benchmarks.library", "--measure", folder]
            for line in subprocess.run(command, stdout=subprocess.PIPE, check=True, text=True).stdout.splitlines():
                label, figure = json.loads(line)
                rows.setdefault(label, []).append(figure)
    for label, figures in {"maps": sizes, **rows}.items():
        print(f"{label:26}", *(f"{figure:>12}" for figure in figures))
    return None


if __name__ == "__main__":
    main()
