"""Events record what happened, as typed data. They are worded only for display."""

from typing import ClassVar

from msgspec import Struct

from delve.kernel.seats import Audience


class Event(Struct, frozen=True, tag_field="event", omit_defaults=True):
    discloses: ClassVar[bool] = False
    """An event that discloses shows a secret, after which a player cannot take their step back unasked."""


class Notice(Struct, frozen=True):
    audience: Audience
    event: Event
