"""Standing orders set Heroic Surge, how armor is worn, and ask, always or never for each reaction.

Beside them, any player can give orders to the party's bots, which `bots.obedience` carries out.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from delve.games.multiverse.combat import actions, falling, health, reactions, rounds, talents
from delve.games.multiverse.model.events import BotOrder, OrderGiven
from delve.games.multiverse.model.world import CREATURES, Actor, BotOrders, Play, StandingOrder
from delve.games.multiverse.stats import modifiers, positions, vision
from delve.kernel.prompts import Answer, Option, Prompt
from delve.kernel.seats import EVERYONE

HABITS: tuple[StandingOrder, ...] = ("ask", "always", "never")


class SetSurge(Answer, tag="set_surge", frozen=True):
    actor: str

    def apply(self, play: Play, role: str) -> None:
        actor = play.world.actors[self.actor]
        actor.surge = not actor.surge


class SetStandingOrder(Answer, tag="set_habit", frozen=True):
    actor: str
    about: str
    habit: StandingOrder

    def apply(self, play: Play, role: str) -> None:
        play.world.actors[self.actor].habits[self.about] = self.habit


class Don(Answer, tag="don", frozen=True):
    """A Hero puts intermediate armor on to suit Agility or Endurance (M03)."""

    actor: str
    attribute: Literal["agility", "endurance"]

    def apply(self, play: Play, role: str) -> None:
        actor = play.world.actors[self.actor]
        actor.kind = replace(actor.kind, armor_by=self.attribute)


class OrderBots(Answer, tag="order_bots", frozen=True):
    """An actor gives an order to the party's bots, or takes it back. Holding and guarding replace each other."""

    actor: str
    order: BotOrder
    on: bool = True
    target: str | None = None

    def apply(self, play: Play, role: str) -> None:
        world, orders = play.world, play.world.bot_orders
        match self.order:
            case "hold":
                world.bot_orders = replace(orders, hold=self.on, guard=None)
            case "guard":
                world.bot_orders = replace(orders, hold=False, guard=self.actor if self.on else None)
            case "focus":
                world.bot_orders = replace(orders, focus=self.target if self.on else None)
            case "save":
                world.bot_orders = replace(orders, save=self.on)
        target = world.actors[self.target].name if self.target else ""
        play.emit(EVERYONE, OrderGiven(world.actors[self.actor].name, self.order, self.on, target))


@lru_cache(maxsize=1024)
def _bot_order_options(actor: str, orders: BotOrders, foes: tuple[str, ...]) -> tuple[Option, ...]:
    in_force: list[tuple[BotOrder, bool, str | None]] = [
        ("hold", orders.hold, None),
        ("guard", orders.guard == actor, None),
        ("save", orders.save, None),
    ]
    in_force += [("focus", orders.focus == foe, foe) for foe in foes]
    return tuple(Option(OrderBots(actor, order, not on, target), on=on) for order, on, target in in_force)


def _donning(play: Play, actor: Actor) -> Iterator[Option]:
    suit = modifiers.worn(play, actor) if actor.hero else None
    if suit and play.content.items[suit.item].armor == "intermediate":
        barred = "There is no time to put armor on in a fight." if play.world.phase == "fighting" else None
        for way in (Don(actor.id, "agility"), Don(actor.id, "endurance")):
            yield Option(way, barred=barred, on=actor.kind.armor_by == way.attribute)


def _habits(play: Play, actor: Actor) -> tuple[Option, ...]:
    usual: dict[str, StandingOrder] = {
        t.id: "ask" for t in modifiers.talents(play, actor) if t.trigger not in (None, "round")
    }
    if actor.role != CREATURES:
        usual |= {talents.ESSENCE: "always", health.PICKING: "always", rounds.CLAIMING: "ask"}
    elif usual:
        usual[reactions.UNSEEN] = "never"
    return _habit_options(
        actor.id, tuple([(about, actor.habits.get(about, default)) for about, default in usual.items()])
    )


@lru_cache(maxsize=1024)
def _habit_options(actor: str, habits: tuple[tuple[str, StandingOrder], ...]) -> tuple[Option, ...]:
    return tuple(
        Option(SetStandingOrder(actor, about, choice), on=choice == habit)
        for about, habit in habits
        for choice in _choices(about)
    )


def _choices(about: str) -> tuple[StandingOrder, ...]:
    if about == reactions.UNSEEN:
        return "never", "always"
    return ("ask", "always") if about in (health.PICKING, rounds.CLAIMING) else HABITS


def prompts(play: Play) -> Iterator[Prompt]:
    by_role: dict[str, list[Option]] = {}
    world = play.world
    in_a_fight = world.phase in ("setup", "fighting")
    foes = tuple(
        [foe.id for foe in world.present if in_a_fight and foe.side == "adversaries" and vision.seen(play, foe)]
    )
    for actor in world.present:
        options = by_role.setdefault(actor.role, [])
        if actor.hero:
            options.append(Option(SetSurge(actor.id), on=actor.surge))
        if actor.role != CREATURES or actor.kind.talents:
            options += (*_habits(play, actor), *_donning(play, actor))
        if in_a_fight and actor.role != CREATURES:
            options += _bot_order_options(actor.id, world.bot_orders, foes)
        if actor.condition("floating") and play.world.phase == "fighting":
            barred = actions.why_not_act(actor, "") or (
                "The Vulnerable cannot use reactions." if positions.vulnerable(play, actor) else None
            )
            options.append(Option(falling.Dismiss(actor.id), barred=barred))
    for role, options in by_role.items():
        yield Prompt(role, "orders", options=tuple(options), blocking=False)
