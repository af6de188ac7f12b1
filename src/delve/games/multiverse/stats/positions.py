"""A position is a frozen copy of the map and of everybody on it, with no pools, names or turns (M15).

Reach, sight, paths and the bots' geometry are functions of a `Position` and its `Figure`s. They are given nothing else,
so they can be cached with `functools.lru_cache`. To let such a function read more, add a field here.

`of` returns the same position for as long as nothing in it changes. All that a position is made from is immutable,
and assigning to it renews the `stamp` of its actor or of the world, so a rule never has to announce a change.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from delve.games.multiverse.entries.combat import Creature, Light, Side, Wall
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import Ground
from delve.games.multiverse.model.stat_block import MAX_BLOCKS, StatBlock, stat_block, without_state
from delve.games.multiverse.model.world import CREATURES, Actor, Fate, HeldState, Placed, Play
from delve.games.multiverse.stats import states

RECENT = 128
"""A cache of what follows from a position keeps this many values, since a position seldom outlasts a turn."""


class Figure(Struct, Placed, frozen=True, eq=False, gc=False):
    """A figure is an actor as it stands on the map. It is hashed by its identity."""

    id: str
    block: StatBlock
    kind: Creature
    hero: bool
    is_boss: bool
    side: Side
    role: str
    puppeteer: str | None
    for_players: bool
    fate: Fate | None
    corpse: bool
    conditions: tuple[HeldState, ...]
    hiding: HeldState | None
    can_act: bool
    unconscious: bool
    ground: Ground
    square: int
    size: int
    below: int
    body: int
    reach: int
    in_reach: int
    """These squares are within its Reach. There are none if it cannot act."""
    in_view: int
    """It would perceive these squares if they were all lit."""

    def threatens(self, other: Placed) -> bool:
        if not self.in_reach & other.body:
            return False
        return self.below == other.below or within(self.ground, self, other, self.reach)


class Position(Struct, frozen=True, eq=False, gc=False):
    """A position is hashed by its identity. Its fields from `seen` on are those of `World`."""

    figures: Mapping[str, Figure]
    standing: tuple[Figure, ...]
    """These are on the map, alive or as corpses."""
    spotted: tuple[Figure, ...]
    """The party knows of these, among those who are `standing`."""
    any_hiding: bool
    ground: Ground
    seen: tuple[str, ...]
    chart: tuple[str, ...]
    explored: int
    covered: int
    dark: bool
    lights: tuple[Light, ...]
    doorways: tuple[Wall, ...]


class _Latest(Struct, gc=False):
    """This holds the latest position, with what it was made from."""

    stamps: list[object]
    world: object
    content: Content
    first_round: bool
    position: Position


def of(play: Play) -> Position:
    """Return the position as it is now."""
    memo = play.memo
    if memo and (known := memo.get(Position)):
        return known  # type: ignore[no-any-return]
    world = play.world
    stamps = [actor.stamp for actor in world.actors.values()]
    last: _Latest | None = world.kept.get(_Latest)
    if not last or last.stamps != stamps or last.world is not world.stamp or last.content is not play.content:
        last = world.kept[_Latest] = _renew(play, stamps, last)
    if memo is not None:
        memo[Position] = last.position
    return last.position


def _renew(play: Play, stamps: list[object], last: _Latest | None) -> _Latest:
    """Make a new position, with the last one's figures for the actors who have not changed."""
    world, unchanged = play.world, {}
    ground, first_round = world.ground, world.round <= 1
    if last and last.content is play.content and last.position.ground is ground and last.first_round == first_round:
        unchanged = dict(zip(last.stamps, last.position.figures.values(), strict=True))
    figures = {id: unchanged.get(actor.stamp) or _figure(play, actor) for id, actor in world.actors.items()}
    sight = world.seen, world.chart, world.explored, world.covered, world.dark, world.lights, world.doorways
    return _Latest(stamps, world.stamp, play.content, first_round, _position(figures, ground, *sight))


