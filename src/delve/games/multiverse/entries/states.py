"""This module lists the states, with what each one does (M27 to M45).

To add a state, name it in `State`, give it a row in `STATES`, and describe it in `content/terms.toml`. Only a rule
that no other state shares, such as Confusion's roll, needs code.
"""

from typing import Literal

from msgspec import Struct

from delve.games.multiverse.entries.damage_types import DamageType

State = Literal[
    "asleep", "blinded", "burning", "confused", "dazed", "deafened", "dying", "encumbered", "falling", "fatigued",
    "floating", "grabbed", "hampered", "hastened", "hidden", "immobilized", "prone", "rimed", "shocked", "slowed",
    "unconscious", "vulnerable",
]  # fmt: skip

_BY_BODY = ("stride", "step", "swim", "jump", "climb")


class Helpless(Struct, frozen=True):
    """A helpless actor threatens nobody, holds no grip, and can spend no action except on the talent `but_for`."""

    reason: str
    but_for: str | None = None


class Stuck(Struct, frozen=True):
    """A stuck actor cannot leave its square in these ways."""

    reason: str
    ways: tuple[str, ...]
    unless_it_flies: bool = False


class StateRules(Struct, frozen=True, kw_only=True):
    """These are the rules of one state."""

    includes: State | None = None
    """The actor is in this other state too, for just as long."""
    cancels: State | None = None
    """An actor who holds this other state loses it, instead of gaining the new one."""
    helpless: Helpless | None = None
    stuck: Stuck | None = None
    escape_by: tuple[Literal["might", "agility"], ...] = ()
    """An Escape ends the state, and is keyed to the best of these attributes."""
    damage_each_round: tuple[str, DamageType] | None = None
    actions_lost: int = 0
    attack_penalty: int = 0
    seek_penalty: int = 0
    defense_penalty: int = 0
    speed_penalty: int = 0
    general_penalty: int = 0
    """This is taken from every resolution and every defense."""
    light: int = 0
    """The actor lights the squares within this distance."""
    outlasts_encounter: bool = False
    """The state has an ending of its own, such as a night's rest, and time alone does not end it."""
    engine_only: bool = False
    """The state follows from Hits or from a fall, so the Delve Master cannot give it or end it."""
    bot_weight: float = 0
    """This is the harm of one round of the state, as a share of what its bearer can do in a round."""


_UNCONSCIOUS = Helpless("The Unconscious cannot act.")

STATES: dict[State, StateRules] = {
    "vulnerable": StateRules(defense_penalty=2, bot_weight=0.15),
    "asleep": StateRules(includes="unconscious", helpless=_UNCONSCIOUS, bot_weight=0.7),
    "unconscious": StateRules(helpless=_UNCONSCIOUS, defense_penalty=10, bot_weight=1.0),
    "immobilized": StateRules(includes="vulnerable", helpless=Helpless("Immobilized: no actions."), bot_weight=0.9),
    "burning": StateRules(
        includes="vulnerable", cancels="rimed", damage_each_round=("1d6", "fire"), light=2, bot_weight=0.4
    ),
    "rimed": StateRules(
        includes="immobilized",
        cancels="burning",
        helpless=Helpless("Rimed: Escape is the only action.", but_for="escape"),
        escape_by=("might",),
        damage_each_round=("1d4", "cold"),
        bot_weight=0.6,
    ),
    "falling": StateRules(
        helpless=Helpless("Falling: only a reaction to the fall can be used.", but_for="falling"), engine_only=True
    ),
    "encumbered": StateRules(
        includes="vulnerable",
        stuck=Stuck("Encumbered: carrying too much to move.", (*_BY_BODY, "teleport")),
        bot_weight=0.4,
    ),
    "grabbed": StateRules(
        includes="vulnerable",
        stuck=Stuck("Grabbed: Escape first.", _BY_BODY),
        escape_by=("might", "agility"),
        bot_weight=0.3,
    ),
    "floating": StateRules(
        stuck=Stuck("Floating down: there is nothing to push against.", _BY_BODY, unless_it_flies=True),
        engine_only=True,
    ),
    "shocked": StateRules(
        includes="vulnerable",
        stuck=Stuck("Shocked: no Stride, but a Step is possible.", ("stride",)),
        damage_each_round=("1d4", "electricity"),
        bot_weight=0.3,
    ),
    "blinded": StateRules(includes="vulnerable", attack_penalty=4, seek_penalty=4, bot_weight=0.5),
    "confused": StateRules(includes="vulnerable", bot_weight=0.5),
    "dazed": StateRules(includes="vulnerable", bot_weight=0.35),
    "deafened": StateRules(seek_penalty=2, bot_weight=0.01),
    "dying": StateRules(includes="vulnerable", engine_only=True),
    "fatigued": StateRules(general_penalty=1, outlasts_encounter=True),
    "hampered": StateRules(includes="vulnerable", speed_penalty=2, bot_weight=0.2),
    "hastened": StateRules(cancels="slowed", bot_weight=-0.25),
    "hidden": StateRules(outlasts_encounter=True, bot_weight=-0.2),
    "prone": StateRules(includes="vulnerable", bot_weight=0.35),
    "slowed": StateRules(cancels="hastened", actions_lost=1, bot_weight=0.2),
}
"""The order counts. Of several states that an actor is in, the earliest gives the reason for a refusal, is escaped
first, deals its damage first, and comes first in a sum.
"""
