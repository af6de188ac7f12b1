"""The written adventures, and the generator."""

from itertools import pairwise
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from delve.games.multiverse.campaign.encounter_end import MoveOn
from delve.games.multiverse.campaign.exploration_activities import Sneak
from delve.games.multiverse.campaign.obstacles import Tackle
from delve.games.multiverse.combat.endings import End
from delve.games.multiverse.encounter.placement import lettered_squares
from delve.games.multiverse.entries.adventures import Region, Site
from delve.games.multiverse.game import Multiverse
from delve.games.multiverse.generator import adventures
from delve.games.multiverse.map import generator, grid
from delve.games.multiverse.map.terrain import FLOOR, TERRAINS, Ground, painted
from delve.games.multiverse.quick_start import DEFAULT_PARTY, GENERATED, embarking
from delve.games.multiverse.referee.story_tools import Cut
from delve.games.multiverse.validation import adventure_checks
from delve.games.multiverse.validation.vocabulary import built_in
from delve.kernel.autoplay import new_state, play_out
from delve.kernel.seats import REFEREE
from tests.multiverse.campaign.kit import Tale

CONTENT = built_in()


def invented(seed, size=4, level=1, finished=()):
    party = [replace(hero, level=level) for hero in [*CONTENT.heroes.values()] * 2][:size]
    return adventures.adventure(CONTENT, Random(seed), party, list(finished))


def sites(adventure):
    return [scene for scene in adventure.scenes.values() if isinstance(scene, Site)]


def points(adventure):
    """Of the villain's band, wherever it is met."""
    keys = ((site.map.count(sign), keyed) for site in sites(adventure) for sign, keyed in site.key.items())
    foes = [
        *adventure.bands["villain"].foes,
        *(key for count, key in keys for _ in range(count) if key.band == "villain"),
    ]
    return sum(CONTENT.creatures[foe.creature].points for foe in foes)


def assert_all_can_be_reached(site):
    rows = site.map.split()
    ground = Ground(
        tuple("".join(sign if sign in TERRAINS and sign not in "~_" else FLOOR for sign in row) for row in rows)
    )
    reached = generator.walk_from(ground, dict(lettered_squares(site))["@"], 1)
    assert [sign for sign, square in lettered_squares(site) if not grid.has(reached, square)] == []


def test_every_generated_adventure_is_sound():
    for seed in range(120):
        adventure = invented(seed, size=1 + seed % 6, level=1 + seed % 5)
        assert list(adventure_checks.adventure_faults(CONTENT, adventure)) == [], seed
        assert not any(
            f"{{{name}}}" in msgspec.json.encode(adventure).decode()
            for name in ("villain", "foes", "lair", "town", "patron")
        )
        for site in sites(adventure):
            assert_all_can_be_reached(site)


@pytest.mark.parametrize("adventure", CONTENT.adventures.values(), ids=CONTENT.adventures)
def test_everything_in_a_written_site_can_be_reached(adventure):
    (site,) = sites(adventure)
    assert_all_can_be_reached(site)


def test_generated_foes_grow_with_the_partys_size_and_level():
    weight = [
        sum(points(invented(seed, size, level)) for seed in range(10))
        for size, level in ((2, 1), (4, 1), (4, 3), (6, 5))
    ]
    assert all(1.4 * lighter < heavier for lighter, heavier in pairwise(weight))


def test_a_generated_adventure_is_about_a_heros_goal_and_bond():
    for seed in range(10):
        adventure, hero = invented(seed, size=1), next(iter(CONTENT.heroes.values()))
        assert sites(adventure)[-1].obstacles[0].always.goal == hero.goal
        assert adventure.scenes["town"].people[0].bond == hero.bond


def test_three_in_a_row_differ_in_enemy_plot_town_lair_and_journey():
    for seed in range(10):
        told = []
        for step in range(3):
            told.append(invented(f"{seed}/{step}", level=2, finished=[earlier.id for earlier in told]))
        for trait in (
            lambda adventure: adventure.icon,
            lambda adventure: adventure.clocks["deadline"].name,
            lambda adventure: adventure.scenes["town"].name,
            lambda adventure: sites(adventure)[0].text,
            lambda adventure: adventure.clocks["deadline"].segments,
        ):
            assert len(set(map(trait, told))) == 3


def opened_by(adventure, clue):
    """What a player would see of it, but for names."""
    scenes = adventure.scenes.values()
    places = [place for scene in scenes if isinstance(scene, Region) for place in scene.places.values()]
    return [
        *((place.terrain, place.text) for place in places if clue in place.needs),
        *((way.label[:13], way.text, way.price) for scene in scenes for way in scene.ways if clue in way.needs),
        *(
            (obstacle.text, obstacle.mark, obstacle.approaches)
            for scene in scenes
            for obstacle in scene.obstacles
            if clue in obstacle.needs
        ),
    ]


