"""A human Delve Master makes rulings with these answers. They are open at any prompt, and always go in the log."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, ValidationError, convert
from msgspec.structs import replace

from delve.games.multiverse.adventure import meetings
from delve.games.multiverse.combat import conditions, endings, falling, health, movement, pathfinding, talents
from delve.games.multiverse.encounter import placement
from delve.games.multiverse.entries.combat import (
    SQUARES,
    Attribute,
    Creature,
    CreatureRole,
    Formula,
    Side,
    parse_formula,
)
from delve.games.multiverse.entries.damage_types import DamageType
from delve.games.multiverse.entries.heroes import TOP_LEVEL
from delve.games.multiverse.entries.states import STATES, State
from delve.games.multiverse.heroes import creature_roles, hero_rules, to_actor
from delve.games.multiverse.map import grid, wall_edits
from delve.games.multiverse.map.terrain import DOOR, FLOOR, OPEN_DOOR, TERRAINS, painted
from delve.games.multiverse.map.wall_edits import DOORS, ThinWalls
from delve.games.multiverse.model.events import Ruled
from delve.games.multiverse.model.world import Actor, HeldState, Play, Result, Trap
from delve.games.multiverse.party import advancement
from delve.games.multiverse.referee import overruling
from delve.games.multiverse.referee.overruling import Overrule
from delve.games.multiverse.stats import resolutions, vision
from delve.games.multiverse.stats.resolutions import Resolution, Resolve, RollResultFrame
from delve.kernel.names import tidy_name
from delve.kernel.prompts import Answer, Name, Option, Prompt, Refusal
from delve.kernel.seats import EVERYONE, REFEREE, REFEREE_ONLY

Square = Annotated[int, Meta(ge=0, le=grid.ROW * grid.ROW)]
Stroke = Annotated[tuple[Square, ...], Meta(min_length=1, max_length=2000)]
DERIVED = frozenset(state for state, rules in STATES.items() if rules.engine_only)


def _actor(play: Play, which: str) -> Actor:
    actor = play.world.actors.get(which)
    if actor is None or actor.fate:
        raise Refusal("Pick a creature that is in play.")
    return actor


def _on_the_map(play: Play, square: int) -> None:
    if not grid.has(play.world.ground.inside, square):
        raise Refusal("That square is off the map.")


def _stroke(play: Play, squares: Stroke) -> int:
    board = sum({1 << square for square in squares})
    if board & ~play.world.ground.inside:
        raise Refusal("That square is off the map.")
    return board


class Paint(Answer, tag="paint", frozen=True):
    squares: Stroke
    terrain: str

    def apply(self, play: Play, role: str) -> None:
        world = play.world
        if self.terrain not in TERRAINS:
            raise Refusal("There is no such terrain.")
        board = _stroke(play, self.squares)
        covered = [actor for actor in world.present if actor.body & board]
        if covered and self.terrain in "#+*":
            raise Refusal(f"{covered[0].name} is there.")
        new_doors = [square for square in grid.squares(board) if world.ground.sign(square) not in DOORS]
        for square in self.squares:
            world.terrain = painted(world.terrain, square, self.terrain)
        if self.terrain in DOORS:
            drawn = ThinWalls(world.walls, world.windows, world.doorways)
            opened = wall_edits.with_doors(drawn, world.terrain, new_doors, world.start)
            world.walls, world.windows, world.doorways = opened
        play.emit(
            EVERYONE if board & vision.party_field(play) else REFEREE_ONLY,
            Ruled("terrain", TERRAINS[self.terrain].name),
        )
        play.push(*(falling.CheckGround(actor.id) for actor in covered))


class EraseWalls(Answer, tag="erase_walls", frozen=True):
    """This takes out the doors under a stroke or, if there are none, the thin walls and windows."""

    squares: Stroke

    def apply(self, play: Play, role: str) -> None:
        world, board = play.world, _stroke(play, self.squares)
        drawn = ThinWalls(world.walls, world.windows, world.doorways)
        if doors := tuple(square for square in self.squares if world.ground.sign(square) in DOORS):
            return Paint(doors, FLOOR).apply(play, role)
        if (left := wall_edits.erased(drawn, self.squares)) == drawn:
            raise Refusal("There is no thin wall there. To take out a square of wall, paint it as Floor.")
        world.walls, world.windows, world.doorways = left
        play.emit(EVERYONE if board & vision.party_field(play) else REFEREE_ONLY, Ruled("walls", ""))
        return None


class ToggleDark(Answer, tag="dim", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        play.world.dark = not play.world.dark
        play.emit(EVERYONE, Ruled("light", "dark" if play.world.dark else "lit"))


def add(play: Play, kind: Creature, side: Side, square: int, hidden: bool) -> Actor:
    world, size = play.world, SQUARES[kind.size]
    _on_the_map(play, square)
    if len(world.actors) >= placement.MAX_ACTORS:
        raise Refusal(f"An encounter holds {placement.MAX_ACTORS} creatures at most.")
    if not world.ground.fits(world.ground.firm & ~pathfinding.bodies(world.present), size):
        raise Refusal(f"There is no room on this map for {kind.name}.")
    actor = placement.add_creature(play, kind, side, square, hidden)
    play.emit(REFEREE_ONLY, Ruled("add", actor.name))
    return actor


class AddCreature(Answer, tag="add_creature", frozen=True):
    square: Square
    creature: str
    side: Side = "adversaries"
    hidden: bool = False

    def apply(self, play: Play, role: str) -> None:
        if self.creature not in play.content.creatures:
            raise Refusal("There is no such creature.")
        add(play, play.content.creatures[self.creature], self.side, self.square, self.hidden)


def _dice(typed: str) -> str:
    terms = (term.strip() for term in typed.lower().split("+"))
    formula = " + ".join(f"1{term}" if term.startswith("d") else term for term in terms)
    try:
        convert(formula, Formula)
    except ValidationError:
        raise Refusal("Write the dice as in 2d6 or 1d8 + 2.") from None
    if 0 in parse_formula(formula).dice:
        raise Refusal("A die has at least one side.")
    return formula


class Invent(Answer, tag="invent", frozen=True):
    square: Square
    level: Annotated[int, Meta(ge=0, le=10)]
    calling: CreatureRole
    name: Name = ""
    hidden: bool = False
    attack: Name = ""
    dice: Name = ""
    damage: DamageType | Literal[""] = ""
    """The name, dice and damage type of its main attack are its role's, unless they are given."""

    def creature(self) -> Creature:
        kind = creature_roles.invent(tidy_name(self.name), self.level, self.calling)
        if not kind.attacks:
            return kind
        main, *others = kind.attacks
        dice = _dice(self.dice) if self.dice.strip() else main.dice
        main = replace(main, name=tidy_name(self.attack) or main.name, dice=dice, type=self.damage or main.type)
        return replace(kind, attacks=(main, *others))

    def apply(self, play: Play, role: str) -> None:
        side: Side = "others" if self.calling == "bystander" else "adversaries"
        kind = self.creature()
        add(play, kind, side, self.square, self.hidden)
        meetings.file_creature(play, kind.name, kind, known=False)


