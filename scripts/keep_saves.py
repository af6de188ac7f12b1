"""Have bots play both games, and keep saves of today's format, stopped in each mode, with its fingerprint."""

import argparse
import json
import lzma
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from pathlib import Path

import msgspec

from delve.games.multiverse.entries.adventures import Region, Settlement, Site, Story
from delve.store import exports
from delve.store.database import open_database
from delve.store.schema import checkpoints, journal, log, tables
from delve.store.store import Store
from delve.table import people
from delve.table.commands import Write
from delve.table.record import HOST
from delve.table.registry import new_game
from delve.table.table import Draft, Table, open_table
from tests.saves.formats import DATABASE, current_folder, fingerprint
from tests.store.kit import QUICK
from tests.store.playing import next_draft, saved

MOST_GAMES, MOST_MOVES = 12, 3000
NOTE = Write("Trust nobody.", id="a first note")


def asking(kind: str) -> Callable[[Table], bool]:
    return lambda table: any(prompt.kind == kind for prompt in table.prompts)


def in_a(scene: type) -> Callable[[Table], bool]:
    return lambda table: asking("scene")(table) and isinstance(table.state.world.journey.scene, scene)


MODES = {
    "adventurers": {
        "lobby": asking("quest"),
        "exploring": asking("explore"),
        "keeping-a-die": asking("keep"),
        "narration": asking("narrate"),
        "fight": asking("plan"),
        "camp": asking("camp"),
        "ended": asking("ended"),
    },
    "multiverse": {
        "lobby": asking("encounter"),
        "story": in_a(Story),
        "settlement": in_a(Settlement),
        "region": in_a(Region),
        "site": in_a(Site),
        "contest": asking("contest"),
        "opening": asking("opening"),
        "turn": asking("turn"),
        "reaction": asking("react"),
    },
}


def moments(store: Store, name: str) -> Iterator[Table]:
    """A lobby, and then every moment of one game after another."""
    game = new_game(name)
    starts = [{"adventure": adventure} for adventure in game.content.adventures] if name == "multiverse" else [{}]
    for start in (None, *islice(cycle(starts), MOST_GAMES)):
        setup = None if start is None else msgspec.convert(QUICK[name] | start, game.setup_type)
        people.write(draft := Draft(saved(store, open_table(game, "Host", False, setup))), HOST, NOTE)
        yield (table := saved(store, draft))
        for _ in range(MOST_MOVES if setup else 0):
            yield (table := saved(store, next_draft(table)))
            if game.outcome(table.state):
                break


def copy(store: Store, table_id: str, new_id: str) -> None:
    with store.writing() as db:
        for part, key in ((tables, "id"), (log, "table_id"), (checkpoints, "table_id"), (journal, "table_id")):
            if rows := db.execute(part.select().where(part.c[key] == table_id)).mappings().all():
                db.execute(part.insert(), [{**row, key: new_id} for row in rows])


def keep(store: Store, folder: Path) -> None:
    questions = {}
    for name, modes in MODES.items():
        wanted = dict(modes)
        for table in moments(store, name):
            for mode in [mode for mode, reached in wanted.items() if reached(table)]:
                copy(store, table.id, last := f"{name}-{mode}")
                questions[last] = sorted({prompt.kind for prompt in table.prompts if prompt.blocking})
                del wanted[mode]
            if not wanted:
                break
        else:
            sys.exit(f"The bots never reached these modes of {name}: {', '.join(wanted)}.")
        with (folder / f"{name}.delve").open("wb") as file:
            exports.export(store, last, file)
    for listing in store.listings():
        if listing.id not in questions:
            store.mark_deleted(listing.id, True)
            store.erase(listing.id)
    (folder / DATABASE).write_bytes(lzma.compress(store.back_up("manual").read_bytes()))
    for name, data in (("questions", questions), ("fingerprint", fingerprint())):
        (folder / f"{name}.json").write_text(json.dumps(data, indent=1) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--unreleased", action="store_true", help="replace the saves of today's format, if unreleased")
    unreleased = parser.parse_args().unreleased
    if current_folder().exists() and not unreleased:
        sys.exit(f"{current_folder().name} is kept already. See docs/contributing.md for a changed format.")
    with tempfile.TemporaryDirectory() as scratch:
        (made := Path(scratch, "made")).mkdir()
        keep(Store(open_database(Path(scratch))), made)
        shutil.rmtree(current_folder(), ignore_errors=True)
        shutil.copytree(made, current_folder())
    print(f"Kept {current_folder()}")
