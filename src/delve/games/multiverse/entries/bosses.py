"""A boss is a name, words, phases and announced attacks, laid over any creature's numbers."""

from typing import Annotated, Literal

from msgspec import Meta

from delve.games.multiverse.entries.combat import Bonus, Effect, Formula, Placing
from delve.games.multiverse.entries.damage_types import DamageType
from delve.packs.loading import Entry, Part


class AnnouncedAttack(Part, kw_only=True, frozen=True):
    """It is marked on the map with its `warning`, once in `every` so many rounds, and lands a round later with no roll.

    A `burst` or a `cross` is centered on a foe, a `line` runs through one, and a `rain` falls around each. An `aura`
    surrounds the boss, and a `ring` spares the squares next to it. With no `dice`, the damage goes by the boss's level.
    """

    name: str
    warning: str
    shape: Literal["burst", "cross", "line", "rain", "aura", "ring"] = "burst"
    size: Annotated[int, Meta(ge=0, le=12)] = 1
    type: DamageType
    dice: Formula | None = None
    effects: tuple[Effect, ...] = ()
    every: Annotated[int, Meta(ge=1, le=6)] = 2


class BossPhase(Part, kw_only=True, frozen=True):
    """It begins with what the boss `says`, once its Hits are down to `percent`, or at the latest in this `round`.

    Its `bonuses` and its `attack` last until the next phase. Those that it `summons` turn up beside the boss.
    """

    name: str
    percent: Annotated[int, Meta(ge=1, le=100)] = 100
    round: Annotated[int, Meta(ge=2, le=24)] | None = None
    says: str
    attack: AnnouncedAttack | None = None
    bonuses: tuple[Bonus, ...] = ()
    summons: Annotated[tuple[Placing, ...], Meta(max_length=6)] = ()


class Boss(Entry, kw_only=True, frozen=True):
    """A map's key, a band's foes or a motif gives it a creature's numbers. It never runs from a fight."""

    icon: str
    text: str
    phases: Annotated[tuple[BossPhase, ...], Meta(min_length=1, max_length=5)]
    last_words: str = ""
