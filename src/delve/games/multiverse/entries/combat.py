"""These entry types describe whatever takes part in a fight."""

import re
from functools import cache
from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import Meta, Struct, field

from delve.games.multiverse.entries.damage_types import DamageType
from delve.games.multiverse.entries.objectives import Objective
from delve.games.multiverse.entries.states import State
from delve.packs.loading import BaseEffect, Entry, Id, Part, RuleEntry
from delve.packs.looks import Look

Attribute = Literal["agility", "endurance", "might", "awareness", "charm", "knowledge"]
Defense = Literal["armor", "agility", "endurance", "awareness"]
Side = Literal["adversaries", "heroes", "others"]
Size = Literal["small", "medium", "large", "huge", "gargantuan"]
SpeedKind = Literal["land", "burrow", "climb", "fly", "swim", "teleport"]
Nature = Literal["mortal", "amortal", "immortal", "construct", "undead", "object"]
BonusType = Literal["item", "situation", "spell", "talent"]
Element = Literal[
    "attack", "risky", "vocal", "loud", "healing", "morph", "arcane", "divine", "necromancy", "demonic",
    "fire", "cold", "electricity", "toxin", "heroic",
]  # fmt: skip
Trigger = Literal["risky", "hit", "missed", "falling", "ally_dies", "round"]
Selector = Literal[
    "resolutions", "attack", "seek", "hide", "agility", "awareness", "crit_range", "fumble_range", "damage",
    "defenses", "armor", "agility_defense", "endurance_defense", "awareness_defense", "speed",
    "strike", "endurance", "might", "charm", "knowledge", "forage", "social", "obstacles",
]  # fmt: skip
Style = Literal["ruin", "cave", "field"]
CreatureRole = Literal["brute", "skirmisher", "archer", "caster", "leader", "boss", "bystander"]
Training = Literal["medicine", "tools"]

ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
DEFENSES: tuple[Defense, ...] = get_args(Defense)
SIDES: tuple[Side, ...] = get_args(Side)
SQUARES: dict[Size, int] = {"small": 1, "medium": 1, "large": 2, "huge": 3, "gargantuan": 4}
CHOSEN = "chosen"
"""As a bonus's `weapon`, this stands for whichever group its owner has made their specialty."""

_TERM = rf"(?:\d{{1,2}}d\d{{1,2}}|\d{{1,3}}|{'|'.join(ATTRIBUTES)})"
Formula = Annotated[str, Meta(pattern=rf"^{_TERM}(?: \+ {_TERM})*$")]
Count = Annotated[int, Meta(ge=0, le=100)]


class Value(NamedTuple):
    dice: tuple[int, ...] = ()
    flat: int = 0
    attribute: Attribute | None = None


@cache
def parse_formula(formula: str) -> Value:
    """Parse a formula such as `2d6 + 1 + might`."""
    dice = tuple(int(sides) for count, sides in re.findall(r"(\d+)d(\d+)", formula) for _ in range(int(count)))
    terms = formula.split(" + ")
    attribute = next((name for name in ATTRIBUTES if name in terms), None)
    return Value(dice, sum(int(term) for term in terms if term.isdigit()), attribute)


class Bonus(Part, kw_only=True, frozen=True):
    """A negative `amount` is a penalty, and has no type. Only damage can have `dice`.

    It can be limited to a `weapon` group or to targets that are Vulnerable, and one to a defense to effects with an
    `element`. An attribute selects the resolutions keyed to it. A weapon's own bonuses apply only when it is used.
    """

    to: Selector
    type: BonusType = "situation"
    amount: int = 0
    dice: Formula | None = None
    weapon: str | None = None
    against_vulnerable: bool = False
    element: Element | None = None


class TargetedEffect(BaseEffect, kw_only=True, frozen=True):
    """An effect is one thing that a talent or hazard does to its target, or to the user if `on_self`."""

    on_self: bool = False


class DamageEffect(TargetedEffect, tag="damage", kw_only=True, frozen=True):
    """`damage` deals `dice` of a `type`. A talent with `weapon` may leave both out."""

    dice: Formula | None = None
    type: DamageType | None = None


class HealEffect(TargetedEffect, tag="heal", kw_only=True, frozen=True):
    """`heal` gives back `dice` in Hits."""

    dice: Formula


