"""These types hold what a seat may know. None is a piece of the state, so a new secret cannot leak by default."""

from typing import Literal

from msgspec import Struct

from delve.games.adventurers.model.entries import AreaKind, Cell, KeyedDoor, KeyedRoom, RoomFeature, Trait, Weapon
from delve.games.adventurers.model.record_sheet import RecordSheet
from delve.games.adventurers.model.world import Color, Purpose, Size
from delve.kernel.game import Outcome
from delve.kernel.looks import LookView
from delve.story.view import SagaView


class Badge(Struct):
    """A badge shows a state, a Special or a nature. Tapping it shows `text`."""

    name: str
    icon: str
    text: str


class ItemView(Struct):
    id: str
    name: str
    icon: str
    text: str
    does: str
    charges: int
    place: int


class Sheet(Struct):
    id: str
    name: str
    profile: str
    icon: str
    level: int
    levels_due: int
    traits: dict[Trait, int]
    health: int
    state: Literal["conscious", "unconscious", "dead"]
    place: int
    specials: list[Badge]
    states: list[Badge]
    gear: dict[str, str]
    items: list[ItemView]
    standing: bool


class IntentionView(Struct):
    """This view shows what a monster means to do. `label` fits under its figure, and `text` says it in full."""

    label: str
    icon: str
    text: str
    target: str | None = None
    by: Weapon | None = None
    heavy_blow: str = ""
    spoilable: bool = False
    """A wound would spoil the attack, since it is a spell."""


class MonsterView(Struct):
    id: str
    name: str
    icon: str
    text: str
    boss: bool
    health: int
    full_health: int
    defense: int
    move: int
    attacks: dict[str, int]
    place: int
    hidden: bool
    nature: Badge
    specials: list[Badge]
    states: list[Badge]
    notes: list[str]
    defended: dict[str, int]
    """This holds each adventurer's chance, in percent, to defend against the monster."""
    standing: bool
    intention: IntentionView | None
    off_balance: bool
    plating: int
    """This much more of its Defense would fall away if it were Shattered."""


class ExitView(Struct):
    id: str
    door: str
    heading: str
    x: float
    y: float
    """Until the exit is explored, these give only its direction."""
    way: Literal["passage", "down", "tower", "lair"]
    to: str | None
    trail: bool
    hint: str
    """This says what can be seen or heard at an unexplored door, and what it means."""


class AreaView(Struct):
    id: str
    name: str
    kind: AreaKind
    size: Size
    depth: int
    x: int
    y: int
    safety: str
    icon: str
    way_out: bool
    occupied: bool
    exits: list[ExitView]
    features: tuple[RoomFeature, ...]


class KnownWay(Struct):
    """A known way is an exit that the party has seen, with the cells at its two ends."""

    id: str
    between: tuple[Cell, Cell]
    name: str
    hint: str


class DungeonSketchView(Struct):
    """Only the gamemaster has this view."""

    rooms: tuple[KeyedRoom, ...]
    doors: tuple[KeyedDoor, ...]
    ways: list[KnownWay]
    boss: str
    boss_is_known: bool
    notes_here: str


class Fact(Struct):
    id: str
    author: str
    text: str
    does: str
    in_force: bool


class ObstacleView(Struct):
    """This view shows an obstacle or a wonder, with its approaches in order."""

    name: str
    icon: str
    text: str
    approaches: list[str]


class SceneView(Struct):
    area: str
    text: str
    places: int
    risky: bool
    monsters: list[MonsterView]
    loot: list[ItemView]
    facts: list[Fact]
    puzzle: ObstacleView | None


class DieView(Struct):
    key: str
    color: Color
    face: int
    lender: str
    success: bool
    meaning: str
    """This says what keeping the die means, as the roller reads it. Players share one view, so `to_others` is here too.
    """
    to_others: str
    kept: bool


class RollView(Struct):
    id: str
    who: str
    title: str
    purpose: Purpose
    foe: str | None
    sum: str
    goal: str
    percent: int
    dice: list[DieView]
    done: bool
    better: str
    """This is the key of the die that is kept unless the roller picks another."""


class NarrationView(Struct):
    id: str
    narrator: str
    about: str
    strength: int
    wanted: bool
    """A narration is wanted while the gamemaster's offer for it is open."""


class FightView(Struct):
    turn: int
    step: int
    steps: tuple[str, ...]
    distances: tuple[str, ...]
    bands_apart: list[list[int]]
    """For any two places, this holds the index of the distance between them."""
    hand_overs_to_spare: int
    """So many more narrations can be handed over before the monsters' attacks grow."""


class QuestView(Struct):
    name: str
    icon: str
    dungeon: str
    hook: str
    twist: str
    prize: str
    won: bool
    clues: list[str]
    alarm: str
    """This says how much stronger the alarm has made the boss. It is empty if there is no alarm."""
    ending: str


class MissionView(Struct):
    """This view shows what an expedition that answers a call is for, and how it stands."""

    aim: str
    rule: str
    progress: list[Badge]
    seal: str
    timed: bool
    lost: bool
    can_snatch: bool


class AdventurersView(Struct, tag="adventurers", tag_field="game"):
    phase: Literal["gathering", "delving", "outside", "ended"]
    outcome: Outcome | None
    quest: QuestView | None
    ap: int
    aside: int
    hazard: int
    supplies: int
    party: list[Sheet]
    records: dict[str, RecordSheet]
    """This holds each adventurer as they would go into a roster or a file."""
    chart: list[AreaView]
    scene: SceneView | None
    fight: FightView | None
    rolls: list[RollView]
    narrations: list[NarrationView]
    secrets: list[str]
    """These notes are empty for all but the gamemaster."""
    look: LookView
    town: str = ""
    """This names the place that has been staged between quests, when there is no `scene`."""
    town_text: str = ""
    people: list[str] = []
    """These are the names of the people who have been staged where the party is."""
    sketch: DungeonSketchView | None = None
    saga: SagaView | None = None
    gold: int = 0
    mission: MissionView | None = None
