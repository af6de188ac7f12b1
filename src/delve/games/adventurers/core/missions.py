"""This module keeps an expedition's mission: the structure of the call that it answers, its clock and its lines.

An expedition outside a campaign has no mission, and then nothing here does anything.
"""

from delve.games.adventurers.model.entries import Moment, Structure
from delve.games.adventurers.model.events import TimeChanged, Told
from delve.games.adventurers.model.world import Mission, Play, World
from delve.kernel.english import sentence
from delve.kernel.seats import EVERYONE
from delve.story import campaign
from delve.story.rules import saga_of

SHORT_OF_TIME = 2
DROWSINESS, MOST_DROWSY = 4, 24
"""In a sealing, each point of time left makes the boss this many percent weaker, up to this many. Lateness is alike."""


def mission_of(world: World) -> Mission:
    assert world.mission
    return world.mission


def structure_of(play: Play) -> Structure:
    return play.content.structures[mission_of(play.world).structure]


def seal_noun(play: Play) -> str:
    """Return what this call's seals are, which is the name of its role `seal`."""
    saga = saga_of(play)
    card = saga.cards.get(saga.chapter.cast.get("seal", "")) if saga.chapter else None
    return card.name.lower() if card else "seal"


def fill(play: Play, text: str) -> str:
    """Fill a structure's text with the call's prize, seal and cast. It can be done only while the call is open."""
    call = campaign.call_of(play)
    text = text.replace("{prize}", call.prize if call else "the prize").replace("{seal}", seal_noun(play))
    return sentence(campaign.fill(play, text))


def line(play: Play, moment: Moment) -> str:
    structure = structure_of(play)
    lines = structure.lines[moment]
    return fill(play, lines[play.world.next_line(f"{structure.id} {moment}") % len(lines)])


def tell(play: Play, moment: Moment) -> None:
    play.emit(EVERYONE, Told(line(play, moment), icon=structure_of(play).icon))


def is_lost(world: World) -> bool:
    return bool(world.mission and world.mission.lost)


def has_captive(world: World) -> bool:
    """Say whether the party has freed a captive, who is still in danger."""
    mission = world.mission
    return bool(mission and mission.goal == "rescue" and mission.done and not (mission.lost or world.prize))


def change_time(play: Play, amount: int) -> None:
    """Move the clock, if one is running. A rescue is lost when it reaches 0, and in a sealing the boss wakes."""
    world, mission = play.world, play.world.mission
    if not (mission and amount) or mission.time is None or mission.lost or world.prize:
        return
    before, mission.time = mission.time, mission.time + amount
    play.emit(EVERYONE, TimeChanged(amount, mission.time))
    if mission.time <= 0 < before:
        mission.lost = mission.goal == "rescue"
        tell(play, "late")
    elif mission.time <= SHORT_OF_TIME < before:
        tell(play, "hurry")


def percent_awake(world: World) -> int:
    """Return how much stronger the clock of a sealing makes the boss. It is negative while there is time left."""
    mission = world.mission
    if not mission or mission.goal != "sealing":
        return 0
    return max(-MOST_DROWSY, min(MOST_DROWSY, -DROWSINESS * (mission.time or 0)))


def can_snatch(world: World) -> bool:
    """Say whether a party that fled now would take the prize with it."""
    if not world.mission or world.mission.goal != "recovery" or "prize" not in world.area.finds:
        return False
    return any(monster.boss and 3 * monster.health <= monster.full_health for monster in world.area.monsters)
