"""These events tell the story. Their texts are already filled in, since the names may change afterwards."""

from delve.kernel.events import Event

AFTERWARD = "Afterward"
"""This is the heading of an arc's ending and its epilogues."""


class StoryTold(Event, tag="story_told", frozen=True):
    text: str
    speaker: str = ""
    read: bool = False
    """The players have read this already on a button, or will beside a roll, so it does not take the stage."""
    background: str = ""
    """This is the call that the line is news of. The players saw it on a button, but the chronicle has to tell it."""


class StoryHeading(Event, tag="story_heading", frozen=True):
    name: str
    text: str
    icon: str = ""


class StoryChosen(Event, tag="story_chosen", frozen=True):
    label: str


class Attempted(Event, tag="story_attempted", frozen=True):
    name: str
    text: str


class StoryNote(Event, tag="story_note", frozen=True):
    """A note says what has changed, and is no part of the chronicle."""

    text: str
    good: bool
    read: bool = False
