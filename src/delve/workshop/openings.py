"""This module chooses how the games of `delve autoplay` begin."""

import msgspec

from delve.kernel.game import Game
from delve.workshop.registry import AutoplayOptions, Opening, lacks, workshop_of


def openings(game: Game, options: AutoplayOptions) -> list[Opening]:
    """Return the openings that are played in turn, or refuse options that the game cannot meet."""
    if own := workshop_of(game.id).openings:
        return own(game.content, options)
    for name, default in AutoplayOptions._field_defaults.items():
        if getattr(options, name) != default:
            raise lacks(game.id, f"--{name} to choose")
    try:
        return [game.opening(msgspec.convert({}, game.setup_type))]
    except msgspec.ValidationError:
        raise lacks(game.id, "quick start that bots can begin by themselves") from None