@pytest.mark.rule("M64")
def test_a_generated_false_rumor_comes_up_where_its_true_twin_would_and_opens_the_same():
    for seed in range(30):
        adventure = invented(seed, level=1 + seed % 5)
        rumors = adventure.scenes["town"].rumors
        true, false = ([id for id in rumors if adventure.clues[id].false == so] for so in (False, True))
        assert [f"false_{id}" for id in true] == false
        assert opened_by(adventure, "whereabouts")
        assert [opened_by(adventure, id) for id in true] == [opened_by(adventure, id) for id in false]
        lair = adventure.scenes["outside"].name.removeprefix("Outside the ")
        assert lair in adventure.clues["whereabouts"].text
        assert lair not in adventure.text + adventure.name


def test_a_generated_back_way_comes_out_by_the_prize():
    passages = [site for seed in range(40) for site in sites(invented(seed)) if "secret passage" in site.notes]
    assert len(passages) > 10
    for site in passages:
        rows = site.map.split()
        # Every other door is double.
        ground = Ground(tuple("".join("." if sign not in "#+" else sign for sign in row) for row in rows))
        doors = ground.of["+"]
        single = sum(
            1 << place for place in grid.squares(doors) if not ground.around(1 << place) & doors & ~(1 << place)
        )
        assert single.bit_count() == 1
        prize = next(square for sign, square in lettered_squares(site) if sign == "P")
        assert grid.gap(prize, 1, next(grid.squares(single)), 1) <= 3


def in_the_site(adventure, scene):
    told = Tale(CONTENT)
    for role, answer in embarking(CONTENT, DEFAULT_PARTY, adventure):
        told.say(answer, role=role)
    told.roll(1)
    told.say(Cut(scene))
    return told


def go(told, x, y):
    """Every die shows 15."""
    for _ in range(20):
        while told.prompt.roll:
            told.roll(*[min(15, sides) for sides in told.prompt.roll.sides])
        if told.world.phase != "exploring" or told.offered(Tackle) or told.world.heroes[0].square == grid.at(x, y):
            return
        told.world.explored = told.world.ground.inside
        told.walk(x, y)


@pytest.mark.parametrize(
    ("adventure", "scene", "band", "door", "prize"),
    [("shimmer", "cave", "hall", (25, 11), (32, 8)), ("low_tide", "sewers", "eels", (13, 3), (35, 4))],
)
@pytest.mark.parametrize("sneaking", [True, False])
def test_a_written_secret_door_takes_a_sneaking_party_to_the_captive_unnoticed(
    adventure, scene, band, door, prize, sneaking
):
    told = in_the_site(adventure, scene)
    world = told.world
    world.actors = {id: actor for id, actor in world.actors.items() if actor.band in ("", band)}
    world.traps, world.terrain = [], painted(world.terrain, grid.at(*door), "+")
    world.chart, world.spots = world.terrain, [spot for spot in world.spots if spot.square == grid.at(*prize)]
    go(told, *door)
    if sneaking:
        told.say(Sneak())
    go(told, *prize)
    assert bool(told.offered(Tackle)) == sneaking


@pytest.mark.parametrize(
    ("adventure", "scene", "stops"),
    [
        ("shimmer", "cave", {"sentry": (14, 4), "warren": (20, 4), "hall": (29, 4)}),
        ("low_tide", "sewers", {"lookouts": (14, 6), "nest": (12, 14), "eels": (30, 8)}),
    ],
)
def test_a_written_sites_bands_are_met_one_at_a_time(adventure, scene, stops):
    told = in_the_site(adventure, scene)
    told.world.traps, told.world.spots = [], []
    for band, stop in stops.items():
        go(told, *stop)
        assert told.journey.engaged == [band]
        told.say(End("victory"), role=REFEREE)
        told.say(MoveOn())


@pytest.mark.parametrize("adventure", [*CONTENT.adventures, GENERATED])
def test_bots_play_an_adventure_to_an_ending_through_every_mode(adventure):
    game, kinds = Multiverse(CONTENT), set()
    for seed in range(3):
        state = new_state(game, embarking(CONTENT, DEFAULT_PARTY, adventure))
        kinds |= {move.prompt.kind for move in play_out(game, state, Random(seed))}
        assert state.world.journey.ending
    assert {"scene", "errands", "contest", "opening", "turn"} <= kinds
