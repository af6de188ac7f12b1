"""A mistake says what is wrong with a pack, where, and what to do about it."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple, TypeVar

from msgspec import Struct

Path = tuple[str | int, ...]
"""A path is field names, and places in lists counted from 0."""
Node = TypeVar("Node", bound=Hashable)
MAX_LISTED = 24


class FieldError(NamedTuple):
    """This is a mistake inside one entry, before it is known which entry."""

    path: Path
    problem: str
    advice: str


class Mistake(Struct, frozen=True):
    file: str
    kind: str
    entry: str
    path: Path
    problem: str
    advice: str

    @property
    def field(self) -> str:
        return "".join(f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in self.path).lstrip(".")

    def __str__(self) -> str:
        entry = f"{self.kind} '{self.entry}'" if self.entry else ""
        where = (self.file, ", ".join(filter(None, (entry, self.field))))
        return ": ".join(filter(None, (*where, f"{self.problem} {self.advice}")))


class PackError(Exception):
    def __init__(self, mistakes: list[Mistake]) -> None:
        super().__init__(mistakes)
        self.mistakes = mistakes

    def __str__(self) -> str:
        return "\n".join(map(str, self.mistakes))


def in_entry(kind: str, entry: str, faults: Iterable[FieldError]) -> Iterator[Mistake]:
    return (Mistake("", kind, entry, *fault) for fault in faults)


def under(path: Path, faults: Iterable[FieldError]) -> Iterator[FieldError]:
    return (fault._replace(path=(*path, *fault.path)) for fault in faults)


def nearest(word: str, known: Iterable[str]) -> str | None:
    # The thousands of icons are a frozen set, which the editor would search for each wrong one at every keystroke.
    return _remembered(word[:60], known) if isinstance(known, frozenset) else _closest(word[:60], known)


def _closest(word: str, known: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(word, list(known), n=1, cutoff=0.7)), None)


_remembered = lru_cache(maxsize=1024)(_closest)


def suggestion(guess: str | None, known: Iterable[str], otherwise: str) -> str:
    if guess:
        return f"Did you mean '{guess}'?"
    names = list(known)
    return f"Choose from: {', '.join(names)}." if 0 < len(names) <= MAX_LISTED else otherwise


def reachable(leads: Mapping[Node, Iterable[Node]], starts: Iterable[Node]) -> set[Node]:
    found, fresh = set(), list(starts)
    while fresh:
        if (node := fresh.pop()) not in found:
            found.add(node)
            fresh += leads.get(node, ())
    return found


def loops(leads: Mapping[Node, Iterable[Node]], node: Node) -> bool:
    return node in reachable(leads, leads.get(node, ()))
