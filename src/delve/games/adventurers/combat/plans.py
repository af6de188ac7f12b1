"""This module takes the players' plans and the gamemaster's orders, all at once, before the seven steps run."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec.structs import replace

from delve.games.adventurers.combat import movement
from delve.games.adventurers.combat.attacks import hit_odds, reach_cost
from delve.games.adventurers.core import effects, intentions, magic_details, odds, pools
from delve.games.adventurers.model.characters import Adventurer, Monster, Plan
from delve.games.adventurers.model.entries import Weapon
from delve.games.adventurers.model.world import MONSTERS, Play, World
from delve.kernel.prompts import Answer, Option, Prompt

HELD = "Paralyzed: no Move this turn."
MAX_BUDGET = 3
MoveOdds = tuple[tuple[str, Fraction], ...]
"""These are the odds of a Move to one place. They are empty if it needs no test."""


class Attack(Answer, tag="attack", frozen=True):
    """The adventurer plans to move `to` a place and attack. With no target, they attack whatever shows itself."""

    target: str | None
    by: Weapon
    to: int
    reach: bool = False

    def apply(self, play: Play, role: str) -> None:
        who = play.world.adventurer(role)
        plan = who.plan
        plan.deed, plan.target, plan.by, plan.to, plan.reach = (
            "attack",
            self.target,
            self.by,
            self.to,
            self.reach,
        )
        plan.ready = True
        pools.set_aside(play, who, self.cost(play, who))

    def cost(self, play: Play, who: Adventurer) -> int:
        if self.by == "magic":
            return pools.casting_cost(play)
        return reach_cost(who) if self.reach else 0


class HoldBack(Answer, tag="hold_back", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        play.world.adventurer(role).plan.ready = True


class Brace(Answer, tag="brace", frozen=True):
    """The adventurer gives up their attack for +2 Defense, and foils a heavy blow.

    With `guards`, they go to that friend and take the attacks that are meant for them.
    """

    guards: str | None = None

    def apply(self, play: Play, role: str) -> None:
        plan = play.world.adventurer(role).plan
        plan.deed, plan.guards, plan.ready = "brace", self.guards, True


class LeaveLastBlow(Answer, tag="leave_last_blow", frozen=True):
    """The adventurer will not make an attack this turn that would fell the boss, or takes that back."""

    def apply(self, play: Play, role: str) -> None:
        plan = play.world.adventurer(role).plan
        plan.leaves_last_blow = not plan.leaves_last_blow


class KeepPlan(Answer, tag="keep_plan", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        play.world.adventurer(role).plan.review = ""


class PlanAgain(Answer, tag="plan_again", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        who = play.world.adventurer(role)
        pools.refund(play, who, who.plan.stake)
        who.plan = Plan()


def review_prompt(who: Adventurer) -> Prompt:
    """Ask whether a plan still stands. A friend's order is for bots, so a person's plan stands without asking."""
    standing_answer = KeepPlan() if who.plan.review == "order" else None
    return Prompt(who.id, "review", options=(Option(PlanAgain()), Option(KeepPlan())), standing_answer=standing_answer)


class Relight(Answer, tag="relight", frozen=True):
    """The adventurer relights their lamp. In a fight, this takes the whole turn (A17)."""

    def apply(self, play: Play, role: str) -> None:
        who = play.world.adventurer(role)
        pools.refund(play, who, who.plan.stake)
        pools.spend(play, 1, "relight", who.name)
        if play.world.fight:
            who.plan = Plan(deed="relight", ready=True)
        else:
            who.dark = False
            effects.emit_change(play, who, "lit")


class MoveTo(Answer, tag="move_to", frozen=True):
    place: int

    def apply(self, play: Play, role: str) -> None:
        plan = play.world.adventurer(role).plan
        plan.to = None if plan.to == self.place else self.place


class Dash(Answer, tag="dash", frozen=True):
    """The adventurer plans where to go with the second Move that Fast gives, or takes that plan back (A26)."""

    place: int

    def apply(self, play: Play, role: str) -> None:
        who = play.world.adventurer(role)
        if who.plan.fast is None:
            pools.set_aside(play, who, 1)
        who.plan.fast = None if who.plan.fast == self.place else self.place
        if who.plan.fast is None:
            pools.refund(play, who, 1)


class Sneak(Answer, tag="sneak", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        who = play.world.adventurer(role)
        who.plan.sneak = not who.plan.sneak
        (pools.set_aside if who.plan.sneak else pools.refund)(play, who, 1)


def plan_prompt(play: Play, who: Adventurer, guarding: bool = True) -> Prompt:
    """Return the prompt for a plan. Without `guarding`, it leaves out Guard, which takes every intention to list."""
    world = play.world
    assert world.fight
    moves = [_move_odds(play, who, to) for to in range(world.area.places)]
    options = [_priced(play, who, attack, foe, moves[attack.to]) for attack, foe in _attacks(world, who)]
    if not world.foes:
        options.append(Option(Attack(None, "shoot", _standpoint(who))))
    options.append(Option(Brace()))
    if guarding:
        options += _guards(world, who, moves)
    options.append(Option(HoldBack()))
    if who.dark and not who.grade("nightsight"):
        options.append(pools.priced(play, Relight(), 1))
    options += magic_details.options(play, who)
    options += _toggles(play, who, moves)
    return Prompt(who.id, "plan", str(world.fight.turn), tuple(options))


def _guards(world: World, who: Adventurer, moves: list[MoveOdds]) -> Iterator[Option]:
    """Yield Guard for each friend whom a monster means to attack."""
    targets = [intentions.intention(world, foe).target for foe in world.foes]
    for friend in world.conscious:
        if friend is not who and any(target is friend for target in targets):
            to = friend.place if friend.held else _standpoint(friend)
            barred = HELD if who.held and to != who.place else None
            barred = "Nobody can Guard while Sneaking." if who.plan.sneak else barred
            yield Option(Brace(friend.id), odds=moves[to], barred=barred)


def _may_leave_last_blow(world: World) -> bool:
    """Say whether the boss could fall this turn. Its last Health is left for two turns at most, so that fights end."""
    assert world.fight
    left, standing = world.fight.last_blow_left, len([who for who in world.party if who.standing])
    in_reach = any(foe.boss and foe.health <= (2 + foe.off_balance) * standing for foe in world.foes)
    return in_reach and standing > 1 and (not left or world.fight.turn <= left + 1)


def _standpoint(who: Adventurer) -> int:
    return who.place if who.plan.to is None else who.plan.to


def _attacks(world: World, who: Adventurer) -> Iterator[tuple[Attack, Monster]]:
    """Yield the attacks on each foe. Unless the player has picked a place, each has the shortest Move allowing it."""
    pinned = who.held or who.plan.to is not None
    places = [_standpoint(who)] if pinned else sorted(range(world.area.places), key=lambda to: abs(to - who.place))
    foes, reaches, casts = world.foes, who.grade("reach"), who.grade("spellcasting")
    crowded = {foe.place for foe in foes}
    clear = next((to for to in places if to not in crowded), None)
    for foe in foes:
        if who.plan.fast == foe.place:
            yield Attack(foe.id, "strike", places[0]), foe
        elif foe.place in places and who.plan.fast is None:
            yield Attack(foe.id, "strike", foe.place), foe
        if reaches and places[0] != foe.place:
            for to in [to for to in places if abs(to - foe.place) == 1][:1]:
                yield Attack(foe.id, "strike", to, reach=True), foe
        if clear is not None:
            yield Attack(foe.id, "shoot", clear), foe
        if casts:
            yield Attack(foe.id, "magic", places[0]), foe


def _priced(play: Play, who: Adventurer, attack: Attack, foe: Monster, move: MoveOdds) -> Option:
    chances = (*move, hit_odds(play.world, who, attack.by, foe, moves=bool(move)))
    return replace(pools.priced(play, attack, attack.cost(play, who)), odds=chances)


def _move_odds(play: Play, who: Adventurer, to: int) -> MoveOdds:
    need = movement.difficulty(play, abs(to - who.place))
    return () if need is None else (("move", odds.chance_of(play.world, who, "move", "move", need)),)


def _toggles(play: Play, who: Adventurer, moves: list[MoveOdds]) -> Iterator[Option]:
    plan, held = who.plan, HELD if who.held else None
    places = range(play.world.area.places)
    for to in places:
        barred = held if to != who.place else None
        yield Option(MoveTo(to), odds=moves[to], barred=barred, on=plan.to == to)
    if _may_leave_last_blow(play.world):
        yield Option(LeaveLastBlow(), on=plan.leaves_last_blow)
    if who.grade("sneak"):
        yield replace(pools.priced(play, Sneak(), int(not plan.sneak)), on=plan.sneak)
    if who.grade("fast"):
        for to in places:
            yield replace(pools.priced(play, Dash(to), int(plan.fast is None), held), on=plan.fast == to)


class Order(Answer, tag="order", frozen=True):
    """The gamemaster gives a monster an order, which overrules its nature for this turn."""

    monster: str
    order: str

    def apply(self, play: Play, role: str) -> None:
        monster = play.world.monster(self.monster)
        assert monster
        shown = intentions.intention(play.world, monster)
        monster.order = None if monster.order == self.order else self.order
        if not monster.hidden and intentions.intention(play.world, monster) != shown:
            intentions.ask_to_review(play.world, "intentions")


class WindUp(Answer, tag="wind_up", frozen=True):
    """The gamemaster gives this turn's heavy blow to a monster, or takes it from the one that has it."""

    monster: str

    def apply(self, play: Play, role: str) -> None:
        monster = play.world.monster(self.monster)
        assert monster
        had_it = monster.heavy is not None
        intentions.unwind(play)
        if not had_it:
            intentions.wind_up(play, monster)
        intentions.ask_to_review(play.world, "intentions")


class SetMonsterBudget(Answer, tag="unleash", frozen=True):
    """The gamemaster lets the monsters act, spending at most `budget` Hazard points on their Specials."""

    budget: int

    def apply(self, play: Play, role: str) -> None:
        assert play.world.fight
        play.world.fight.budget = self.budget


def orders_prompt(play: Play) -> Prompt:
    world = play.world
    assert world.fight
    gifted = any(special != "nightsight" for monster in world.area.monsters for special in monster.kind.specials)
    most = min(world.hazard, MAX_BUDGET) if gifted else 0
    options = [Option(SetMonsterBudget(budget)) for budget in range(1 + most)]
    for monster in world.area.monsters:
        for order in (*(adventurer.id for adventurer in world.conscious), "wait"):
            options.append(Option(Order(monster.id, order), on=monster.order == order))
        if monster.heavy or intentions.can_wind_up(world, monster):
            options.append(Option(WindUp(monster.id), on=monster.heavy is not None))
    return Prompt(MONSTERS, "orders", str(world.fight.turn), tuple(options))
