"""This module brings a table saved by an earlier release up to this one's format, by its game's numbered `upgrades`.

An upgrade works on plain JSON, because the types that wrote it are gone. See docs/contributing.md.
"""

import msgspec

from delve.store.database import StoreError
from delve.table.registry import GAMES


def require_known(game: str, saved_as: int) -> None:
    if game not in GAMES or saved_as > GAMES[game].format:
        raise StoreError("This table was saved by a newer Delve Table. Upgrade to open it.")


def upgraded(game: str, saved_as: int, part: str, body: bytes) -> bytes:
    try:
        for number in range(saved_as + 1, GAMES[game].format + 1):
            for changed, change in GAMES[game].upgrades[number].items():
                if changed == part:
                    body = msgspec.json.encode(change(msgspec.json.decode(body)))
    except Exception as error:
        raise StoreError("This table could not be brought up to date, and is left as it was.") from error
    return body
