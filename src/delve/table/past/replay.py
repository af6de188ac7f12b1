"""A replay is a stretch of play as a series of views, each with the lines that led to it.

A table keeps nothing for it. `retrace` starts from the snapshots that undo keeps, and gives the logged answers and dice
again. A stretch counts only if it ends on the next snapshot exactly, so a rule that has changed since cannot show what
never happened: such a stretch is told in one moment.

A table's replay is what a watcher was sent. Nobody's present seat is consulted, since they may not have held it then.
"""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from delve.kernel.display import Line
from delve.kernel.game import Game
from delve.kernel.prompts import Prompt
from delve.kernel.seats import EVERYONE, Seat
from delve.table import chronicle
from delve.table.record import Answered, Entry
from delve.table.table import Table, decoder

MAX_MOMENTS = 300


class Moment(Struct):
    """A moment is one step of a replay. Each field of its view is an index into `Replay.pieces`, or a list of them."""

    view: dict[str, int | list[int]]
    lines: list[Line]


class Replay(Struct):
    """A replay sends each piece of a view once, since most of a view is the same from one moment to the next."""

    pieces: list[Any]
    moments: list[Moment]
    shortened: bool = False
    """More was asked for than can be replayed, so this is only the latest part."""


class Recorder:
    def __init__(self) -> None:
        self.moments: list[Moment] = []
        self._pieces: dict[bytes, int] = {}

    def keep(self, view: Any, lines: list[Line]) -> None:
        """Add a moment. Nobody moves in a replay, so where a figure could go is left out."""
        parts = msgspec.to_builtins(view)
        if "ranges" in parts:
            parts["ranges"] = []
        numbers = {
            key: [*map(self._piece, part)] if isinstance(part, list) else self._piece(part)
            for key, part in parts.items()
        }
        self.moments.append(Moment(numbers, lines))

    def _piece(self, value: object) -> int:
        return self._pieces.setdefault(msgspec.json.encode(value), len(self._pieces))

    def replay(self, shortened: bool = False) -> Replay:
        return Replay([*map(msgspec.Raw, self._pieces)], self.moments, shortened)


def anchors(table: Table, after: int) -> list[int]:
    """Return the versions of the snapshots that a replay from `after` needs. A secret step's would betray it."""
    versions = [step.version for step in table.record.steps if not step.secret]
    return versions[max(0, bisect_right(versions, after) - 1) :]


def last_turn(table: Table, person: str, eventful: Iterable[int]) -> int:
    """Return the version that ended a person's last turn, given the versions in which all were told of an event.

    A turn is a run of one's own steps with nothing told between them, so the answer stands while the next is under way.
    """
    own = [step.version + 1 for step in table.record.steps if step.person == person]
    others = max(set(eventful).difference(own), default=0)
    return max((version for version in own if version < others), default=0)


def retrace(table: Table, after: int, snapshots: dict[int, bytes], log: dict[int, list[Entry]]) -> Replay:
    """Replay what followed a version, given the `anchors`' snapshots and each later version's entries that stand.

    The first moment has no lines, and shows how things stood. There are no moments if nothing has been told since.
    """
    game, recorder = table.game, Recorder()
    snapshots = dict(sorted((snapshots | {table.version: table.snapshot}).items()))
    told = {version: lines for version in log if version > after and (lines := _public_lines(game, log[version]))}
    shown = [version for version in told if version > min(snapshots)][-MAX_MOMENTS:]
    if not shown:
        return recorder.replay(shortened=bool(told))
    opening = max(after, min(snapshots), *(version for version in told if version < shown[0]))
    for start, end in pairwise(snapshots):
        if end <= opening:
            continue
        wanted = [version for version in shown if start < version <= end]
        if not recorder.moments:
            wanted.insert(0, opening)
        if (views := _views(game, snapshots, start, end, log, wanted)) is not None:
            for version, view in zip(wanted, views, strict=True):
                recorder.keep(view, told[version] if version > opening else [])
            continue
        if not recorder.moments:
            recorder.keep(game.view(_state(game, snapshots[start]), Seat()), [])
        if lines := [line for version in wanted if version > opening for line in told[version]]:
            recorder.keep(game.view(_state(game, snapshots[end]), Seat()), lines)
    return recorder.replay(shortened=len(shown) < len(told))


def _public_lines(game: Game, entries: Iterable[Entry]) -> list[Line]:
    """Return the lines that all were told. None is to be read aloud, which would hold the stage."""
    lines = chronicle.lines(game, (entry for entry in entries if entry.audience == EVERYONE), Seat())
    return [chronicle.formatted(replace(line, aloud=False)) for line in lines]


def _state(game: Game, snapshot: bytes) -> Any:
    return msgspec.json.decode(snapshot, type=game.state_type)


def _views(
    game: Game, snapshots: dict[int, bytes], start: int, end: int, log: dict[int, list[Entry]], wanted: Sequence[int]
) -> list[Any] | None:
    """Return a watcher's view at each wanted version, or None if the answers no longer lead from `start` to `end`."""
    state, views = _state(game, snapshots[start]), []
    try:
        for version in sorted({*wanted, *(version for version in log if start < version <= end)}):
            for entry in log.get(version, ()) if version > start else ():
                if isinstance(entry.body, Answered):
                    answer = decoder(game.answer_type).decode(entry.body.answer)
                    game.apply(state, Prompt(entry.body.role, "replay", forms=(type(answer),)), answer)
            if version in wanted:
                views.append(msgspec.to_builtins(game.view(state, Seat())))
    except Exception:
        # An answer from an earlier release may fail in any way at all.
        return None
    return views if _state(game, msgspec.json.encode(state)) == _state(game, snapshots[end]) else None
