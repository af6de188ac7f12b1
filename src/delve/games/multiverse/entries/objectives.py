"""An objective is a way to win a fight, or to lose it, other than by beating the other side."""

from typing import Annotated

from msgspec import Meta

from delve.packs.loading import Id, Part

Several = Annotated[int, Meta(ge=1, le=12)]
Deadline = Annotated[int, Meta(ge=0, le=24)]


class BaseObjective(Part, kw_only=True, frozen=True, tag_field="kind"):
    """`name` tells the party what to do, and `won` or `lost` is told when the objective ends the fight.

    It marks the squares within `radius` of the map's letter `at`. With no letter, a place is picked to suit the kind.
    One of its `reinforcements` joins the foes at the end of each round, until all have come.
    """

    name: str
    won: str = ""
    lost: str = ""
    at: Annotated[str, Meta(pattern="^[A-Za-z0-9]?$")] = ""
    radius: Annotated[int, Meta(ge=1, le=4)] = 1
    reinforcements: Annotated[tuple[Id, ...], Meta(max_length=12)] = ()


class HoldObjective(BaseObjective, tag="hold", kw_only=True, frozen=True):
    """`hold` gives each round to the side with more on the marked squares. The first to take so many `rounds` wins."""

    rounds: Several = 4


class ReachObjective(BaseObjective, tag="reach", kw_only=True, frozen=True):
    """`reach` is won if the party has more on the marked squares once the foes have had their turns.

    It is lost after so many `rounds`, unless that is 0.
    """

    rounds: Deadline = 0


class RescueObjective(BaseObjective, tag="rescue", kw_only=True, frozen=True):
    """`rescue` takes so many `efforts` to free a `creature`, called `captive`, who must get to where the party began.

    It is lost if the captive falls, or is still bound after so many `rounds`, unless that is 0.
    """

    captive: str
    creature: Id = "captive"
    efforts: Several = 2
    rounds: Deadline = 0


class RiteObjective(BaseObjective, tag="rite", kw_only=True, frozen=True):
    """`rite` takes so many `efforts` to stop. It is lost once so many `rounds` have ended with a foe on its squares."""

    efforts: Several = 3
    rounds: Several = 5


class EscapeObjective(BaseObjective, tag="escape", kw_only=True, frozen=True):
    """`escape` is won when a round ends with every Hero who is on their feet on the marked squares.

    It is lost after so many `rounds`, unless that is 0.
    """

    rounds: Deadline = 0


Objective = HoldObjective | ReachObjective | RescueObjective | RiteObjective | EscapeObjective
