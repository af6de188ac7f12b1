"""This module lays out a map, places the party and the creatures on it, and clears it away."""

from collections.abc import Iterable
from functools import lru_cache

from delve.games.multiverse.combat import falling, pathfinding
from delve.games.multiverse.combat.bosses import phases
from delve.games.multiverse.entries.adventures import Site
from delve.games.multiverse.entries.combat import SQUARES, Creature, Encounter, Placing, Side, Style
from delve.games.multiverse.heroes import to_actor
from delve.games.multiverse.map import generator, grid, looks, wall_edits
from delve.games.multiverse.map.terrain import FLOOR, TERRAINS, WALL
from delve.games.multiverse.model.world import CREATURES, NOWHERE, Actor, HeldState, Play, Spot, Trap
from delve.games.multiverse.party import membership
from delve.kernel.salt import key_of

MAX_ACTORS = 80
CLEARING = 2
"""A map that starts under fog shows this many squares around the party."""
STARTING_HIDE_TOTAL = 30
"""A creature that starts Hidden has this Hide total, so only a Seek finds it."""


def add_creature(play: Play, kind: Creature, side: Side, square: int, hidden: bool = False) -> Actor:
    actor = to_actor.from_creature(play, kind, side, CREATURES)
    actor.square = square
    if hidden:
        actor.conditions += (HeldState(state="hidden", amount=STARTING_HIDE_TOTAL),)
    play.world.actors[actor.id] = actor
    falling.make_room(play, actor)
    return actor


def generate(play: Play, style: Style, dark: bool, foes: Iterable[Placing]) -> list[Actor]:
    rows, west, east = generator.generate(play.world.rng(), style)
    clear_away(play)
    play.world.terrain = play.world.chart = rows
    play.world.dark, play.world.map_key = dark, key_of(rows)
    journey = play.world.journey
    play.world.look = looks.of_generated(style, journey.adventure.scenes.get(journey.at) if journey else None)
    place_party(play, [grid.at(*west)])
    return gather(play, foes, grid.at(*east))


def gather(play: Play, foes: Iterable[Placing], square: int) -> list[Actor]:
    """Place as many of the foes as there is room for around a square, and return them."""
    world, gathered = play.world, []
    kinds = (
        (play.content.creatures[foe.creature], foe)
        for foe in foes
        if foe.creature and membership.party_is_large_enough(play, foe)
    )
    for kind, placing in sorted(kinds, key=lambda pair: -SQUARES[pair[0].size]):
        size = SQUARES[kind.size]
        room = world.ground.fits(world.ground.firm & ~pathfinding.bodies(world.present), size)
        if room and len(world.actors) < MAX_ACTORS:
            nearest = pathfinding.nearest(play, square, room & generator.walk_from(world.ground, square, size) or room)
            gathered.append(add_creature(play, kind, placing.side, nearest, placing.hidden))
            gathered[-1].alert = True
            if placing.boss:
                phases.make_boss(gathered[-1], play.content.bosses[placing.boss])
    return gathered


def lettered_squares(plan: Encounter | Site) -> tuple[tuple[str, int], ...]:
    return _letters(plan.map)


@lru_cache(maxsize=16)
def _letters(drawing: str) -> tuple[tuple[str, int], ...]:
    rows = enumerate(drawing.split())
    return tuple((sign, grid.at(x, y)) for y, row in rows for x, sign in enumerate(row) if sign not in TERRAINS)


def lay_ground(play: Play, plan: Encounter | Site) -> None:
    clear_away(play)
    world, doors = play.world, [sign for sign, placing in plan.key.items() if placing.secret_door]
    ground_under = {ord(sign): WALL if sign in doors else FLOOR for sign, _ in lettered_squares(plan)}
    world.terrain = world.chart = tuple(plan.map.translate(ground_under).split())
    world.walls, world.windows, world.doorways = wall_edits.laid_out(plan)
    world.dark, world.lights, world.picture = plan.dark, plan.lights, plan.picture
    world.map_key, world.look = key_of(plan.name, plan.picture or plan.map), looks.of_place(plan)
    world.explored = world.ground.inside if plan.charted else 0


def lay_out(play: Play, plan: Encounter | Site) -> None:
    lay_ground(play, plan)
    place_party(play, [square for sign, square in lettered_squares(plan) if sign == "@"])
    if (world := play.world).covers_new_maps:
        world.covered = world.ground.inside & ~grid.spread(pathfinding.bodies(world.party), CLEARING)
        world.explored &= ~world.covered
    for sign, square in lettered_squares(plan):
        placing = plan.key.get(sign)
        if placing is None or not membership.party_is_large_enough(play, placing):
            continue
        if placing.creature:
            actor = add_creature(play, play.content.creatures[placing.creature], placing.side, square, placing.hidden)
            actor.alert, actor.band = plan.charted, placing.band or ""
            if placing.boss:
                phases.make_boss(actor, play.content.bosses[placing.boss])
        if placing.hazard:
            play.world.traps.append(Trap(placing.hazard, square))
        if placing.secret_door:
            play.world.spots.append(Spot(sign, square, placing.secret_door, door=True))


def place_party(play: Play, starts: list[int]) -> None:
    """Put the party on its starting squares, with its dead."""
    world = play.world
    party = sorted(world.party, key=lambda actor: actor.replaced)
    world.start, world.actors = starts[0], {id: actor for id, actor in world.actors.items() if actor.role == CREATURES}
    for number, actor in enumerate(party):
        actor.square, actor.below = starts[min(number, len(starts) - 1)], 0
        falling.make_room(play, actor)
        world.actors[actor.id] = actor


def clear_away(play: Play) -> None:
    """Remove the map, and everybody but the party."""
    world = play.world
    world.actors = {actor.id: actor for actor in world.party if actor.hero or not membership.gone_for_good(actor)}
    for actor in world.party:
        actor.fate = actor.fate if membership.gone_for_good(actor) else None
        actor.conditions = tuple(condition for condition in actor.conditions if condition.state != "hidden")
        actor.square = actor.below = 0
    world.terrain = world.chart = NOWHERE
    world.traps, world.spots, world.dormant, world.seen, world.picture = [], [], [], (), ""
    world.walls = world.windows = world.doorways = world.lights = ()
    world.covered, world.look = 0, None
    world.names, world.explored, world.dark = [actor.name for actor in world.party], 0, False
