"""Two fights that differ only in a secret must look the same to a player, answer after answer."""

import re

import msgspec
import pytest

from delve.games.multiverse.combat.humanoid import Climb, Door, Hide, Seek
from delve.games.multiverse.combat.movement import Move
from delve.games.multiverse.map import grid
from delve.games.multiverse.model.world import CALLS, CREATURES
from delve.games.multiverse.referee.combat_tools import Call, Paint, Relocate, Remove
from delve.kernel.prompts import Refusal
from delve.kernel.seats import PARTY, REFEREE, Seat
from tests.multiverse.kit import DELVE_MASTER, Placed, adding, creature, guard, hazard, hero, scene, talent

PLAYERS = Seat(frozenset({"p1", "p2", PARTY}))
lurker = Placed(creature("lurker", talents=["opportunity_strike"]), hidden=True)
snare = hazard("snare", effect={"success": [{"do": "damage", "dice": "1d6"}]})


def without_ids(shown):
    """Ids are random, so they are numbered as they first appear."""
    met = {}
    return re.sub(
        r"\b[0-9a-f]{10}\b", lambda id: f"#{met.setdefault(id[0], len(met))}", msgspec.json.encode(shown).decode()
    )


def log(fight, seat=PLAYERS):
    lines = (fight.game.describe_event(notice.event) for notice in fight.log if seat.hears(notice.audience))
    return [line for line in lines if line]


def traffic(fight):
    game, state, view = fight.game, fight.state, fight.view(PLAYERS)
    mine = [prompt for prompt in fight.prompts if prompt.role in PLAYERS.roles]
    advice = [game.bot(state, prompt, frozenset()) for prompt in mine if not prompt.roll]
    previews = [preview for actor in fight.world.actors for preview in game.previews(state, PLAYERS, actor)]
    return without_ids(
        [view, [game.describe_prompt(state, view, prompt) for prompt in mine], previews, advice, log(fight)]
    )


def refusals(fight):
    """What a Move to each square would be told."""
    said = []
    for square in grid.squares(fight.world.ground.inside):
        for gait in ("stride", "jump"):
            draft = msgspec.json.decode(msgspec.json.encode(fight.state), type=type(fight.state))
            try:
                Move(square, gait).apply(fight.game.play(draft, read_only=False), "p1")
                said.append(draft.stack[-1].path)
            except Refusal as refusal:
                said.append(str(refusal))
    return said


def alike(*fights):
    assert len({without_ids(fight.view(DELVE_MASTER)) for fight in fights}) == len(fights), "there is no secret"
    first, *others = map(traffic, fights)
    assert others == [first] * len(others)


YARD = """
    A . 1 . . f # . .
    2 . . . . . + . 3
    B . . = . . # . .
"""


def yard(place=".", secret=None, **cast):
    drawing = re.sub(r"\d", lambda mark: "s" if mark[0] == place else ".", YARD)
    return scene(drawing, **({"s": secret} if secret else {}), **cast)


@pytest.mark.rule("M41")
@pytest.mark.parametrize(
    ("place", "secret"),
    [("1", lurker), ("2", lurker), ("3", guard), ("3", Placed(guard, "others")), ("1", snare)],
    ids=["Hidden in the way", "Hidden within Reach", "behind a door", "a bystander", "a trap"],
)
def test_a_secret_changes_no_view_question_refusal_or_advice(place, secret):
    fights = yard(charted=False), yard(place, secret, charted=False)
    for fight in fights:
        fight.turn("A")
    alike(*fights)
    assert refusals(fights[0]) == refusals(fights[1])


@pytest.mark.rule("M15")
def test_a_hidden_foe_outnumbers_nobody_until_it_shows_itself():
    fights = scene("f A ."), scene("f A s", s=lurker)
    for fight in fights:
        fight.turn("A")
    alike(*fights)
    fights[1].lift("s", "hidden")
    assert "vulnerable" in fights[1].states("A")


