"""The ledger is what one adventure remembers of its attempts. What outlasts the adventure is on the saga's cards."""

from typing import Any

from msgspec import Struct, field

from delve.kernel import frames
from delve.story.attempts.entries import Asset, AssetUse
from delve.story.saga import CardFacts


class Ledger(Struct, omit_defaults=True):
    """A game drops its ledger when an adventure begins."""

    tried: list[str] = field(default_factory=list)
    """Each of these names a place, a target and a verb."""
    gains: int = 0
    """This many attempts have brought the party something."""
    clues: int = 0
    assets: list[Asset] = field(default_factory=list)
    changed: dict[str, CardFacts] = field(default_factory=dict)
    """This holds what has become of the targets that have no card, by place and name."""
    stunts: dict[str, int] = field(default_factory=dict)
    """This counts the stunts tried in each place."""
    bars: dict[str, int] = field(default_factory=dict)
    """Each barred door, by place and square, stands this many more blows."""
    oracle: str = ""
    """The oracle has answered this question, and nobody has yet written down what follows."""
    written: dict[str, list[str]] = field(default_factory=dict)
    """Players have written the cards with these ids into each place."""


def read(play: frames.Play[Any, Any]) -> Ledger:
    """Return this adventure's ledger, without changing the world."""
    kept: Ledger | None = play.world.ledger
    return kept or Ledger()


def write(play: frames.Play[Any, Any]) -> Ledger:
    """Return this adventure's ledger, to be changed."""
    play.world.ledger = kept = read(play)
    return kept


def take_assets(play: frames.Play[Any, Any], *uses: AssetUse) -> list[Asset]:
    """Remove and return the assets with these uses."""
    kept = read(play)
    taken = [asset for asset in kept.assets if asset.use in uses]
    kept.assets = [asset for asset in kept.assets if asset.use not in uses]
    return taken
