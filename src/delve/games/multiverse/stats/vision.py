"""This module works out light, sight and fog, and who is told what.

1. `lit` gives the squares that have light.
2. `perceived_squares` gives the squares that one actor perceives, and `party_field` joins those of the party.
3. `update_visibility` records what the party sees in the world's `explored`, `chart` and `seen`, and names each new
   creature.
4. `charted`, `known_to` and `seen` answer from that record, so that paths, options and bots use only what is known.
5. `emit_about` and `log_happening` send an event to everyone if the party sees its actor, and otherwise to the referee.
"""

from functools import lru_cache
from itertools import chain, count

from msgspec.structs import replace

from delve.games.multiverse.entries.combat import Light, Wall
from delve.games.multiverse.entries.states import STATES
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import BRAZIER, BRAZIER_LIGHT, OPEN_DOOR, WALL, Ground
from delve.games.multiverse.model.events import Explored, Happened, Happening, Spotted
from delve.games.multiverse.model.memo import memoized
from delve.games.multiverse.model.stat_block import stat_block
from delve.games.multiverse.model.world import CALLS, CREATURES, Actor, Play, World
from delve.games.multiverse.stats import modifiers, states
from delve.kernel.events import Event
from delve.kernel.names import name_key
from delve.kernel.prompts import Prompt
from delve.kernel.seats import EVERYONE, REFEREE_ONLY

UNSEEN = "Something"
FOG = " "
Watchers = dict[str, list[tuple[str, int]]]
"""For each actor who is Hidden or down a hole, this lists who perceives its square, with all their squares."""


def lit(play: Play) -> int:
    world, ground = play.world, play.world.ground
    if not world.dark:
        return ground.inside
    light = _fixed_light(ground, world.lights)
    items = play.content.items
    for actor in world.actors.values():
        radius = 0
        for gear in actor.gear:
            if (glow := items[gear.item].light) > radius and not gear.useless:
                radius = glow
        for condition in actor.conditions:
            if condition.state and (glow := STATES[condition.state].light) > radius:
                radius = glow
        # A light that somebody Hidden carries is shuttered.
        if radius and (actor.fate is None or actor.corpse) and not actor.condition("hidden"):
            light |= ground.view(actor.square, actor.size, radius)
    return light


@lru_cache(maxsize=64)
def _fixed_light(ground: Ground, lights: tuple[Light, ...]) -> int:
    """Return the squares that braziers and the map's own lights reach."""
    light = 0
    for brazier in grid.squares(ground.of[BRAZIER]):
        light |= ground.view(brazier, 1, BRAZIER_LIGHT)
    for x, y, radius in lights:
        if grid.has(ground.inside, grid.at(x, y)):
            light |= ground.view(grid.at(x, y), 1, min(radius, grid.SIGHT))
    return light


def perceived_squares(play: Play, actor: Actor, light: int) -> int:
    """Return the squares that an actor perceives. It needs no eyes for those next to it."""
    return _unfogged(play.world, actor, _field(play.world.ground, actor, light))


def _unfogged(world: World, actor: Actor, squares: int) -> int:
    """Take painted fog out of what one of the party perceives. The Delve Master's creatures see through it."""
    return squares & (~world.covered | actor.body) if world.covered and actor.for_players else squares


def _field(ground: Ground, actor: Actor, light: int) -> int:
    if (actor.conditions and states.is_unconscious(actor)) or actor.kind.nature == "object":
        return 0
    if actor.below or (actor.conditions and actor.condition("blinded")):
        return ground.view(actor.square, actor.size, 1)
    view = ground.view(actor.square, actor.size)
    return (
        view
        if actor.kind.darkvision or light == ground.inside
        else ground.view(actor.square, actor.size, 1) | view & light
    )


@memoized
def sight(play: Play, actor: Actor) -> int:
    """Return the actor's `perceived_squares` in the present light."""
    ground = play.world.ground
    return _unfogged(play.world, actor, _field(ground, actor, lit(play) if play.world.dark else ground.inside))


def hidden_from(play: Play, actor: Actor, observer: Actor) -> bool:
    hiding = actor.conditions and actor.condition("hidden")
    if not hiding or actor.side == observer.side:
        return False
    if "awareness" in observer.kind.lacks:
        return True
    block = stat_block(play, observer)
    if hiding.amount >= modifiers.defense_of(block, "awareness", False, False, ()).total:
        return True
    # Being outnumbered lowers the defense. It is slow to find out, and so is asked only when it would decide.
    lowered = modifiers.defense_of(block, "awareness", True, False, ()).total
    return hiding.amount >= lowered and states.outnumbered(play, observer)


def perceives(play: Play, observer: Actor, squares: int, actor: Actor) -> bool:
    """Say whether the observer perceives the actor. `squares` is the observer's `perceived_squares`."""
    in_view = squares & actor.body and (not actor.below or states.within(play, observer, actor, grid.SIGHT))
    return bool(in_view) and not hidden_from(play, actor, observer)