class StateEffect(TargetedEffect, tag="state", kw_only=True, frozen=True):
    """`state` gives one for `rounds` (this one counts, a minute is 6, and none is until it is ended).

    Its `amount` is Dazed's number; `mark` is for Escape; `only` limits Hastened's action to some talents.
    """

    state: State
    rounds: Count | None = None
    amount: Count = 1
    mark: Count = 12
    only: tuple[Id, ...] = ()


class BoonEffect(TargetedEffect, tag="boon", kw_only=True, frozen=True):
    """`boon` gives `bonuses` for `rounds`."""

    rounds: Count | None = None
    bonuses: tuple[Bonus, ...]


class EndEffect(TargetedEffect, tag="end", kw_only=True, frozen=True):
    """`end` takes a `state` away."""

    state: State


class PushEffect(TargetedEffect, tag="push", kw_only=True, frozen=True):
    """`push` moves it `amount` squares away."""

    amount: Count = 1


class DrainEffect(TargetedEffect, tag="drain", kw_only=True, frozen=True):
    """`drain` takes `amount` Essence."""

    amount: Count = 1


class ReviveEffect(TargetedEffect, tag="revive", kw_only=True, frozen=True):
    """`revive` brings back the Dead with `amount` Hits."""

    amount: Count = 1


class DefileEffect(TargetedEffect, tag="defile", kw_only=True, frozen=True):
    """`defile` makes a corpse Lost."""


class AnimateEffect(TargetedEffect, tag="animate", kw_only=True, frozen=True):
    """`animate` raises a corpse as a `creature`."""

    creature: Id


class MendEffect(TargetedEffect, tag="mend", kw_only=True, frozen=True):
    """`mend` repairs one item, even a Useless one."""


class StudyEffect(TargetedEffect, tag="study", kw_only=True, frozen=True):
    """`study` makes a foe's Hits known."""


class AvertEffect(TargetedEffect, tag="avert", kw_only=True, frozen=True):
    """`avert` turns aside the hit or death that set a reaction off."""


class LostEffect(TargetedEffect, tag="lost", kw_only=True, frozen=True):
    """`lost` makes it Lost."""


class OpenPitEffect(TargetedEffect, tag="open_pit", kw_only=True, frozen=True):
    """`open_pit` opens a pit under it."""


class SpurEffect(TargetedEffect, tag="spur", kw_only=True, frozen=True):
    """`spur` gives it `amount` more actions this round."""

    amount: Count = 1


class RestoreEffect(TargetedEffect, tag="restore", kw_only=True, frozen=True):
    """`restore` gives back `amount` Essence."""

    amount: Count = 1


class DispelEffect(TargetedEffect, tag="dispel", kw_only=True, frozen=True):
    """`dispel` ends the boons that hinder it."""


CreatureEffect = (
    DamageEffect | HealEffect | StateEffect | BoonEffect | EndEffect | PushEffect | DrainEffect
    | MendEffect | StudyEffect | AvertEffect | LostEffect | OpenPitEffect | SpurEffect | RestoreEffect
    | DispelEffect
)  # fmt: skip
CorpseEffect = ReviveEffect | DefileEffect | AnimateEffect
Effect = CreatureEffect | CorpseEffect
"""To add an effect, write its class and list it above. mypy then names each `match` that must handle it."""


class Roll(Part, kw_only=True, frozen=True):
    """Keyed to `attribute`: by default the weapon's, Knowledge if Arcane, Awareness if Divine (M24), or else Might.

    One against Awareness Defense is secret unless `obvious`. With no `against`, it must reach `mark`.
    """

    attribute: Attribute | None = None
    against: Defense | None = None
    mark: Count = 10
    obvious: bool = False


class Area(Part, kw_only=True, frozen=True):
    """A `burst` of `size` around the target, an `aura` around the user, or a `line` through the target.

    It spares the user, unless it is for `allies_only`.
    """

    shape: Literal["burst", "aura", "line"]
    size: Annotated[int, Meta(ge=1, le=24)]
    foes_only: bool = False
    allies_only: bool = False


class Outcomes(Part, kw_only=True, frozen=True):
    """Without a roll, `success` simply happens. A missing `crit` is a success, and a missing `fumble` a failure."""

    success: tuple[Effect, ...] = ()
    crit: tuple[Effect, ...] | None = None
    failure: tuple[Effect, ...] = ()
    fumble: tuple[Effect, ...] | None = None


class Sacrifice(Outcomes, kw_only=True, frozen=True):
    """The stronger effect (M22). If it lists no `success`, the usual outcomes stand."""

    free: bool = False


