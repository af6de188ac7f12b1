"""The world holds everything that is true in a game, apart from the work in progress on the stack."""

from collections.abc import Callable, Container, Sequence
from operator import attrgetter
from typing import Literal, TypeAlias

from msgspec import Struct, field

from delve.games.adventurers.model.card_rules import Visit
from delve.games.adventurers.model.characters import Adventurer, Character, Item, Modifier, Monster, Rider
from delve.games.adventurers.model.effect_types import Effect
from delve.games.adventurers.model.entries import (
    AreaKind,
    Cell,
    Content,
    DoorHint,
    Goal,
    KeyedDoor,
    KeyedRoom,
    Length,
    Quest,
    RoomFeature,
    Setting,
    Special,
    Trait,
    Trap,
    Weapon,
)
from delve.kernel import frames
from delve.kernel.game import Outcome
from delve.kernel.post import Standing
from delve.kernel.salt import Salted
from delve.story.attempts.ledger import Ledger
from delve.story.saga import Saga

SLOTS = ("p1", "p2", "p3", "p4", "p5", "p6")
DUNGEON, MONSTERS, HAZARDS, STORY = "dungeon", "monsters", "hazards", "story"

Color = Literal["white", "black"]
Size = Literal["small", "medium", "large"]
Purpose = Literal["attack", "defense", "move", "flee", "trap", "tough", "conjure", "called", "attempt"]
OrderKind = Literal["hold", "focus", "guard", "save"]
Consequence = Literal[
    "color", "edge", "hinder", "embolden", "advance", "withdraw", "shove", "lunge", "snare",
    "cover", "footing", "shelter", "rubble", "gloom", "glow", "blessing", "scry",
]  # fmt: skip

PLACES: dict[Size, int] = {"small": 2, "medium": 3, "large": 4}
AMOUNT: Callable[[Modifier], int] = attrgetter("amount")
_CONSEQUENCE = attrgetter("consequence")