def _fields(play: Play) -> list[tuple[Actor, int]]:
    world = play.world
    ground = world.ground
    light = lit(play) if world.dark else ground.inside
    fields = [
        (actor, _field(ground, actor, light))
        for actor in world.actors.values()
        if actor.role != CREATURES and not actor.fate
    ]
    return [(actor, squares & (~world.covered | actor.body)) for actor, squares in fields] if world.covered else fields


def party_field(play: Play) -> int:
    """Return the squares that the party perceives, with the walls and doorways that bound them."""
    return _with_walls(play, _fields(play))


def _with_walls(play: Play, fields: list[tuple[Actor, int]]) -> int:
    union = 0
    for actor, squares in fields:
        union |= squares | actor.body
    ground = play.world.ground
    return union | ground.around(union) & (ground.opaque | ground.of[OPEN_DOOR]) & ~play.world.covered


@lru_cache(maxsize=64)
def fogged(chart: tuple[str, ...], explored: int) -> tuple[str, ...]:
    bits = bin(explored)[:1:-1].ljust(len(chart) * grid.ROW, "0")
    return tuple(
        "".join([sign if bit == "1" else FOG for sign, bit in zip(row, bits[y * grid.ROW :], strict=False)])
        for y, row in enumerate(chart)
    )


@lru_cache(maxsize=32)
def _found(
    chart: tuple[str, ...], explored: int, ground: Ground, doorways: tuple[Wall, ...]
) -> tuple[tuple[Wall, ...], tuple[Wall, ...]]:
    """Return the thin walls and the windows that the party knows of. A door counts as shut until they see it open."""
    known = ground.barriers.known(explored, Ground(chart).opaque, doorways) if ground.barriers else ()
    opaque = {piece.wall for piece in ground.walls.pieces} if ground.walls else set()
    return tuple(barrier for barrier in known if barrier in opaque), tuple(
        barrier for barrier in known if barrier not in opaque
    )


@lru_cache(maxsize=64)
def _walled_in(chart: tuple[str, ...], explored: int, true: Ground | None, doorways: tuple[Wall, ...]) -> Ground:
    rows = tuple(row.replace(FOG, WALL) for row in fogged(chart, explored))
    return Ground(rows, *_found(chart, explored, true, doorways)) if true else Ground(rows)


def charted(play: Play) -> Ground:
    """Return the map as the party last saw it. Fog counts as wall, so that no path or line tells what is under it."""
    world, ground = play.world, play.world.ground
    if world.explored == ground.inside and world.chart == world.terrain and not ground.barriers:
        return ground
    return _walled_in(world.chart, world.explored, ground if ground.barriers else None, world.doorways)


def known_barriers(play: Play) -> tuple[tuple[Wall, ...], tuple[Wall, ...]]:
    """Return the thin walls and the windows that the party knows of."""
    world = play.world
    return _found(world.chart, world.explored, world.ground, world.doorways)


def fringe(play: Play) -> int:
    """Return the explored squares from which a step may lead onto unexplored ground, but for painted fog."""
    ground, explored = charted(play), play.world.explored
    return ground.bordering(ground.inside & ~explored & ~play.world.covered) & explored


@memoized
def known_view(play: Play, actor: Actor, distance: int) -> int:
    """Return the squares within a distance to which the actor's player knows that it has a line."""
    true = play.world.ground.view(actor.square, actor.size, distance)
    if not actor.for_players:
        return true
    mapped = charted(play).view(actor.square, actor.size, distance)
    return (mapped | true & sight(play, actor)) & party_field(play)


def on_the_map(actor: Actor) -> bool:
    return actor.fate in (None, "surrendered") or actor.corpse


def update_visibility(play: Play) -> None:
    """Bring what the party knows up to date. `campaign.dispatcher` does this between frames."""
    world = play.world
    if world.phase not in ("exploring", "setup", "fighting"):
        return
    outlook, last = _outlook(world), world.kept.get("looked")
    if last and last[0] == outlook and (not last[1] or _seen_as_before(play, last[1])):
        return
    fields, perceived = _fields(play), 0
    for _, squares in fields:
        perceived |= squares
    settled = _is_all_charted(world) or not _map_out(play, fields)
    visible, doubtful = [], Watchers()
    for actor in world.actors.values():
        if actor.role != CREATURES or (actor.puppeteer and actor.for_players):
            in_sight = True
        elif actor.fate and not on_the_map(actor):
            in_sight = actor.id in world.seen
        elif actor.below or (actor.conditions and actor.condition("hidden")):
            # Whether it stays Hidden turns on Awareness Defense, and so on more than the outlook holds.
            body = actor.body
            if watchers := [(eyes.id, squares) for eyes, squares in fields if squares & body]:
                doubtful[actor.id] = watchers
            in_sight = _spotted(play, actor, watchers)
        else:
            in_sight = actor.body & perceived != 0
        if in_sight:
            visible.append(actor)
    before, world.seen = world.seen, [actor.id for actor in visible]
    for actor in visible:
        if not (actor.alert and actor.named):
            actor.alert, settled = True, False
            if not actor.named:
                _introduce(play, actor)
    world.kept["looked"] = (outlook, doubtful) if settled and before == world.seen else None


