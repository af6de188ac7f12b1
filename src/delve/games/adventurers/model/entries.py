"""These types define the entries of this game's packs."""

from functools import cache
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct, field

from delve.games.adventurers.model.effect_types import Effect
from delve.packs.loading import Entry, Id, Part, RuleEntry, load_built_in
from delve.packs.looks import Look
from delve.story.attempts.entries import Scenery, Verb
from delve.story.entries import Arc, Building, Call, NameList, Storylet

Trait = Literal["strike", "shoot", "move", "defense", "health", "magic"]
Weapon = Literal["strike", "shoot", "magic"]
Special = Literal[
    "assist", "burst", "fast", "healer", "nightsight", "paralyze", "reach",
    "regenerate", "shatter", "sneak", "spellcasting", "strong", "tough", "ward",
]  # fmt: skip
AreaKind = Literal["hall", "intersection", "stairs", "room", "chamber"]
Safety = Literal["safe", "dangerous", "grey"]
Holding = Literal["strays", "monsters", "elite", "trap", "wonder", "treasure", "hoard", "clue", "supplies"]
Nature = Literal["brute", "hunter", "skirmisher", "guard", "coward", "avenger"]
Feature = Literal["corridor", "secret_door", "chamber", "major_chamber"]
Length = Literal["short", "evening"]
Setting = Literal[
    "entry", "hall", "intersection", "room", "chamber", "down", "landing", "up", "out", "threshold"
]  # fmt: skip

Goal = Literal["recovery", "rescue", "hunt", "sealing"]
Moment = Literal[
    "prize", "won", "lost", "snatched", "rearguard", "decoy", "freed", "cared_for", "hurry", "late",
    "bolted", "winded", "slipped", "barred", "shut", "shut_slowly", "botched", "held",
]  # fmt: skip

TRAITS: tuple[Trait, ...] = get_args(Trait)
SPECIALS: tuple[Special, ...] = get_args(Special)
HAZARDS: tuple[Holding, ...] = ("strays", "monsters", "elite", "trap", "wonder")

Small = Annotated[int, Meta(ge=0, le=20)]
Positive = Annotated[int, Meta(ge=1, le=40)]
Percent = Annotated[int, Meta(ge=25, le=400)]


class Quirk(Part, kw_only=True, frozen=True):
    """What a monster does at a moment of the fight, `times` at most. `{name}` in the text is the monster."""

    when: Literal["appears", "hits", "misses", "hurt", "bloodied", "falls", "turn_ends"]
    text: str
    effects: tuple[Effect, ...]
    times: Positive = 40


class Gear(Part, kw_only=True, frozen=True):
    ranged: str
    hand: str
    defense: str


class Profile(Entry, kw_only=True, frozen=True):
    icon: str
    text: str
    traits: dict[Trait, Positive]
    specials: tuple[Special, ...]
    gear: Gear


class SpecialEntry(RuleEntry, kw_only=True, frozen=True):
    icon: str
    text: str
    improved: str


class MonsterKind(Entry, kw_only=True, frozen=True):
    """`against` modifies adventurers' attacks by trait. `edges` add to its own attack while they hold: `pack`
    (an ally is Next To the target), `dark` (the target's light is out), `wounded` (it has lost Health) and
    `charge` (it moved this turn). A `steady` caster keeps its spell when hurt. `heavy_blow` names an attack that it
    winds up in plain view. `plating` is the part of its Defense that falls away when it is first Shattered."""

    icon: str
    text: str
    rank: Literal["minion", "regular", "elite"] = "regular"
    nature: Nature = "brute"
    defense: Small
    health: Positive
    move: Small = 3
    attacks: Annotated[dict[Weapon, Small], Meta(min_length=1)]
    specials: tuple[Special, ...] = ()
    against: dict[Weapon, int] = {}  # noqa: RUF012
    edges: dict[Literal["pack", "dark", "wounded", "charge"], int] = {}  # noqa: RUF012
    quirks: tuple[Quirk, ...] = ()
    steady: bool = False
    heavy_blow: str = ""
    plating: Small = 0


class Boss(MonsterKind, kw_only=True, frozen=True):
    """Its Health is for a party of three. The clues tell who it is, how to hit it, and how to avoid its blows."""

    lair: str
    lair_text: str
    guards: Annotated[tuple[Id, ...], Meta(min_length=1)]
    clues: tuple[str, str, str]


class Approach(Part, kw_only=True, frozen=True):
    label: str
    trait: Trait
    difficulty: Positive


class Trap(Entry, kw_only=True, frozen=True):
    """It springs on `one` adventurer or on `all`, or waits for a `volunteer`. A `wonder` can be left alone.

    It either makes an `attack` (its trait, against Defense) or is met by one of its `approaches`.
    `{name}` in the two texts is the adventurer.
    """

    icon: str
    text: str
    victims: Literal["one", "all", "volunteer", "wonder"]
    attack: Small | None = None
    magic: bool = False
    approaches: tuple[Approach, ...] = ()
    success_text: str
    failure_text: str
    success: tuple[Effect, ...] = ()
    failure: tuple[Effect, ...] = ()