class Talent(RuleEntry, kw_only=True, frozen=True):
    """A talent, spell or activity. One with `text` and no effects is a procedure that the engine runs itself.

    An `exploration` activity is a card: its `bonuses` last while it is held, and it grants a `free` action (M53).
    """

    icon: str
    kind: Literal["meta", "action", "reaction", "exploration"] = "action"
    origin: str
    level: Count = 1
    flavor: str
    text: str = ""
    trigger: Trigger | None = None
    repeatable: bool = False
    open_to: tuple[Id, ...] = ()
    """The classes that can pick it, or `general` for all."""
    needs: dict[Attribute, int] = field(default_factory=dict)
    after: tuple[Id, ...] = ()
    """Talents that must be taken first."""
    weapon: Literal["any", "melee", "ranged"] | None = None
    casting: tuple[str, ...] = ()
    """A spell's actions, in order."""
    actions: Annotated[int, Meta(ge=1, le=9)] = 1
    open: bool = False
    heroics: Count = 0
    essence: Count = 0
    uses: Count | None = None
    """How many times it can be used in one encounter."""
    target: Literal["self", "foe", "ally", "corpse"] = "self"
    range: Annotated[int, Meta(ge=1, le=24)] | None = None
    """How many squares away its target can be. By default, the user's Reach."""
    area: Area | None = None
    roll: Roll | None = None
    effect: Outcomes = Outcomes()
    sacrifice: Sacrifice | None = None
    forced: bool = False
    """A Morph that takes the target's Essence unasked."""
    sustained: bool = False
    """Its timed effects last another round for each action of Continue Casting (M55)."""
    bonuses: tuple[Bonus, ...] = ()
    hits: Count = 0
    """More Hits, for each level."""
    cards: Count = 0
    """More exploration activities at once."""
    days: Count = 0
    """More settlement activities in a day."""
    training: Training | None = None
    companion: Id | None = None
    free: Literal["strike", "seek", "step", "hide", "continue_casting"] | None = None
    elements: tuple[Element, ...] = ()

    @property
    def steps(self) -> int:
        return len(self.casting) or self.actions

    @property
    def keyed(self) -> Attribute | None:
        """Return the attribute that the talent's roll adds. It is None with no roll, or where the weapon decides."""
        if self.roll is None or self.roll.attribute or self.weapon:
            return self.roll.attribute if self.roll else None
        return "knowledge" if "arcane" in self.elements else "awareness" if "divine" in self.elements else "might"


class Weapon(Part, kw_only=True, frozen=True):
    """One with a `range` shoots. `riders` add to a hit. A `natural` one takes no Dings."""

    dice: Formula
    type: DamageType
    group: str
    finesse: bool = False
    reach: Annotated[int, Meta(ge=1, le=4)] = 1
    range: Annotated[int, Meta(ge=2, le=24)] | None = None
    natural: bool = False
    riders: Outcomes | None = None
    elements: tuple[Element, ...] = ()


class Attack(Part, kw_only=True, frozen=True):
    """A creature's own weapon, which needs no item. One with a `range` shoots, and one with `finesse` can be keyed to
    Agility. `riders` add to a hit."""

    name: Annotated[str, Meta(min_length=1, max_length=80)]
    dice: Formula
    type: DamageType
    finesse: bool = False
    reach: Annotated[int, Meta(ge=1, le=4)] = 1
    range: Annotated[int, Meta(ge=2, le=24)] | None = None
    riders: Outcomes | None = None
    elements: tuple[Element, ...] = ()


class Item(RuleEntry, kw_only=True, frozen=True):
    """It may be a `weapon`, be `armor`, grant a `talent` for so many `charges`, give `light` or hold `liters`.

    It is gone with its last charge, unless they come back `daily`. One to `attune` has no bonus or talent until it is
    attuned. With a `price` in silver it can be bought and sold, though a new Hero cannot buy what is `rare`.
    """

    icon: str
    text: str = ""
    mass: Count = 0
    weapon: Weapon | None = None
    armor: Literal["simple", "intermediate", "superior"] | None = None
    bonuses: tuple[Bonus, ...] = ()
    talent: Id | None = None
    charges: Count = 0
    light: Annotated[int, Meta(ge=0, le=24)] = 0
    liters: Count = 0
    daily: bool = False
    attune: bool = False
    kit: Training | None = None
    price: Annotated[int, Meta(ge=0, le=10_000)] = 0
    rare: bool = False


