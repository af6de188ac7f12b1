"""This module walks the party in file over a site's map, under fog.

`Walk` and `Explore` pick a path. Heroes who hold Stealth then roll for it in secret (M60), and `WalkSite` repeats
these steps:

1. Each Hero On Alert rolls in secret for each concealed thing nearby (M57).
2. If a creature has noticed the party (`site_map.watchers`), an encounter begins.
3. If the path has ended or something new has turned up, the walk stops and its time passes.
4. Otherwise the leader opens a door or moves a square, and the others follow.
"""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from delve.games.multiverse.adventure import requirements, site_map
from delve.games.multiverse.campaign import encounter_start, mishaps, stealth, timekeeping
from delve.games.multiverse.combat import actions, concealment, conditions, falling, humanoid, movement, pathfinding
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import DOOR, OPEN_DOOR, painted
from delve.games.multiverse.model.world import CREATURES, Frame, Play, TravelFrame
from delve.games.multiverse.party import membership
from delve.games.multiverse.stats import positions, states, vision
from delve.kernel.prompts import Answer, Option, Refusal

SQUARES_A_MINUTE, SEARCH_MINUTES = 3, 10
ROUNDS_A_SQUARE = conditions.MINUTE // SQUARES_A_MINUTE
ONE_STRETCH = 30


def why_not_walk(play: Play) -> str | None:
    for hero in membership.conscious_heroes(play):
        if "encumbered" in states.own_states(play, hero):
            return f"{hero.name} is carrying too much to move."
    return None


class Walk(Answer, tag="walk", frozen=True):
    voted: ClassVar[bool] = False
    to: Annotated[int, Meta(ge=0, le=grid.ROW * grid.ROW)]

    def apply(self, play: Play, role: str) -> None:
        if reason := why_not_walk(play):
            raise Refusal(reason)
        if not grid.has(play.world.explored, self.to):
            raise Refusal("The party has not seen that ground yet.")
        path = site_map.path_to(play, 1 << self.to)
        path = site_map.path_to(play, vision.charted(positions.of(play)).around(1 << self.to)) if path is None else path
        if not path:
            raise Refusal("The party knows no way there." if path is None else "The party is already there.")
        set_out(play, _short_of_a_spot(play, path))


def _short_of_a_spot(play: Play, path: list[int]) -> list[int]:
    """Cut a path short, so that a party that is sneaking up on something stops as soon as it is at hand."""
    leader, spot = (
        membership.leader(play),
        next((other_spot for other_spot in requirements.known_spots(play) if other_spot.square == path[-1]), None),
    )
    if not (leader and spot and "stealth" in leader.cards) or spot.letter in requirements.letters_here(play):
        return path
    ground = vision.charted(positions.of(play))
    near = ground.view(spot.square, 1, requirements.AT_HAND) & ground.firm & site_map.move_costs(play).room
    return path[: next((count for count, square in enumerate(path, 1) if grid.has(near, square)), None)]


class Explore(Answer, tag="explore", frozen=True):
    """The party walks to the nearest unknown ground, and on from there until something turns up."""

    voted: ClassVar[bool] = False

    def apply(self, play: Play, role: str) -> None:
        set_out(play, _onward(play), onward=True)


def _onward(play: Play) -> list[int]:
    leader = membership.leader(play)
    return (leader and site_map.path_to(play, site_map.fringe(play) & ~leader.body)) or []


def set_out(play: Play, path: list[int], onward: bool = False) -> None:
    play.push(*stealth.rolls(play), WalkSite(tuple(path), _discovery_counts(play), onward))


def _discovery_counts(play: Play) -> tuple[int, ...]:
    """Return counts of what the party has found. They change when there is something to stop for."""
    world = play.world
    spots = (spot for spot in requirements.known_spots(play) if requirements.features(play, spot.letter))
    found = (sum(spot.door and spot.found for spot in world.spots), sum(trap.found for trap in world.traps))
    return (*found, len(world.traps), sum(1 for _ in spots), len(world.names))


class Exposed(Frame, tag="exposed", frozen=True):
    """This frame checks who notices the party after somebody stops sneaking, or after this `actor` makes a noise."""

    actor: str | None = None

    def run(self, play: Play) -> None:
        world = play.world
        if world.phase != "exploring" or not membership.conscious_heroes(play):
            return
        if self.actor in world.actors:
            conditions.end(play, world.actors[self.actor], "hidden")
        if noticing := site_map.watchers(play):
            encounter_start.engage(play, noticing)


