"""This module holds what a campaign adds to the fight in the lair: allies, the clock, and other ways to win."""

from delve.games.adventurers.core import effects, missions
from delve.games.adventurers.model.events import Told
from delve.games.adventurers.model.world import Play
from delve.kernel.seats import EVERYONE
from delve.story import telling
from delve.story.rules import saga_of


def _turn(play: Play) -> int:
    """Return the number of this turn of a campaign's last fight, or 0 in any other fight."""
    world = play.world
    in_lair = world.area.setting == "lair" and any(monster.boss for monster in world.area.monsters)
    return world.fight.turn if world.fight and world.mission and in_lair else 0


def allies(play: Play) -> list[str]:
    """Return the names of those who will fight beside the party."""
    saga = saga_of(play)
    cards = [saga.cards[id] for id in saga.chapter.allies] if saga.chapter else []
    return [card.name for card in cards if card.status not in ("dead", "ruined", "missing")]


def allies_strike(play: Play) -> None:
    """Let each ally take 1 Health from a foe in every odd turn. The boss's last Health is left to the party."""
    turn = _turn(play)
    for name in allies(play) if turn % 2 else ():
        foes = [foe for foe in play.world.foes if not foe.boss or foe.health > 1]
        if foe := min(foes, key=lambda foe: (foe.health > 1, not foe.boss, foe.health), default=None):
            lines = play.content.phrases["ally"].lines
            text = lines[play.world.next_line("ally") % len(lines)].replace("{foe}", foe.name)
            play.emit(EVERYONE, Told(text, name, "shaking-hands", again=turn > 1))
            effects.wound_monster(play, foe, 1, None)


def run_the_clock(play: Play) -> None:
    """Take a captive's time in every even turn, or shut the last seal if the party has held out long enough."""
    world, turn = play.world, _turn(play)
    if turn and turn % 2 == 0 and missions.has_captive(world):
        missions.change_time(play, -1)
    sealing = turn and missions.mission_of(world).goal == "sealing"
    if sealing and turn >= missions.structure_of(play).turns and any(who.standing for who in world.party):
        missions.tell(play, "held")
        world.area.monsters = []
        # The villain is shut away unbeaten, so there is no verdict to give.
        telling.once(play, "verdict")


def get_away(play: Play) -> None:
    """Settle what fleeing does to the mission, before the monsters heal."""
    world = play.world
    if missions.can_snatch(world):
        world.area.finds.remove("prize")
        world.prize = True
        missions.tell(play, "snatched")
    missions.change_time(play, -1)
