"""This module plays one fight again from its seed, to be watched from behind the referee's screen."""

import msgspec

from delve.kernel.display import Line
from delve.kernel.seats import REFEREE, Seat
from delve.table.past.replay import Recorder
from delve.workshop.simulator.fights import Fight
from delve.workshop.simulator.scenario import Scenario

WATCHER = Seat(frozenset({REFEREE}))
MAX_MOMENTS = 1500


def lines(scenario: Scenario, seed: int | str, run: int) -> list[Line]:
    fight = Fight(scenario, seed, run)
    return [
        line for notices in fight.steps() for notice in notices if (line := fight.game.describe_event(notice.event))
    ]


def record_replay(scenario: Scenario, seed: int | str, run: int) -> bytes:
    """Return a fight's `Replay` as JSON. A moment is an answer with the dice that follow it."""
    fight = Fight(scenario, seed, run)
    game, recorder = fight.game, Recorder()
    told: list[Line] = []
    for notices in fight.steps():
        told += filter(None, (game.describe_event(notice.event) for notice in notices))
        if (told or not recorder.moments) and not game.roll(fight.state) and len(recorder.moments) < MAX_MOMENTS:
            recorder.keep(game.view(fight.state, WATCHER), told)
            told = []
    if told or not recorder.moments:
        recorder.keep(game.view(fight.state, WATCHER), told)
    return msgspec.json.encode(recorder.replay())
