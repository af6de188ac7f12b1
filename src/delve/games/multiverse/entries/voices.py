"""These types hold what the other side says in a social conflict, and what it asks for peace."""

from typing import Annotated

from msgspec import Meta

from delve.games.multiverse.entries.combat import Count, Formula
from delve.packs.loading import Part


class Demand(Part, kw_only=True, frozen=True):
    """One price of agreement: what they `say`, and the `label` of the party's answer.

    It can cost `silver`, days of `food` for the whole party, its dearest `treasure`, and `hours`. It can leave everyone
    with `fatigue`, and do `harm` to whoever spoke last.
    """

    say: str
    label: str
    silver: Annotated[int, Meta(ge=0, le=1000)] = 0
    food: Annotated[int, Meta(ge=0, le=10)] = 0
    treasure: bool = False
    hours: Count = 0
    fatigue: bool = False
    harm: Formula | None = None


class Voice(Part, kw_only=True, frozen=True):
    """What somebody says in a social conflict. Once they are won over, the party must meet one of their `demands`.

    They open with `greets`. They are `pleased` by the appeal that they want and `offended` by the one that they hate.
    Other points get the lines of `swayed` in turn, and other lapses those of `unmoved`. It ends with `agrees` or
    `refuses`, or with `yields` from foes too badly beaten to make demands.
    """

    greets: str = ""
    pleased: str = ""
    offended: str = ""
    swayed: tuple[str, ...] = ()
    unmoved: tuple[str, ...] = ()
    agrees: str = ""
    refuses: str = ""
    yields: str = ""
    demands: Annotated[tuple[Demand, ...], Meta(max_length=3)] = ()