def _position(figures: Mapping[str, Figure], ground: Ground, seen: tuple[str, ...], *sight: Any) -> Position:
    standing, spotted, any_hiding = [], [], False
    for figure in figures.values():
        if figure.fate is None or figure.corpse:
            standing.append(figure)
            if figure.role != CREATURES or figure.id in seen:
                spotted.append(figure)
            if figure.hiding:
                any_hiding = True
    return Position(figures, tuple(standing), tuple(spotted), any_hiding, ground, seen, *sight)


@lru_cache(maxsize=MAX_BLOCKS)
def _senses(block: StatBlock) -> tuple[bool, bool, int, int]:
    """Return whether the actor can act, whether it is Unconscious, its Reach, and how far it perceives."""
    unconscious = states.is_unconscious(block)
    senseless = unconscious or block.fate or block.kind.nature == "object"
    sees = 0 if senseless else 1 if block.condition("blinded") else grid.SIGHT
    return states.can_act(block), unconscious, states.reach_of(block), sees


def _figure(play: Play, actor: Actor) -> Figure:
    block, ground, square, size = stat_block(play, actor), play.world.ground, actor.square, actor.size
    can_act, unconscious, reach, sees = _senses(block)
    return Figure(
        actor.id, block, actor.kind, actor.hero, actor.boss is not None, actor.side, actor.role, actor.puppeteer,
        actor.for_players, actor.fate, actor.corpse, actor.conditions, actor.condition("hidden"), can_act, unconscious,
        ground, square, size, actor.below, actor.body, reach,
        ground.view(square, size, reach) if can_act else 0,
        sees and ground.view(square, size, 1 if actor.below else sees),
    )  # fmt: skip


def locate(play: Play, actor: Actor) -> tuple[Position, Figure]:
    """Return the position and an actor's figure. The actor may be off the map, or a copy imagined on another square."""
    position = of(play)
    return position, position.figures[actor.id] if play.world.actors.get(actor.id) is actor else _figure(play, actor)


@lru_cache(maxsize=RECENT)
def out_of_hiding(position: Position, figure: Figure) -> tuple[Position, Figure]:
    """Return an imagined position in which a Hidden figure has come out and is seen, and the figure in it."""
    conditions = tuple(held for held in figure.conditions if held.state != "hidden")
    shown = replace(figure, block=without_state(figure.block, "hidden"), conditions=conditions, hiding=None)
    sight = position.chart, position.explored, position.covered, position.dark, position.lights, position.doorways
    figures = {**position.figures, figure.id: shown}
    return _position(figures, position.ground, (*position.seen, figure.id), *sight), shown


def within(ground: Ground, actor: Placed, other: Placed, distance: int) -> bool:
    """Say whether the other is within the distance, with no wall between. Only a hole's edge has a line into it."""
    if actor.below != other.below:
        if actor.distance(other) > distance:
            return False
        distance = 1
    return ground.view(actor.square, actor.size, distance) & other.body != 0


def threats(position: Position, figure: Figure) -> list[Figure]:
    """Return the foes who have the figure within their Reach."""
    side, body, found = figure.side, figure.body, list[Figure]()
    for other in position.standing if side != "others" else ():
        if other.side != side and other.in_reach & body and other.side != "others" and other.threatens(figure):
            found.append(other)
    return found


@lru_cache(maxsize=RECENT)
def is_outnumbered(position: Position, figure: Figure) -> bool:
    """Say whether two or more foes have the figure within Reach.

    Foes who are Hidden, or whom the party cannot see, do not count, or the number would give them away.
    """
    foes, seen = threats(position, figure), position.seen
    return len(foes) > 1 and sum([not foe.hiding and (foe.id in seen or figure.id not in seen) for foe in foes]) > 1


def is_vulnerable(position: Position, figure: Figure) -> bool:
    return "vulnerable" in states.states_of(figure.block) or is_outnumbered(position, figure)


def threatens(play: Play, actor: Actor, other: Actor) -> bool:
    return locate(play, actor)[1].threatens(other)


def outnumbered(play: Play, actor: Actor) -> bool:
    return is_outnumbered(*locate(play, actor))


def vulnerable(play: Play, actor: Actor) -> bool:
    return is_vulnerable(*locate(play, actor))
