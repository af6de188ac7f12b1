"""This module shows, on a terminal's stderr, that a command is working. Anywhere else it writes nothing."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

BAR = 20


class Tell(Protocol):
    def __call__(self, doing: str, done: int = 0, detail: str = "") -> None:
        """Say what is being done now, how much of the total is done, and any `detail` for a second line."""


@contextmanager
def progress(doing: str, total: int | None = None) -> Iterator[Tell]:
    """Show a bar, the time taken and what is being done, and wipe them at the end. With no `total`, the bar pulses.

    A command prints its result afterwards, since anything printed to stdout meanwhile would be drawn over.
    """
    if not (sys.stderr and sys.stderr.isatty()):
        yield lambda *_, **__: None
        return
    from rich.console import Console, Group
    from rich.live import Live
    from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn
    from rich.text import Text

    bar = Progress(BarColumn(BAR), TimeElapsedColumn(), TextColumn("{task.description}", markup=False))
    task = bar.add_task(doing, total=total)
    with Live(bar, console=Console(stderr=True), transient=True, redirect_stdout=False) as live:

        def tell(doing: str, done: int = 0, detail: str = "") -> None:
            bar.update(task, completed=done, description=doing)
            live.update(Group(bar, Text(detail)) if detail else bar)

        yield tell
