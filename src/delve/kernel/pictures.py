"""A picture's id is the hash of its stored file, followed by the round crop for its token if one was chosen.

The crop is in the id so that a picture is stored once, however it is cropped and whatever it is put on.
"""

import re
from typing import Annotated, NamedTuple

from msgspec import Meta

MAX_KEPT_BYTES = 1_000_000
_ID = r"([0-9a-f]{64})(?:-([0-9]{1,4})-([0-9]{1,4})-([0-9]{1,4}))?"
PictureId = Annotated[str, Meta(pattern=f"^(?:{_ID})?$", max_length=79)]
"""An empty id stands for no picture."""


class Crop(NamedTuple):
    """A crop is a circle. Its center is in thousandths of the width and the height, and its size in thousandths of the
    shorter side.
    """

    x: int = 500
    y: int = 500
    size: int = 1000


def digest_in(picture: str) -> str:
    """Return the hash in a picture's id, or nothing if it is no such id."""
    found = re.fullmatch(_ID, picture)
    return found[1] if found else ""


def crop_in(picture: str) -> Crop:
    found = re.fullmatch(_ID, picture)
    return Crop(*(min(int(number), 1000) for number in found.groups()[1:])) if found and found[2] else Crop()
