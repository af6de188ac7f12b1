"""This module lays out, saves and restores a site's map. It finds paths on it, and says who has noticed whom."""

from delve.games.multiverse.adventure import alarm, foe_bands
from delve.games.multiverse.combat import falling, pathfinding
from delve.games.multiverse.encounter import placement
from delve.games.multiverse.entries.adventures import Feature, Site
from delve.games.multiverse.map import grid, wall_edits
from delve.games.multiverse.map.terrain import BRAZIER, DOOR, DROP
from delve.games.multiverse.model.world import CREATURES, Actor, Play, SavedSite, Spot
from delve.games.multiverse.party import membership
from delve.games.multiverse.stats import positions, states, vision

NOTICE_RANGE, SNEAKING_RANGE, AMBUSH_RANGE = 8, 4, 3
"""A creature notices Heroes that it perceives within these ranges: as a rule, when they sneak, and when it is Hidden.
"""
FARTHEST = 2000


def enter(play: Play, site: Site) -> None:
    world, journey = play.world, play.world.current_adventure
    left = journey.sites.pop(journey.at, None)
    world.phase = "exploring"
    if left is None:
        placement.lay_out(play, site)
        for id, band in journey.adventure.bands.items():
            foe_bands.name_leader(band, [actor for actor in world.present if actor.band == id], site.key.values())
        for id in dict.fromkeys(placing.band for placing in site.key.values() if placing.band):
            alarm.count_heroes(play, id)
        features: tuple[Feature, ...] = (*site.ways, *site.obstacles, *site.people)
        for letter, square in placement.lettered_squares(site):
            if marks := [feature.notice for feature in features if feature.at == letter]:
                world.spots.append(Spot(letter, square, max(marks), found=not max(marks)))
    else:
        placement.lay_ground(play, site)
        world.terrain, world.chart, world.explored = left.terrain, left.chart, left.explored
        world.covered = left.covered
        if left.thin_walls:
            world.walls, world.windows, world.doorways = left.thin_walls
        world.traps, world.spots, world.names = left.traps, left.spots, left.names
        world.actors |= {actor.id: actor for actor in left.creatures}
        placement.place_party(play, [square for sign, square in placement.lettered_squares(site) if sign == "@"])
    world.actors = {id: actor for id, actor in world.actors.items() if not _dealt_with(play, actor)}


def _dealt_with(play: Play, actor: Actor) -> bool:
    return actor.side == "adversaries" and actor.band in play.world.current_adventure.flags


def leave(play: Play) -> None:
    world = play.world
    creatures = [actor for actor in world.present if actor.role == CREATURES]
    left = SavedSite(world.terrain, world.chart, world.explored, world.traps, world.spots, creatures, world.names)
    left.covered = world.covered
    site, thin_walls = world.current_adventure.scene, (world.walls, world.windows, world.doorways)
    if isinstance(site, Site) and thin_walls != wall_edits.laid_out(site):
        left.thin_walls = thin_walls
    world.current_adventure.sites[world.current_adventure.at] = left


def stand_guard(play: Play, site: Site) -> None:
    """Send a site's bands back to their posts once they have driven the party off. Any that came by chance move on."""
    world, posts = (
        play.world,
        [(site.key[sign], square) for sign, square in placement.lettered_squares(site) if sign in site.key],
    )
    fighters = [
        actor for actor in world.present if actor.role == CREATURES and actor.band in world.current_adventure.engaged
    ]
    for actor in fighters:
        del world.actors[actor.id]
    for actor in fighters:
        if post := next(
            (post for post in posts if (post[0].band, post[0].creature) == (actor.band, actor.kind.id)), None
        ):
            posts.remove(post)
            actor.square, actor.below, world.actors[actor.id] = post[1], 0, actor
            falling.make_room(play, actor)


def regroup(play: Play) -> None:
    """Gather the party around its leader, on ground that it knows."""
    world, party = play.world, membership.marching_order(play)
    if not party:
        return
    party[0].below = 0
    falling.make_room(play, party[0])
    taken = pathfinding.bodies([party[0], *(actor for actor in world.present if actor.role == CREATURES)])
    for actor in party[1:]:
        room = world.ground.fits(world.ground.firm & ~taken & ~found_traps(play), actor.size)
        actor.square, actor.below = pathfinding.nearest(play, party[0].square, room & world.explored or room), 0
        taken |= actor.body


def found_traps(play: Play) -> int:
    return sum({1 << trap.square for trap in play.world.traps if trap.found})


def creatures_in_sight(play: Play) -> list[Actor]:
    return [actor for actor in play.world.present if actor.role == CREATURES and vision.seen(play, actor)]


def foes_in_sight(play: Play) -> list[Actor]:
    return [
        actor for actor in creatures_in_sight(play) if actor.side == "adversaries" and actor.kind.nature != "object"
    ]


def move_costs(play: Play) -> pathfinding.MoveCosts:
    """Return the party's move costs in a site.

    Given time, it swims, edges round pits and found traps, and climbs over things, but it cannot stop on those squares.
    """
    ground, seen = vision.charted(positions.of(play)), creatures_in_sight(play)
    clear = ground.clear | ground.of[DOOR]
    way = clear & ~(ground.of[DROP] | ground.of[BRAZIER] | pathfinding.bodies(foes_in_sight(play)))
    easy = way & (ground.firm | ground.of[DOOR]) & ~found_traps(play) & ~pathfinding.bodies(seen)
    return pathfinding.on_foot(ground, easy, way & ~easy)


def path_to(play: Play, wanted: int) -> list[int] | None:
    leader, terms = membership.leader(play), move_costs(play)
    if leader is None:
        return None
    flood = pathfinding.Flood(leader.square, terms, FARTHEST, until=wanted & terms.room)
    goal = flood.layers[-1] & wanted & terms.room
    return flood.path(next(grid.squares(goal))) if goal else None


def fringe(play: Play) -> int:
    """Return the closed doors and the open ground that lie beside the fog."""
    ground = vision.charted(positions.of(play))
    return vision.fringe(play) & (ground.clear | ground.of[DOOR])


def _noticed_from(actor: Actor) -> int:
    return SNEAKING_RANGE if actor.condition("hidden") else NOTICE_RANGE


def watchers(play: Play) -> list[Actor]:
    """Return the creatures that have noticed the party."""
    party, found = membership.marching_order(play), []
    for actor in play.world.present:
        if actor.side == "adversaries" and states.can_act(actor):
            limit = AMBUSH_RANGE if actor.condition("hidden") else NOTICE_RANGE
            near = [member for member in party if actor.distance(member) <= min(limit, _noticed_from(member))]
            position, figure = positions.locate(play, actor)
            field = vision.perceived_squares(position, figure)
            if any(vision.perceives(position, figure, field, position.figures[other.id]) for other in near):
                found.append(actor)
    return found
