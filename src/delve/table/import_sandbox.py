"""An imported table is tried in a process of its own, so that one built to hang or to eat memory harms nothing."""

import subprocess
import sys
from contextlib import suppress

import msgspec
from msgspec import Raw

from delve.table.content_swap import render_all
from delve.table.record import Record
from delve.table.registry import MODULES, register
from delve.table.table import Table

MAX_SECONDS = 30
MAX_BYTES = 1_000_000_000


def loads_safely(table: Table) -> bool:
    parts = msgspec.json.encode([MODULES[table.game.id], table.game.content, table.record, table.state])
    try:
        command = [sys.executable, "-P", "-m", __name__]
        return subprocess.run(command, input=parts, capture_output=True, timeout=MAX_SECONDS).returncode == 0
    except subprocess.TimeoutExpired:
        return False


def _try() -> None:
    # Windows has no such limit, and macOS refuses it.
    with suppress(ImportError, ValueError):
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MAX_BYTES, MAX_BYTES))
    module, content, record, state = msgspec.json.decode(sys.stdin.buffer.read(), type=tuple[str, Raw, Record, Raw])
    entry = register(module)
    game = entry.bind(msgspec.json.decode(content, type=entry.content_type))
    table = Table("", game, 1, record, msgspec.json.decode(state, type=game.state_type))
    render_all(table)
    table.automatic()


if __name__ == "__main__":
    _try()
