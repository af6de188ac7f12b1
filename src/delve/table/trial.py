"""Trying a table from outside in a process of its own, so that one built to hang or to eat memory harms nothing."""

import subprocess
import sys
from contextlib import suppress

import msgspec
from msgspec import Raw

from delve.table.record import Record
from delve.table.repacking import exercise
from delve.table.shelf import SHELF
from delve.table.table import Table

MOST_SECONDS = 30
MOST_BYTES = 1_000_000_000


def survives(table: Table) -> bool:
    parts = msgspec.json.encode([table.game.id, table.game.content, table.record, table.state])
    try:
        command = [sys.executable, "-P", "-m", __name__]
        return subprocess.run(command, input=parts, capture_output=True, timeout=MOST_SECONDS).returncode == 0
    except subprocess.TimeoutExpired:
        return False


def _try() -> None:
    # Windows has no such limit, and macOS refuses it.
    with suppress(ImportError, ValueError):
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    name, content, record, state = msgspec.json.decode(sys.stdin.buffer.read(), type=tuple[str, Raw, Record, Raw])
    game = SHELF[name].bind(msgspec.json.decode(content, type=SHELF[name].content_type))
    table = Table("", game, 1, record, msgspec.json.decode(state, type=game.state_type))
    exercise(table)
    table.automatic()


if __name__ == "__main__":
    _try()
