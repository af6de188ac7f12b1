"""The games that a table can play."""

from collections.abc import Callable
from typing import Any, NamedTuple

from delve.games.adventurers import entries as adventurers
from delve.games.adventurers.game import Adventurers
from delve.games.multiverse import packs as multiverse
from delve.games.multiverse.contents import Content as MultiverseContent
from delve.games.multiverse.game import Multiverse
from delve.kernel.game import Game
from delve.kernel.prompts import Refusal


class Box(NamedTuple):
    bind: Callable[[Any], Game]
    format: int
    content_type: Any
    built_in: Callable[[], Any]


SHELF = {
    "adventurers": Box(Adventurers, Adventurers.format, adventurers.Content, adventurers.built_in),
    "multiverse": Box(Multiverse, Multiverse.format, MultiverseContent, multiverse.built_in),
}


def new_game(name: str) -> Game:
    """A game with the content that ships with it."""
    if name not in SHELF:
        raise Refusal(f"There is no game called '{name}'. Choose from: {', '.join(SHELF)}.")
    return SHELF[name].bind(SHELF[name].built_in())
