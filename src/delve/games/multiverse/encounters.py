"""Gathering the Heroes, and setting an encounter up."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from delve.games.multiverse import endings, falling, generation, grid, muster, rounds, routes, vision
from delve.games.multiverse.entries import SQUARES, Creature, Encounter, Side
from delve.games.multiverse.events import Opened
from delve.games.multiverse.ground import FLOOR, TERRAINS
from delve.games.multiverse.world import CALLS, CREATURES, SLOTS, Actor, Condition, Play, Throw, Trap
from delve.kernel.luck import SALT
from delve.kernel.prompts import Answer, Name, Option, Prompt, Refusal, Roll
from delve.kernel.seats import EVERYONE, PARTY, REFEREE

MOST_ACTORS = 80
LURKING = 30
"""The Hide total of a creature that starts Hidden. Only a Seek finds it."""
Several = Annotated[int, Meta(ge=0, le=12)]


def companion_role(slot: str) -> str:
    return f"{slot}_companion"


def hero_of(play: Play, slot: str) -> Actor | None:
    return next((actor for actor in play.world.actors.values() if actor.hero and actor.role == slot), None)


def gone_for_good(actor: Actor) -> bool:
    return actor.fate not in (None, "fled", "surrendered")


def _unseat(play: Play, slot: str) -> None:
    """A dead Hero's body stays where it fell, and a companion goes on under the Delve Master."""
    for actor in play.world.party:
        if actor.role in (slot, companion_role(slot)):
            if actor.hero and gone_for_good(actor):
                play.world.fallen.append(actor.kind.id)
            if play.world.phase == "gathering":
                del play.world.actors[actor.id]
                play.world.names = []
            actor.role, actor.hero = CREATURES, False


class Bring(Answer, tag="bring", frozen=True):
    """In the middle of a fight the newcomer arrives where the party did, and acts from the next round."""

    hero: str
    text: Name = ""

    def bare(self) -> "Bring":
        return replace(self, text="")

    def enact(self, play: Play, role: str) -> None:
        world, entry = play.world, play.content.heroes[self.hero]
        _unseat(play, role)
        arrivals = [muster.from_hero(play.content, entry, world.new_id(), role)]
        arrivals[0].name = self.text.strip() or entry.name
        if entry.companion:
            arrivals.append(
                muster.from_creature(play, play.content.creatures[entry.companion], "heroes", companion_role(role))
            )
        for actor in arrivals:
            vision.christen(play, actor)
            world.actors[actor.id] = actor
            if world.phase != "gathering":
                actor.square = world.start
                falling.make_room(play, actor)
            vision.note(play, actor, "joins")


class Retire(Answer, tag="retire", frozen=True):
    slot: str

    def enact(self, play: Play, role: str) -> None:
        if hero := hero_of(play, self.slot):
            vision.note(play, hero, "retires")
        _unseat(play, self.slot)


def add_creature(play: Play, kind: Creature, side: Side, square: int, hidden: bool = False) -> Actor:
    actor = muster.from_creature(play, kind, side, CREATURES)
    actor.square = square
    if hidden:
        actor.conditions.append(Condition(state="hidden", amount=LURKING))
    play.world.actors[actor.id] = actor
    falling.make_room(play, actor)
    return actor


class Choose(Answer, tag="choose", frozen=True):
    encounter: str

    def enact(self, play: Play, role: str) -> None:
        play.push(Arranging(self.encounter))


class Improvise(Answer, tag="improvise", frozen=True, kw_only=True):
    """A fight on generated ground, against up to three kinds of creature."""

    style: generation.Style
    dark: bool = False
    first: str
    first_count: Several
    second: str = ""
    second_count: Several = 0
    third: str = ""
    third_count: Several = 0

    def enact(self, play: Play, role: str) -> None:
        foes = (*[self.first] * self.first_count, *[self.second] * self.second_count, *[self.third] * self.third_count)
        if reason := _unready(play):
            raise Refusal(reason)
        if not foes or not set(foes) <= set(play.content.creatures):
            raise Refusal("Pick at least one creature from the list.")
        if sum(SQUARES[play.content.creatures[foe].size] ** 2 for foe in foes) > generation.ROOM_FOR_FOES:
            raise Refusal("So many large creatures would not fit on the ground. Pick fewer.")
        play.push(Arranging(None, self.style, self.dark, foes))


