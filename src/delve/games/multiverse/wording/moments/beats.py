"""This module marks the lines that the stage gives a beat or a sound."""

from msgspec.structs import replace

from delve.games.multiverse.model import campaign_events as campaign
from delve.games.multiverse.model import events as e
from delve.games.multiverse.model.set_piece_events import AttackLanded
from delve.games.multiverse.model.world import Fate
from delve.games.multiverse.wording.campaign_log import ENDING_ICONS
from delve.games.multiverse.wording.log_lines import ENDINGS
from delve.kernel.display import Beat, Line, Sound
from delve.kernel.events import Event

DEATHS: dict[Fate, str] = {"dead": "Dead", "lost": "Lost", "destroyed": "Destroyed"}


def marked(event: Event, line: Line) -> Line:
    beat, sound = _beat(event), _sound(event)
    return replace(line, beat=beat, sound=sound) if beat or sound else line


def _beat(event: Event) -> Beat | None:
    match event:
        case e.Resolved(result="crit", attack=True):
            return Beat("crit", "Crit!", event.name or event.what, "crossed-swords")
        case e.Gained(state="dying"):
            return Beat("fall", "Dying", event.name, "broken-heart")
        case e.Gained(state="unconscious") | e.Fell(friend=True, down=True):
            return Beat("fall", "Down", event.name, "knockout")
        case e.Fell(friend=True) if event.fate in DEATHS:
            return Beat("death", DEATHS[event.fate], event.name, "tombstone")
        case e.Fell(boss=True) if event.fate != "fled":
            return Beat("triumph", "Vanquished", event.name, "crowned-skull")
        case e.Spotted(boss=True):
            return Beat("boss", event.name, "", event.icon)
        case e.Happened(what="level"):
            return Beat("level", f"Level {event.other}", event.name, "upgrade")
        case e.Happened(what="finds"):
            return Beat("treasure", "Treasure", event.other, "open-treasure-chest")
        case campaign.Changed(what="silver") if event.amount > 0:
            return Beat("treasure", "Treasure", f"{event.amount} silver", "two-coins")
        case e.Ended():
            return Beat(event.outcome, ENDINGS[event.outcome], "", ENDING_ICONS[event.outcome])
        case campaign.Concluded():
            return Beat(event.outcome, event.name, "", ENDING_ICONS[event.outcome])
    return None


def _sound(event: Event) -> Sound | None:
    match event:
        case e.Resolved() | campaign.OracleAnswered():
            return "dice"
        case e.Damaged() | AttackLanded():
            return "blow"
        case e.Happened(what="opens" | "closes") | e.Uncovered(door=True):
            return "door"
    return None