class WalkSite(TravelFrame, tag="roaming", frozen=True):
    """This frame walks the party a square at a time.

    Before each, Heroes On Alert and the site's creatures get to look.
    """

    path: tuple[int, ...]
    news: tuple[int, ...]
    onward: bool = False
    steps: int = 0

    def run(self, play: Play) -> None:
        world, leader = play.world, membership.leader(play)
        if leader is None:
            return
        for hero in membership.conscious_heroes(play):
            if roll := concealment.next_alert_roll(play, hero):
                play.push(*roll, self)
                return
        if noticing := site_map.watchers(play):
            encounter_start.engage(play, noticing)
            return
        path = self.path or (tuple(_onward(play)) if self.onward and self.steps < ONE_STRETCH else ())
        stops = (
            (world.ground.firm | world.ground.of[DOOR])
            & ~site_map.found_traps(play)
            & ~pathfinding.bodies(site_map.creatures_in_sight(play))
        )
        index = next((index for index, square in enumerate(path) if grid.has(stops, square)), None)
        if index is None or _discovery_counts(play) != self.news:
            if self.steps:
                play.push(timekeeping.PassTime(1 + self.steps // SQUARES_A_MINUTE, rounds_counted=True))
        elif world.ground.sign(path[index]) == DOOR:
            world.terrain = painted(world.terrain, path[index], OPEN_DOOR)
            vision.log_happening(play, leader, "opens")
            play.push(replace(self, path=path, steps=self.steps + 1))
        else:
            play.push(replace(self, path=path[index + 1 :], steps=self.steps + index + 1))
            conditions.expire_timed(play, ROUNDS_A_SQUARE * (index + 1))
            _step(play, path[index])


def _step(play: Play, square: int) -> None:
    """Move the leader to a square. Each of the others takes the place of the one in front."""
    world, party = play.world, membership.marching_order(play)
    if met := next(
        (actor for actor in world.present if actor.role == CREATURES and grid.has(actor.body, square)), None
    ):
        actions.unhide(play, met)
        vision.log_happening(play, party[0], "bumps", met.name)
        if met.side == "adversaries" and met.kind.nature != "object":
            encounter_start.engage(play, [met])
        return
    for actor, vacated in zip(party[1:], [member.square for member in party if member.square != square], strict=False):
        actor.square = vacated
    party[0].square = square
    for actor in (member for member in party if member.size > 1):
        falling.make_room(play, actor)
    if any(grid.has(party[0].body, trap.square) for trap in world.traps):
        play.push(mishaps.Recovering())
    movement.arrive(play, party[0], square)


class Search(Answer, tag="search", frozen=True):
    """A Hero searches, which is a Seek and takes ten minutes."""

    voted: ClassVar[bool] = False
    actor: str

    def apply(self, play: Play, role: str) -> None:
        requirements.note_done(play, "search")
        play.push(timekeeping.PassTime(SEARCH_MINUTES))
        humanoid.Seek().do(play, play.world.actors[self.actor])


class Lead(Answer, tag="lead", frozen=True):
    actor: str

    def apply(self, play: Play, role: str) -> None:
        old, new = membership.leader(play), play.world.actors[self.actor]
        play.world.current_adventure.leader = new.id
        if old:
            old.square, new.square = new.square, old.square


class Attack(Answer, tag="attack", frozen=True):
    """The party confronts foes who have not noticed it."""

    def apply(self, play: Play, role: str) -> None:
        encounter_start.engage(play, site_map.foes_in_sight(play))


def options(play: Play) -> Iterator[Option]:
    leader, here = membership.leader(play), requirements.letters_here(play)
    if leader is None:
        return
    if site_map.foes_in_sight(play):
        yield Option(Attack())
    for spot in requirements.known_spots(play):
        if (
            spot.letter not in here
            and requirements.features(play, spot.letter)
            and site_map.path_to(play, 1 << spot.square)
        ):
            yield Option(Walk(spot.square), barred=why_not_walk(play))
    explored = None if _onward(play) else "The party has seen all that it can get to."
    yield Option(Explore(), barred=why_not_walk(play) or explored)
    yield from (Option(Search(hero.id)) for hero in membership.able_heroes(play))
    yield from (Option(Lead(hero.id), on=hero is leader) for hero in membership.conscious_heroes(play))
