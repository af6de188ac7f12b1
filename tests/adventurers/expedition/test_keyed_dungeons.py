"""Dungeons that the gamemaster sketches and keys, ahead of play or at the door."""

from random import Random

import msgspec
import pytest

from delve.games.adventurers.combat.fleeing import Flee
from delve.games.adventurers.core.clues import boss_of
from delve.games.adventurers.core.sketches import beyond
from delve.games.adventurers.expedition.dungeon import EnterKeyed, ForceWayOn, RollArea, Secure
from delve.games.adventurers.expedition.exploring import Force, PushAhead
from delve.games.adventurers.expedition.lobby import Bring, Embark, SetLength
from delve.games.adventurers.game import Adventurers
from delve.games.adventurers.model.entries import KeyedDoor, KeyedDungeon, KeyedRoom, built_in
from delve.games.adventurers.model.events import Described, Embarked, Entered
from delve.games.adventurers.quick_start import opening
from delve.games.adventurers.referee.rulings import PlantClue
from delve.games.adventurers.referee.sketching import Redraw, ShowSecretDoor
from delve.games.adventurers.vocabulary import check
from delve.kernel.autoplay import new_state, play_out
from delve.kernel.seats import REFEREE
from tests.adventurers import kit
from tests.adventurers.kit import CONTENT, GAMEMASTER, MONSTERS, Table, adding, delve

ENTRY, EAST, FAR, NORTH, BELOW = (1, 0, 0), (1, 1, 0), (1, 2, 0), (1, 0, -1), (2, 5, 5)
LAIR = KeyedRoom(cell=FAR, lair=True)


def door(start, end, **more):
    return KeyedDoor(between=(start, end), **more)


def keep(*rooms, doors=(), **more):
    entry = KeyedRoom(cell=ENTRY, name="Gatehouse")
    return KeyedDungeon(id="keep", name="The Keep", source="house", rooms=(entry, *rooms), doors=doors, **more)


def enter(dungeon):
    table = Table(adding(dungeons=dungeon))
    for role, answer in opening(table.game.content, ["knight", "elf"], dungeon="keep"):
        table.say(role, answer)
    table.roll(1)
    return table


def exit_to(table, cell):
    return next(way for area in table.world.areas.values() for way in area.exits if beyond(area, way) == cell)


def go(table, cell):
    table.say("party", PushAhead(exit_to(table, cell).id))
    if table.offered("dungeon", EnterKeyed):
        table.say("dungeon", EnterKeyed())


def what_players_get(table):
    prompts = [prompt for prompt in table.prompts if prompt.role in ("party", "p1", "p2")]
    questions = [table.game.describe_prompt(table.state, table.view(), prompt) for prompt in prompts]
    return msgspec.json.encode([table.view(), questions, [notice.event for notice in table.log]]).decode()


def test_the_gamemaster_picks_any_quest_and_its_length():
    table = Table()
    table.say("p1", Bring("elf"))
    table.say(REFEREE, SetLength("evening"))
    table.say(REFEREE, Embark("tower"))
    table.roll(1)
    assert (table.world.quest, table.world.length) == ("tower", "evening")


@pytest.mark.rule("A10")
def test_a_keyed_room_holds_what_it_says_and_pays_as_a_roll_does():
    kitchen = KeyedRoom(
        cell=EAST, name="Kitchen", text="It reeks.", notes="The cook lies.", found="A key in the soup.",
        monsters=("orc", "orc"), treasures=("gem",), features=("water",),
    )  # fmt: skip
    table = enter(keep(kitchen, LAIR, doors=(door(ENTRY, EAST, name="a hatch"),)))
    assert [way.door for way in table.world.area.exits] == ["a hatch"]
    go(table, EAST)
    area = table.world.area
    assert (area.name, area.text, table.monsters, area.risky) == ("Kitchen", "It reeks.", ["orc", "orc 2"], True)
    assert ([item.kind.id for item in area.loot], table.pools) == (["gem"], (3, 2))
    assert table.view(GAMEMASTER).sketch.notes_here == "The cook lies."
    assert "soup" not in what_players_get(table)
    table.rout()
    assert table.told(Described) == [Described("A key in the soup.", "")]
    assert "cook" not in what_players_get(table)


