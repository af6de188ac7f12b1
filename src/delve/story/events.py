"""These events tell the story. Their texts are already filled in, since the names may change afterwards."""

from delve.kernel.events import Event


class StoryTold(Event, tag="story_told", frozen=True):
    text: str
    speaker: str = ""
    read: bool = False
    """The players have read this already on a button, or will beside a roll, so it does not take the stage."""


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
