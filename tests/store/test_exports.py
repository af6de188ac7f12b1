"""Export and import."""

import base64
import gzip
import io
import json
from hashlib import sha256

import pytest
from msgspec.structs import replace
from PIL import Image

from delve.games.multiverse.quick_start import QuickStart
from delve.store import exports, pictures
from delve.store.database import StoreError
from delve.table import import_sandbox
from delve.table.commands import Write
from delve.table.people import write
from delve.table.registry import new_game
from delve.table.table import Draft, open_table


def exported(store, table_id):
    file = io.BytesIO()
    exports.export(store, table_id, file)
    return file.getvalue()


def png(size=8):
    file = io.BytesIO()
    Image.new("1", (size, size)).save(file, "PNG")
    return file.getvalue()


def test_a_table_moves_whole_by_the_command_line_without_its_seed(table, delve, open_store, tmp_path):
    content = table.table.game.content
    quests = {key: replace(quest, name="Łukasz’s own") for key, quest in content.quests.items()}
    table.run(table.room.change_content("host", replace(content, quests=quests)))
    table.send("Ann", "write", text="Mind the idol.")
    table.answer("Ann", "sheet", "add_detail")
    table.undo("Ann")
    table.call_test("p1")
    file = tmp_path / "campaign.delve"
    delve.json("export", "łukasz’s own", file, "--data", table.folder)
    text = gzip.decompress(file.read_bytes()).decode()
    assert table.table.record.seed not in text and table.id not in text
    new = delve.json("import", file, "--data", tmp_path / "elsewhere")["table"]
    store = open_store(tmp_path / "elsewhere")
    old, copy = table.table, store.load(new)
    assert (copy.state, copy.game.content, copy.record.seats) == (old.state, old.game.content, old.record.seats)
    assert (store.entries(copy), store.journal(new)) == (table.store.entries(old), table.store.journal(old.id))
    assert len(copy.record.seed) == len(old.record.seed) and copy.record.seed != old.record.seed
    assert gzip.decompress(exported(store, new)).decode() == text
    assert "exists already" in delve.refusal("export", table.id, file, "--data", table.folder)


def test_the_commands_name_what_is_wrong(sit, delve, tmp_path):
    table, file = sit(), tmp_path / "out"
    assert [listing["id"] for listing in delve.json("tables", "--data", table.folder)["tables"]] == [table.id]
    assert "no table 'nope'" in delve.refusal("export", "nope", file, "--data", table.folder)
    assert "No games are saved" in delve.refusal("export", table.id, file, "--data", tmp_path / "typo")
    assert "Cannot write" in delve.refusal("export", table.id, file / "deeper", "--data", table.folder)
    assert "Cannot read" in delve.refusal("import", file, "--data", table.folder)
    assert "PostgreSQL URL" in delve.refusal("tables", "--data", table.folder, "--database", "mysql://x")
    assert not file.exists() and not (tmp_path / "typo").exists()


@pytest.fixture
def store(open_store, tmp_path):
    return open_store(tmp_path)


@pytest.fixture
def parts(store):
    """The lines of an exported Multiverse fight, with a picture and a journal."""
    draft = open_table(new_game("multiverse"), "Host", True, QuickStart("ez"))
    with store.writing() as db:
        draft.state.world.picture = pictures.save(db, png())
    store.save(draft, first := draft.finish())
    write(draft := Draft(first), "host", Write("A note", id="12345678"))
    store.save(draft, draft.finish())
    return [json.loads(line) for line in gzip.decompress(exported(store, first.id)).splitlines()]


def packed(parts):
    lines = (json.dumps(part, separators=(",", ":")).encode() + b"\n" for part in parts)
    return gzip.compress(b"".join(lines), 1)


def test_pictures_travel(parts, open_store, tmp_path):
    other = open_store(tmp_path / "other")
    table = other.load(exports.import_table(other, io.BytesIO(packed(parts))))
    with other.reading() as db:
        assert pictures.read(db, table.state.world.picture) == png()


def picture(body):
    return {"type": "picture", "hash": sha256(body).hexdigest(), "body": base64.b64encode(body).decode()}


def test_a_damaged_hostile_or_newer_file_is_refused_and_changes_nothing(parts, store, monkeypatch):
    (head, *rest), sound = parts, packed(parts)
    event = next(part for part in rest if part.get("kind") == "event")
    zeros = gzip.compress(bytes(10_000_000))
    monkeypatch.setitem(exports.MOST, exports.LogRow, (500, "lines of log"))
    for file, why in [
        (b"", "not a table"),
        (b"PK\3\4 a zip", "not a table"),
        (gzip.compress(b"name,class\n"), "not a table"),
        (sound[:-3], "cut short"),
        (sound[:-8] + bytes(8), "altered"),
        (sound + sound, "damaged"),
        (zeros * 1000, "16 MB"),
        (sound + zeros * 1000, "1 MB for one part"),
        (gzip.compress(b'{"delve_table":1,"state":' + b"[" * 100_000), "damaged|not a table"),
        (packed([head, *[event] * 501]), "500 lines of log"),
        (packed([{"delve_table": exports.LAYOUT + 1}]), "newer Delve Table"),
        (packed([head | {"format": 999}]), "newer Delve Table"),
        (packed([head | {"game": "sequel"}]), "newer Delve Table"),
        (packed([head | {"state": {"world": 3}}]), r"damaged.*\$.world"),
        (packed([head | {"record": head["record"] | {"seats": {"referee": "nobody"}}}]), "seats do not agree"),
        (packed([head | {"record": head["record"] | {"people": []}}]), "seats do not agree"),
        (packed([head, event | {"body": {"event": "wish"}}]), "damaged"),
        (packed([head, *rest, *rest]), "there twice"),
        (packed([head, picture(b"<svg onload='alert(1)'/>")]), "picture"),
        (packed([head, picture(png(6000))]), "picture"),
        (packed([head, picture(png()) | {"hash": "0" * 64}]), "picture"),
        (packed([head | {"pack": head["pack"] | {"talents": {}}}]), "cannot be played"),
    ]:
        with pytest.raises(StoreError, match=why):
            exports.import_table(store, io.BytesIO(file))
    assert len(store.listings()) == 1


def test_a_game_that_takes_too_long_to_show_is_refused(parts, store, monkeypatch):
    monkeypatch.setattr(import_sandbox, "MAX_SECONDS", 0)
    with pytest.raises(StoreError, match="cannot be played"):
        exports.import_table(store, io.BytesIO(packed(parts)))