def test_players_get_the_same_whatever_lies_behind_a_door():
    plain = keep(KeyedRoom(cell=EAST), doors=(door(ENTRY, EAST),))
    crowded = keep(
        KeyedRoom(cell=(1, 4, 0), name="Throne", lair=True),
        KeyedRoom(cell=NORTH, name="Vault", monsters=("troll",), trap="dart"),
        doors=(door(ENTRY, (1, 4, 0)), door(ENTRY, NORTH, secret=True)),
        notes="Hush.",
    )
    assert what_players_get(enter(plain)) == what_players_get(enter(crowded))


def test_a_blank_room_is_named_and_rolled_by_the_generator():
    table = enter(keep(KeyedRoom(cell=EAST), LAIR))
    go(table, EAST)
    assert not table.offered("dungeon", ForceWayOn)
    table.say("dungeon", RollArea())
    table.roll(2, MONSTERS - 2)
    assert (table.world.area.name, bool(table.monsters), len(table.world.area.exits)) == ("Room", True, 1)


@pytest.mark.rule("A14")
def test_a_grey_room_that_is_made_safe_loses_its_keyed_hazards_and_treasure():
    table = enter(keep(KeyedRoom(cell=EAST, safety="grey", monsters=("orc",), trap="dart", treasures=("gem",)), LAIR))
    go(table, EAST)
    table.say("party", Secure(True))
    assert (table.monsters, table.world.area.loot, table.asked) == ([], [], ("party", "explore"))


@pytest.mark.rule("A11")
def test_a_forced_corridor_comes_before_the_keyed_room():
    table = enter(keep(KeyedRoom(cell=EAST, name="Kitchen", safety="safe"), LAIR))
    table.say("party", Force("corridor", exit_to(table, EAST).id))
    assert (table.world.area.kind, len(table.world.area.exits)) == ("hall", 1)
    go(table, EAST)
    assert [entered.name for entered in table.told(Entered)] == ["Gatehouse", "Hall", "Kitchen"]


@pytest.mark.rule("A11")
@pytest.mark.parametrize(("who", "answer"), [("party", Force("secret_door")), (REFEREE, ShowSecretDoor())])
def test_a_secret_door_is_found_by_forcing_one_or_by_the_gamemasters_word(who, answer):
    doors = door(ENTRY, FAR), door(ENTRY, EAST), door(EAST, NORTH, secret=True)
    table = enter(keep(KeyedRoom(cell=EAST, safety="safe"), KeyedRoom(cell=NORTH), LAIR, doors=doors))
    go(table, EAST)
    assert table.world.area.exits == []
    table.say(who, answer)
    assert exit_to(table, NORTH).door == "a secret door"


def test_a_secret_door_comes_to_light_when_nothing_else_is_left():
    table = enter(
        keep(KeyedRoom(cell=EAST, safety="safe"), LAIR, doors=(door(ENTRY, EAST), door(ENTRY, FAR, secret=True)))
    )
    assert len(table.world.area.exits) == 1
    go(table, EAST)
    assert exit_to(table, FAR).to is None


def test_a_loop_closes_and_a_clue_marks_the_way_to_the_lair():
    rooms = KeyedRoom(cell=EAST, safety="safe"), KeyedRoom(cell=NORTH, safety="safe"), LAIR
    table = enter(keep(*rooms, doors=(door(ENTRY, NORTH), door(ENTRY, EAST), door(NORTH, EAST), door(EAST, FAR))))
    table.say(REFEREE, PlantClue())
    assert (exit_to(table, EAST).trail, exit_to(table, NORTH).trail) == (True, False)
    go(table, NORTH)
    go(table, EAST)
    assert table.offered("party", PushAhead) == [PushAhead(exit_to(table, FAR).id)]


def test_stairs_lead_to_the_lair_with_its_own_guard_and_the_dungeons_quest():
    lair = KeyedRoom(cell=BELOW, lair=True, monsters=("wolf",))
    table = enter(keep(lair, hook="Go and see.", prize="the spoon"))
    assert [(told.quest, told.hook) for told in table.told(Embarked)] == [("The Keep", "Go and see.")]
    go(table, BELOW)
    assert (table.world.area.depth, table.world.area.name, table.monsters) == (2, "Den", ["dragon", "wolf"])
    table.rout()
    assert (table.view().quest.prize, table.view().quest.won) == ("the spoon", True)


