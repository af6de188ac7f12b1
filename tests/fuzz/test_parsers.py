"""Every file that users bring is taken or refused in words. What is taken can then be used."""

import gzip
import io
import json
import tomllib
from random import Random

import msgspec
import pytest
import tomli_w
from hypothesis import strategies as st

from delve.kernel import dice, dice_odds
from delve.kernel.prompts import Refusal
from delve.packs import toml_files
from delve.packs.mistakes import PackError
from delve.store import exports
from delve.store.database import StoreError, open_database
from delve.store.store import Store
from delve.table import chronicle
from delve.table.record import HOST
from delve.table.registry import GAMES, new_game
from delve.table.screen import screen
from delve.table.table import open_table
from delve.workshop.heroes import adapters, files
from delve.workshop.homebrew import drafts, pack_files
from delve.workshop.maps import adjustments, importing
from delve.workshop.maps.one_page import importing as dungeons
from tests.fuzz.mangling import damaged, mangled, mistyped, scratched, taken_or_refused
from tests.workshop.maps.kit import painting, saved, two_rooms
from tests.workshop.maps.one_page import one_page

each_game = pytest.mark.parametrize("game", GAMES)
QUICK = {"adventurers": "elf", "multiverse": "ez"}


def damaged_toml(draw, text):
    return damaged(draw, text.encode(), lambda _: tomllib.loads(text), lambda fields: tomli_w.dumps(fields).encode())


def sound_map():
    return two_rooms(lights=[(2, 2, 4)], picture=saved(painting((8, 5), pixels=4)))


def try_pack(game, examples, name, file):
    with taken_or_refused(PackError):
        pack = [*(page for page in examples if page[0] != name), (name, toml_files.text_of(name, file))]
        assert pack_files.game_of(pack) in GAMES
        assert GAMES[game].bind(pack_files.content_with(game, pack)).catalog()


def try_hero(file):
    with taken_or_refused(Refusal):
        assert adapters.summarize(*files.read(file, new_game))


def try_map(file):
    with taken_or_refused(Refusal):
        assert adjustments.preview(importing.read(file, "Keep").encounter)


def test_dice(fuzz):
    phrases = ["ro", "<=", "[a]", " adv", " half", " keep ", " best ", " reroll ", "six", " times", " sided"]
    words = st.sampled_from(
        [*phrases, *'d+-*/()x%!#" ²٣', "kh", "kl", "dl", "dh", "0", "1", "6", "20", "1000", "10000", "9" * 99]
    )

    @fuzz
    def attempt(draw):
        text = draw(st.sampled_from(["", "2d6", "4d6dl1+", "(1d20"])) + "".join(draw(st.lists(words, max_size=12)))
        with taken_or_refused(dice.DiceError):
            expression = dice.parse(text)
            assert dice.describe(dice.roll(expression, Random(0)))
            assert sum(dice_odds.distribution(expression).values()) == 1


@each_game
def test_packs(fuzz, game):
    examples = pack_files.examples(game)

    @fuzz
    def attempt(draw):
        name, text = draw(st.sampled_from(examples))
        try_pack(game, examples, name, damaged_toml(draw, text))


@each_game
def test_hero_files(fuzz, game):
    heroes = [files.write(game, hero) for hero in adapters.ready(new_game(game)).values()]

    @fuzz
    def attempt(draw):
        try_hero(damaged_toml(draw, draw(st.sampled_from(heroes))))


@each_game
def test_every_field_of_a_hero_file_with_the_wrong_type(game):
    hero = adapters.ready(new_game(game))[QUICK[game]]
    for fields in mistyped(tomllib.loads(files.write(game, hero))):
        try_hero(tomli_w.dumps(fields).encode())


def test_every_field_of_a_map_export_with_the_wrong_type():
    for fields in mistyped(json.loads(sound_map())):
        try_map(json.dumps(fields).encode())


@pytest.mark.long
@each_game
def test_every_field_of_a_pack_with_the_wrong_type(game):
    examples = pack_files.examples(game)
    for name, text in examples:
        for fields in mistyped(tomllib.loads(text)):
            try_pack(game, examples, name, tomli_w.dumps(fields).encode())


def test_map_exports(fuzz):
    sound = sound_map()

    @fuzz
    def attempt(draw):
        try_map(damaged(draw, sound, json.loads, lambda fields: json.dumps(fields).encode()))


def try_dungeon(file, game):
    with taken_or_refused(Refusal):
        if dungeons.is_wanted(file, dungeons.Wishes(game), importing.NO_GRID):
            imported = dungeons.read(file, dungeons.Wishes(game, stock=True))
            text = drafts.as_toml({dungeons.KINDS[game]: [msgspec.to_builtins(imported.entry)]})
            assert pack_files.content_with(game, [("dungeon", text)])


@each_game
def test_one_page_dungeons(fuzz, game):
    @fuzz
    def attempt(draw):
        try_dungeon(damaged(draw, one_page(), json.loads, lambda fields: json.dumps(fields).encode()), game)


def test_every_field_of_a_one_page_dungeon_with_the_wrong_type():
    for fields in mistyped(json.loads(one_page())):
        try_dungeon(json.dumps(fields).encode(), "adventurers")


def test_map_pictures(fuzz):
    pictures = [saved(painting((4, 3), pixels=8), kind) for kind in ("PNG", "JPEG", "WEBP")]
    number = st.floats() | st.integers(0, 40)

    @fuzz
    def attempt(draw):
        file, ruling = draw(st.sampled_from(pictures)), importing.GridSpec(square=8)
        if draw(st.booleans()):
            file = scratched(draw, file)
        else:
            ruling = importing.GridSpec(
                **{draw(st.sampled_from(["square", "columns"])): draw(number)}, left=draw(number)
            )
        with taken_or_refused(Refusal):
            assert importing.read(file, "Keep", ruling).picture


@each_game
def test_exported_tables(fuzz, game, tmp_path):
    store, rules, file = Store(open_database(tmp_path)), new_game(game), io.BytesIO()
    draft = open_table(rules, "Host", True, rules.setup_type(QUICK[game]))
    store.save(draft, draft.finish())
    exports.export(store, draft.before.id, file)
    head, *log = map(json.loads, gzip.decompress(file.getvalue()).splitlines())

    @fuzz
    def attempt(draw):
        part = draw(st.sampled_from(["state", "state", "record", "pack", "log", "bytes"]))
        lines = [head | ({part: mangled(draw, head[part])} if part in head else {})]
        lines += mangled(draw, log) if part == "log" else log
        packed = gzip.compress("\n".join(map(json.dumps, lines)).encode(), 1)
        with taken_or_refused():
            try:
                imported = exports.import_table(
                    store, io.BytesIO(scratched(draw, packed) if part == "bytes" else packed)
                )
            except StoreError:
                return
            table = store.load(imported)
            screen(table, HOST, frozenset())
            chronicle.lines(table.game, store.entries(table), table.seating.seat(HOST))
            table.game.catalog()

    store.engine.dispose()
