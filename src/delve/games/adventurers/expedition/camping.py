"""This module lets the party camp (A39, A31)."""

from collections.abc import Iterator

from delve.games.adventurers.core import effects, health, missions, pools
from delve.games.adventurers.expedition.encounters import stock
from delve.games.adventurers.model.world import DUNGEON, Frame, Play, Size
from delve.kernel.prompts import Answer, Option, Prompt
from delve.story import telling

HOLDS: dict[Size, int] = {"small": 3, "medium": 5, "large": 6}
CAMPS_EACH = 2
MAX_HEALING = 6


def camp_option(play: Play) -> Option:
    world, area = play.world, play.world.area
    barred = None
    if area.kind not in ("room", "chamber"):
        barred = "A camp needs a room or a chamber."
    elif HOLDS[area.size] < len(world.living):
        barred = "This room is too small to hold the party."
    return Option(Camp(), barred=barred)


class Camp(Answer, tag="camp", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        if play.world.supplies:
            play.push(Resting(), *telling.once(play, "camp"))
        else:
            effects.emit_scene(play, "hungry_camp")


class Resting(Frame, tag="resting", frozen=True):
    """This frame asks the gamemaster how much the camp heals, or whether it is ambushed."""

    def waits(self, play: Play) -> bool:
        return play.world.supplies > 0

    def prompts(self, play: Play) -> Iterator[Prompt]:
        area = play.world.area
        options = [Option(Rest(amount)) for amount in range(1, MAX_HEALING + 1)]
        if not area.safe and "ambush" not in area.spent:
            options.append(pools.hazard_priced(play, Ambush(), play.content.house.ambush))
        yield Prompt(DUNGEON, "camp", area.id, tuple(options))


class Rest(Answer, tag="rest", frozen=True):
    amount: int

    def apply(self, play: Play, role: str) -> None:
        world = play.world
        play.pop(Resting)
        world.supplies -= 1
        effects.emit_scene(play, "camp")
        missions.change_time(play, -1)
        for who in world.living:
            who.end_encounter()
            who.rallied = False  # A22
            full = who.full_health - who.health
            health.heal(play, who, full if who.grade("regenerate") else self.amount + world.area.has("shelter"))
        effects.trigger_omens(play, "camp")


class Ambush(Answer, tag="ambush", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        play.pop(Resting)
        play.world.area.spent.append("ambush")
        pools.spend_hazard(play, play.content.house.ambush, "hazard")
        stock(play, ["strays"])