class Arranging(Throw, tag="arranging", frozen=True):
    encounter: str | None
    style: generation.Style = "ruin"
    dark: bool = False
    foes: tuple[str, ...] = ()

    def dice(self, play: Play) -> tuple[str, Roll]:
        return CALLS, SALT

    def landed(self, play: Play, faces: tuple[int, ...]) -> None:
        play.world.salt = faces[0]
        if self.encounter:
            lay_out(play, play.content.encounters[self.encounter])
        else:
            self._improvise(play)
        vision.look(play)

    def _improvise(self, play: Play) -> None:
        rows, west, east = generation.generate(play.world.luck(), self.style)
        _open(play, f"A fight in the {self.style}", "", rows, [grid.at(*west)], self.dark, charted=False)
        for kind in sorted(map(play.content.creatures.__getitem__, self.foes), key=lambda kind: -SQUARES[kind.size]):
            world, size = play.world, SQUARES[kind.size]
            room = world.ground.fits(world.ground.firm & ~routes.bodies(world.present), size)
            reached = generation.walk_from(world.ground, grid.at(*east), size)
            square = routes.nearest(play, grid.at(*east), room & reached or room)
            add_creature(play, kind, "adversaries", square).alert = True


def lay_out(play: Play, encounter: Encounter) -> None:
    rows = encounter.map.split()
    marks = [(sign, grid.at(x, y)) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign not in TERRAINS]
    terrain = tuple("".join(sign if sign in TERRAINS else FLOOR for sign in row) for row in rows)
    starts = [square for sign, square in marks if sign == "@"]
    _open(play, encounter.name, encounter.text, terrain, starts, encounter.dark, encounter.charted)
    for sign, square in marks:
        placing = encounter.key.get(sign)
        if placing and placing.creature:
            creature = add_creature(
                play, play.content.creatures[placing.creature], placing.side, square, placing.hidden
            )
            creature.alert = encounter.charted
        if placing and placing.hazard:
            play.world.traps.append(Trap(placing.hazard, square))


def _open(
    play: Play, title: str, text: str, terrain: tuple[str, ...], starts: list[int], dark: bool, charted: bool
) -> None:
    world = play.world
    world.phase, world.title, world.text, world.dark, world.start = "setup", title, text, dark, starts[0]
    world.terrain = world.chart = terrain
    world.explored = world.ground.inside * charted
    party, world.actors = world.present, {}
    world.names = [actor.name for actor in party]
    for number, actor in enumerate(party):
        actor.square, actor.below = starts[min(number, len(starts) - 1)], 0
        falling.make_room(play, actor)
        world.actors[actor.id] = actor
    play.tell(EVERYONE, Opened(title, text))


class Begin(Answer, tag="begin", frozen=True):
    def enact(self, play: Play, role: str) -> None:
        play.world.phase = "fighting"
        play.push(rounds.NewRound())


class MoveOn(Answer, tag="move_on", frozen=True):
    """The Heroes keep their wounds, gear and spent pools."""

    def enact(self, play: Play, role: str) -> None:
        world = play.world
        world.actors = {actor.id: actor for actor in world.party if actor.hero or not gone_for_good(actor)}
        for actor in world.party:
            actor.conditions = [one for one in actor.conditions if one.state != "hidden"]
            actor.fate = actor.fate if gone_for_good(actor) else None
        world.phase, world.title, world.text, world.outcome = "gathering", "", "", None
        world.traps, world.seen, world.names, world.round, world.retreating = [], [], [], 0, False
        world.stage = "adversaries"


def _unready(play: Play) -> str | None:
    heroes = [actor for actor in play.world.party if actor.hero]
    if any(map(gone_for_good, heroes)):
        return "Bring in another Hero for each who has died, or take them off the list."
    return None if any(hero.hits for hero in heroes) else "The party needs a Hero who is fit to fight."


def prompts(play: Play) -> Iterator[Prompt]:
    """When no round is running. The party is asked, and a human Delve Master may answer too."""
    for prompt in _between_fights(play):
        yield from (prompt, replace(prompt, role=REFEREE, blocking=False))


def _between_fights(play: Play) -> Iterator[Prompt]:
    world = play.world
    if world.phase == "ended":
        yield Prompt(PARTY, "ended", options=(Option(MoveOn()),))
    elif world.phase == "setup":
        yield Prompt(PARTY, "setup", options=(Option(Begin()),))
    else:
        options = tuple(Option(Choose(encounter), barred=_unready(play)) for encounter in play.content.encounters)
        yield Prompt(PARTY, "encounter", options=options, forms=(Improvise,))
        retirements = (Option(Retire(actor.role)) for actor in world.party if actor.hero)
        yield Prompt(PARTY, "camp", options=(*endings.rests(play), *retirements), blocking=False)


def vacancies(play: Play) -> Iterator[Prompt]:
    """In a fight, nobody comes back as the Hero who has just died."""
    world = play.world
    for slot in SLOTS:
        hero = hero_of(play, slot)
        if hero is None or gone_for_good(hero):
            dead = {*world.fallen, hero.kind.id if hero else ""} if world.phase == "fighting" else set()
            options = tuple(
                Option(Bring(one), barred="That Hero has died." if one in dead else None) for one in play.content.heroes
            )
            yield Prompt(slot, "bring", options=options, blocking=False)
