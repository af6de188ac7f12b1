"""The host's choices about sharing last across restarts.

They belong to this computer and not to the games, so they are kept in a file of their own, which no backup carries.
"""

import os
from pathlib import Path

import msgspec
from msgspec import Struct

from delve.kernel.prompts import Refusal
from delve.server.networks import Network
from delve.server.security.address import public_origin

FILE = "sharing.json"


class Choices(Struct, frozen=True):
    public_url: str = ""
    shared_on: Network | None = None
    """The host turned sharing on while this was the network of the default route."""
    preferred: Network | None = None
    """The host picked this network's address for invitations."""
    network_url: str = ""
    """Friends were last given this address."""


def recall(folder: Path) -> Choices | None:
    """Return None if the file is there but cannot be used."""
    try:
        choices = msgspec.json.decode((folder / FILE).read_bytes(), type=Choices)
        return choices if not choices.public_url or public_origin(choices.public_url) == choices.public_url else None
    except (FileNotFoundError, NotADirectoryError):
        return Choices()
    except (OSError, ValueError, msgspec.MsgspecError, Refusal):
        return None


def remember(folder: Path, choices: Choices) -> None:
    if choices == Choices():
        return (folder / FILE).unlink(missing_ok=True)
    draft = folder / f"{FILE}.{os.getpid()}"
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with draft.open("wb") as file:
            file.write(msgspec.json.encode(choices))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(folder / FILE)
    except OSError:
        # Older choices must not outlive these, or a restart would reopen what the host has closed.
        (folder / FILE).unlink(missing_ok=True)
        raise
    finally:
        draft.unlink(missing_ok=True)
