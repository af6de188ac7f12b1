"""The simulator plays what it says that it plays, and counts as a win only what was won."""

import msgspec
import pytest
from msgspec.structs import replace

from delve.games.multiverse.heroes import hero_rules
from delve.games.multiverse.model import events
from delve.games.multiverse.wording import rules_blocks
from delve.kernel.prompts import Refusal
from delve.table.registry import GAMES
from delve.workshop.homebrew import pack_files
from delve.workshop.simulator import fights, showcase
from delve.workshop.simulator.scenario import Setup
from tests.workshop.simulator.test_fights import ADVENTURERS, MULTIVERSE, only, played, trial_of

ROOMS = """
[[encounters]]
id = "rooms"
name = "Rooms"
icon = "crossed-swords"
text = "Two rooms."
map = '''
###########
#@@.{near}{wall}..o.#
#@@..{gap}....#
#....{wall}...{out}#
###########
'''
key.o = {{ creature = "ogre" }}
{key}
"""
ZAP = """
[[talents]]
id = "zap"
name = "Zap"
icon = "static"
origin = "Test"
flavor = "Zap."
target = "foe"
range = 12
roll = { against = "agility" }
effect.success = [{ do = "damage", dice = "6d6", type = "electricity" }]
"""


def with_pack(text):
    return GAMES["multiverse"].bind(pack_files.content_with("multiverse", [("pack.toml", text)]))


def tried(game, kind, id):
    hint = showcase.suggestion(game, game.start(), kind, id)
    return trial_of(game, hint.setup, hint.party, hint.level)


def test_at_their_own_level_each_hero_keeps_it_through_the_fight():
    heroes = MULTIVERSE.content.heroes
    party = ["ez", replace(heroes["brumtha"], level=5), replace(heroes["odrun"], level=2)]
    fight, _ = played(trial_of(MULTIVERSE, Setup(foes={"goblin": 2}), party))
    assert [actor.kind.level for actor in fight.state.world.party if actor.hero] == [1, 5, 2]


@pytest.mark.parametrize(
    ("gap", "out", "near", "wins", "unreached"),
    [("#", ".", ".", 0, 3), ("#", ">", ".", 0, 3), ("#", ".", "g", 0, 3), ("+", ".", ".", 3, 0)],
)
def test_foes_who_give_up_behind_a_wall_are_not_beaten(gap, out, near, wins, unreached):
    key = 'key.g = { creature = "goblin" }' if near == "g" else ""
    game = with_pack(ROOMS.format(wall="#", gap=gap, out=out, near=near, key=key))
    figures = fights.play(trial_of(game, Setup("rooms"), level=3), 1, range(3)).figures()
    assert (figures.victories, figures.unreached, figures.win_rate) == (wins, unreached, wins / 3)


@pytest.mark.parametrize(
    "more", ["", "level = 3", 'open_to = ["general"]\nneeds = { might = 9 }', 'casting = ["Gestures"]']
)
def test_a_new_talent_is_used_in_the_fight_that_tries_it(more):
    scenario = tried(with_pack(ZAP + more), "talents", "zap")
    assert any(what == "Zap" for _, what in fights.play(scenario, 1, range(2)).dealt)


def test_every_built_in_talent_and_hazard_is_in_the_fight_that_tries_it():
    content = MULTIVERSE.content
    for kind in ("talents", "hazards"):
        for id in getattr(content, kind):
            fight = fights.Fight(tried(MULTIVERSE, kind, id), 1, 0)
            fight.stage()
            world = fight.state.world
            there = {trap.hazard for trap in world.traps}
            for actor in world.actors.values():
                there |= {*actor.kind.talents, *actor.cards, *(content.items[gear.item].talent for gear in actor.gear)}
            assert id in there, id


@pytest.mark.parametrize("game", [MULTIVERSE, ADVENTURERS])
def test_an_unknown_talent_is_refused(game):
    with pytest.raises(Refusal, match="no talent"):
        trial_of(game, Setup(foes={"goblin": 1}, talent="zap"))


@pytest.mark.rule("M10", "M24")
@pytest.mark.parametrize(
    ("more", "attribute"),
    [("", "might"), ('elements = ["arcane"]', "knowledge"), ('elements = ["divine"]', "awareness")],
)
def test_a_roll_that_names_no_attribute_adds_the_one_that_its_block_shows(more, attribute):
    game = with_pack(ZAP + more)
    assert f"Roll {attribute.title()} against" in str(
        msgspec.to_builtins(rules_blocks.block(game.content, game.content.talents["zap"]))
    )
    hero = game.content.heroes["brumtha"]
    _, told = played(trial_of(game, Setup(foes={"zombie": 1}, talent="zap"), [hero]))
    first = next(roll for roll in only(events.Resolved, told) if roll.what == "Zap")
    score = hero_rules.attributes(game.content, hero)[attribute]
    assert (first.parts[0].label, first.parts[0].amount) == (attribute.title(), score)


@pytest.mark.parametrize(
    ("fields", "reason"), [({"nature": "object"}, "is an object"), ({"nerve": 100}, "runs from any fight")]
)
def test_a_creature_that_is_no_foe_is_tried_in_an_encounter_that_has_it_or_told_why_not(fields, reason):
    def with_idol(game):
        idol = replace(game.content.creatures["goblin"], id="idol", name="Idol", talents=("zap",), **fields)
        return GAMES["multiverse"].bind(replace(game.content, creatures=game.content.creatures | {"idol": idol}))

    game = with_idol(with_pack(ZAP))
    with pytest.raises(Refusal, match=f"Idol {reason}.*Put it in an encounter"):
        tried(game, "creatures", "idol")
    assert tried(game, "talents", "zap").setup.talent == "zap"

    rooms = ROOMS.format(wall=".", gap=".", out=".", near="i", key='key.i = { creature = "idol" }')
    game = GAMES["multiverse"].bind(pack_files.content_with("multiverse", [("pack.toml", rooms)], game.content))
    assert tried(game, "creatures", "idol").setup.encounter == "rooms"
