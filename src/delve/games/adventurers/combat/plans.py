"""This module takes the players' plans and the gamemaster's orders, all at once, before the seven steps run."""

from collections.abc import Iterator
from fractions import Fraction

from msgspec.structs import replace

from delve.games.adventurers.combat import movement
from delve.games.adventurers.combat.attacks import hit_odds, reach_cost
from delve.games.adventurers.core import effects, magic_details, odds, pools
from delve.games.adventurers.model.characters import Adventurer, Monster, Plan
from delve.games.adventurers.model.entries import Weapon
from delve.games.adventurers.model.world import MONSTERS, Play
from delve.kernel.prompts import Answer, Option, Prompt

HELD = "Paralyzed: no Move this turn."
MAX_BUDGET = 3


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


def plan_prompt(play: Play, who: Adventurer) -> Prompt:
    world = play.world
    assert world.fight
    options = [_priced(play, who, attack, foe) for foe in world.foes for attack in _attacks(play, who, foe)]
    if not world.foes:
        options.append(Option(Attack(None, "shoot", _standpoint(who))))
    options.append(Option(HoldBack()))
    if who.dark and not who.grade("nightsight"):
        options.append(pools.priced(play, Relight(), 1))
    options += magic_details.options(play, who)
    options += _toggles(play, who)
    return Prompt(who.id, "plan", str(world.fight.turn), tuple(options))


def _standpoint(who: Adventurer) -> int:
    return who.place if who.plan.to is None else who.plan.to


def _attacks(play: Play, who: Adventurer, foe: Monster) -> Iterator[Attack]:
    """Yield the attacks on a foe. Unless the player has picked a place, each has the shortest Move that allows it."""
    pinned = who.held or who.plan.to is not None
    places = [_standpoint(who)] if pinned else sorted(range(play.world.area.places), key=lambda to: abs(to - who.place))
    if who.plan.fast == foe.place:
        yield Attack(foe.id, "strike", places[0])
    elif foe.place in places and who.plan.fast is None:
        yield Attack(foe.id, "strike", foe.place)
    if who.grade("reach") and places[0] != foe.place:
        for to in [to for to in places if abs(to - foe.place) == 1][:1]:
            yield Attack(foe.id, "strike", to, reach=True)
    crowded = {other.place for other in play.world.foes}
    for to in [to for to in places if to not in crowded][:1]:
        yield Attack(foe.id, "shoot", to)
    if who.grade("spellcasting"):
        yield Attack(foe.id, "magic", places[0])


def _priced(play: Play, who: Adventurer, attack: Attack, foe: Monster) -> Option:
    move = _move_odds(play, who, attack.to)
    chances = (*move, hit_odds(play.world, who, attack.by, foe, moves=bool(move)))
    return replace(pools.priced(play, attack, attack.cost(play, who)), odds=chances)


def _move_odds(play: Play, who: Adventurer, to: int) -> tuple[tuple[str, Fraction], ...]:
    need = movement.difficulty(play, abs(to - who.place))
    return () if need is None else (("move", odds.chance(need - odds.base(play.world, who, "move", "move"))),)


def _toggles(play: Play, who: Adventurer) -> Iterator[Option]:
    plan, held = who.plan, HELD if who.held else None
    places = range(play.world.area.places)
    for to in places:
        barred = held if to != who.place else None
        yield Option(MoveTo(to), odds=_move_odds(play, who, to), barred=barred, on=plan.to == to)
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
        monster.order = None if monster.order == self.order else self.order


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
    return Prompt(MONSTERS, "orders", str(world.fight.turn), tuple(options))
