import pytest
from msgspec.structs import replace

from delve.games.adventurers.expedition.lobby import Enlist
from delve.games.adventurers.model.entries import built_in
from delve.games.multiverse.entries.combat import Gear
from delve.kernel.prompts import Refusal
from delve.table.registry import new_game
from delve.workshop.heroes import adapters, files
from tests.adventurers.kit import Table
from tests.workshop.heroes.kit import ADVENTURERS, MULTIVERSE, veteran

EZ = adapters.clean_up("multiverse", MULTIVERSE.content.heroes["ez"])
EZ_FILE, MAUD_FILE = files.write("multiverse", EZ), files.write("adventurers", veteran())


def read(text):
    return files.read(text.encode(), new_game)[1]


@pytest.mark.parametrize("game", [MULTIVERSE, ADVENTURERS], ids=lambda game: game.id)
def test_every_ready_hero_survives_a_file(game):
    for hero in (adapters.clean_up(game.id, ready) for ready in adapters.ready(game).values()):
        assert read(files.write(game.id, hero)) == hero


def test_wear_and_awkward_words_survive_a_file():
    gear = ("dagger", Gear("shortsword", dings=2), Gear("waterskin", left=1))
    hero = replace(EZ, name='Żó"łw \\ 李', text="One\n[boosts]\n'''", gear=gear)
    assert read(files.write("multiverse", hero)) == hero
    assert read(MAUD_FILE) == veteran()


def test_a_file_may_use_the_names_on_the_screen():
    typed = EZ_FILE.replace('game = "multiverse"', "").replace("class_start_1", '"Class Start 1"')
    for id, name in {"leather_armor": "Leather Armor", "glory": "make a name", "rogue": " ROGUE"}.items():
        typed = typed.replace(f'"{id}"', f'"{name}"')
    assert read(typed.replace("agility = 3", 'Agility = "3"')) == EZ


def test_a_file_may_have_been_through_a_word_processor():
    assert read(EZ_FILE.replace('"Ez"', "“Ez”").replace("= ", "=\u00a0").replace("\n", "\r")) == EZ


DAMAGE = {
    "boosts: a Hero has 7 boosts, not 6": (EZ_FILE, "agility = 3", "agility = 2"),
    "boosts.agility: it needs a small whole number": (EZ_FILE, "agility = 3", "agility = 2.5"),
    "boosts: there is no 'agillity'": (EZ_FILE, "agility = 3", "agillity = 3"),
    "class: there is no 'rouge'. Did you mean 'rogue'": (EZ_FILE, '"rogue"', '"rouge"'),
    "talents.class_start_1: Shove is not on the list": (EZ_FILE, '"riposte"', '"shove"'),
    "gear: it needs a name in quotes": (EZ_FILE, '"dagger"', "7"),
    "level: Expected `int` <= 5": (EZ_FILE, "level = 1", "level = 9"),
    "silver: it cannot be below 0": (EZ_FILE, "silver = ", "silver = -"),
    "name: it has 40 characters at most": (EZ_FILE, '"Ez"', f'"{"z" * 41}"'),
    "silver: it is inside the .talents. section": (EZ_FILE, "[talents]", "[talents]\nsilver = 3"),
    "missing required field `people`": (EZ_FILE, 'people = "human"', ""),
    "That line reads: people = human": (EZ_FILE, '"human"', "human"),
    "game: there is no 'chess'": (EZ_FILE, '"multiverse"', '"chess"'),
    "traits: .* add 2 to Health": (MAUD_FILE, "level = 3", "level = 4"),
    "specials: pick two different": (MAUD_FILE, '"spellcasting"', '"nightsight"'),
    "treasure: there is no 'ring_of_nothing'": (MAUD_FILE, "hornet_ring", "ring_of_nothing"),
    "treasure: .* charges at most": (MAUD_FILE, "charges = 1", "charges = 30"),
}


@pytest.mark.parametrize("message", DAMAGE)
def test_a_damaged_file_is_told_the_field(message):
    text, sound, damaged = DAMAGE[message]
    with pytest.raises(Refusal, match=message):
        read(text.replace(sound, damaged))


@pytest.mark.rule("A38", "A41")
def test_an_adventurer_brings_levels_improved_specials_and_treasure_and_takes_them_away():
    table = Table(built_in())
    table.say("p1", Enlist(veteran()))
    maud = table["maud"]
    assert (maud.level, maud.health, maud.grade("nightsight"), maud.items[0].charges) == (3, 3, 2, 1)
    assert table.view().records["p1"] == veteran()


def test_numbers_that_a_gamemaster_overruled_can_be_kept_and_are_marked():
    table = Table(built_in())
    table.say("p1", Enlist(veteran()))
    table["maud"].traits["strike"] = 9
    kept = read(files.write("adventurers", table.view().records["p1"]))
    assert (kept.overruled, kept.traits["strike"]) == (True, 9)
    table.refuses("p2", Enlist(replace(kept, overruled=False)), "each number once")
