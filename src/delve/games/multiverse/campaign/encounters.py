"""This module sets an encounter up, and clears it away."""

from collections.abc import Iterable, Iterator
from typing import Annotated, ClassVar

from msgspec import Meta

from delve.games.multiverse.campaign import encounter_flow, free_actions, lobby
from delve.games.multiverse.combat import falling, pathfinding, rounds
from delve.games.multiverse.entries.adventures import Site
from delve.games.multiverse.entries.combat import SQUARES, Creature, Encounter, Placing, Side, Style
from delve.games.multiverse.heroes import to_actor
from delve.games.multiverse.map import generator, grid, wall_edits
from delve.games.multiverse.map.terrain import FLOOR, TERRAINS, WALL
from delve.games.multiverse.model.events import Opened
from delve.games.multiverse.model.world import CALLS, CREATURES, NOWHERE, Actor, HeldState, Play, RollFrame, Spot, Trap
from delve.games.multiverse.stats import vision
from delve.kernel.prompts import Answer, Option, Prompt, Refusal, Roll
from delve.kernel.salt import SALT
from delve.kernel.seats import EVERYONE, PARTY

MAX_ACTORS = 80
STARTING_HIDE_TOTAL = 30
"""A creature that starts Hidden has this Hide total, so only a Seek finds it."""
Several = Annotated[int, Meta(ge=0, le=12)]


def add_creature(play: Play, kind: Creature, side: Side, square: int, hidden: bool = False) -> Actor:
    actor = to_actor.from_creature(play, kind, side, CREATURES)
    actor.square = square
    if hidden:
        actor.conditions.append(HeldState(state="hidden", amount=STARTING_HIDE_TOTAL))
    play.world.actors[actor.id] = actor
    falling.make_room(play, actor)
    return actor


class Choose(Answer, tag="choose", frozen=True):
    sets_out: ClassVar[bool] = True
    encounter: str

    def apply(self, play: Play, role: str) -> None:
        play.push(SetupRoll(self.encounter))


class Improvise(Answer, tag="improvise", frozen=True, kw_only=True):
    """This starts a fight against up to three kinds of creature, on generated ground or in the party's site."""

    sets_out: ClassVar[bool] = True
    style: Style
    dark: bool = False
    first: str
    first_count: Several
    second: str = ""
    second_count: Several = 0
    third: str = ""
    third_count: Several = 0

    def apply(self, play: Play, role: str) -> None:
        foes = (*[self.first] * self.first_count, *[self.second] * self.second_count, *[self.third] * self.third_count)
        if reason := why_not_begin(play):
            raise Refusal(reason)
        if not foes or not set(foes) <= set(play.content.creatures):
            raise Refusal("Pick at least one creature from the list.")
        if sum(SQUARES[play.content.creatures[foe].size] ** 2 for foe in foes) > generator.ROOM_FOR_FOES:
            raise Refusal("So many large creatures would not fit on the ground. Pick fewer.")
        if play.world.journey:
            return encounter_flow.improvise(play, self.style, self.dark, foes)
        return play.push(SetupRoll(None, self.style, self.dark, foes))


class SetupRoll(RollFrame, tag="arranging", frozen=True):
    encounter: str | None
    style: Style = "ruin"
    dark: bool = False
    foes: tuple[str, ...] = ()

    def dice(self, play: Play) -> tuple[str, Roll]:
        return CALLS, SALT

    def on_rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        play.world.salt = faces[0]
        if self.encounter:
            set_up(play, play.content.encounters[self.encounter])
        else:
            announce(play, f"A fight in the {self.style}", "")
            generate(play, self.style, self.dark, [Placing(creature=foe) for foe in self.foes])
        vision.update_visibility(play)


def announce(play: Play, title: str, text: str) -> None:
    world = play.world
    world.phase, world.title, world.text = "setup", title, text
    play.emit(EVERYONE, Opened(title, text))


def set_up(play: Play, encounter: Encounter) -> None:
    announce(play, encounter.name, encounter.text)
    lay_out(play, encounter)


def generate(play: Play, style: Style, dark: bool, foes: Iterable[Placing]) -> list[Actor]:
    rows, west, east = generator.generate(play.world.rng(), style)
    clear_away(play)
    play.world.terrain = play.world.chart = rows
    play.world.dark = dark
    place_party(play, [grid.at(*west)])
    return gather(play, foes, grid.at(*east))


