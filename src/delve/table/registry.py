"""This module holds the only list of games.

To add a game, name its `registration` module in `BUILT_IN`. Its part of the workshop, if it has one, is found by its id
(`workshop/registry.py`).
"""

from collections.abc import Iterable
from importlib import import_module
from weakref import WeakKeyDictionary

from delve.kernel.game import Game
from delve.kernel.prompts import Refusal
from delve.packs.game_entry import GameEntry
from delve.packs.usage import Index, Key

BUILT_IN = (
    "delve.games.adventurers.registration",
    "delve.games.multiverse.registration",
)
GAMES: dict[str, GameEntry] = {}
MODULES: dict[str, str] = {}
"""This names the module that registered each game, so that another process can register it too."""
_INDEXES: WeakKeyDictionary[Game, Index] = WeakKeyDictionary()


def register(module: str) -> GameEntry:
    """Add the game whose `ENTRY` is in this module."""
    entry: GameEntry = import_module(module).ENTRY
    if MODULES.setdefault(entry.id, module) != module:
        raise ValueError(f"{module} and {MODULES[entry.id]} both register a game called '{entry.id}'.")
    GAMES[entry.id] = entry
    return entry


for _module in BUILT_IN:
    register(_module)


def entry_of(name: str) -> GameEntry:
    """Return a game's entry, or refuse a name that no game has."""
    if name not in GAMES:
        raise Refusal(f"There is no game called '{name}'. Choose from: {', '.join(GAMES)}.")
    return GAMES[name]


def new_game(name: str) -> Game:
    """Return a game with the content that ships with it."""
    entry = entry_of(name)
    return entry.bind(entry.built_in())


def index_of(game: Game) -> Index:
    """Return the index of a game's content, which is kept for as long as the game is."""
    if game not in _INDEXES:
        _INDEXES[game] = Index(GAMES[game.id].usage, game.content, GAMES[game.id].built_in())
    return _INDEXES[game]


def cut_down(game: Game, keys: Iterable[Key]) -> Game:
    """Return the game with no homebrew but these entries."""
    content = index_of(game).only(keys)
    return game if content is game.content else GAMES[game.id].bind(content)
