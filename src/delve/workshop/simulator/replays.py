"""This module plays one fight again from its seed, to be watched from behind the referee's screen."""

from typing import Any

import msgspec
from msgspec import Struct

from delve.kernel.display import Line
from delve.kernel.seats import REFEREE, Seat
from delve.workshop.simulator.fights import Fight
from delve.workshop.simulator.scenario import Scenario

WATCHER = Seat(frozenset({REFEREE}))
MAX_MOMENTS = 1500


class Moment(Struct):
    """A moment is one step of a replay. Each field of its view is an index into `Replay.pieces`, or a list of them."""

    view: dict[str, int | list[int]]
    lines: list[Line]


class Replay(Struct):
    """A replay sends each piece of a view once, since most of a view is the same from one moment to the next."""

    pieces: list[Any]
    moments: list[Moment]


def lines(scenario: Scenario, seed: int | str, run: int) -> list[Line]:
    fight = Fight(scenario, seed, run)
    return [
        line for notices in fight.steps() for notice in notices if (line := fight.game.describe_event(notice.event))
    ]


def record_replay(scenario: Scenario, seed: int | str, run: int) -> bytes:
    """Return a fight's `Replay` as JSON. A moment is an answer with the dice that follow it."""
    fight = Fight(scenario, seed, run)
    game, pieces = fight.game, dict[bytes, int]()
    moments: list[Moment] = []
    told: list[Line] = []

    def piece(value: object) -> int:
        return pieces.setdefault(msgspec.json.encode(value), len(pieces))

    def keep() -> None:
        view = msgspec.to_builtins(game.view(fight.state, WATCHER))
        if "ranges" in view:
            view["ranges"] = []
        numbers = {key: [*map(piece, part)] if isinstance(part, list) else piece(part) for key, part in view.items()}
        moments.append(Moment(numbers, told.copy()))
        told.clear()

    for notices in fight.steps():
        told += filter(None, (game.describe_event(notice.event) for notice in notices))
        if (told or not moments) and not game.roll(fight.state) and len(moments) < MAX_MOMENTS:
            keep()
    if told or not moments:
        keep()
    return msgspec.json.encode(Replay([*map(msgspec.Raw, pieces)], moments))
