"""This module adds clues and rumors to what the party knows."""

from delve.games.multiverse.model.campaign_events import Learned
from delve.games.multiverse.model.world import Play
from delve.kernel.seats import EVERYONE


def learn(play: Play, clue: str) -> None:
    journey = play.world.current_adventure
    if clue not in journey.clues:
        journey.clues.append(clue)
        play.emit(EVERYONE, Learned(journey.adventure.clues[clue].text))


def hear(play: Play, count: int, false: bool = False) -> bool:
    """Learn some of the scene's rumors, and say whether there were any."""
    journey = play.world.current_adventure
    rumors = (rumor for rumor in journey.scene.rumors if journey.adventure.clues[rumor].false == false)
    fresh = [rumor for rumor in rumors if rumor not in journey.clues][:count]
    for clue in fresh:
        learn(play, clue)
    return bool(fresh)
