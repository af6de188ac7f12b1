"""This module lists the games that a table can play."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from delve.games.adventurers.entry_usage import USAGE as ADVENTURERS_USAGE
from delve.games.adventurers.game import Adventurers
from delve.games.adventurers.model import entries as adventurers
from delve.games.multiverse.entries.content import Content as MultiverseContent
from delve.games.multiverse.entry_usage import USAGE as MULTIVERSE_USAGE
from delve.games.multiverse.game import Multiverse
from delve.games.multiverse.validation import vocabulary as multiverse
from delve.kernel.game import Game
from delve.kernel.prompts import Refusal
from delve.packs.usage import Index, Key, Usage


class GameEntry(NamedTuple):
    bind: Callable[[Any], Game]
    format: int
    content_type: Any
    built_in: Callable[[], Any]
    usage: Usage


GAMES = {
    "adventurers": GameEntry(
        Adventurers, Adventurers.format, adventurers.Content, adventurers.built_in, ADVENTURERS_USAGE
    ),
    "multiverse": GameEntry(Multiverse, Multiverse.format, MultiverseContent, multiverse.built_in, MULTIVERSE_USAGE),
}
_INDEXES: WeakKeyDictionary[Game, Index] = WeakKeyDictionary()


def new_game(name: str) -> Game:
    """Return a game with the content that ships with it."""
    if name not in GAMES:
        raise Refusal(f"There is no game called '{name}'. Choose from: {', '.join(GAMES)}.")
    return GAMES[name].bind(GAMES[name].built_in())


def index_of(game: Game) -> Index:
    """Return the index of a game's content, which is kept for as long as the game is."""
    if game not in _INDEXES:
        _INDEXES[game] = Index(GAMES[game.id].usage, game.content, GAMES[game.id].built_in())
    return _INDEXES[game]


def cut_down(game: Game, keys: Iterable[Key]) -> Game:
    """Return the game with no homebrew but these entries."""
    content = index_of(game).only(keys)
    return game if content is game.content else GAMES[game.id].bind(content)
