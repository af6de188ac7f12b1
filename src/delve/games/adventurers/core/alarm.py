"""This module keeps the alarm, which is the price of fleeing a fight, or of leaving the dungeon and coming back."""

from delve.games.adventurers.model.events import AlarmRaised
from delve.games.adventurers.model.world import Play, World
from delve.kernel.seats import EVERYONE


def boss_is_beaten(world: World) -> bool:
    return any(area.setting == "lair" and area.cleared for area in world.areas.values())


def percent_stronger(play: Play) -> int:
    return play.world.alarm * play.content.house.alarm


def raise_alarm(play: Play) -> None:
    world = play.world
    if play.content.house.alarm and not (boss_is_beaten(world) or world.prize):
        world.alarm += 1
        play.emit(EVERYONE, AlarmRaised(world.next_line("alarm"), world.alarm, percent_stronger(play)))
