"""The Delve Master paints fog over a map, and draws thin walls on it."""

from random import Random

import msgspec
import pytest

from delve.games.multiverse.campaign.scenes import Take
from delve.games.multiverse.campaign.sites import Explore
from delve.games.multiverse.encounter import placement
from delve.games.multiverse.map import generator, grid, wall_drawing
from delve.games.multiverse.map.terrain import Ground
from delve.games.multiverse.model.events import Ruled
from delve.games.multiverse.referee.combat_tools import EraseWalls, Paint, Relocate
from delve.games.multiverse.referee.map_tools import CoverNewMaps, DrawWall, LiftFog, PaintFog
from delve.kernel.game import roll_dice
from delve.kernel.prompts import Refusal
from delve.kernel.seats import REFEREE, REFEREE_ONLY, Seat
from tests.multiverse.campaign.kit import site, story, tale
from tests.multiverse.kit import CONTENT, creature, scene

FIELD = """
    A . . . . . . .
    . . . . . . g .
    . . . . . . . .
"""
EAST = tuple((grid.at(4, y), 4) for y in range(3))


def in_view(fight):
    return {letter for letter, id in fight.ids.items() if any(actor.id == id for actor in fight.view().actors)}


def test_hidden_ground_and_those_on_it_leave_the_players_view_until_it_is_revealed():
    fight = scene(FIELD)
    before = fight.view()
    fight.say(PaintFog(EAST, hide=True))
    assert (fight.view().map.terrain, in_view(fight), fight.view().map.covered) == (("....    ",) * 3, {"A"}, ())
    assert fight.view(Seat(frozenset({REFEREE}))).map.covered == tuple(number for run in EAST for number in run)
    fight.say(PaintFog(EAST, hide=False))
    assert (fight.view().map, in_view(fight)) == (before.map, {"A", "g"})


def test_nothing_under_the_fog_changes_what_the_players_see():
    def shown(drawing, **cast):
        fight = scene(drawing, begin=False, **cast)
        for trap in fight.world.traps:
            trap.found = True
        fight.say(PaintFog(EAST, hide=True))
        view = fight.view()
        return msgspec.json.encode(view).replace(fight.ids["A"].encode(), b"A")

    other = "A . . . # . . .\n. . . . ~ . t .\n. . . . . o . ."
    assert shown(FIELD) == shown(other, t=CONTENT.hazards["arrow_trap"], o=creature("ogre"))


def test_a_hero_can_neither_strike_nor_walk_into_the_fog():
    fight = scene("A g . .")
    fight.say(PaintFog(((1, 3),), hide=True))
    fight.turn("A")
    assert not [
        option for option in fight.prompt.open_options if getattr(getattr(option.answer, "deed", None), "target", None)
    ]
    with pytest.raises(Refusal):
        fight.move("A", 2, 0)
    fight.say(PaintFog(((1, 1),), hide=False))
    assert in_view(fight) == {"A", "g"}


def test_fog_never_covers_the_party():
    fight = scene(FIELD)
    fight.say(PaintFog(tuple((grid.at(0, y), 8) for y in range(3)), hide=True))
    assert fight.view().map.terrain == (".       ", " " * 8, " " * 8)
    fight.say(Relocate(grid.at(5, 1), fight.ids["A"]))
    assert (fight.view().map.terrain[1], in_view(fight)) == ("     .  ", {"A"})


def test_revealing_shows_ground_behind_a_wall_but_not_who_is_on_it():
    fight = scene("A # . g", charted=False)
    fight.say(PaintFog(((2, 2),), hide=False))
    assert (fight.view().map.terrain, in_view(fight)) == ((".#..",), {"A"})


def test_a_stroke_off_the_map_is_refused():
    scene(FIELD).refuses(PaintFog(((6, 3),), hide=True), "off the map")


def test_a_site_keeps_its_fog_and_the_party_does_not_try_to_explore_it():
    inside = site("@.......", ways=[{"label": "Out", "upshot": {"go": "outside"}}])
    told = tale(inside, scenes={"outside": story(ways=[{"label": "In", "upshot": {"go": "start"}}])})
    told.say(PaintFog(((4, 4),), hide=True))
    told.say(Take("Out"))
    told.say(Take("In"))
    assert told.view().map.terrain == ("....    ",)
    assert not told.offered(Explore)


def test_a_new_map_can_start_under_fog_before_anybody_has_seen_it():
    outside = story(ways=[{"label": "In", "upshot": {"go": "inside"}}])
    told = tale(outside, scenes={"inside": site("@.....f.")})
    told.say(CoverNewMaps())
    told.say(Take("In"))
    assert told.view().map.terrain == ("." * (1 + placement.CLEARING) + " " * (7 - placement.CLEARING),)
    assert not any(foe.named for foe in told.foes)


