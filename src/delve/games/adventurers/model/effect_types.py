"""These types define the effects that a pack can name in `do`. Their docstrings are the editor's help.

To add one, write its class and list it in `Effect`. mypy then names each `match` that must handle it.
"""

from typing import Annotated, Literal

from msgspec import Meta

from delve.packs.loading import BaseEffect, Id

Amount = Annotated[int, Meta(ge=-9, le=9)]


class FigureEffect(BaseEffect, kw_only=True, frozen=True):
    """An effect falls on figures or on the scene.

    Among figures, `who` is `self` (the monster or the item's user), `target` (the other party to the blow, the trap's
    victim, the item's target), `near` (self's foes that are Next To it), `adventurers` or `monsters`.
    """

    who: Literal["self", "target", "near", "adventurers", "monsters"] = "target"


class HurtEffect(FigureEffect, tag="hurt", kw_only=True, frozen=True):
    """`hurt` takes `amount` Health."""

    amount: Amount = 1


class HealEffect(FigureEffect, tag="heal", kw_only=True, frozen=True):
    """`heal` gives back `amount` Health."""

    amount: Amount = 1


class ShatterEffect(FigureEffect, tag="shatter", kw_only=True, frozen=True):
    """`shatter` takes `amount` Defense."""

    amount: Amount = 1


class BonusEffect(FigureEffect, tag="bonus", kw_only=True, frozen=True):
    """`bonus` adds `amount` to the next roll."""

    amount: Amount = 1


class HoldEffect(FigureEffect, tag="hold", kw_only=True, frozen=True):
    """`hold` allows no Move next turn."""


class PushEffect(FigureEffect, tag="push", kw_only=True, frozen=True):
    """`push` moves them `amount` bands away from self."""

    amount: Amount = 1


class PullEffect(FigureEffect, tag="pull", kw_only=True, frozen=True):
    """`pull` moves them `amount` bands toward self."""

    amount: Amount = 1


class DarkenEffect(FigureEffect, tag="darken", kw_only=True, frozen=True):
    """`darken` puts out an adventurer's light."""


class LightEffect(FigureEffect, tag="light", kw_only=True, frozen=True):
    """`light` gives an adventurer light again."""


class HideEffect(FigureEffect, tag="hide", kw_only=True, frozen=True):
    """`hide` makes them unseen for a turn."""


class RevealEffect(FigureEffect, tag="reveal", kw_only=True, frozen=True):
    """`reveal` shows whoever is hidden."""


class FleeEffect(FigureEffect, tag="flee", kw_only=True, frozen=True):
    """`flee` makes a monster leave for good, unless it is the boss."""


class SummonEffect(BaseEffect, tag="summon", kw_only=True, frozen=True):
    """`summon` brings `amount` of a `monster`."""

    amount: Amount = 1
    monster: Id


class SuppliesEffect(BaseEffect, tag="supplies", kw_only=True, frozen=True):
    """`supplies` gives the party `amount` supplies, or takes them if it is negative."""

    amount: Amount = 1


class ApEffect(BaseEffect, tag="ap", kw_only=True, frozen=True):
    """`ap` moves `amount` AP from the Hazard Pool, or to it if it is negative."""

    amount: Amount = 1


class ClueEffect(BaseEffect, tag="clue", kw_only=True, frozen=True):
    """`clue` gives the party a clue."""


class TreasureEffect(BaseEffect, tag="treasure", kw_only=True, frozen=True):
    """`treasure` leaves `amount` finds."""

    amount: Amount = 1


class RiskyEffect(BaseEffect, tag="risky", kw_only=True, frozen=True):
    """`risky` makes the ground risky."""


class EmboldenEffect(BaseEffect, tag="embolden", kw_only=True, frozen=True):
    """`embolden` gives the boss `amount` Health."""

    amount: Amount = 1


Effect = (
    HurtEffect | HealEffect | ShatterEffect | BonusEffect | HoldEffect | PushEffect | PullEffect
    | DarkenEffect | LightEffect | HideEffect | RevealEffect | FleeEffect | SummonEffect
    | SuppliesEffect | ApEffect | ClueEffect | TreasureEffect | RiskyEffect | EmboldenEffect
)  # fmt: skip