@pytest.mark.rule("M51")
def test_the_only_foe_in_sight_seems_to_have_the_turn_while_an_unseen_one_is_played():
    alone, accompanied = yard(), yard("3", guard)
    assert (alone.asked, accompanied.asked) == (("f", "turn"), (CREATURES, "claim"))
    alike(alone, accompanied)
    accompanied.move("s", 7, 2)
    alike(alone, accompanied)


def test_ground_in_the_fog_bends_no_path_and_blocks_no_jump():
    fights = [
        scene(
            f"""
            A . {fog} . .
            . . {fog} . .
            # # # # #
            f . . . .
            """,
            dark=True,
            charted=False,
        )
        for fog in ".~_"
    ]
    for fight in fights:
        fight.turn("A")
    alike(*fights)
    assert refusals(fights[0]) == refusals(fights[1]) == refusals(fights[2])


def test_a_door_opened_out_of_sight_stays_shut_on_the_partys_map():
    shut, opened = (scene("A . # . + f") for _ in range(2))
    opened.do("f", Door(grid.at(4, 0)))
    for fight in (shut, opened):
        fight.turn("A")
    alike(shut, opened)
    opened.say(Relocate(grid.at(3, 0), opened.ids["A"]))
    assert opened.view().map.terrain == ("..#.'.",)


def test_a_door_opened_from_beside_its_frame_shows_as_open():
    fight = scene(
        """
        A # .
        . + f
        """
    )
    fight.do("A", Door(grid.at(1, 1)))
    assert fight.view().map.terrain[1] == ".'."


def test_ground_painted_out_of_sight_is_not_told():
    plain, painted = yard(), yard()
    painted.say(Paint((grid.at(8, 1),), "~"))
    alike(plain, painted)


@pytest.mark.rule("M13")
def test_a_hero_cannot_tell_how_well_they_hid_or_that_a_foe_has_found_them():
    fights = [scene("A = . f") for _ in range(3)]
    for fight, (hiding, seeking) in zip(fights, ((2, 2), (19, 2), (19, 19)), strict=True):
        fight.do("A", Hide(), [hiding])
        fight.do("f", Seek(), [seeking])
    assert [fight["A"].condition("hidden").amount for fight in fights] == [4, 21, 0]
    assert len(set(map(traffic, fights))) == 1


@pytest.mark.rule("M13")
def test_a_seek_that_fails_looks_like_one_with_nothing_to_find():
    empty, trapped = yard(), yard("1", snare)
    empty.do("A", Seek(), [19])
    trapped.do("A", Seek(), [2])
    alike(empty, trapped)
    trapped.do("A", Seek(), [19])
    assert [trap.name for trap in trapped.view().map.traps] == ["Snare"]


@pytest.mark.rule("M13")
def test_a_secret_resolution_is_rolled_by_the_table_and_told_to_the_delve_master_alone():
    uncalled, called = yard(), yard()
    called.say(Call(called.ids["A"], "awareness", 12, secret=True))
    assert called.prompt.roll.secret
    called.roll(17)
    assert "17" in log(called, DELVE_MASTER)[-1].text
    assert traffic(uncalled) == traffic(called)


def test_an_area_that_catches_a_hidden_creature_rolls_against_it_in_secret():
    flare = talent(
        "flare", target="foe", range=6, area={"shape": "burst", "size": 1}, roll={"against": "agility"},
        effect={"success": [{"do": "damage", "dice": "1d6"}]},
    )  # fmt: skip
    cast = {"content": adding(flare), "A": hero(talents=["flare"])}
    alone, caught = scene("A . . f .", **cast), scene("A . . f s", s=lurker, **cast)
    for fight in (alone, caught):
        fight.use("A", "flare", "f", [15, 3])
    for die in (15, 4):
        assert caught.prompt.roll.secret
        caught.roll(die)
    assert caught["s"].hits == 16
    alike(alone, caught)


