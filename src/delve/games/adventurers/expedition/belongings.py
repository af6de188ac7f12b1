"""This module knows whose treasure is whose, so that none is gained by giving up quests or by changing adventurers."""

from collections.abc import Container

from delve.games.adventurers.model.characters import Adventurer, Item
from delve.games.adventurers.model.events import Told, TreasureLost
from delve.games.adventurers.model.world import Play, World
from delve.kernel.seats import EVERYONE


def carried(world: World) -> list[Item]:
    return [item for who in world.party for item in who.items]


def gained_on_this_quest(world: World) -> list[Item]:
    if world.belongings is None:
        return []
    return [item for item in carried(world) if item.id not in world.belongings and item.id not in world.heirlooms]


def lent_by(world: World, owner: Adventurer) -> list[Item]:
    """Return what the adventurer brought to the table and others now carry."""
    return [item for item in carried(world) if world.heirlooms.get(item.id) == owner.id and item not in owner.items]


def forfeit(play: Play) -> None:
    """Give the patron of an abandoned quest its gift back, and all that was found on it."""
    if gained := gained_on_this_quest(play.world):
        _remove(play.world, {item.id for item in gained})
        play.emit(EVERYONE, TreasureLost(tuple(item.kind.name for item in gained)))


def lose_best(play: Play) -> None:
    if best := max(carried(play.world), key=lambda item: item.kind.worth, default=None):
        _remove(play.world, {best.id})
        play.emit(EVERYONE, Told(f"{best.kind.name} is gone.", icon=best.kind.icon))


def send_home(play: Play, owner: Adventurer) -> None:
    """Send what an adventurer brought to the table away with them, whoever has it now."""
    world = play.world
    lying = [item for area in world.areas.values() for item in area.loot if world.heirlooms.get(item.id) == owner.id]
    if lost := lent_by(world, owner) + lying:
        _remove(world, {item.id for item in lost})
        play.emit(EVERYONE, TreasureLost(tuple(item.kind.name for item in lost), owner.name))
    world.heirlooms = {item: seat for item, seat in world.heirlooms.items() if seat != owner.id}


def _remove(world: World, ids: Container[str]) -> None:
    for who in world.party:
        who.items = [item for item in who.items if item.id not in ids]
    for area in world.areas.values():
        area.loot = [item for item in area.loot if item.id not in ids]
