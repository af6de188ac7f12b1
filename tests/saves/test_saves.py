"""Real saves of every format so far must open and play on. docs/contributing.md says how to change one."""

import json
import lzma

import pytest
from msgspec import Struct, defstruct

from delve.store import exports
from delve.store.database import FILE, open_database
from delve.store.store import Store
from delve.table import chronicle, content_swap, undo
from delve.table.record import HOST
from delve.table.registry import GAMES
from delve.table.screen import screen
from delve.table.table import Draft
from tests.saves.formats import DATABASE, REMAKE, current_folder, fingerprint, kept_folders, shapes
from tests.store.playing import next_draft, saved

MOVES = 12
SAVES = [
    pytest.param(folder, mode, kinds, id=f"{folder.name}-{mode}")
    for folder in kept_folders()
    for mode, kinds in json.loads((folder / "questions.json").read_text()).items()
]


def test_the_saved_format_has_not_changed_without_a_new_number():
    assert current_folder() in kept_folders(), f"No saves of the new format are kept yet. Run: {REMAKE}"
    kept = json.loads((current_folder() / "fingerprint.json").read_text())
    changed = {
        f"{part}: {name}" for part, shapes in fingerprint().items() for name, _ in shapes.items() ^ kept[part].items()
    }
    assert not changed, "These need a new format number and a migration. See docs/contributing.md."


def test_a_fingerprint_notices_a_field_or_a_tag_and_not_a_docstring_or_a_class_name():
    def purse(*fields, doc="", name="Purse", tag="purse"):
        inner = defstruct(name, fields, bases=(Struct,), namespace={"__doc__": doc}, tag=tag)
        return shapes(defstruct("Hero", [("purse", inner)]))

    assert purse(("coins", int)) == purse(("coins", int), doc="Reworded.") == purse(("coins", int), name="Wallet")
    assert purse(("coins", int)) != purse(("coins", int), tag="wallet")
    assert purse(("coins", int)) not in (purse(("coins", str)), purse(("gold", int)), purse(("coins", int, 0)))


@pytest.fixture(scope="module")
def stores(tmp_path_factory):
    opened = {}
    for folder in kept_folders():
        data = tmp_path_factory.mktemp("saves")
        (data / FILE).write_bytes(lzma.decompress((folder / DATABASE).read_bytes()))
        opened[folder] = Store(open_database(data))
    yield opened
    for store in opened.values():
        store.engine.dispose()


def play_on(store, table):
    for _ in range(MOVES):
        content_swap.render_all(table)
        assert not screen(table, HOST, frozenset()).faulted
        table = saved(store, next_draft(table))
    assert store.load(table.id).state == table.state


@pytest.mark.parametrize(("folder", "mode", "kinds"), SAVES)
def test_a_save_opens_at_its_question_and_plays_on(stores, folder, mode, kinds, caplog):
    store = stores[folder]
    table = store.load(mode)
    assert set(kinds) <= {prompt.kind for prompt in table.prompts}
    log = chronicle.lines(table.game, store.entries(table), table.seating.seat(HOST))
    assert log and not [line for line in log if "damaged here" in line.text]
    assert [entry.text for entry in store.journal(mode)] == ["Trust nobody."]
    if table.record.steps:
        undo.undo(draft := Draft(table), HOST, store.checkpoint(mode, table.record.steps[-1].version))
        content_swap.render_all(draft.finish())
    play_on(store, table)
    assert not [record for record in caplog.records if record.exc_info]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("folder", kept_folders(), ids=lambda folder: folder.name)
def test_an_exported_table_imports_and_plays_on(stores, folder, game):
    with (folder / f"{game}.delve").open("rb") as file:
        play_on(stores[folder], stores[folder].load(exports.import_table(stores[folder], file)))
