"""This module marks the lines that the stage gives a beat or a sound.

The Guide has no crits. That beat goes to a blow that takes more than the usual 1 Health from a monster.
"""

from msgspec.structs import replace

from delve.games.adventurers.model import events as e
from delve.kernel.display import Beat, Line, Sound
from delve.kernel.english import sentence
from delve.kernel.events import Event

ENDINGS = {
    "victory": ("Victory", "laurels-trophy"),
    "defeat": ("Defeat", "tombstone"),
    "retreat": ("The quest is abandoned", "flying-flag"),
}


def marked(event: Event, line: Line) -> Line:
    beat, sound = _beat(event), _sound(event)
    return replace(line, beat=beat, sound=sound) if beat or sound else line


def _beat(event: Event) -> Beat | None:
    match event:
        case e.HealthChanged(monster=True) if event.amount < -1:
            return Beat("crit", "A mighty blow!", f"{event.name} loses {-event.amount} Health", "crossed-swords")
        case e.Became(change="unconscious", monster=False):
            return Beat("fall", "Down", event.name, "knockout")
        case e.Became(change="dies", monster=False):
            return Beat("death", "Dead", event.name, "tombstone")
        case e.Became(change="dies" | "defeated" | "beaten", notable=True):
            return Beat("triumph", "Vanquished", event.name, "crowned-skull")
        case e.Appeared(boss=True):
            return Beat("boss", event.name, "", event.icon)
        case e.Leveled():
            return Beat("level", f"Level {event.level}", event.name, "upgrade")
        case e.Took(found=True):
            return Beat("treasure", "Treasure", event.item, event.icon)
        case e.PrizeTaken():
            return Beat("treasure", "The prize", sentence(event.prize), "open-treasure-chest")
        case e.Ended():
            title, icon = ENDINGS[event.outcome]
            return Beat(event.outcome, title, "", icon)
    return None


def _sound(event: Event) -> Sound | None:
    match event:
        case e.Tested() | e.Assisted() | e.HazardRolled():
            return "dice"
        case e.HealthChanged() if event.amount < 0:
            return "blow"
        case e.Entered() | e.PassageFound():
            return "door"
    return None
