"""Any rule can push these three frames, to ask for the work of a module above it.

A consequence can lead to a scene or a fight, and each of those leads to more consequences. So these frames hold only
data, and `campaign.dispatcher` runs them.
"""

from delve.games.multiverse.entries.adventures import Consequence
from delve.games.multiverse.model.world import Frame, Play


class Request(Frame, frozen=True):
    """A request is a frame that holds only data. `campaign.dispatcher` does its work."""

    def run(self, play: Play) -> None:
        raise TypeError(f"{type(self).__name__} can be run only by `campaign.dispatcher.run_until_prompt`.")


class ApplyConsequence(Request, tag="unfolding", frozen=True):
    """This asks for a consequence to be applied. With no `actor`, whatever affects one Hero affects the leader."""

    upshot: Consequence
    actor: str | None = None
    speaker: str = ""
    bought: bool = False
    """The party has paid for it, so it is no gift."""


class EnterScene(Request, tag="going", frozen=True):
    """This asks for the party to be taken to a scene."""

    scene: str


class StartEncounter(Request, tag="meeting", frozen=True):
    """This asks for an encounter with a band."""

    band: str
    by_chance: bool = False