def may_reveal_more(play: Play, mover: Actor) -> bool:
    """Say whether the squares that a mover passes could leave the party knowing more than its last square would."""
    world = play.world
    if not all(actor.alert and actor.named for actor in world.actors.values() if actor.role == CREATURES):
        return True
    return (mover.role != CREATURES or world.dark) and not _is_all_charted(world)


def _is_all_charted(world: World) -> bool:
    return world.explored == world.ground.inside and world.chart == world.terrain and not world.covered


def _spotted(play: Play, actor: Actor, watchers: list[tuple[str, int]]) -> bool:
    return any(perceives(play, play.world.actors[watcher], squares, actor) for watcher, squares in watchers)


def _seen_as_before(play: Play, doubtful: Watchers) -> bool:
    world = play.world
    return all(_spotted(play, world.actors[id], watchers) == (id in world.seen) for id, watchers in doubtful.items())


def _outlook(world: World) -> object:
    """Return what `update_visibility` reads. While it stays the same, only those in `Watchers` can come or go.

    This is built after every frame, so it copies no more than it must.
    """
    actors = world.actors.values()
    return (
        world.terrain,
        world.walls,
        world.windows,
        world.chart,
        world.explored,
        world.covered,
        world.seen[:],
        world.dark
        and (
            world.lights,
            [len(actor.gear) for actor in actors],
            [gear.useless or gear.item for actor in actors for gear in actor.gear],
        ),
        [
            (
                actor.id,
                actor.kind,
                actor.square,
                actor.below,
                actor.fate,
                actor.role,
                actor.puppeteer,
                actor.alert and actor.named,
                actor.conditions[:] if actor.conditions else None,
            )
            for actor in actors
        ],
    )


def _map_out(play: Play, fields: list[tuple[Actor, int]]) -> bool:
    """Add what is in view to the party's map, and say whether that changed it."""
    world, in_view = play.world, _with_walls(play, fields)
    before = world.explored, world.chart
    if world.covered:
        # Fog lifts from under anybody who is put in it. Nothing else that maps ground can get past it.
        world.covered &= ~in_view
        world.explored &= ~world.covered
    if in_view & ~world.explored:
        world.explored |= in_view
        play.emit(EVERYONE, Explored())
    if world.chart != world.terrain:
        redraw_chart(play, in_view)
    return before != (world.explored, world.chart)


def redraw_chart(play: Play, in_view: int) -> None:
    world = play.world
    world.chart = tuple(
        known
        if known == true
        else "".join((true if grid.has(in_view, grid.at(x, y)) else known)[x] for x in range(len(true)))
        for y, (known, true) in enumerate(zip(world.chart, world.terrain, strict=True))
    )


def _introduce(play: Play, actor: Actor) -> None:
    """Name a creature and announce it. Creatures are numbered only as they are seen, so that no number is missing."""
    first = assign_name(play, actor)
    play.emit(EVERYONE, Spotted(actor.name, actor.kind.icon, actor.kind.text if first else "", actor.boss is not None))


def assign_name(play: Play, actor: Actor) -> bool:
    """Give the actor a name that the party knows nobody by, and say whether it needed no number."""
    world, plain = play.world, actor.name
    others = (other.name for other in (*world.actors.values(), *world.bench) if other.named and other is not actor)
    taken = set(map(name_key, chain(world.names, others)))
    names = chain([plain], (f"{plain} {number}" for number in count(2)))
    actor.name, actor.named = next(name for name in names if name_key(name) not in taken), True
    world.names.append(actor.name)
    return actor.name == plain


def seen(play: Play, actor: Actor) -> bool:
    return actor.role != CREATURES or actor.id in play.world.seen


def mark_unseen(play: Play, prompt: Prompt) -> Prompt:
    """Mark a prompt as unseen if it is about an unseen creature, or asks who goes next, which may be only because of
    one.
    """
    if prompt.role not in (CREATURES, CALLS):
        return prompt
    about = play.world.actors.get(prompt.subject.split("/")[0])
    return replace(prompt, unseen=True) if prompt.kind == "claim" or (about and not seen(play, about)) else prompt


def name(play: Play, actor: Actor, beside: Actor | None = None) -> str:
    """Return an actor's name for an event. If the party sees only the other actor in it, this one goes unnamed."""
    return UNSEEN if beside and seen(play, beside) and not seen(play, actor) else actor.name


def emit_about(play: Play, actor: Actor, event: Event, other: Actor | None = None) -> None:
    witnessed = seen(play, actor) or (other is not None and seen(play, other))
    play.emit(EVERYONE if witnessed else REFEREE_ONLY, event)


def log_happening(play: Play, actor: Actor, what: Happening, other: str = "") -> None:
    emit_about(play, actor, Happened(actor.name, what, other))


@memoized
def known_to(play: Play, actor: Actor) -> list[Actor]:
    """Return those on the map whom the actor's player knows of.

    The Delve Master's creatures know all but the Hidden.
    """
    world = play.world
    standing = [other for other in world.actors.values() if other.fate is None or other.corpse]
    if actor.for_players:
        return [other for other in standing if other.role != CREATURES or other.id in world.seen]
    return [other for other in standing if not (other.conditions and hidden_from(play, other, actor))]
