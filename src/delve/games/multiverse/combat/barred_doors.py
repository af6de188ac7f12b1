"""A stunt can bar a door. The party just lifts the bar, and a foe must batter it."""

from delve.games.multiverse.model.world import Actor, Play
from delve.kernel.seats import EVERYONE
from delve.story.attempts import ledger
from delve.story.events import StoryNote

BLOWS = 3
"""A foe gets through a barred door with this many Interacts."""


def _key(play: Play, square: int) -> str:
    return f"{play.world.map_key}/{square}"


def bar(play: Play, square: int) -> None:
    ledger.write(play).bars[_key(play, square)] = BLOWS


def holds(play: Play, actor: Actor, square: int) -> bool:
    """Count an actor's try at opening a door, and say whether a bar keeps it shut."""
    bars, key = ledger.read(play).bars, _key(play, square)
    if key not in bars:
        return False
    if actor.side == "heroes" or bars[key] == 1:
        del bars[key]
        return False
    bars[key] -= 1
    play.emit(EVERYONE, StoryNote("The barred door shakes, and holds.", good=True, read=True))
    return True
