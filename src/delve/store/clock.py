"""The running clock counts only the time during which a server was up, and people could answer. Deadlines are on it.

Each server marks the time in one row. A long gap between two marks means that the computer slept, the server was off
or the date was changed, and is left out. So waking up changes one row, however many tables are waiting.
"""

import time
from collections.abc import Callable

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from delve.store.schema import clock

GAP_SECONDS = 300


class RunningClock:
    def __init__(self, wall: Callable[[], float] = time.time) -> None:
        self.wall = wall
        """Every deadline goes by this wall clock, which a test may replace."""
        self.lost = 0.0
        """These seconds were left out, as last read. A running time plus this is a time on the wall clock."""

    def now(self, db: sa.Connection) -> float:
        wall = self.wall()
        self.lost = _lost(db.execute(clock.select()).first(), wall)
        return wall - self.lost

    def is_started(self, db: sa.Connection) -> bool:
        return db.execute(clock.select()).first() is not None

    def start(self, db: sa.Connection) -> None:
        """Start the clock unless it runs already. A server where nobody has played by post never marks the time."""
        insert = (sqlite if db.dialect.name == "sqlite" else postgresql).insert(clock)
        db.execute(insert.values(id=1, marked=self.wall(), lost=0).on_conflict_do_nothing())

    def mark(self, db: sa.Connection, reachable: bool = True) -> None:
        """Mark the time. What has passed since the last mark is left out if people could not reach the server."""
        row, wall = db.execute(clock.select().with_for_update()).one(), self.wall()
        self.lost = _lost(row, wall) if reachable else row.lost + wall - row.marked
        db.execute(clock.update().values(marked=wall, lost=self.lost))


def _lost(row: sa.Row[tuple[int, float, float]] | None, wall: float) -> float:
    if row is None:
        return 0
    gap: float = wall - row.marked
    lost: float = row.lost
    return lost + gap if abs(gap) > GAP_SECONDS else lost
