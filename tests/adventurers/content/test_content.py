from typing import Any

import pytest
from msgspec.structs import replace

from delve.games.adventurers.model.effect_types import SummonEffect
from delve.games.adventurers.model.entries import SPECIALS, built_in
from delve.games.adventurers.vocabulary import check
from delve.packs.loading import built_in_files
from tests.adventurers.kit import CAVES, CONTENT, adding, monster, trap, treasure

LEAST = {"themes": 3, "monsters": 30, "bosses": 6, "traps": 15, "treasures": 30, "quests": 8}


@pytest.mark.parametrize(("kind", "least"), LEAST.items())
def test_there_is_enough_of_each_kind_and_it_is_marked_as_house_content(kind: str, least: int) -> None:
    entries = getattr(built_in(), kind).values()
    assert len({entry.name for entry in entries}) >= least
    assert {entry.source for entry in entries} == {"house"}


@pytest.mark.rule("A38")
def test_all_fourteen_specials_say_what_their_improved_form_does() -> None:
    assert {special.id for special in built_in().specials.values() if special.improved} == set(SPECIALS)


def test_every_monster_boss_trap_and_theme_can_turn_up() -> None:
    content = built_in()
    themes, quests = content.themes.values(), content.quests.values()
    assert {quest.theme for quest in quests} == set(content.themes)
    cast = (role for entry in (*content.arcs.values(), *content.calls.values()) for role in entry.cast.values())
    assert {quest.boss for quest in quests} | {role.boss for role in cast if role.boss} == set(content.bosses)
    assert {trap for theme in themes for trap in theme.traps} == set(content.traps)
    listed = (ids for theme in themes for ids in (theme.monsters, *theme.later_monsters.values()))
    assert {monster for ids in listed for monster in ids} == set(content.monsters)


def test_the_shipped_pages_come_in_a_fixed_order() -> None:
    names = [name for name, _ in built_in_files("delve.games.adventurers")]
    assert "profiles.toml" in names and names == sorted(names)


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        (
            {"treasures": treasure("horn", use=(SummonEffect(monster="rat", amount=0),))},
            "use[1].amount: 'summon' cannot",
        ),
        ({"traps": trap("dud", victims="one")}, "either an attack or approaches"),
        ({"monsters": monster("imp", specials=("assist",))}, "for adventurers only"),
        ({"themes": replace(CAVES, monsters=("goblin",))}, "a regular and an elite"),
        ({"themes": replace(CAVES, traps=("dart",))}, "a trap and a wonder"),
        ({"themes": replace(CAVES, places={**CAVES.places, "hall": ()})}, "places.hall: This is missing"),
        ({"tables": replace(CONTENT.tables["caves"], rows=CONTENT.tables["caves"].rows[1:])}, "cover 2 to 12"),
    ],
)
def test_a_pack_that_could_not_be_played_is_refused(entry: dict[str, Any], words: str) -> None:
    (mistake,) = check(adding(**entry))
    assert words in str(mistake)