class Gear(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An item as somebody carries it."""

    item: Id
    left: Count = 0
    """Charges or liters."""
    dings: Count = 0
    useless: bool = False
    attuned: bool = False
    name: Annotated[str, Meta(max_length=80)] = ""
    """A thing from a campaign's book has a name and a description of its own."""
    text: Annotated[str, Meta(max_length=1300)] = ""


class Creature(Entry, kw_only=True, frozen=True):
    """`armor` replaces the derived number, and it `lacks` some defenses. It runs once its Hits are down to `nerve`
    percent. A `mystery` keeps its Hits secret until studied. With `dying`, it falls as a Hero does (M49)."""

    icon: str
    text: str = ""
    level: Count = 1
    role: CreatureRole | None = None
    """The bestiary lists it under this. With none, its numbers decide."""
    nature: Nature = "mortal"
    size: Size = "medium"
    attributes: dict[Attribute, Count] = field(default_factory=dict)
    armor: Count | None = None
    armor_by: Literal["agility", "endurance"] = "agility"
    """The choice made on donning intermediate armor."""
    specialty: str = ""
    lacks: tuple[Defense, ...] = ()
    hits: Annotated[int, Meta(ge=1, le=999)]
    speeds: dict[SpeedKind, Annotated[int, Meta(ge=0, le=24)]] = field(default_factory=lambda: {"land": 5})
    humanoid: bool = True
    darkvision: bool = False
    attacks: Annotated[tuple[Attack, ...], Meta(max_length=6)] = ()
    talents: tuple[Id, ...] = ()
    gear: tuple[Id, ...] = ()
    resists: dict[DamageType, int] = field(default_factory=dict)
    immune: tuple[State, ...] = ()
    nerve: Count = 0
    mystery: bool = False
    dying: bool = False
    at_home: Literal["dead", "destroyed"] | None = None
    """What becomes of an Immortal on its home plane. With none, it is away from home."""

    @property
    def points(self) -> int:
        """Return what the creature takes from a fight's budget."""
        return max(1, 2 * self.level)


class Hazard(Entry, kw_only=True, frozen=True):
    """It attacks whoever of the Heroes' side steps on it. Seek finds it on reaching `notice`."""

    icon: str
    text: str
    modifier: Count
    against: Defense
    notice: Count
    once: bool = True
    effect: Outcomes
    elements: tuple[Element, ...] = ()


class Placing(Part, kw_only=True, frozen=True):
    """It is there only for a party of at least so many `heroes`.

    In a site, a creature belongs to a `band`, and a wall may be a `secret_door` with this Mark to notice it. A `boss`
    gives the creature its name, words and phases.
    """

    creature: Id | None = None
    hazard: Id | None = None
    side: Side = "adversaries"
    hidden: bool = False
    heroes: Count = 1
    band: Id | None = None
    secret_door: Count = 0
    boss: Id | None = None


Wall = tuple[float, float, float, float]
"""A thin wall runs from one point to another, measured in squares."""
Picture = Annotated[str, Meta(pattern="^([0-9a-f]{64})?$")]
Light = tuple[Count, Count, Count]
"""A fixed light is its square's column and row, and how many squares it lights."""


class Portal(Part, kw_only=True, frozen=True):
    """A gap in the thin walls, centered `at` a point, and the `lines` that would close it.

    A door is played by the signs on its `squares`. A window's lines block steps but not sight.
    """

    kind: Literal["door", "window", "wall"]
    at: tuple[float, float]
    lines: tuple[Wall, ...]
    squares: tuple[tuple[Count, Count], ...] = ()


class Encounter(Entry, kw_only=True, frozen=True):
    """`map` is rows of terrain signs, `@` for where the Heroes start, and the letters in `key`.

    An imported map also has thin `walls`, and the hash of its `picture`.
    """

    icon: str
    text: str
    dark: bool = False
    charted: bool = False
    """The party knows the ground beforehand."""
    map: str
    key: dict[str, Placing] = field(default_factory=dict)
    walls: tuple[Wall, ...] = ()
    portals: tuple[Portal, ...] = ()
    lights: tuple[Light, ...] = ()
    picture: Picture = ""
    objective: Objective | None = None
    look: Look | None = None


class Term(RuleEntry, kw_only=True, frozen=True):
    icon: str
    text: str