def test_the_hits_of_a_mystery_show_in_no_number_or_odds():
    fights = [scene("A m", m=creature("riddle", hits=hits, mystery=True)) for hits in (12, 40)]
    for fight, left in zip(fights, (7, 39), strict=True):
        fight.strike("A", "m", [15, 1])
        fight.set("m", hits=left)
    alike(*fights)


def test_a_spell_in_hand_does_not_say_where_its_target_has_hidden():
    fights = [scene("A . f . . . . . . . .", A=hero(talents=["zap"])) for _ in range(2)]
    for fight, x in zip(fights, (3, 10), strict=True):
        fight.turn("A")
        fight.set("A", actions=1)
        fight.use("A", "zap", "f")
        fight.give("f", "hidden")
        fight.say(Relocate(grid.at(x, 0), fight.ids["f"]))
        fight.turn("A")
        assert fight["A"].casting
    alike(*fights)


def test_creatures_are_numbered_as_they_are_seen():
    goblin = creature("goblin")
    fight = scene("a # b A c", a=goblin, b=Placed(goblin, hidden=True), c=goblin)
    assert [actor.name for actor in fight.view().actors] == ["Hero A", "Goblin"]
    fight.lift("b", "hidden")
    assert fight["b"].name == "Goblin 2"


def test_a_hidden_creature_taken_off_the_map_is_never_spotted():
    plain, haunted = yard(), yard("1", lurker)
    haunted.say(Remove(haunted.ids["s"]))
    for fight in (plain, haunted):
        fight.turn("A")
    assert traffic(plain) == traffic(haunted)


def test_the_lantern_of_a_hidden_creature_lights_nothing():
    bearer = Placed(creature("bearer", gear=["torch"]), hidden=True)
    fights = scene("f A . . .", dark=True), scene("f A . . s", dark=True, s=bearer)
    alike(*fights)


@pytest.mark.rule("M41")
def test_walking_into_a_hidden_foe_reveals_it():
    fight = scene("A . s . .", s=Placed(creature("lurker"), hidden=True))
    fight.move("A", 4, 0)
    assert fight.at("A") == (1, 0)
    assert log(fight)[-1].text == "Hero A runs into Lurker."


@pytest.mark.rule("M41")
def test_a_hidden_foe_is_revealed_by_its_attack():
    fight = scene("A s", s=lurker)
    assert len(fight.view().actors) == 1
    fight.strike("s", "A", [1])
    assert len(fight.view().actors) == 2
    assert (fight.prompt.role, fight.prompt.unseen) == (CALLS, False)


def test_a_shove_into_a_hidden_creature_finds_it():
    fight = scene("A g . h .", A=hero(talents=["heave"]), h=Placed(creature("lurker"), hidden=True))
    fight.use("A", "heave", "g")
    assert fight.at("g") == (2, 0)
    assert fight.ids["h"] in [actor.id for actor in fight.view().actors]


def test_a_spell_on_a_hidden_ally_is_not_told_to_the_players():
    fight = scene("A . g h", g=creature(talents=["salve"]), h=Placed(creature("lurker"), hidden=True))
    fight.set("h", hits=5)
    before = len(fight.log)
    fight.use("g", "salve", "h")
    assert fight["h"].hits == 10
    assert not [notice for notice in fight.log[before:] if Seat().hears(notice.audience)]


def test_climbing_out_onto_a_hidden_creature_finds_it():
    fight = scene("A _ . \n . . . \n g . .")
    fight.say(Relocate(1, fight.ids["A"]), [1], role=REFEREE)
    fight.say(Relocate(0, fight.ids["g"]), role=REFEREE)
    fight.give("g", "hidden")
    fight.lift("A", "prone")
    assert fight.ids["g"] not in fight.world.seen
    fight.do("A", Climb(), [15])
    assert not fight["g"].condition("hidden")
    assert fight.at("A") != fight.at("g")
