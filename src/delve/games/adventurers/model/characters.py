"""These types hold adventurers and monsters in the saved state."""

from typing import Literal

from msgspec import Struct, field

from delve.games.adventurers.model.entries import Gear, MonsterKind, Special, Trait, Treasure, Weapon

Habit = Literal["ask", "always", "never"]
Pace = Literal["every", "usual", "swift"]
Rider = Literal["strong", "paralyze", "shatter"]
Review = Literal["", "intentions", "order"]
RIDERS: tuple[Rider, ...] = ("strong", "paralyze", "shatter")


class Modifier(Struct, frozen=True, omit_defaults=True):
    label: str
    amount: int
    detail: str = ""


class Item(Struct):
    id: str
    kind: Treasure
    charges: int
    place: int = 0


class Character(Struct, kw_only=True, omit_defaults=True):
    id: str
    name: str
    health: int
    place: int = 0
    """A figure's place counts bands from the door. Places lie in a line (A15)."""
    edges: list[Modifier] = field(default_factory=list)
    """An edge is a modifier for the next roll only."""
    hidden: bool = False
    veiled: bool = False
    """A veiled figure stays hidden through the next Reveal step without paying."""
    held: bool = False
    seized: bool = False
    """A seized figure will be held next turn."""
    shattered: int = 0
    acted: bool = False
    hurt: bool = False
    moved: bool = False

    def begin_turn(self) -> None:
        self.held, self.seized = self.seized, False
        self.acted = self.hurt = self.moved = False

    def end_encounter(self) -> None:
        self.hidden = self.veiled = self.held = self.seized = False
        self.shattered = 0


class Plan(Struct, omit_defaults=True):
    """A plan is what an adventurer means to do this turn. Its `stake` is the AP set aside for it."""

    deed: Literal["none", "attack", "conjure", "relight", "brace"] = "none"
    by: Weapon = "strike"
    target: str | None = None
    to: int | None = None
    fast: int | None = None
    sneak: bool = False
    reach: bool = False
    scale: int = 0
    stake: int = 0
    ready: bool = False
    guards: str | None = None
    """An adventurer who braces may take the attacks that are meant for this friend."""
    leaves_last_blow: bool = False
    review: Review = ""
    """This says what has changed since the plan was made, if anything has."""


class Adventurer(Character, kw_only=True):
    profile: str
    icon: str
    traits: dict[Trait, int]
    specials: list[Special]
    gear: Gear
    level: int = 1
    items: list[Item] = field(default_factory=list)
    state: Literal["conscious", "unconscious", "dead"] = "conscious"
    dark: bool = False
    rallied: bool = False
    levels_taken: int = 0
    """The adventurer has taken this many Levels in this expedition, at most one for each exit found (A41)."""
    may_level: bool = False
    levels_kept: int = 0
    """Earlier expeditions offered this many Levels that have not been chosen yet."""
    plan: Plan = field(default_factory=Plan)
    spare: bool = True
    """This is true while the turn's one side question is still unasked. See `use_side_question`."""
    pace: Pace = "usual"
    habits: dict[str, Habit] = field(default_factory=dict)

    @property
    def full_health(self) -> int:
        return self.traits["health"]

    @property
    def standing(self) -> bool:
        return self.health > 0

    @property
    def free_to_act(self) -> bool:
        """Say whether the adventurer is neither staggered (A21) nor giving the whole turn to a lamp (A17)."""
        return self.health > 0 and self.plan.deed != "relight"

    def grade(self, special: Special) -> int:
        """Return 0 without the Special, 1 with it, and 2 when it is Improved (A38)."""
        count = self.specials.count(special)
        for item in self.items:
            count += item.kind.special == special
        return count if count < 2 else 2

    def habit(self, name: str) -> Habit:
        return self.habits.get(name, "always" if name == "resilience" else "ask")

    def use_side_question(self) -> bool:
        """Use up the turn's side question, and say whether it may be asked.

        A side question is a lesser choice, such as the die for a Move or a new target. Asking one a turn keeps a fight
        moving.
        """
        asked, self.spare = self.spare or self.pace == "every", False
        return asked


class Monster(Character, kw_only=True):
    kind: MonsterKind
    boss: bool = False
    named: bool = False
    order: str | None = None
    """The gamemaster's order for this turn is the id of an adventurer to go for, or "wait"."""
    target: str | None = None
    """The monster has shown that it goes for this adventurer this turn."""
    heavy: Weapon | None = None
    """It has wound up its heavy blow this turn, with this weapon."""
    winded: bool = False
    """It wound up its heavy blow last turn, and so cannot in this one."""
    foiled: bool = False
    """Its heavy blow has been foiled, so it will be off balance next turn."""
    off_balance: bool = False
    """Each hit on it takes 1 more Health this turn, since it was foiled or is Paralyzed."""
    grudge: str | None = None
    uses: dict[str, int] = field(default_factory=dict)

    @property
    def full_health(self) -> int:
        return self.kind.health

    @property
    def defense(self) -> int:
        return max(0, self.kind.defense - self.shattered - (self.kind.plating if self.shattered else 0))

    def begin_turn(self) -> None:
        super().begin_turn()
        self.off_balance, self.foiled = self.foiled or self.held, False

    def end_encounter(self) -> None:
        super().end_encounter()
        self.target = self.heavy = None
        self.foiled = self.off_balance = self.winded = False

    def use(self, power: str, most: int) -> bool:
        """Count one use of a limited power, and say whether any was left."""
        used = self.uses.get(power, 0)
        self.uses[power] = min(most, used + 1)
        return used < most


def bands(character: Character, other: Character) -> int:
    return bands_apart(character.place, other.place)


def bands_apart(place: int, other: int) -> int:
    return abs(place - other)
