"""Nobody and nothing goes by a name that cannot be seen, or that only seems to be another's."""

import pytest
from msgspec.structs import replace

from delve.games.multiverse.party.lobby import Bring
from delve.kernel.game import prompt_for
from delve.kernel.prompts import Refusal
from delve.workshop.heroes import adapters
from tests.packs.kit import copied, said
from tests.workshop.heroes.kit import ADVENTURERS, MULTIVERSE, veteran, wire

NOTHING = "\u200b\u3164"


def test_a_persons_name_is_neither_invisible_nor_anothers_in_disguise(table):
    table.refuses("Give a name", table.join, NOTHING)
    table.refuses("already here", table.join, "A\u200bnn")
    table.refuses("already here", table.send, "Bob", "rename", name="Ann\u2060")
    table.send("Bob", "rename", name="\u202eBob \U0001f9d9\u200d\u2642\ufe0f")
    assert table.table.record.people[-1].name == "Bob \U0001f9d9\u200d\u2642\ufe0f"


@pytest.mark.parametrize("game", [ADVENTURERS, MULTIVERSE], ids=lambda game: game.id)
def test_a_hero_with_an_invisible_name_is_not_finished_and_a_kept_one_has_a_tidy_name(game):
    hero = veteran() if game is ADVENTURERS else game.content.heroes["ez"]
    with pytest.raises(Refusal, match="name"):
        adapters.summarize(game, replace(hero, name=NOTHING))
    assert adapters.validated(game.id, wire(replace(hero, name="Ma\u200bud"))).name == "Maud"


def test_a_pack_entry_with_an_invisible_name_is_a_mistake():
    [mistake] = said("multiverse", creatures=[copied("multiverse", "creatures", "ogre", name=NOTHING)])
    assert "name" in mistake


def test_adventurers_whose_names_look_the_same_are_told_apart(sit):
    table = sit(quick=None)
    for role, name in (("p1", "Wren"), ("p2", "Wr\u200ben"), ("p3", NOTHING)):
        table.assign("Host", role, "Host")
        table.answer("Host", "bring", "bring", profile="elf", text=name)
    assert [who.name for who in table.world.party] == ["Wren", "Wren 2", "Elf"]


def test_heroes_whose_names_look_the_same_are_told_apart():
    state = MULTIVERSE.start()
    for role, name in (("p1", "Wren"), ("p2", "Wr\u200ben"), ("p3", NOTHING)):
        bring = Bring("brumtha", name)
        MULTIVERSE.apply(state, prompt_for(MULTIVERSE.prompts(state), role, bring), bring)
    assert [hero.name for hero in state.world.heroes] == ["Wren", "Wren 2", "Brumtha"]
