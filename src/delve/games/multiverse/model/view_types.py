"""These types hold what a seat may know. A set of squares is a list of runs, each a first square and a length."""

from msgspec import Struct

from delve.games.multiverse.entries.combat import Side, Wall
from delve.games.multiverse.entries.heroes import Hero
from delve.games.multiverse.model.campaign_view_types import AdventureView, Shown
from delve.games.multiverse.model.events import Gait
from delve.games.multiverse.model.world import Fate, Phase, Result, Stage
from delve.kernel.display import Line
from delve.kernel.game import Outcome
from delve.kernel.looks import LookView
from delve.story.view import SagaView

Runs = tuple[int, ...]
Tree = list[tuple[int, Runs]]
"""A tree of paths pairs each step with the squares on which that step leads one square back toward the start."""


class Cue(Line, frozen=True, omit_defaults=True):
    """A cue is a line that the map acts out: who did something to whom, by the names in the text, and
    how the d20 fell.
    """

    by: str = ""
    at: str = ""
    die: int = 0
    result: Result | None = None
    speech: bool = False
    """The line holds a boss's words."""


class Stat(Struct):
    total: int
    breakdown: tuple[str, ...]


class Pool(Struct):
    now: int
    full: int


class StateView(Struct):
    term: str
    name: str
    icon: str
    text: str
    lasts: str


class GearView(Struct):
    name: str
    icon: str
    text: str
    mass: int
    rule: str


class HeroSheet(Struct):
    attributes: dict[str, int]
    carrying: Pool
    silver: int
    gear: list[GearView]
    surge: str
    """This says why the Hero could not Surge now, or is blank."""
    story: list[Shown]
    """These are the Hero's goal and bond."""
    record: Hero | None
    """The Hero would go into a roster or a file in this form."""


class BossView(Struct):
    phase: str
    """This names the phase that the boss is in. It is blank until the fight has begun."""
    begun: int
    phases: int
    winding_up: bool
    """The boss has announced an attack that has yet to land."""


class ActorView(Struct):
    id: str
    name: str
    icon: str
    title: str
    text: str
    side: Side
    role: str
    hero: bool
    square: int
    size: int
    below: int
    fate: Fate | None
    unseen: bool
    """The party cannot see this creature. Only the Delve Master is shown such creatures."""
    hits: Pool | None
    wounds: str
    essence: Pool | None
    heroics: Pool | None
    actions: int
    next_attack: int
    done: bool
    doing: str
    defenses: dict[str, Stat]
    speeds: dict[str, int]
    reach: Runs
    states: list[StateView]
    talents: list[str]
    sacrificed: list[str]
    weapons: list[str]
    cards: list[str]
    errands: list[str]
    sheet: HeroSheet | None
    dying: bool
    """This is true only of an actor whose Hits the seat knows."""
    on_map: bool
    """The actor, or its body, takes up squares."""
    boss: BossView | None


class RangeView(Struct):
    """This shows where one way of moving leads, with one action, two, and so on.

    Only the actor whose turn it is has paths: `safe` ones to `safe_ends`, and `direct` ones to the rest.
    """

    actor: str
    gait: Gait
    barred: str
    risky: Runs
    bands: list[Runs]
    safe_ends: Runs
    safe: Tree
    direct: Tree
    ranks: list[tuple[int, int]]
    """Each band has a rank for a safe way into it and one for a Risky way. The lowest rank is offered first."""
    only_if_quicker_than: Gait | None
    """This gait is not offered where that one takes no more actions."""


class TrapView(Struct):
    name: str
    icon: str
    text: str
    square: int
    found: bool


class SpotView(Struct):
    name: str
    icon: str
    square: int
    found: bool


class ObjectiveView(Struct):
    name: str
    icon: str
    status: str
    rule: str
    ending: str
    """This is told once the objective has ended the fight."""
    square: int | None
    """The icon is drawn on this square."""
    squares: Runs


class AnnouncedView(Struct):
    name: str
    text: str
    squares: Runs
    caught: list[str]
    """The attack would catch those with these names where they now stand."""


class MapView(Struct):
    row: int
    """A square is `y * row + x`."""
    terrain: tuple[str, ...]
    """The terrain is blank where the party has not been."""
    in_sight: Runs
    unlit: Runs
    traps: list[TrapView]
    spots: list[SpotView]
    walls: list[Wall]
    windows: list[Wall]
    picture: str
    """This text changes when the picture does, and is blank if there is none."""
    covered: Runs
    """The Delve Master has painted fog here. To everybody else it is ground that they have not seen."""


class Block(Struct):
    name: str
    icon: str
    kind: str
    actions: int
    origin: str
    flavor: str
    lines: list[tuple[str, str]]
    elements: list[str]
    source: str


class MultiverseView(Struct, tag="multiverse", tag_field="game"):
    phase: Phase
    outcome: Outcome | None
    text: str
    round: int
    stage: Stage
    active: str | None
    retreating: bool
    objective: ObjectiveView | None
    announced: list[AnnouncedView]
    map: MapView | None
    actors: list[ActorView]
    ranges: list[RangeView]
    date: str
    time: str
    level: int
    experience: Pool
    bench: list[Shown]
    journey: AdventureView | None
    blocks: dict[str, Block]
    """These rules blocks cover the homebrew talents in view, which a catalog fetched before they were met lacks."""
    distances: dict[str, int]
    """These count the squares to each actor on the map from the one whose turn it is, if the seat may move that one."""
    daylight: bool
    look: LookView
    needs_rest: bool
    """Somebody in view has lost Hits, or has spent something that a rest restores."""
    saga: SagaView | None
