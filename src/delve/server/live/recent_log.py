"""The latest lines of a table's log are worded and encoded once for all who hear them."""

from collections import defaultdict, deque
from collections.abc import Iterable
from itertools import takewhile
from typing import Any

import msgspec

from delve.kernel.game import Game
from delve.kernel.seats import Seat
from delve.store.store import Store
from delve.table import chronicle
from delve.table.record import Entry
from delve.table.table import Table

LINES_KEPT = 300


class RecentLog:
    """The recent log has a limit for each role and person. If secrets pushed lines out, players could count them."""

    def __init__(self, game: Game, entries: Iterable[Entry]) -> None:
        self.count = 0
        self._lines: dict[str, deque[tuple[int, bytes]]] = defaultdict(lambda: deque(maxlen=LINES_KEPT))
        self.add(game, entries)

    @classmethod
    def saved(cls, store: Store, table: Table) -> "RecentLog":
        return cls(table.game, store.entries(table, LINES_KEPT, counting=Seat()))

    def add(self, game: Game, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if entry.audience and (line := chronicle.line(game, entry)):
                self.count += 1
                numbered = self.count, msgspec.json.encode(chronicle.formatted(line))
                for member in entry.audience:
                    self._lines[member].append(numbered)

    def heard(self, seat: Seat, after: int) -> list[Any]:
        """Return the lines since `count` was `after`, or the last of them, as encoded `Line`s."""
        found: set[tuple[int, bytes]] = set()
        for member, lines in self._lines.items():
            if seat.hears((member,)):
                found.update(takewhile(lambda line: line[0] > after, reversed(lines)))
        return [msgspec.Raw(text) for _, text in sorted(found)[-LINES_KEPT:]]
