"""This module keeps the Adventure Pool and the Hazard Pool (A08, A09). Every point moves through `move`."""

from delve.games.adventurers.model.characters import Adventurer, Monster
from delve.games.adventurers.model.events import PointsMoved, Pool, Reason
from delve.games.adventurers.model.world import Play
from delve.kernel.prompts import Answer, Option
from delve.kernel.seats import EVERYONE

NO_AP = "The Adventure Pool does not hold enough AP."
NO_HAZARD = "The Hazard Pool does not hold enough points."


def move(play: Play, amount: int, source: Pool, to: Pool, reason: Reason, who: str = "") -> None:
    if not amount:
        return
    world = play.world
    for pool, change in ((source, -amount), (to, amount)):
        if pool == "ap":
            world.ap += change
        elif pool == "hazard":
            world.hazard += change
    assert world.ap >= 0 and world.hazard >= 0
    play.emit(EVERYONE, PointsMoved(amount, source, to, reason, who))


def spend(play: Play, amount: int, reason: Reason, who: str = "") -> None:
    move(play, amount, "ap", "hazard", reason, who)


def spend_hazard(play: Play, amount: int, reason: Reason, who: str = "") -> None:
    move(play, amount, "hazard", "ap", reason, who)


def set_aside(play: Play, who: Adventurer, amount: int) -> None:
    """Hold AP for a plan, so that nobody else spends it first (A23)."""
    who.plan.stake += amount
    move(play, amount, "ap", "aside", "stake", who.name)


def spend_stake(play: Play, who: Adventurer, amount: int, reason: Reason) -> None:
    who.plan.stake -= amount
    move(play, amount, "aside", "hazard", reason, who.name)


def refund(play: Play, who: Adventurer, amount: int) -> None:
    who.plan.stake -= amount
    move(play, amount, "aside", "ap", "unused", who.name)


def casting_cost(play: Play) -> int:
    return 0 if play.world.free_casting else 1


def priced(play: Play, answer: Answer, cost: int, barred: str | None = None) -> Option:
    return Option(answer, cost, barred=barred or (NO_AP if cost > play.world.ap else None))


def hazard_priced(play: Play, answer: Answer, cost: int, barred: str | None = None) -> Option:
    return Option(answer, cost, barred=barred or (NO_HAZARD if cost > play.world.hazard else None))


def can_afford(play: Play, monster: Monster, special: str) -> bool:
    fight = play.world.fight
    return special in monster.kind.specials and bool(fight and fight.budget and play.world.hazard)


def pay_for(play: Play, monster: Monster, special: Reason, most: int = 99) -> bool:
    """Pay for a monster's Special, and say whether it could be used.

    This turn's budget must allow it, and it is used no more than `most` times in a fight.
    """
    fight = play.world.fight
    if not (fight and fight.budget and can_afford(play, monster, special) and monster.use(special, most)):
        return False
    fight.budget -= 1
    spend_hazard(play, 1, special, "" if monster.hidden else monster.name)
    return True