class Blow(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A blow is an attack by a monster or a trap, with what it does if it lands."""

    name: str
    rating: int
    harm: tuple[Effect, ...]
    monster: str | None = None
    trap: Trap | None = None
    magic: bool = False
    ranged: bool = False
    rider: Rider | None = None
    heavy: bool = False


class AssistDice(Struct, frozen=True):
    lender: str
    name: str
    dice: tuple[int, int]


class TraitTest(Struct, kw_only=True, omit_defaults=True):
    id: str
    who: str
    trait: Trait
    purpose: Purpose
    about: str
    rating: int
    modifiers: list[Modifier]
    need: int
    """The test succeeds on this total or more."""
    foe: str | None = None
    blow: Blow | None = None
    asked: bool = True
    dice: tuple[int, int] | None = None
    loans: list[AssistDice] = field(default_factory=list)
    declined: list[str] = field(default_factory=list)
    """These friends were asked to Assist, in play by post, and would not."""
    boosts: list[Special] = field(default_factory=list)
    """The roller means to use these Specials if the kept die calls for them."""
    sweep: list[str] = field(default_factory=list)
    kept: tuple[Color, int] | None = None

    @property
    def base(self) -> int:
        return sum(map(AMOUNT, self.modifiers), self.rating)

    @property
    def total(self) -> int:
        return self.base + (self.kept[1] if self.kept else 0)

    @property
    def success(self) -> bool:
        return self.total >= self.need


class Narration(Struct, kw_only=True, omit_defaults=True):
    """A narration is the right to add one detail. It blocks nothing, and lapses when the story moves on."""

    id: str
    narrator: str
    who: str | None
    test: Purpose | None = None
    success: bool = True
    foe: str | None = None
    scale: int = 0
    """The scale says how great a change Magic has earned (A23)."""
    offer: Literal["none", "open", "closed"] = "none"
    traded: bool = False
    plain: bool = False
    """A plain narration can add only color. It is the second try at a vetoed detail that had already had its effect."""
    vetoed: Consequence | None = None
    """On a second try, this is the consequence of the detail that was vetoed."""


class Detail(Struct, kw_only=True, omit_defaults=True):
    id: str
    narration: Narration
    consequence: Consequence
    text: str
    line: int
    target: str | None = None
    target_name: str = ""
    amount: int = 0
    origin: int = 0
    moment: str = ""
    """This is `World.moment` when the detail was added. Once that changes, play has moved on."""


class Exit(Struct, kw_only=True, omit_defaults=True):
    """An exit leads from an area to the cell at (x, y), or by stairs to another level."""

    id: str
    door: str
    x: int
    y: int
    way: Literal["passage", "down", "tower", "lair"] = "passage"
    to: str | None = None
    trail: bool = False
    hint: DoorHint | None = None
    lands: Cell | None = None
    """Keyed stairs come out in this cell, which need not be straight above or below."""


class Area(Struct, kw_only=True, omit_defaults=True):
    id: str
    name: str
    text: str
    kind: AreaKind
    setting: Setting | Literal["lair"]
    size: Size
    depth: int
    x: int
    y: int
    parent: str | None
    safe: bool | None
    """This is None only while the party decides about a grey area."""
    exits: list[Exit] = field(default_factory=list)
    monsters: list[Monster] = field(default_factory=list)
    trap: Trap | None = None
    wonder: Trap | None = None
    loot: list[Item] = field(default_factory=list)
    finds: list[Literal["clue", "supplies", "prize", "note"]] = field(default_factory=list)
    details: list[Detail] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    way_out: bool = False
    features: tuple[RoomFeature, ...] = ()
    broken_ground: bool = False
    cleared: bool = False
    bounty: int = 0
    sized_for: int = 0
    """The monsters that live here were sized by this fair strength. It is 0 if the gamemaster chose them."""
    spent: list[Literal["secret_door", "lights_out", "ambush", "offer", "reinforcement", "reward"]] = field(
        default_factory=list
    )
    """This lists what has been done here that can be done only once."""

    @property
    def places(self) -> int:
        return PLACES[self.size]

    @property
    def risky(self) -> bool:
        return (self.broken_ground or self.has("rubble")) and not self.has("footing")

    def has(self, feature: Consequence) -> bool:
        return feature in map(_CONSEQUENCE, self.details)


class PartyOrder(Struct, frozen=True):
    """A player's order to the bots. Its `target` is the monster to focus on, or the adventurer to guard."""

    kind: OrderKind
    target: str | None = None


class NextTurn(Struct, frozen=True, omit_defaults=True):
    """A player has left these orders for a `turn` of the fight, in play by post."""

    kind: Literal["attack", "heal", "go", "hold", "brace"]
    target: str | None = None
    target_name: str = ""
    by: Weapon | None = None
    place: int | None = None
    turn: int = 0
    why_not: str = ""
    """This says why the orders were not carried out."""


HAND_OVERS_A_BONUS = 2


class Fight(Struct):
    turn: int = 0
    step: int = 0
    """The step is 0 while plans are made, and then counts the seven steps of A18."""
    budget: int | None = None
    """Monsters may still spend this many Hazard points this turn. It is None until the gamemaster has said."""
    felled: dict[str, int] = field(default_factory=dict)
    wounds: dict[str, int] = field(default_factory=dict)
    """`felled` and `wounds` are each adventurer's tallies, by name. Only the story uses them."""
    parted: dict[str, int] = field(default_factory=dict)
    """This holds the turn in which a detail last took a monster's victims out of its reach, by the monster's id."""
    order: PartyOrder | None = None
    last_blow_left: int = 0
    """The boss's last Health was first left to somebody else in this turn."""
    handed_over: int = 0
    """The players have given the gamemaster this many narrations in this fight."""
    heavy_blows_landed: int = 0
    next_turn: dict[str, NextTurn] = field(default_factory=dict)

    @property
    def upper_hand(self) -> int:
        """Return every monster's bonus to attack, from narrations handed over and heavy blows (house rule)."""
        return self.handed_over // HAND_OVERS_A_BONUS + self.heavy_blows_landed

    @property
    def extra_harm(self) -> int:
        """Return the further Health that the upper hand makes each plain hit take."""
        return max(0, self.upper_hand - 1)

    @property
    def hand_overs_to_spare(self) -> int:
        """Return how many more narrations can be handed over before that bonus grows."""
        return HAND_OVERS_A_BONUS - 1 - self.handed_over % HAND_OVERS_A_BONUS


class Mission(Struct, kw_only=True, omit_defaults=True):
    """A mission is the progress of an expedition that answers a call. None of it is secret."""

    structure: str
    goal: Goal
    depths: int
    areas: int
    """Each level has this many ordinary areas on its shortest way. A quarry bolts this often before it is winded."""
    rooms_wanted: int = 0
    rooms: list[str] = field(default_factory=list)
    """These areas hold a cell or a seal."""
    done: list[str] = field(default_factory=list)
    """In these, the captive has been freed or the seal shut."""
    time: int | None = None
    lost: bool = False
    quarry: str = ""
    """The quarry is behind this exit."""
    bolts: int = 0
    chased: bool = False
    """The party has the prize, and the guards are between it and the way out."""

    @property
    def shortest_way(self) -> int:
        """Return the least number of areas between the entry and the room with the last door."""
        return self.depths * (self.areas + 2) - 2 + self.rooms_wanted


class World(Salted, kw_only=True):
    phase: Literal["gathering", "delving", "outside", "ended"] = "gathering"
    party: list[Adventurer] = field(default_factory=list)
    length: Length = "short"
    free_casting: bool = False
    quest: str | None = None
    outcome: Outcome | None = None
    ending: str = ""
    ap: int = 0
    ap_kept: int = 0
    """Earlier expeditions left this much in the Adventure Pool. It pays for kept Levels, and for nothing else."""
    saving_ap: bool = False
    """A player has told the bots to save the party's AP."""
    post_orders: dict[str, dict[str, Standing]] = field(default_factory=dict)
    """Each role has set these standing orders for play by post, by their topics."""
    hazard: int = 0
    supplies: int = 0
    areas: dict[str, Area] = field(default_factory=dict)
    here: str = ""
    fight: Fight | None = None
    tests: list[TraitTest] = field(default_factory=list)
    narrations: list[Narration] = field(default_factory=list)
    clues: int = 0
    boss_growth: int = 0
    prize: bool = False
    alarm: int = 0
    """The party has fled a fight, or left and come back, this many times while the boss lived."""
    belongings: list[str] | None = None
    """The party set out with the items that have these ids. It is None if that was not noted."""
    heirlooms: dict[str, str] = field(default_factory=dict)
    """For each item that a newcomer brought to the table, by id, this holds the newcomer's seat."""
    used: dict[str, int] = field(default_factory=dict)
    """This counts how often each entry, phrase or omen has come up, so that a table does not repeat itself."""
    quirks_seen: list[str] = field(default_factory=list)
    saga: Saga | None = None
    ledger: Ledger | None = None
    gold: int = 0
    """The party has this much at home, in a campaign."""
    mission: Mission | None = None
    told_in: str = ""
    """The last storylet was told in this area."""
    own_quest: Quest | None = None
    """This is `quest` as the gamemaster or a keyed dungeon has changed it."""
    keyed_rooms: tuple[KeyedRoom, ...] = ()
    keyed_doors: tuple[KeyedDoor, ...] = ()
    keyed_notes: str = ""
    """The keyed rooms, doors and notes are the gamemaster's sketch, which is secret."""
    drawn_ahead: bool = False
    """The party set out for a keyed dungeon."""
    visits: dict[str, Visit] = field(default_factory=dict)
    """These cards of the book are on the stage, by area. The lobby's are under ""."""

    @property
    def area(self) -> Area:
        return self.areas[self.here]

    @property
    def living(self) -> list[Adventurer]:
        return [member for member in self.party if member.state != "dead"]

    @property
    def conscious(self) -> list[Adventurer]:
        return [member for member in self.party if member.state == "conscious"]

    @property
    def foes(self) -> list[Monster]:
        """Return the monsters that the party can see and that are still a threat."""
        return [monster for monster in self.area.monsters if monster.health > 0 and not monster.hidden]

    @property
    def exits_found(self) -> int:
        return sum(area.way_out and area.cleared and area.setting != "entry" for area in self.areas.values())

    @property
    def moment(self) -> str:
        """Return a mark that changes with each test, step of a fight, camp and new area."""
        step = (self.fight.turn, self.fight.step) if self.fight else ""
        return f"{self.tests[-1].id if self.tests else ''}/{step}/{self.supplies}/{len(self.areas)}"

    def find(self, who: str | None) -> Adventurer | None:
        for member in self.party:
            if member.id == who:
                return member
        return None

    def adventurer(self, who: str) -> Adventurer:
        found = self.find(who)
        assert found, who
        return found

    def monster(self, which: str | None) -> Monster | None:
        for monster in self.area.monsters:
            if monster.id == which:
                return monster
        return None

    def figure(self, which: str | None) -> Adventurer | Monster | None:
        return None if which is None else self.find(which) or self.monster(which)

    def test(self, which: str) -> TraitTest:
        for test in reversed(self.tests):
            if test.id == which:
                return test
        raise KeyError(which)

    def engaged(self, figure: Character) -> bool:
        return any(foe.place == figure.place for foe in self.foes)

    def in_the_dark(self, who: Adventurer) -> bool:
        return who.dark and not who.grade("nightsight") and not self.area.has("glow")

    def next_line(self, phrases: str) -> int:
        """Return the number of the next stock phrase.

        They go round in order from a random start, so none repeats soon.
        """
        key = f"phrase {phrases}"
        self.used[key] = self.used[key] + 1 if key in self.used else self.rng().randrange(100)
        return self.used[key]

    def remembered(self, quests: Container[str]) -> dict[str, int]:
        """Return the part of `used` that lasts into the next expedition. Omens begin again, since each quest has its
        own.
        """
        # An entry's count stops at one, or a new pack would crowd out the rest.
        return {
            key: count if key in quests or key.startswith("phrase ") else 1
            for key, count in self.used.items()
            if not key.startswith("omen ")
        }

    def draw_least_used(self, ids: Sequence[str]) -> str:
        """Draw one of the ids that have come up least, and count it as used."""
        least = min(self.used.get(entry_id, 0) for entry_id in ids)
        drawn = self.rng().choice([entry_id for entry_id in ids if self.used.get(entry_id, 0) == least])
        self.used[drawn] = least + 1
        return drawn


Play: TypeAlias = frames.Play[World, Content]


class Frame(frames.Frame[Play], frozen=True):
    pass


class RollFrame(frames.RollFrame[Play], frozen=True):
    pass