def gather(play: Play, foes: Iterable[Placing], square: int) -> list[Actor]:
    """Place as many of the foes as there is room for around a square, and return them."""
    world, gathered = play.world, []
    kinds = (
        (play.content.creatures[foe.creature], foe) for foe in foes if foe.creature and party_is_large_enough(play, foe)
    )
    for kind, placing in sorted(kinds, key=lambda pair: -SQUARES[pair[0].size]):
        size = SQUARES[kind.size]
        room = world.ground.fits(world.ground.firm & ~pathfinding.bodies(world.present), size)
        if room and len(world.actors) < MAX_ACTORS:
            nearest = pathfinding.nearest(play, square, room & generator.walk_from(world.ground, square, size) or room)
            gathered.append(add_creature(play, kind, placing.side, nearest, placing.hidden))
            gathered[-1].alert = True
    return gathered


def party_is_large_enough(play: Play, placing: Placing) -> bool:
    """Say whether the party is large enough for this placing.

    A Hero counts as 1, plus a third for each level after 1.
    """
    return placing.heroes <= max(1, sum(2 + hero.kind.level for hero in play.world.heroes) // 3)


def lettered_squares(plan: Encounter | Site) -> list[tuple[str, int]]:
    rows = enumerate(plan.map.split())
    return [(sign, grid.at(x, y)) for y, row in rows for x, sign in enumerate(row) if sign not in TERRAINS]


def lay_ground(play: Play, plan: Encounter | Site) -> None:
    clear_away(play)
    world, doors = play.world, [sign for sign, placing in plan.key.items() if placing.secret_door]
    world.terrain = world.chart = tuple(
        "".join(sign if sign in TERRAINS else WALL if sign in doors else FLOOR for sign in row)
        for row in plan.map.split()
    )
    world.walls, world.windows, world.doorways = wall_edits.laid_out(plan)
    world.dark, world.lights, world.picture = plan.dark, plan.lights, plan.picture
    world.explored = world.ground.inside * plan.charted


def lay_out(play: Play, plan: Encounter | Site) -> None:
    lay_ground(play, plan)
    place_party(play, [square for sign, square in lettered_squares(plan) if sign == "@"])
    for sign, square in lettered_squares(plan):
        placing = plan.key.get(sign)
        if placing is None or not party_is_large_enough(play, placing):
            continue
        if placing.creature:
            actor = add_creature(play, play.content.creatures[placing.creature], placing.side, square, placing.hidden)
            actor.alert, actor.band = plan.charted, placing.band or ""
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
    world.actors = {actor.id: actor for actor in world.party if actor.hero or not lobby.gone_for_good(actor)}
    for actor in world.party:
        actor.fate = actor.fate if lobby.gone_for_good(actor) else None
        actor.conditions = [condition for condition in actor.conditions if condition.state != "hidden"]
        actor.square = actor.below = 0
    world.terrain = world.chart = NOWHERE
    world.traps, world.spots, world.dormant, world.seen, world.picture = [], [], [], [], ""
    world.walls = world.windows = world.doorways = world.lights = ()
    world.names, world.explored, world.dark = [actor.name for actor in world.party], 0, False


def stand_down(play: Play) -> None:
    """Reset the world after an encounter. The Heroes keep their wounds, gear and spent pools."""
    world = play.world
    for actor in world.party:
        actor.fate = actor.fate if lobby.gone_for_good(actor) else None
    world.title, world.text, world.outcome = "", "", None
    world.round, world.retreating, world.stage = 0, False, "adversaries"


class Begin(Answer, tag="begin", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        free_actions.grant(play)
        play.push(free_actions.Opening(), rounds.NewRound())


class MoveOn(Answer, tag="move_on", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        if play.world.journey:
            return encounter_flow.resume(play)
        stand_down(play)
        clear_away(play)
        play.world.phase = "gathering"
        return None


def why_not_begin(play: Play) -> str | None:
    world = play.world
    seated = (actor for actor in world.party if actor.hero and not actor.replaced)
    if world.journey is None and any(map(lobby.gone_for_good, seated)):
        return "Bring in another Hero for each who has died, or lay them to rest."
    return None if any(hero.hits for hero in world.heroes) else "The party needs a Hero who is fit to fight."


def prompts(play: Play, *others: Option) -> Iterator[Prompt]:
    """Yield the party's prompt before the first round, or after the last."""
    if play.world.phase == "ended":
        yield Prompt(PARTY, "ended", options=(Option(MoveOn()),))
    else:
        yield Prompt(PARTY, "setup", options=(Option(Begin()), *others))
