"""An epilogue is the page that ends an adventure. It is made only of what everybody at the table was told."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any, Literal, Protocol, runtime_checkable

from msgspec import Struct

from delve.kernel.events import Event
from delve.kernel.game import Outcome

Mark = Literal["", "camp", "treasure", "fight", "boss", "death"]
MARKS: tuple[Mark, ...] = ("", "camp", "treasure", "fight", "boss", "death")
"""The marks go from the least to the most memorable."""
MAX_STOPS = 10
MAX_DEEDS = 3


class Stop(Struct):
    name: str
    icon: str
    mark: Mark = ""
    """This is the most memorable thing that happened there."""
    passed: int = 0
    """So many places on the way here are left out of a long route."""


class Member(Struct):
    name: str
    icon: str
    role: str
    id: str
    """A portrait is found by this id, as it is on the stage."""
    deeds: list[str]
    fell_at: str | None = None
    """A member who died did so at this place."""


class Amount(Struct):
    icon: str
    number: int
    label: str


class Epilogue(Struct):
    adventure: str
    outcome: Outcome
    title: str
    text: str
    route: list[Stop]
    party: list[Member]
    price: list[Amount]
    spoils: list[str]


@runtime_checkable
class HasEpilogues(Protocol):
    def epilogue(self, view: Any, events: Sequence[Event], is_whole: bool) -> Epilogue | None:
        """Return the page for the ending that a watcher's view shows, from the latest events that all were told.

        Return None if the view shows no ending, or if the events begin too late and there are earlier ones to be had.
        """


class Route:
    """A route gathers the places that the party came to, in the order that it first did."""

    def __init__(self) -> None:
        self._stops: list[Stop] = []
        self._here = Stop("", "")

    @property
    def here(self) -> str:
        return self._here.name

    def arrive(self, name: str, icon: str) -> None:
        self._here = Stop(name, icon)
        self._stops.append(self._here)

    def come_back(self, name: str) -> bool:
        """Return to the latest place of this name, and say whether there is one."""
        known = next((stop for stop in reversed(self._stops) if stop.name == name), None)
        self._here = known or self._here
        return known is not None

    def mark(self, mark: Mark) -> None:
        self._here.mark = max(self._here.mark, mark, key=MARKS.index)

    def drawn(self) -> list[Stop]:
        """Return the stops that fit the page: the first, the last, and the most memorable between."""
        last = len(self._stops) - 1
        ranked = sorted(range(last + 1), key=lambda at: (at not in (0, last), -MARKS.index(self._stops[at].mark)))
        kept = sorted(ranked[:MAX_STOPS])
        for before, at in pairwise(kept):
            self._stops[at].passed = at - before - 1
        return [self._stops[at] for at in kept]


def best_deeds(deeds: Iterable[tuple[float, str]]) -> list[str]:
    """Return the weightiest few of some deeds, each given with its weight. One that weighs nothing was not done."""
    return [words for weight, words in sorted(deeds, key=lambda deed: -deed[0]) if weight > 0][:MAX_DEEDS]


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
