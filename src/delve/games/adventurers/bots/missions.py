"""This module picks the party's next step toward its mission, where that is not simply to push on."""

from delve.games.adventurers.bots.base import Bot
from delve.games.adventurers.expedition import mission_actions as actions
from delve.games.adventurers.expedition.exploring import PushAhead, Travel
from delve.kernel.prompts import Answer

TIME_FOR_THE_LAST_FIGHT = 4
"""A captive needs this much for the lair to be entered and won."""
AP_FOR_THE_LAST_FIGHT = 2


def time_to_spare(bot: Bot) -> int | None:
    """Return the time that a rescue can afford to spend on camps, or None if nobody's life depends on it."""
    mission = bot.sight.mission
    if not mission or mission.goal != "rescue" or mission.time is None:
        return None
    at_the_door = any(way.way == "lair" for area in bot.sight.chart for way in area.exits)
    ahead = 0 if at_the_door else 1 if mission.done else max(2, mission.shortest_way + 2 - len(bot.sight.chart))
    return mission.time - ahead - TIME_FOR_THE_LAST_FIGHT


def before_resting(bot: Bot, vigor: float) -> Answer | None:
    if rearguard := bot.first(actions.FaceRearguard):
        return rearguard if vigor >= 0.5 else bot.first(actions.DropDecoy) or rearguard
    if (care := bot.first(actions.CareForCaptive)) and (time_to_spare(bot) or 0) < (1 if vigor < 1 else 0):
        return care
    ways = {seal.how: (seal, option) for seal, option in bot.offered(actions.ShutSeal, AP_FOR_THE_LAST_FIGHT + 1)}
    if not ways:
        return None
    force, option = ways["force"]
    expected_loss = (1 - option.odds[0][1]) * actions.BOTCHED_SEALING
    return force if expected_loss < actions.SLOW_SEALING else ways.get("heroically", ways["slowly"])[0]


def onward(bot: Bot) -> Answer | None:
    """Go back to a cell or a seal that was left. In a hunt, close the other ways out of a winded quarry."""
    sight, mission = bot.sight, bot.sight.mission
    if not mission:
        return None
    if left := next((area for area in mission.rooms if area not in mission.done and area != sight.here), None):
        return Travel(left)
    if bar := bot.first(actions.BarDoor, AP_FOR_THE_LAST_FIGHT):
        return bar
    bars = (option.answer for option in bot.prompt.options if isinstance(option.answer, actions.BarDoor))
    return next((PushAhead(bar.exit) for bar in bars), None)
