"""This module writes the party's doings and the story's narration to the log."""

from delve.games.multiverse.model.campaign_events import CampaignNote, Incident, Narrated
from delve.games.multiverse.model.world import Play
from delve.kernel.seats import EVERYONE


def log_note(play: Play, what: Incident, name: str = "", thing: str = "", other: str = "") -> None:
    play.emit(EVERYONE, CampaignNote(what, name, thing, other))


def narrate(play: Play, text: str, speaker: str = "") -> None:
    if text:
        play.emit(EVERYONE, Narrated(text, speaker))
