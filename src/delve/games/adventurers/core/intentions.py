"""This module settles what each monster in sight means to do, before the players plan (house rules).

1. `declare` gives each one a target as the turn begins, and has one of them wind up its heavy blow. The
   gamemaster may `unwind` it, and have another `wind_up`.
2. `intention` says what the players are shown. The gamemaster's orders change it, and `ask_to_review` then lets
   whoever has planned already think again.
3. `commit` fixes the targets of late arrivals as the steps begin.

A hidden monster declares nothing, and nothing that the others declare depends on it.
"""

from typing import NamedTuple

from msgspec.structs import replace

from delve.games.adventurers.core import monster_behavior
from delve.games.adventurers.model.characters import Adventurer, Monster, Review
from delve.games.adventurers.model.entries import Weapon
from delve.games.adventurers.model.events import Became, WoundUp
from delve.games.adventurers.model.world import Play, World
from delve.kernel.seats import EVERYONE

HEAVY_BONUS, HEAVY_HARM = 3, 4
"""A heavy blow attacks at this bonus, and takes this much Health."""


class Intention(NamedTuple):
    """A monster means to attack `target` with the weapon `by`, from `place`. Without them, it only waits or flees."""

    place: int
    target: Adventurer | None = None
    by: Weapon | None = None
    flees: bool = False


def intention(world: World, monster: Monster) -> Intention:
    """Return what the monster will do if its own Move succeeds and no adventurer moves."""
    has_moved = bool(world.fight and world.fight.step > 1)
    if not has_moved and monster_behavior.should_flee(world, monster):
        return Intention(monster.place, flees=True)
    if monster.order == "wait":
        return Intention(monster.place)
    stays = monster.held or has_moved
    arrived = replace(monster, place=monster.place if stays else monster_behavior.destination(world, monster))
    seen = monster_behavior.in_sight(world)
    if monster.heavy:
        return Intention(arrived.place, monster_behavior.choose_target(monster, seen), monster.heavy)
    by = monster_behavior.weapon(world, arrived)
    reach = by is None and "strike" in monster.kind.attacks and "reach" in monster.kind.specials
    if by in ("strike", None):
        seen = [who for who in seen if abs(who.place - arrived.place) <= reach] if by or reach else []
    target = monster_behavior.choose_target(arrived, seen)
    return Intention(arrived.place, target, by or "strike") if target else Intention(arrived.place)


def is_shown(world: World, monster: Monster) -> bool:
    """Say whether the players are shown an intention, as they are for a monster in sight that has yet to act."""
    return world.fight is not None and not (monster.hidden or monster.acted) and monster.health > 0


def is_spoilable(monster: Monster, by: Weapon) -> bool:
    return by == "magic" and not monster.kind.steady


def declare(play: Play) -> None:
    world = play.world
    for monster in world.area.monsters:
        monster.winded = monster.heavy is not None
        monster.target = monster.heavy = None
    commit(world)
    able = [foe for foe in world.foes if can_wind_up(world, foe)]
    if able:
        wind_up(play, max(able, key=lambda foe: (foe.boss, foe.kind.rank == "elite", foe.health)))


def wind_up(play: Play, monster: Monster) -> None:
    _, target, by, _ = intention(play.world, monster)
    assert target
    monster.target, monster.heavy = target.id, by
    monster.use("heavy blow", 1)
    play.emit(EVERYONE, WoundUp(monster.name, monster.kind.heavy_blow, target.name))


def unwind(play: Play) -> None:
    """Take back this turn's heavy blow. The monster keeps it for a later turn."""
    for monster in play.world.area.monsters:
        if monster.heavy:
            monster.heavy = None
            monster.uses.pop("heavy blow", None)
            play.emit(EVERYONE, Became(monster.name, "unwinds", True))


def can_wind_up(world: World, monster: Monster) -> bool:
    if monster.winded or monster.hidden or monster.health <= 0:
        return False
    tireless = monster.boss or monster.kind.rank == "elite"
    if not monster.kind.heavy_blow or monster.held or (monster.uses.get("heavy blow") and not tireless):
        return False
    place, target, by, _ = intention(world, monster)
    # It does not stake the blow on a long rush, or on Reach that the gamemaster may not pay for.
    return target is not None and (by != "strike" or (place == target.place and abs(place - monster.place) <= 1))


def commit(world: World) -> None:
    """Fix the target of each monster in sight that has none yet."""
    seen = monster_behavior.in_sight(world)
    for monster in world.foes:
        if target := monster_behavior.choose_target(monster, seen):
            monster.target = target.id


def ask_to_review(world: World, why: Review, but: str = "") -> None:
    """Have each adventurer whose plan is made look at it again, if plans are still being made."""
    if world.fight and not world.fight.step:
        for who in world.party:
            if who.plan.ready and who.id != but and who.plan.deed != "relight" and who.plan.review != "intentions":
                who.plan.review = why


def defender(world: World, target: Adventurer) -> Adventurer:
    """Return who takes an attack meant for `target`: a friend who guards them from the same band, or else they do."""
    guards = (
        who
        for who in monster_behavior.in_sight(world)
        if who.plan.guards == target.id and who.standing and who.place == target.place
    )
    return next(guards, target)
