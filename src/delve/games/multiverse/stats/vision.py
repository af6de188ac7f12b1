"""This module works out light, sight and fog, and who is told what.

Steps 1, 2 and 4 are functions of a frozen `Position`.

1. `lit` gives the squares that have light.
2. `perceived_squares` gives the squares that one actor perceives, and `party_field` joins those of the party.
3. `update_visibility` records what the party sees in the world's `explored`, `chart` and `seen`, and names each new
   creature.
4. `charted`, `known_to` and `seen` answer from that record, so that paths, options and bots use only what is known.
5. `emit_about` and `log_happening` send an event to everyone if the party sees its actor, and otherwise to the referee.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, count

from msgspec.structs import replace

from delve.games.multiverse.entries.combat import Light, Wall
from delve.games.multiverse.entries.states import STATES
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import BRAZIER, BRAZIER_LIGHT, OPEN_DOOR, WALL, Ground
from delve.games.multiverse.model.events import Explored, Happened, Happening, Spotted
from delve.games.multiverse.model.stat_block import MAX_BLOCKS, StatBlock
from delve.games.multiverse.model.world import CALLS, CREATURES, Actor, Placed, Play, World
from delve.games.multiverse.stats import modifiers, positions
from delve.games.multiverse.stats.positions import RECENT, Figure, Position
from delve.kernel.events import Event
from delve.kernel.names import name_key
from delve.kernel.prompts import Prompt
from delve.kernel.seats import EVERYONE, REFEREE_ONLY

UNSEEN = "Something"
FOG = " "


@lru_cache(maxsize=RECENT)
def lit(position: Position) -> int:
    ground = position.ground
    if not position.dark:
        return ground.inside
    light = _fixed_light(ground, position.lights)
    for figure in position.standing:
        # A light that somebody Hidden carries is shuttered.
        if (radius := _glow(figure.block)) and not figure.hiding:
            light |= ground.view(figure.square, figure.size, radius)
    return light


@lru_cache(maxsize=MAX_BLOCKS)
def _glow(block: StatBlock) -> int:
    """Return how far an actor's gear or states throw light."""
    carried = (block.content.items[gear.item].light for gear in block.gear if not gear.useless)
    return max([0, *carried, *(STATES[held.state].light for held in block.conditions if held.state)])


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


def perceived_squares(position: Position, figure: Figure) -> int:
    """Return the squares that an actor perceives. It needs no eyes for those next to it.

    Painted fog blinds the party, but the Delve Master's creatures see through it.
    """
    squares = figure.in_view
    if position.dark and squares and not figure.kind.darkvision:
        squares = position.ground.view(figure.square, figure.size, 1) | squares & lit(position)
    return squares & (~position.covered | figure.body) if position.covered and figure.for_players else squares


def hidden_from(position: Position, figure: Figure, observer: Figure) -> bool:
    hiding, block = figure.hiding, observer.block
    if not hiding or figure.side == observer.side:
        return False
    if "awareness" in block.kind.lacks:
        return True
    outnumbered = positions.is_outnumbered(position, observer)
    return hiding.amount >= modifiers.defense_of(block, "awareness", outnumbered, False, ()).total


def is_hidden_from(play: Play, actor: Actor, observer: Actor) -> bool:
    return hidden_from(*positions.locate(play, actor), positions.locate(play, observer)[1])


def perceives(position: Position, observer: Figure, squares: int, figure: Figure) -> bool:
    """Say whether the observer perceives the figure. `squares` is the observer's `perceived_squares`."""
    if not squares & figure.body:
        return False
    if figure.below and not positions.within(position.ground, observer, figure, grid.SIGHT):
        return False
    return not (figure.hiding and hidden_from(position, figure, observer))


def _fields(position: Position) -> list[tuple[Figure, int]]:
    """Return each of the party with the squares that it perceives, whoever is playing it."""
    fields = [
        (figure, perceived_squares(position, figure))
        for figure in position.standing
        if figure.role != CREATURES and not figure.fate
    ]
    covered = position.covered
    return [(figure, squares & (~covered | figure.body)) for figure, squares in fields] if covered else fields


def party_field(play: Play) -> int:
    """Return the squares that the party perceives, with the walls and doorways that bound them."""
    return _party_field(positions.of(play))


