"""This module says what a game can supply to the workshop, and finds it.

A game's parts are the `WORKSHOP` of `workshop/games/<id>/parts.py`, which is imported when it is first needed. Any part
may be left out, and so may the whole package. A tool that needs a missing part refuses in plain words.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from msgspec import Struct

from delve.kernel.display import Choice
from delve.kernel.prompts import Answer, Refusal
from delve.table.registry import GAMES, entry_of

if TYPE_CHECKING:
    from delve.workshop.heroes.builder_options import BuilderBase
    from delve.workshop.heroes.summaries import HeroFacts, HeroSummary
    from delve.workshop.pictures.subjects import Subject
    from delve.workshop.reference.articles import Article, Provenance
    from delve.workshop.simulator.scenario import SimAdapter

Opening = list[tuple[str, Answer]]
"""An opening lists the first answers of a game, each with the role that gives it."""


class AutoplayOptions(NamedTuple):
    """These are the options of `delve autoplay`. A game reads those that mean something in it."""

    party: list[str] | None = None
    length: Literal["short", "evening"] = "short"
    quest: str | None = None
    adventure: str | None = None
    encounter: str | None = None


class EntryStart(Struct):
    """A new entry of this `kind` can start with these usual numbers. The `facets` tell one start from another."""

    kind: str
    facets: dict[str, str]
    note: str
    entry: Any


class HeroFileFormat(NamedTuple):
    """This describes one game's Hero files."""

    layout: str
    """This sentence says what goes where, for a file that has it wrong."""
    sections: tuple[str, ...]
    telltale_keys: frozenset[str]
    """A file that names no game, and has one of these keys, is for this game."""
    resolve: Callable[[Any, dict[str, Any]], dict[str, Any]]
    """Given the content, this turns the names in a file's fields into ids, and fills in what may be left out."""
    is_default: bool = False
    """A file that names no game, and has no game's telltale keys, is for the default game."""


class HeroAdapter(NamedTuple):
    """An adapter holds what differs between games' Heroes. A function of two arguments takes the content and a Hero."""

    kind: type[Any]
    ready: Callable[[Any], dict[str, Any]]
    out_of_bounds: Callable[[Any], Iterator[str]]
    mistakes: Callable[[Any, Any], Iterator[str]]
    title: Callable[[Any, Any], str]
    summarize: Callable[[Any, Any], HeroSummary]
    steps: Callable[[Any, Any], BuilderBase[Any]]
    facts: Callable[[HeroSummary], HeroFacts]
    file_format: HeroFileFormat
    kept_fields: Mapping[str, str] = {}
    """Every Hero in a roster has these values, so that a copy of a ready Hero becomes its keeper's own."""


class Workshop(NamedTuple):
    """These are one game's parts of the workshop."""

    heroes: HeroAdapter | None = None
    simulator: SimAdapter | None = None
    sim_precedence: int = 0
    """Where two games have a foe of one name, `delve sim` takes the game with the higher number."""
    articles: Callable[[Any], Iterable[Article]] | None = None
    """This turns the content's entries into articles of the rules reference."""
    rules_pages: Mapping[str, Provenance] = {}
    """These pages of `docs/<id>` are in the reference too, each with the usual source of its rules."""
    preview: Callable[[Any, Any], Article] | None = None
    """Given the content, this shows an entry in the homebrew editor. Without it, only the name and text are shown."""
    openings: Callable[[Any, AutoplayOptions], list[Opening]] | None = None
    """Given the content, this lists what `delve autoplay` plays in turn. Without it, that is the plain quick start."""
    subjects: Callable[[Any], Iterable[Subject]] | None = None
    """Given a view, this lists what is in it that can have a picture. Without it, only cards have pictures."""
    choices: Callable[[Any], dict[str, list[Choice]]] = lambda _: {}
    """Given the content, this words the kinds of entry that the editor lets an author search, with their rules."""
    starts: Callable[[], Iterable[EntryStart]] = tuple


@cache
def workshop_of(game: str) -> Workshop:
    """Return a game's parts, or refuse a name that no game has."""
    package = f"delve.workshop.games.{entry_of(game).id}"
    if find_spec(package) is None:
        return Workshop()
    parts: Workshop = import_module(f"{package}.parts").WORKSHOP
    return parts


def lacks(game: str, part: str) -> Refusal:
    return Refusal(f"{GAMES[game].title} has no {part}.")


def hero_adapter(game: str) -> HeroAdapter:
    if adapter := workshop_of(game).heroes:
        return adapter
    raise lacks(game, "roster or Hero builder")


def games_with_heroes() -> list[str]:
    return [game for game in GAMES if workshop_of(game).heroes]


def sim_adapter(game: str) -> SimAdapter:
    if adapter := workshop_of(game).simulator:
        return adapter
    raise lacks(game, "simulator")


def games_with_a_simulator() -> list[str]:
    games = (game for game in GAMES if workshop_of(game).simulator)
    return sorted(games, key=lambda game: -workshop_of(game).sim_precedence)
