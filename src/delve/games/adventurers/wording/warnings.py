"""This module words the warning that a player sees before confirming an answer that cannot be taken back."""

from delve.games.adventurers.expedition import belongings, leaving, lobby
from delve.games.adventurers.model.world import World
from delve.kernel.english import listed
from delve.kernel.prompts import Answer


def of(world: World, answer: Answer) -> str:
    """Return the answer's warning, or nothing if it needs no confirming."""
    match answer:
        case leaving.Leave() if world.prize or (world.mission and world.mission.lost):
            return "This ends the quest. Whatever is still in the dungeon stays there."
        case leaving.Leave():
            return "The party does not have the prize. It can go back in, but the alarm will strengthen the boss."
        case leaving.GiveUp():
            gained = listed(item.kind.name for item in belongings.gained_on_this_quest(world))
            forfeit = f" The patron takes {gained}." if gained else ""
            return f"This ends the quest without its prize, and the party cannot come back to this dungeon.{forfeit}"
        case leaving.GoBackIn() if names := _yet_to_level(world):
            return f"No Level has been chosen for {names}. It cannot be taken until the party comes out again."
        case lobby.NewQuest():
            names = _yet_to_level(world)
            kept = f" The AP that is left is kept for {names} to choose a Level with." if names else ""
            return f"This dungeon and its chart are put away for good.{kept}"
        case lobby.Retire():
            who = world.adventurer(answer.who)
            if lent := listed(item.kind.name for item in belongings.lent_by(world, who)):
                return f"{who.name} leaves this table, with every Level and treasure, and takes back {lent}."
            if who.state != "dead" and (who.level > 1 or who.items or who.levels_kept):
                return f"{who.name} leaves this table, with every Level and treasure."
    return ""


def _yet_to_level(world: World) -> str:
    return listed(who.name for who in world.living if who.may_level and world.ap)
