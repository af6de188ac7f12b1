"""Light, sight and fog, and who is told what."""

from delve.games.multiverse import grid, modifiers, states
from delve.games.multiverse.events import Explored, Happened, Happening, Spotted
from delve.games.multiverse.ground import BRAZIER, BRAZIER_LIGHT, painted
from delve.games.multiverse.world import CREATURES, Actor, Play
from delve.kernel.events import Event
from delve.kernel.seats import EVERYONE, REFEREE_ONLY

BURNING_LIGHT = 2
UNSEEN = "Something"


def lit(play: Play) -> int:
    world, ground = play.world, play.world.ground
    if not world.dark:
        return ground.inside
    light = 0
    for brazier in grid.squares(ground.of[BRAZIER]):
        light |= ground.view(brazier, 1, BRAZIER_LIGHT)
    for actor in world.actors.values():
        # A light that somebody Hidden carries is shuttered.
        if (actor.fate is None or actor.corpse) and not actor.condition("hidden"):
            glow = [play.content.items[gear.item].light for gear in actor.gear if not gear.useless]
            if radius := max([BURNING_LIGHT * bool(actor.condition("burning")), *glow]):
                light |= ground.view(actor.square, actor.size, radius)
    return light


def field(play: Play, actor: Actor, light: int) -> int:
    """The squares that an actor perceives. Those next to it need no eyes."""
    if states.senseless(actor) or actor.kind.nature == "object":
        return 0
    ground = play.world.ground
    near = ground.view(actor.square, actor.size, 1)
    if actor.below or actor.condition("blinded"):
        return near
    return near | ground.view(actor.square, actor.size) & (ground.inside if actor.kind.darkvision else light)


def hidden_from(play: Play, actor: Actor, observer: Actor) -> bool:
    hiding = actor.condition("hidden")
    if hiding is None or actor.side == observer.side:
        return False
    return "awareness" in observer.kind.lacks or hiding.amount >= modifiers.defense(play, observer, "awareness").total


def perceives(play: Play, observer: Actor, squares: int, actor: Actor) -> bool:
    """Given the observer's `field`."""
    in_view = squares & actor.body and (not actor.below or states.within(play, observer, actor, grid.SIGHT))
    return bool(in_view) and not hidden_from(play, actor, observer)


def _fields(play: Play) -> list[tuple[Actor, int]]:
    light = lit(play)
    return [(actor, field(play, actor, light)) for actor in play.world.present if actor.role != CREATURES]


def party_field(play: Play) -> int:
    """With the walls that bound it."""
    return _with_walls(play, _fields(play))


def _with_walls(play: Play, fields: list[tuple[Actor, int]]) -> int:
    union = 0
    for actor, squares in fields:
        union |= squares | actor.body
    return union | grid.spread(union) & play.world.ground.opaque


def look(play: Play) -> None:
    """Bring what the party knows up to date. Call it after anything that could change who sees what."""
    world = play.world
    if world.phase not in ("setup", "fighting"):
        return
    fields = _fields(play)
    in_view = _with_walls(play, fields)
    if in_view & ~world.explored:
        world.explored |= in_view
        play.tell(EVERYONE, Explored())
    if world.chart != world.terrain:
        _redraw_chart(play, in_view)
    world.seen = [
        actor.id
        for actor in world.actors.values()
        if actor.role != CREATURES
        or actor.for_players
        or (actor.body & in_view and any(perceives(play, eyes, squares, actor) for eyes, squares in fields))
    ]
    for actor in map(world.actors.__getitem__, world.seen):
        actor.alert = True
        if not actor.named:
            _introduce(play, actor)


def _redraw_chart(play: Play, in_view: int) -> None:
    world = play.world
    for y, (known, true) in enumerate(zip(world.chart, world.terrain, strict=True)):
        for x in range(len(true) if known != true else 0):
            if known[x] != true[x] and grid.has(in_view, grid.at(x, y)):
                world.chart = painted(world.chart, grid.at(x, y), true[x])


def _introduce(play: Play, actor: Actor) -> None:
    """Creatures are numbered only as they are seen, so that no number is missing."""
    names = play.world.names
    names.append(actor.name)
    number = names.count(actor.name)
    actor.name, actor.named = f"{actor.name} {number}" if number > 1 else actor.name, True
    play.tell(EVERYONE, Spotted(actor.name, actor.kind.icon, actor.kind.text if number == 1 else ""))


def seen(play: Play, actor: Actor) -> bool:
    return actor.role != CREATURES or actor.id in play.world.seen


def name(play: Play, actor: Actor, beside: Actor | None = None) -> str:
    """An actor's name in an event. If the party sees only the other actor in it, this one goes unnamed."""
    return UNSEEN if beside and seen(play, beside) and not seen(play, actor) else actor.name


def tell(play: Play, actor: Actor, event: Event, other: Actor | None = None) -> None:
    witnessed = seen(play, actor) or (other is not None and seen(play, other))
    play.tell(EVERYONE if witnessed else REFEREE_ONLY, event)


def note(play: Play, actor: Actor, what: Happening, other: str = "") -> None:
    tell(play, actor, Happened(actor.name, what, other))


def known_to(play: Play, actor: Actor) -> list[Actor]:
    """Those on the map whom its player may reckon with. The Delve Master's creatures know all who are not Hidden."""
    world = play.world
    on_the_map = (other for other in world.actors.values() if other.fate is None or other.corpse)
    if actor.for_players:
        return [other for other in on_the_map if seen(play, other)]
    return [other for other in on_the_map if not hidden_from(play, other, actor)]