class Treasure(Entry, kw_only=True, frozen=True):
    """It grants a `special`, gives `bonuses` to tests while carried, or has `charges` of `use`.

    Bonuses apply `always`, in the `dark`, while `wounded`, against the `boss`, or against a `trap`.
    """

    icon: str
    text: str
    worth: int = 0
    special: Special | None = None
    bonuses: dict[Trait, int] = {}  # noqa: RUF012
    when: Literal["always", "dark", "wounded", "boss", "trap"] = "always"
    use: tuple[Effect, ...] = ()
    target: Literal["none", "adventurer", "monster"] = "none"
    charges: Positive = 1


class Place(Part, kw_only=True, frozen=True):
    name: str
    text: str


class Theme(Entry, kw_only=True, frozen=True):
    """With a `tower`, stairs up from the first level lead to it and not outside. `signs` are the ways in which
    a clue is found. In a campaign, the `later_monsters` join the others from its middle or its late part on."""

    icon: str
    table: Id
    tower: bool = False
    monsters: tuple[Id, ...]
    traps: tuple[Id, ...]
    places: dict[Setting, tuple[Place, ...]]
    doors: tuple[str, ...]
    signs: tuple[str, ...]
    later_monsters: dict[Literal["middle", "late"], tuple[Id, ...]] = {}  # noqa: RUF012
    look: Look | None = None


class Structure(Entry, kw_only=True, frozen=True):
    """The shape of an expedition that answers a call. Its `goal` is its way to win, which `aim` and `text` explain.

    It has `depths` levels, each with a number of `areas` between the two given. `doors` passages leave the entry, and
    one of the numbers in `ways` leaves each other area. A cell or a seal is one of the `rooms`, with what it `holds`.
    A rescue or a sealing has `spare_time` beyond the shortest way. The last of the `seals` shuts after `turns` of the
    last fight, whose `strength` is a percentage. Texts can name the call's `{villain}`, `{patron}`, `{place}`,
    `{prize}` and `{seal}`, and one of the `lines` is told at each moment.
    """

    icon: str
    goal: Goal
    aim: str
    text: str
    depths: Annotated[int, Meta(ge=1, le=5)]
    areas: tuple[Positive, Positive]
    doors: Annotated[int, Meta(ge=1, le=3)] = 2
    ways: Annotated[tuple[Annotated[int, Meta(ge=0, le=3)], ...], Meta(min_length=1)] = (1, 2)
    rooms: tuple[Place, ...] = ()
    holds: tuple[Holding, ...] = ()
    spare_time: Positive = 6
    seals: Annotated[int, Meta(ge=2, le=6)] = 3
    turns: Positive = 7
    strength: Percent = 100
    lines: dict[Moment, tuple[str, ...]]


class Omen(Part, kw_only=True, frozen=True):
    when: Literal["start", "descend", "camp", "fight", "prize"]
    text: str
    effects: tuple[Effect, ...]
    times: Positive = 40


class Quest(Entry, kw_only=True, frozen=True):
    """`twist` tells the players, in a sentence, what the `omens` will do. `gift` is handed out at the start."""

    icon: str
    theme: Id
    boss: Id
    hook: str
    prize: str
    twist: str
    omens: tuple[Omen, ...] = ()
    gift: Id | None = None
    victory: str
    defeat: str
    look: Look | None = None
    """If it is left out, the theme's is used."""


class PreparedFight(Entry, kw_only=True, frozen=True):
    """Monsters that the gamemaster can set on the party in one go."""

    icon: str
    text: str = ""
    monsters: Annotated[tuple[Id, ...], Meta(max_length=14)] = ()
    """List one again for several of it."""
    boss: Id | None = None


MAX_ROOMS, MAX_DOORS = 120, 240
Coordinate = Annotated[int, Meta(ge=-200, le=200)]
Cell = tuple[Annotated[int, Meta(ge=0, le=9)], Coordinate, Coordinate]
"""A cell of the chart is its level, its column and its row."""
RoomFeature = Literal["round", "columns", "water"]
Title = Annotated[str, Meta(max_length=60)]
Passage = Annotated[str, Meta(max_length=2000)]


class KeyedRoom(Part, kw_only=True, frozen=True):
    """The generator fills whatever is left out. With no contents and no `safety`, it is rolled on the dungeon table.

    `text` is read aloud, `found` is told once the room is clear, and `notes` are the gamemaster's. What it `holds` is
    stocked for the party as it enters. The boss is in the `lair`, where any `monsters` are its guard. Water is risky
    ground.
    """

    cell: Cell
    name: Title = ""
    text: Passage = ""
    found: Passage = ""
    notes: Passage = ""
    kind: Literal["room", "chamber", "hall", "intersection"] | None = None
    size: Literal["small", "medium", "large"] | None = None
    safety: Safety | None = None
    features: Annotated[tuple[RoomFeature, ...], Meta(max_length=3)] = ()
    monsters: Annotated[tuple[Id, ...], Meta(max_length=13)] = ()
    trap: Id | None = None
    treasures: Annotated[tuple[Id, ...], Meta(max_length=10)] = ()
    holds: Annotated[tuple[Holding, ...], Meta(max_length=9)] = ()
    lair: bool = False
    way_out: bool = False