@lru_cache(maxsize=RECENT)
def _party_field(position: Position) -> int:
    union, ground = 0, position.ground
    for figure, squares in _fields(position):
        union |= squares | figure.body
    return union | ground.around(union) & (ground.opaque | ground.of[OPEN_DOOR]) & ~position.covered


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


def charted(position: Position) -> Ground:
    """Return the map as the party last saw it. Fog counts as wall, so that no path or line tells what is under it."""
    ground = position.ground
    if position.explored == ground.inside and position.chart == ground.rows and not ground.barriers:
        return ground
    return _walled_in(position.chart, position.explored, ground if ground.barriers else None, position.doorways)


def known_barriers(play: Play) -> tuple[tuple[Wall, ...], tuple[Wall, ...]]:
    """Return the thin walls and the windows that the party knows of."""
    world = play.world
    return _found(world.chart, world.explored, world.ground, world.doorways)


def fringe(play: Play) -> int:
    """Return the explored squares from which a step may lead onto unexplored ground, but for painted fog."""
    ground, explored = charted(positions.of(play)), play.world.explored
    return ground.bordering(ground.inside & ~explored & ~play.world.covered) & explored


def known_view(play: Play, actor: Actor, distance: int) -> int:
    """Return the squares within a distance to which the actor's player knows that it has a line."""
    true = play.world.ground.view(actor.square, actor.size, distance)
    if not actor.for_players:
        return true
    position, figure = positions.locate(play, actor)
    mapped = charted(position).view(actor.square, actor.size, distance)
    return (mapped | true & perceived_squares(position, figure)) & _party_field(position)


def on_the_map(actor: Placed) -> bool:
    return actor.fate in (None, "surrendered") or actor.corpse


def update_visibility(play: Play) -> None:
    """Bring what the party knows up to date. `campaign.dispatcher` does this between frames."""
    world = play.world
    if world.phase not in ("exploring", "setup", "fighting"):
        return
    position = positions.of(play)
    if world.kept.get("looked at") is position:
        return
    world.kept["looked at"] = position
    if not _is_all_charted(world):
        _map_out(play, _party_field(position))
    world.seen = _visible(position)
    for id in world.seen:
        actor = world.actors[id]
        if not (actor.alert and actor.named):
            actor.alert = True
            if not actor.named:
                _introduce(play, actor)


def _visible(position: Position) -> tuple[str, ...]:
    fields, perceived, visible = _fields(position), 0, []
    for _, squares in fields:
        perceived |= squares
    for figure in position.figures.values():
        if figure.role != CREATURES or figure.for_players:
            in_sight = True
        elif figure.fate and not on_the_map(figure):
            in_sight = figure.id in position.seen
        elif figure.below or figure.hiding:
            in_sight = any(perceives(position, watcher, squares, figure) for watcher, squares in fields)
        else:
            in_sight = figure.body & perceived != 0
        if in_sight:
            visible.append(figure.id)
    return tuple(visible)


def may_reveal_more(play: Play, mover: Actor) -> bool:
    """Say whether the squares that a mover passes could leave the party knowing more than its last square would."""
    world = play.world
    for actor in world.actors.values():
        if actor.role == CREATURES and not (actor.alert and actor.named):
            return True
    return (mover.role != CREATURES or world.dark) and not _is_all_charted(world)


def _is_all_charted(world: World) -> bool:
    return world.explored == world.ground.inside and world.chart == world.terrain and not world.covered


def _map_out(play: Play, in_view: int) -> None:
    """Add what is in view to the party's map."""
    world = play.world
    if world.covered:
        # Fog lifts from under anybody who is put in it. Nothing else that maps ground can get past it.
        world.covered &= ~in_view
        world.explored &= ~world.covered
    if in_view & ~world.explored:
        world.explored |= in_view
        play.emit(EVERYONE, Explored())
    if world.chart != world.terrain:
        redraw_chart(play, in_view)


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


def seen(play: Play, actor: Placed) -> bool:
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


def known_figures(position: Position, figure: Figure) -> Sequence[Figure]:
    """Return those on the map whom the figure's player knows of.

    The Delve Master's creatures know all but the Hidden.
    """
    if figure.for_players:
        return position.spotted
    if not position.any_hiding:
        return position.standing
    return [other for other in position.standing if not (other.hiding and hidden_from(position, other, figure))]


def known_to(play: Play, actor: Actor) -> list[Actor]:
    """Return the actors of the `known_figures`."""
    actors = play.world.actors
    return [actors[other.id] for other in known_figures(*positions.locate(play, actor))]
