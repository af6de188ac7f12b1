"""The written adventures, and the generator."""

from itertools import pairwise
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from delve.games.multiverse import generation, grid
from delve.games.multiverse.campaign import checks, inventing
from delve.games.multiverse.campaign.entries import Site
from delve.games.multiverse.game import Multiverse
from delve.games.multiverse.ground import FLOOR, TERRAINS, Ground
from delve.games.multiverse.openings import DEFAULT_PARTY, GENERATED, embarking
from delve.games.multiverse.packs import built_in
from delve.kernel.autoplay import opened, play_out

CONTENT = built_in()


def invented(seed, size=4, level=1, finished=()):
    party = [replace(hero, level=level) for hero in [*CONTENT.heroes.values()] * 2][:size]
    return inventing.adventure(CONTENT, Random(seed), party, list(finished))


def points(adventure):
    lair = adventure.scenes["lair"]
    return sum(
        CONTENT.creatures[one.creature].points * lair.map.count(sign) for sign, one in lair.key.items() if one.creature
    )


def assert_all_can_be_reached(site):
    rows = site.map.split()
    ground = Ground(
        tuple("".join(sign if sign in TERRAINS and sign not in "~_" else FLOOR for sign in row) for row in rows)
    )
    marks = [(sign, grid.at(x, y)) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign not in TERRAINS]
    reached = generation.walk_from(ground, dict(marks)["@"], 1)
    assert [sign for sign, square in marks if not grid.has(reached, square)] == []


def test_every_generated_adventure_is_sound():
    for seed in range(150):
        adventure = invented(seed, size=1 + seed % 6, level=1 + seed % 5)
        assert list(checks.adventure_faults(CONTENT, adventure)) == [], seed
        assert not any(
            f"{{{name}}}" in msgspec.json.encode(adventure).decode()
            for name in ("villain", "foes", "lair", "town", "patron")
        )
        assert_all_can_be_reached(adventure.scenes["lair"])


@pytest.mark.parametrize("adventure", CONTENT.adventures.values(), ids=CONTENT.adventures)
def test_everything_in_a_written_site_can_be_reached(adventure):
    (site,) = (scene for scene in adventure.scenes.values() if isinstance(scene, Site))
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
        assert adventure.scenes["lair"].obstacles[0].always.goal == hero.goal
        assert adventure.scenes["town"].people[0].bond == hero.bond


def test_three_in_a_row_have_different_enemies_and_plots():
    for seed in range(10):
        finished = []
        for step in range(3):
            finished.append(invented(f"{seed}/{step}", level=2, finished=finished).id)
        assert [len({id.split("_")[part] for id in finished}) for part in (1, 2)] == [3, 3]


@pytest.mark.parametrize("adventure", [*CONTENT.adventures, GENERATED])
def test_bots_play_an_adventure_to_an_ending_through_every_mode(adventure):
    game = Multiverse(CONTENT)
    state = opened(game, embarking(CONTENT, DEFAULT_PARTY, adventure))
    kinds = {move.prompt.kind for move in play_out(game, state, Random(1))}
    assert state.world.journey.ending
    assert {"scene", "errands", "contest", "opening", "turn"} <= kinds