def test_the_bot_lifts_the_fog_only_when_no_person_is_delve_master():
    fight = scene(FIELD)
    fight.say(PaintFog(EAST, hide=True))
    prompt = next(prompt for prompt in fight.prompts if prompt.kind == "fog")
    assert [fight.game.bot(fight.state, prompt, frozenset(people)) for people in ([REFEREE], [])] == [None, LiftFog()]
    fight.say(LiftFog())
    assert in_view(fight) == {"A", "g"}


@pytest.mark.parametrize("seed", range(4))
def test_a_fight_plays_on_under_random_fog_and_walls(seed):
    fight, rng = scene(FIELD.replace("A . .", "A B .").replace("g .", "g h")), Random(seed)
    game = fight.game
    for _ in range(60):
        if fight.state.world.phase != "fighting":
            break
        if not game.roll(fight.state):
            wall = DrawWall((rng.randint(0, 8), rng.randint(0, 3), rng.randint(0, 8), rng.randint(0, 3)))
            fog = PaintFog(((grid.at(rng.randrange(5), rng.randrange(3)), 4),), hide=rng.random() < 0.7)
            try:
                fight.say(wall if rng.random() < 0.1 else fog)
            except Refusal as why:
                assert "wall" in str(why)
        world, view = fight.state.world, fight.view()
        assert not world.covered & world.explored
        assert all(world.actors[shown.id].body & ~world.covered for shown in view.actors if not shown.fate)
        prompt = next(prompt for prompt in game.prompts(fight.state) if prompt.blocking)
        answer = roll_dice(prompt.roll, rng) if prompt.roll else game.bot(fight.state, prompt, frozenset())
        game.apply(fight.state, prompt, answer)


def reaches_the_east(fight):
    return grid.has(generator.walk_from(fight.world.ground, 0, 1), grid.at(7, 1))


def test_a_drawn_wall_blocks_sight_and_steps_at_once_and_is_erased():
    fight = scene(FIELD)
    fight.say(DrawWall((4, 3, 4, 0)))
    assert (in_view(fight), reaches_the_east(fight)) == ({"A"}, False)
    assert fight.view().map.walls == [(4, 0, 4, 1), (4, 1, 4, 2), (4, 2, 4, 3)]
    fight.refuses(DrawWall((4, 0, 4, 2)), "already")
    fight.say(EraseWalls((grid.at(3, 1), grid.at(4, 1))))
    assert reaches_the_east(fight)


@pytest.mark.parametrize("order", [1, -1], ids=["wall first", "door first"])
def test_a_door_is_set_in_a_drawn_wall_and_erased(order):
    fight, door = scene(FIELD), grid.at(3, 1)
    for ruling in (DrawWall((4, 0, 4, 3)), Paint((door,), "+"))[::order]:
        fight.say(ruling)
    assert (in_view(fight), fight.world.walls) == ({"A"}, ((4, 0, 4, 1), (4, 2, 4, 3)))
    fight.say(EraseWalls((door,)))
    assert (fight.world.ground.sign(door), len(fight.world.walls), reaches_the_east(fight)) == (".", 2, True)


def test_a_wall_out_of_sight_is_told_only_to_the_delve_master():
    fight = scene("A # . . g", charted=False)
    prompt = next(prompt for prompt in fight.prompts if DrawWall in prompt.forms)
    (notice,) = fight.game.apply(fight.state, prompt, DrawWall((3, 0, 3, 1)))
    assert (notice.audience, notice.event, fight.view().map.walls) == (REFEREE_ONLY, Ruled("new_wall", ""), [])


@pytest.mark.parametrize(
    ("line", "why"),
    [((6, 0, 6, 3), "run through"), ((2, 2, 2, 2), "one corner to another"), ((2, 0, 2, 4), "off the map")],
)
def test_a_wall_that_cannot_stand_is_refused(line, why):
    scene("A . . . . g .\n. . . . . . .\n. . . . . . .", g=creature("ogre", size="large")).refuses(DrawWall(line), why)


@pytest.mark.parametrize("top", range(9))
def test_a_slanting_wall_leaves_no_gap_and_splits_no_square(top):
    ground = Ground(("." * 10,) * 5, tuple(wall_drawing.pieces((top + 1, 0, 4, 5))))
    assert ground.firm == ground.inside
    assert not grid.has(generator.walk_from(ground, 0, 1), grid.at(9, 4))
