"""These events happen between the fights."""

from typing import Literal

from delve.kernel.events import Event
from delve.kernel.game import Outcome

Change = Literal["silver", "food", "experience"]
Incident = Literal[
    "tries", "chooses", "asks", "errand", "hears_nothing", "forages", "hungry", "marches", "sights", "goal", "repairs",
    "buys", "sells", "gives", "drops", "attunes", "releases", "wears", "learns", "raises", "contest",
    "reads", "sways", "strikes_home", "offends", "reasons", "wins", "loses", "calm", "risky", "waits",
    "ruled_out", "cannot_pay", "inherits",
    "reinforced", "thinned", "story_effect", "on_guard", "takes_back", "kin_claim", "sent_home",
    "distrusted", "bad_name", "catches_up",
]  # fmt: skip


class Arrived(Event, tag="arrived", frozen=True):
    """The party has started an adventure, entered a scene or reached a place on a map."""

    discloses = True
    name: str
    icon: str
    text: str


class Narrated(Event, tag="narrated", frozen=True):
    discloses = True
    text: str
    speaker: str = ""


class Learned(Event, tag="learned", frozen=True):
    """The party has learned a clue, which may be true or false."""

    discloses = True
    text: str


class Changed(Event, tag="changed", frozen=True):
    what: Change
    amount: int


class Ticked(Event, tag="ticked", frozen=True):
    clock: str
    ticks: int
    segments: int


class Dawned(Event, tag="dawned", frozen=True):
    day: int


class Rested(Event, tag="rested", frozen=True):
    hours: int
    prepared: bool


class CampaignNote(Event, tag="befell", frozen=True):
    what: Incident
    name: str = ""
    thing: str = ""
    other: str = ""


class OracleAnswered(Event, tag="divined", frozen=True):
    question: str
    die: int
    mark: int
    twist: int


class Concluded(Event, tag="concluded", frozen=True):
    discloses = True
    name: str
    text: str
    outcome: Outcome