def test_the_room_behind_a_generated_door_is_keyed_while_the_party_waits():
    table = delve("knight elf")
    way = table.world.area.exits[0]
    table.say("party", PushAhead(way.id))
    before = what_players_get(table)
    table.say(REFEREE, Redraw(rooms=(KeyedRoom(cell=(1, way.x, way.y), name="Larder", monsters=("rat",)),)))
    assert what_players_get(table) == before
    table.say("dungeon", EnterKeyed())
    assert (table.world.area.name, table.monsters) == ("Larder", ["rat"])


def test_a_sketch_that_cannot_be_played_is_refused_whole():
    table = enter(keep(KeyedRoom(cell=EAST), LAIR))
    for why, change in {
        "already been in the Gatehouse": Redraw(rooms=(KeyedRoom(cell=ENTRY, name="Porch"),)),
        "from the lists": Redraw(rooms=(KeyedRoom(cell=EAST, monsters=("unicorn",)),)),
        "two lairs": Redraw(rooms=(KeyedRoom(cell=EAST, lair=True),)),
        "Den: A safe room": Redraw(rooms=(KeyedRoom(cell=EAST, name="Den", safety="safe", trap="dart"),)),
        "must join two rooms": Redraw(doors=(door(ENTRY, NORTH),)),
        "level 2 has no room": Redraw(rooms=(KeyedRoom(cell=(3, 0, 0)),)),
        "Pick the boss": Redraw(boss="unicorn"),
    }.items():
        table.refuses(REFEREE, change, why)
    table.refuses("party", Redraw())
    table.say(REFEREE, Redraw(rooms=(KeyedRoom(cell=ENTRY, name="Gatehouse", notes="They left a rope."),)))


def test_the_boss_can_change_until_the_party_has_a_clue():
    table = delve("elf", adding(bosses=msgspec.structs.replace(CONTENT.bosses["dragon"], id="hag", name="Hag")))
    table.say(REFEREE, Redraw(boss="hag"))
    assert boss_of(table.game.play(table.state)).name == "Hag"
    table.say(REFEREE, PlantClue())
    table.refuses(REFEREE, Redraw(boss="dragon"), "already knows")


@pytest.mark.parametrize("cell", [EAST, (2, 0, 0)])
def test_the_party_bot_goes_back_to_monsters_that_bar_the_only_way(cell):
    table = enter(keep(KeyedRoom(cell=cell, monsters=("rat",)), *([LAIR] if cell == EAST else [])))
    go(table, cell)
    table.say("party", Flee())
    assert list(play_out(table.game, table.state, Random(1)))
    assert table.world.outcome


def test_a_packs_mistakes_are_named():
    rooms = KeyedRoom(cell=ENTRY, monsters=("orc",)), KeyedRoom(cell=ENTRY)
    content = adding(dungeons=msgspec.structs.replace(keep(), rooms=rooms))
    assert [mistake.problem for mistake in check(content, kit.CONTENT)] == [
        "Two rooms are in one place on the chart.",
        "The first room is the entry, which is always safe.",
    ]


@pytest.mark.parametrize("seed", range(8))
def test_the_automatic_gamemaster_runs_any_sketch_to_its_end(seed):
    rng = Random(seed)
    cells = rng.sample([(1, x, y) for x in range(1, 4) for y in range(3)], 3) + [(2, 0, 0), (2, 1, 1)][: seed % 3]
    rooms = [KeyedRoom(cell=cell, lair=cell == cells[-1] and seed < 5) for cell in cells]
    doors = tuple(door(ENTRY, cell, secret=rng.random() < 0.5) for cell in cells[:2])
    game = Adventurers(msgspec.structs.replace(built_in(), dungeons={"keep": keep(*rooms, doors=doors)}))
    state = new_state(game, opening(game.content, ["knight", "elf", "viking"], dungeon="keep"))
    assert list(play_out(game, state, rng))
    assert state.world.outcome
    assert state.world.prize or state.world.outcome != "victory"