class AddHazard(Answer, tag="add_hazard", frozen=True):
    square: Square
    hazard: str

    def apply(self, play: Play, role: str) -> None:
        if self.hazard not in play.content.hazards:
            raise Refusal("There is no such hazard.")
        if not grid.has(play.world.ground.firm, self.square):
            raise Refusal("A hazard needs firm ground.")
        play.world.traps.append(Trap(self.hazard, self.square))
        play.emit(REFEREE_ONLY, Ruled("add", play.content.hazards[self.hazard].name))


class Relocate(Answer, tag="relocate", frozen=True):
    square: Square
    actor: str

    def apply(self, play: Play, role: str) -> None:
        actor, ground = _actor(play, self.actor), play.world.ground
        others = pathfinding.bodies(other for other in play.world.present if other is not actor)
        if not grid.has(ground.fits(ground.clear & ~others, actor.size), self.square):
            raise Refusal(f"{actor.name} does not fit there.")
        vision.emit_about(play, actor, Ruled("place", actor.name))
        # A move that it was in the middle of no longer leads anywhere.
        play.stack[:] = [f for f in play.stack if not (isinstance(f, movement.Walking) and f.actor == actor.id)]
        conditions.end_where(play, actor, lambda condition: condition.state in DERIVED)
        movement.arrive(play, actor, self.square)


class SetState(Answer, tag="set_state", frozen=True):
    """The Delve Master gives or ends a state. With 0 rounds it lasts until it is ended."""

    actor: str
    state: State
    on: bool = True
    rounds: Annotated[int, Meta(ge=0, le=100)] = 0
    amount: Annotated[int, Meta(ge=1, le=3)] = 1

    def apply(self, play: Play, role: str) -> None:
        actor = _actor(play, self.actor)
        if self.state in DERIVED:
            raise Refusal("That state follows from Hits or from a fall. Change the Hits, or move the creature.")
        if not self.on:
            return conditions.end(play, actor, self.state)
        if self.state == "hidden":
            play.emit(REFEREE_ONLY, Ruled("hide", actor.name))
        amount = placement.STARTING_HIDE_TOTAL if self.state == "hidden" else self.amount
        until = conditions.expiry(play, self.rounds or None)
        # A state that outlasts an encounter anyway keeps its own ending, such as being found or a night's rest.
        ruled = not self.rounds and not STATES[self.state].outlasts_encounter
        given = HeldState(state=self.state, until=until, amount=amount, mark=12, lasting=ruled, ruled=ruled)
        conditions.gain(play, actor, given)
        return play.push(falling.CheckGround(actor.id))


class Remove(Answer, tag="remove", frozen=True):
    actor: str

    def apply(self, play: Play, role: str) -> None:
        health.remove_from_play(play, _actor(play, self.actor), "fled")


