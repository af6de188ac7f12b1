"""This module words what a door promises, and what fleeing, leaving and giving up will cost."""

from collections.abc import Iterable

from delve.games.adventurers.model.entries import HAZARDS, Content, DoorHint, Holding
from delve.kernel.english import listed

_ADDED: dict[Holding, str] = {
    "strays": "extra monsters", "monsters": "many extra monsters", "elite": "a champion and its band", "trap": "a trap",
    "wonder": "a wonder", "treasure": "extra treasure", "hoard": "a hoard", "clue": "a clue", "supplies": "supplies",
}  # fmt: skip
ALARM_LINES = (
    "Word of the party runs ahead of it, and improves in the telling.",
    "Somewhere below, a gong is beaten with real enthusiasm.",
    "Far off, a great many feet are being got out of bed.",
    "The boss has heard all about you, and has cancelled all leave.",
)


def door_hint(hint: DoorHint) -> str:
    def words(less: str, added: Iterable[Holding]) -> str:
        parts = [_ADDED[holding] for holding in added]
        return listed([less, *parts] if hint.sparse else parts) or "the usual"

    if not hint.adds and not hint.sparse:
        return f"{hint.text} The usual risk and reward."
    risk = words("fewer monsters", (holding for holding in hint.adds if holding in HAZARDS))
    reward = words("less treasure", (holding for holding in hint.adds if holding not in HAZARDS))
    return f"{hint.text} Unless it is safe: {risk}, {reward}."


def alarm(level: int, percent: int) -> str:
    return f"Alarm {level}: the boss and its guard are {percent}% stronger."


def price_of_alarm(content: Content) -> str:
    percent = content.house.alarm
    return f"It raises the alarm: the boss and its guard grow {percent}% stronger." if percent else ""
