"""A player whose plan is in leaves orders for the turn after it, and they become that turn's plan.

The orders are checked as the turn comes. If they no longer make sense, nothing is spent, and the player is told why.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from delve.games.adventurers.combat import plans
from delve.games.adventurers.core import health, pools
from delve.games.adventurers.model.characters import Adventurer
from delve.games.adventurers.model.entries import Weapon
from delve.games.adventurers.model.world import NextTurn, Play, World
from delve.games.adventurers.post import standing
from delve.kernel.events import Event
from delve.kernel.post import FAILED_ORDERS, NEXT_TURN, Players
from delve.kernel.prompts import Answer, Option, Prompt, Refusal
from delve.kernel.seats import EVERYONE

ANY = "any"
"""This stands for whichever foe, or whichever attack, is best when the turn comes."""


class OrdersFollowed(Event, tag="orders_followed", frozen=True):
    name: str


class OrdersFailed(Event, tag="orders_failed", frozen=True):
    name: str
    why: str


def orders_of(world: World, who: Adventurer) -> NextTurn | None:
    """Return the orders that are still to be carried out, or that have failed and not yet given way to a plan."""
    orders = world.fight.next_turn.get(who.id) if world.fight else None
    return orders if orders and orders.turn >= _unplanned_turn(world, who) else None


def _unplanned_turn(world: World, who: Adventurer) -> int:
    assert world.fight
    return world.fight.turn + 1 if who.plan.ready or world.fight.step else world.fight.turn


def _leave(play: Play, role: str, orders: NextTurn) -> None:
    world = play.world
    assert world.fight
    world.fight.next_turn[role] = replace(orders, turn=_unplanned_turn(world, world.adventurer(role)))


def weapons(who: Adventurer) -> list[Weapon]:
    return ["strike", "shoot", "magic"] if who.grade("spellcasting") else ["strike", "shoot"]


def friends(world: World, who: Adventurer) -> list[Adventurer]:
    return [friend for friend in world.living if friend is not who]


def _friend(play: Play, role: str, which: str) -> Adventurer:
    found = next((friend for friend in friends(play.world, play.world.adventurer(role)) if friend.id == which), None)
    if found is None:
        raise Refusal("Pick a friend from the list.")
    return found


class OrderAttack(Answer, tag="order_attack", frozen=True):
    foe: str = ANY
    how: str = ANY

    def apply(self, play: Play, role: str) -> None:
        foe = next((foe for foe in play.world.foes if foe.id == self.foe), None)
        by = next((by for by in weapons(play.world.adventurer(role)) if by == self.how), None)
        if (foe is None and self.foe != ANY) or (by is None and self.how != ANY):
            raise Refusal("Pick a foe and an attack from the lists.")
        _leave(play, role, NextTurn("attack", foe.id if foe else None, foe.name if foe else "", by))


class OrderMove(Answer, tag="order_move", frozen=True):
    """The adventurer is to go to a band, which is counted from the door, and attack from there."""

    where: str

    def apply(self, play: Play, role: str) -> None:
        if self.where not in map(str, range(play.world.area.places)):
            raise Refusal("Pick a band from the list.")
        _leave(play, role, NextTurn("go", place=int(self.where)))


class OrderHealing(Answer, tag="order_healing", frozen=True):
    """A Healer is to heal a friend, and then attack."""

    friend: str

    def apply(self, play: Play, role: str) -> None:
        friend = _friend(play, role, self.friend)
        _leave(play, role, NextTurn("heal", friend.id, friend.name))


class OrderHold(Answer, tag="order_hold", frozen=True):
    """The adventurer is to stay in their band, and to attack from there or to `brace`."""

    brace: bool = False

    def apply(self, play: Play, role: str) -> None:
        _leave(play, role, NextTurn("brace" if self.brace else "hold"))


class WithdrawOrders(Answer, tag="withdraw_orders", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        assert play.world.fight
        del play.world.fight.next_turn[role]


def _attacks(play: Play, who: Adventurer, orders: NextTurn) -> Prompt:
    """Return the plan's prompt, with only the attacks that the orders allow."""
    to = who.place if orders.kind == "hold" else orders.place
    prompt = plans.plan_prompt(play, replace(who, plan=replace(who.plan, to=to)))
    target = orders.target if orders.kind == "attack" else None
    options = (
        option
        for option in prompt.options
        if isinstance(attack := option.answer, plans.Attack)
        if target in (None, attack.target) and orders.by in (None, attack.by)
    )
    return replace(prompt, options=tuple(options))


def _why_not_follow(play: Play, who: Adventurer, orders: NextTurn) -> str | None:
    world = play.world
    if orders.kind == "brace":
        return None
    if standing.faces_a_heavy_blow(play, who.id):
        return f"A heavy blow is aimed at {who.name}."
    if orders.kind == "go":
        return plans.HELD if who.held and orders.place != who.place else None
    if orders.kind == "heal":
        cure = next((o for o in health.remedies(play, who) if o.answer == health.Tend(orders.target or "")), None)
        return cure.barred if cure else f"{who.name} has no healing to do for {orders.target_name}."
    # A monster that has hidden and one that has gone are told of alike.
    if orders.target and all(foe.id != orders.target for foe in world.foes):
        return f"{orders.target_name} is no longer there to attack."
    attacks = _attacks(play, who, orders)
    if orders.kind == "attack" and not attacks.open_options:
        return pools.NO_AP if attacks.options else f"{who.name} cannot make that attack this turn."
    return None


class FollowOrders(Answer, tag="follow_orders", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        world, who = play.world, play.world.adventurer(role)
        assert world.fight
        orders = world.fight.next_turn.pop(role)
        if why := _why_not_follow(play, who, orders):
            world.fight.next_turn[role] = replace(orders, why_not=why)
            return play.emit((role,), OrdersFailed(who.name, why))
        play.emit(EVERYONE, OrdersFollowed(who.name))
        if orders.kind == "heal":
            health.Tend(orders.target or "").apply(play, role)
        if orders.kind == "go" and orders.place != who.place:
            who.plan.to = orders.place
        plan = None if orders.kind == "brace" else standing.judgment(play, _attacks(play, who, orders))
        return (plan if isinstance(plan, plans.Attack) else plans.Brace()).apply(play, role)


def prompts(play: Play, players: Players) -> Iterator[Prompt]:
    world = play.world
    for who in world.conscious if world.fight else ():
        if who.id not in players.roles:
            continue
        assert world.fight
        orders = orders_of(world, who)
        withdrawal = (Option(WithdrawOrders()),) if orders else ()
        if orders and orders.why_not:
            yield Prompt(who.id, FAILED_ORDERS, options=withdrawal, blocking=False)
        elif _unplanned_turn(world, who) > world.fight.turn:
            healing = [OrderHealing] if who.grade("healer") and friends(world, who) else []
            options = (Option(OrderHold()), Option(OrderHold(brace=True)), *withdrawal)
            yield Prompt(who.id, NEXT_TURN, "", options, (OrderAttack, OrderMove, *healing), blocking=False)