class SetDying(Answer, tag="set_dying", frozen=True):
    """The Delve Master sets whether a creature at 0 Hits is Dying as a Hero is, or just dies (M49)."""

    actor: str
    dying: bool

    def apply(self, play: Play, role: str) -> None:
        actor = _actor(play, self.actor)
        if actor.hero or actor.kind.nature not in ("mortal", "amortal"):
            raise Refusal("That can be set only for a Mortal or Amortal who is not a Hero.")
        actor.kind = replace(actor.kind, dying=self.dying)
        play.emit(REFEREE_ONLY, Ruled("dying", actor.name, new="is Dying" if self.dying else "dies"))


class Give(Answer, tag="give", frozen=True):
    actor: str
    item: str = ""
    silver: Annotated[int, Meta(ge=0, le=100_000)] = 0
    levels: Annotated[int, Meta(ge=0, le=4)] = 0

    def apply(self, play: Play, role: str) -> None:
        actor, content = _actor(play, self.actor), play.content
        if self.item and self.item not in content.items:
            raise Refusal("There is no such item.")
        if not (self.item or self.silver or self.levels):
            raise Refusal("Pick an item, some silver or a level to give.")
        if self.levels and actor.kind.level + self.levels > (top := TOP_LEVEL if actor.build else 20):
            raise Refusal(f"Level {top} is the highest.")
        if self.item:
            actor.gear += (hero_rules.fresh_gear(content, self.item),)
            vision.log_happening(play, actor, "gets", content.items[self.item].name)
        if self.silver:
            actor.silver += self.silver
            vision.log_happening(play, actor, "gets", f"{self.silver} silver")
        if self.levels and actor.build:
            advancement.rebuild(play, actor, replace(actor.build, level=actor.build.level + self.levels))
        elif self.levels:
            more = min(to_actor.HITS_A_LEVEL * self.levels, 999 - actor.kind.hits)
            actor.kind = replace(actor.kind, level=actor.kind.level + self.levels, hits=actor.kind.hits + more)
            vision.log_happening(play, actor, "level", str(actor.kind.level))
            health.heal(play, actor, more)


class Call(Answer, tag="call", frozen=True):
    """The Delve Master calls for any resolution. With no attribute, it is flat (M12)."""

    actor: str
    attribute: Attribute | Literal["flat"]
    mark: Annotated[int, Meta(ge=1, le=50)]
    secret: bool = False
    about: Name = ""

    def apply(self, play: Play, role: str) -> None:
        actor, what = _actor(play, self.actor), tidy_name(self.about) or f"{self.attribute.title()} resolution"
        if self.attribute == "flat":
            resolution = Resolution(what=what, mark=self.mark, secret=self.secret)
        else:
            resolution = resolutions.prepare(play, actor, what, self.attribute, self.mark, secret=self.secret)
        play.push(Resolve(actor.id, None, resolution), Called())


class Called(RollResultFrame, tag="called", frozen=True):
    """This frame takes a called resolution's result and does nothing, since the Delve Master says what comes of it."""


class OverruleRoll(Answer, tag="decree", frozen=True):
    """The Delve Master overrules the result that is waiting to take effect or, if there is none, the next one."""

    result: Result

    def apply(self, play: Play, role: str) -> None:
        for index in reversed(range(len(play.stack))):
            frame = play.stack[index]
            if isinstance(frame, talents.QueueEffects | movement.TrapEffect):
                play.stack[index] = replace(frame, result=self.result)
                return vision.emit_about(
                    play, play.world.actors[frame.target], Ruled("result", "The roll", frame.result, self.result)
                )
        play.world.decree = None if play.world.decree == self.result else self.result
        return None


def _in_force(play: Play) -> Iterator[Option]:
    """Yield, for each ruling that lasts until the Delve Master takes it back, the option that does so."""
    yield from overruling.options(play)
    for actor in play.world.present:
        given = dict.fromkeys(condition.state for condition in actor.conditions if condition.ruled)
        yield from (Option(SetState(actor.id, state, on=False)) for state in given if state)


def prompt(play: Play) -> Prompt:
    world = play.world
    if world.phase not in ("exploring", "setup", "fighting"):
        anywhere = (Give, Call, SetState, Overrule) if world.phase == "scene" else (Give,)
        offered = anywhere if world.actors else ()
        return Prompt(REFEREE, "rulings", options=tuple(_in_force(play)), forms=offered, blocking=False)
    options = [
        *_in_force(play),
        Option(ToggleDark(), on=world.dark),
        *(Option(OverruleRoll(result), on=world.decree == result) for result in resolutions.RESULTS),
    ]
    if world.phase != "exploring":
        options += [Option(endings.End(outcome)) for outcome in ("victory", "retreat", "defeat")]
    forms = (Paint, AddCreature, Invent, AddHazard, Relocate, SetState, SetDying, Remove, Give, Call, Overrule)
    eraser = (EraseWalls,) if world.walls or world.windows or world.ground.of[DOOR] | world.ground.of[OPEN_DOOR] else ()
    return Prompt(REFEREE, "rulings", options=tuple(options), forms=(*forms, *eraser), blocking=False)