class KeyedDoor(Part, kw_only=True, frozen=True):
    """It is `between` two rooms' cells. From one level to the next, it is a flight of stairs."""

    between: tuple[Cell, Cell]
    name: Title = ""
    secret: bool = False


class KeyedDungeon(Entry, kw_only=True, frozen=True):
    """The first of its `rooms` is the entry. Whatever it leaves out comes from its `quest`, or else is drawn.

    If no room is the boss's lair, the generator carries the dungeon on from its rooms to one.
    """

    icon: str = "dungeon-gate"
    hook: str = ""
    prize: str = ""
    notes: str = ""
    quest: Id | None = None
    theme: Id | None = None
    boss: Id | None = None
    victory: str = ""
    defeat: str = ""
    rooms: Annotated[tuple[KeyedRoom, ...], Meta(min_length=1, max_length=MAX_ROOMS)]
    doors: Annotated[tuple[KeyedDoor, ...], Meta(max_length=MAX_DOORS)] = ()
    look: Look | None = None
    """If it is left out, the theme's is used."""


class Row(Part, kw_only=True, frozen=True):
    """A result of the dungeon table. With a `cost` in Hazard points, the gamemaster may force it."""

    label: str
    rolls: tuple[int, ...] = ()
    kind: AreaKind
    safety: Safety
    holds: tuple[Holding, ...] = ()
    cost: Positive | None = None


class DungeonTable(Entry, kw_only=True, frozen=True):
    """Rolled with 2d6."""

    rows: tuple[Row, ...]


class Extent(Part, kw_only=True, frozen=True):
    depths: Positive
    areas: Positive
    """On each level, before a trail can reach the way on."""


class DoorHint(Part, kw_only=True, frozen=True):
    """What can be seen or heard at a door. If the area beyond is dangerous, the hint `adds` to whatever it holds.

    A `sparse` one first takes its monsters and its treasure down a step.
    """

    text: str
    adds: tuple[Holding, ...] = ()
    sparse: bool = False


class HouseRules(Entry, kw_only=True, frozen=True):
    """The numbers that the guide leaves to the gamemaster."""

    lengths: dict[Length, Extent]
    push_ap: tuple[int, int, int, int, int, int]
    """By the party's size, on the first level. Each level deeper gives one more."""
    forcing: dict[Feature, Positive]
    """On the first level. Each level deeper costs one more."""
    move: tuple[int, int, int]
    """Difficulty by bands crossed. One band is tested only on risky ground."""
    flee: int
    tough: int
    conjuring: tuple[int, int, int]
    camp_safe: int
    camp_dangerous: int
    lights_out: Positive
    ambush: Positive
    room_strength: Percent = 100
    """Monsters outside the lair come in this percentage of the usual numbers."""
    guard_strength: Percent = 100
    boss_health: Percent = 100
    alarm: Annotated[int, Meta(ge=0, le=100)] = 20
    """Each alarm makes the boss and its guard stronger by this many percent."""
    door_hints: tuple[DoorHint, ...] = ()


class Phrases(Entry, kw_only=True, frozen=True):
    """Ways to say one thing."""

    lines: Annotated[tuple[str, ...], Meta(min_length=1)]


class Term(RuleEntry, kw_only=True, frozen=True):
    """A word on the screen, and the rule that it opens."""

    icon: str
    text: str


class Content(Struct, frozen=True):
    profiles: dict[str, Profile]
    specials: dict[str, SpecialEntry]
    monsters: dict[str, MonsterKind]
    bosses: dict[str, Boss]
    traps: dict[str, Trap]
    treasures: dict[str, Treasure]
    themes: dict[str, Theme]
    quests: dict[str, Quest]
    encounters: dict[str, PreparedFight]
    tables: dict[str, DungeonTable]
    house_rules: dict[str, HouseRules]
    phrases: dict[str, Phrases]
    terms: dict[str, Term]
    dungeons: dict[str, KeyedDungeon] = field(default_factory=dict)
    structures: dict[str, Structure] = field(default_factory=dict)
    arcs: dict[str, Arc] = field(default_factory=dict)
    calls: dict[str, Call] = field(default_factory=dict)
    storylets: dict[str, Storylet] = field(default_factory=dict)
    buildings: dict[str, Building] = field(default_factory=dict)
    name_lists: dict[str, NameList] = field(default_factory=dict)
    verbs: dict[str, Verb] = field(default_factory=dict)
    scenery: dict[str, Scenery] = field(default_factory=dict)

    def __hash__(self) -> int:
        """Hash by identity, so that content can key a cache. An equal copy merely gets cache entries of its own."""
        return id(self)

    @property
    def house(self) -> HouseRules:
        return self.house_rules["standard"]


@cache
def built_in() -> Content:
    return load_built_in(Content, "delve.games.adventurers", "delve.story")
