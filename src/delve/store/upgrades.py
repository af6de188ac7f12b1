"""These numbered steps bring a table saved by an earlier release up to this one's format.

A step works on plain JSON, because the types that wrote it are gone. See docs/saves.md.
"""

from collections.abc import Callable
from typing import Any, Literal

import msgspec

from delve.store.database import StoreError
from delve.table.registry import GAMES

Part = Literal["state", "event", "line", "pack", "record"]
Step = dict[Part, Callable[[Any], Any]]
"""A step maps each part that it changes to a function from the old JSON to the new."""


def _count_essence_spent(event: Any) -> Any:
    """Turn an amount of `true` into 1. Format 1 logged the Essence spent on attuning so, which cannot be read as a
    number.
    """
    return event | {"amount": 1} if event.get("event") == "spent" and event.get("amount") is True else event


STEPS: dict[str, dict[int, Step]] = {"adventurers": {2: {}}, "multiverse": {2: {"event": _count_essence_spent}}}
"""The steps are listed by game, and then by the format that each leads to."""


def require_known(game: str, saved_as: int) -> None:
    if game not in GAMES or saved_as > GAMES[game].format:
        raise StoreError("This table was saved by a newer Delve Table. Upgrade to open it.")


def upgraded(game: str, saved_as: int, part: str, body: bytes) -> bytes:
    try:
        for number in range(saved_as + 1, GAMES[game].format + 1):
            for changed, change in STEPS[game][number].items():
                if changed == part:
                    body = msgspec.json.encode(change(msgspec.json.decode(body)))
    except Exception as error:
        raise StoreError("This table could not be brought up to date, and is left as it was.") from error
    return body
