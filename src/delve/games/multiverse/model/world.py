"""The world holds everything that is true in a game, apart from the work in progress on the stack."""

from collections.abc import Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypeVar

from msgspec import Struct, field

from delve.games.multiverse.entries.adventures import Adventure, Ending, Scene
from delve.games.multiverse.entries.bosses import AnnouncedAttack
from delve.games.multiverse.entries.combat import SQUARES, Attribute, Bonus, Creature, Gear, Light, Side, Wall
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.heroes import Hero
from delve.games.multiverse.entries.objectives import Objective
from delve.games.multiverse.entries.states import State
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import Ground, ground_of
from delve.kernel import frames
from delve.kernel.game import Outcome
from delve.kernel.post import Standing
from delve.kernel.salt import Salted
from delve.packs.looks import Look
from delve.story.attempts.ledger import Ledger
from delve.story.saga import Saga

SLOTS = ("p1", "p2", "p3", "p4", "p5", "p6")
CREATURES, CALLS = "creatures", "calls"
"""The Delve Master has two duties: playing everyone but the Heroes, and the choices that the rules leave to them."""

Fate = Literal["dead", "lost", "destroyed", "banished", "fled", "surrendered"]
Result = Literal["fumble", "failure", "success", "crit"]
StandingOrder = Literal["ask", "always", "never"]
Phase = Literal["gathering", "scene", "exploring", "setup", "fighting", "ended"]
"""An adventure is in a `scene` with no grid, or `exploring` a site. The last three are those of an encounter."""
NOWHERE = ("....",) * 4
DAWN = 6 * 60
Stage = Literal["surge", "adversaries", "heroes", "others"]


T = TypeVar("T")


def swapped(items: tuple[T, ...], old: T, *new: T) -> tuple[T, ...]:
    """Return the items with others, or with nothing, in place of the first that equals `old`."""
    index = items.index(old)
    return *items[:index], *new, *items[index + 1 :]


class HeldState(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """An actor holds a state, or else a named boon.

    It expires as round `until` ends, whatever happens to its source.
    """

    state: State | None = None
    name: str = ""
    until: int | None = None
    amount: int = 0
    """The amount is Dazed's number, or the total of the Hide resolution."""
    mark: int = 0
    source: str | None = None
    only: tuple[str, ...] = ()
    bonuses: tuple[Bonus, ...] = ()
    upkeep: tuple[str, str] | None = None
    """This names the caster who can keep the state up, and the spell."""
    lasting: bool = False
    """The state outlasts an encounter, and the passing of time."""
    ruled: bool = False
    """The Delve Master gave the state until it is ended, so it outlasts even the week between adventures."""


class TalentUse(Struct, frozen=True, omit_defaults=True):
    """This describes one use of a talent. `item` is the weapon, or the item that grants the talent.

    A burst or a line may be aimed at a `square`, and then has no `target`.
    """

    talent: str
    target: str | None = None
    item: str | None = None
    sacrifice: bool = False
    square: int | None = None

    @property
    def untargeted(self) -> "TalentUse":
        aimed = self.target or self.square is not None
        return TalentUse(self.talent, None, self.item, self.sacrifice) if aimed else self


class BotOrders(Struct, frozen=True, omit_defaults=True):
    """The players have told the party's bots these things. `focus` and `guard` hold the ids of actors."""

    hold: bool = False
    focus: str | None = None
    guard: str | None = None
    save: bool = False


SpareActions = Literal["fight", "end", "ask"]


class NextTurn(Struct, frozen=True, omit_defaults=True):
    """A player has left these orders for an actor's next turn, in play by post. They lapse when that turn ends."""

    kind: Literal["attack", "heal", "go", "hold"]
    target: str | None = None
    target_name: str = ""
    deed: TalentUse | None = None
    place: str = ""
    then: SpareActions = "fight"
    begun: bool = False
    done: bool = False
    why_not: str = ""
    """This says why the orders were not carried out."""


class PlannedActivity(Struct, frozen=True, omit_defaults=True):
    """A Hero has planned this settlement activity, with the silver to spend or the item to repair."""

    activity: str
    silver: int = 0
    item: str | None = None


class Brought(Struct, frozen=True):
    """A Hero joined the party with these items and this silver, or has since bought the one with the other.

    The silver is below 0 if they have spent the price of an item that they sold.
    """

    items: tuple[str, ...]
    silver: int


class BossState(Struct, omit_defaults=True):
    boss: str
    phase: int = 0
    """The boss has begun this many phases in the present fight."""
    summoned: int = 0
    """This many phases have brought in their creatures, in any fight."""
    next_attack: int = 0
    """The boss announces nothing before this round."""
    attack: AnnouncedAttack | None = None
    marked: int = 0
    """The announced attack is going to land on these squares."""


class ObjectiveState(Struct, omit_defaults=True):
    goal: Objective
    center: int
    squares: int
    refuge: int
    """The party began on these squares, and a freed captive runs for them."""
    entrance: int
    """Reinforcements turn up near this square."""
    progress: int = 0
    """This counts the party's efforts, or the rounds that it has held."""
    setbacks: int = 0
    """This counts the rounds that have gone to the foes."""
    workers: list[str] = field(default_factory=list)
    """These Heroes have made their effort this round."""
    since: int = 0
    """This many rounds were over before the objective was set."""
    captive: str | None = None
    outcome: Outcome | None = None


class Placed:
    """An `Actor` and its frozen `Figure` both answer these questions."""

    __slots__ = ()
    if TYPE_CHECKING:

        @property
        def id(self) -> str: ...
        @property
        def kind(self) -> Creature: ...
        @property
        def hero(self) -> bool: ...
        @property
        def side(self) -> Side: ...
        @property
        def role(self) -> str: ...
        @property
        def puppeteer(self) -> str | None: ...
        @property
        def fate(self) -> Fate | None: ...
        @property
        def corpse(self) -> bool: ...
        @property
        def square(self) -> int: ...
        @property
        def size(self) -> int: ...
        @property
        def below(self) -> int: ...
        @property
        def body(self) -> int: ...

    @property
    def replaced(self) -> bool:
        """Say whether this is a dead Hero whose player has brought in another."""
        return self.hero and self.role not in SLOTS and self.fate not in (None, "fled", "surrendered")

    def opposes(self, other: "Placed") -> bool:
        return self.side != other.side and "others" not in (self.side, other.side)

    def distance(self, other: "Placed") -> int:
        gap = grid.gap(self.square, self.size, other.square, other.size)
        return gap if self.below == other.below else max(gap, abs(self.below - other.below))


_COUNTERS = frozenset({"actions", "haste", "attacks", "turn", "casting", "essence", "heroics", "surge", "next_turn"})
"""These fields of an actor change all the time, and are no part of its figure."""
_assign = Struct.__setattr__


class Actor(Struct, Placed, kw_only=True, omit_defaults=True, dict=True):
    """Whatever an actor's figure is made from is immutable, so it changes only by assignment, which renews `stamp`."""

    id: str
    name: str
    kind: Creature
    side: Side
    role: str
    hero: bool = False
    title: str = ""
    square: int = 0
    below: int = 0
    """The actor is this many squares down a pit or drop."""
    hits: int
    essence: int
    heroics: int = 0
    silver: int = 0
    gear: tuple[Gear, ...] = ()
    conditions: tuple[HeldState, ...] = ()
    fate: Fate | None = None
    actions: int = 0
    haste: int = 0
    """This counts the extra action from Hastened that only some talents may use."""
    attacks: int = 0
    turn: Literal["waiting", "surging", "deferring", "done"] = "done"
    surge: bool = False
    puppeteer: str | None = None
    """This role plays the actor for this round, while it is Confused."""
    casting: tuple[TalentUse, int] | None = None
    """The actor is partway through this constrained activity, and has done this many steps."""
    progress: dict[str, int] = field(default_factory=dict)
    """This counts the steps done of each open activity."""
    uses: dict[str, int] = field(default_factory=dict)
    sacrificed: list[str] = field(default_factory=list)
    habits: dict[str, StandingOrder] = field(default_factory=dict)
    next_turn: NextTurn | None = None
    dragging: str | None = None
    named: bool = False
    alert: bool = False
    band: str = ""
    build: Hero | None = None
    """The build holds a Hero's choices. What they carry now is in `gear` and `silver`."""
    brought: Brought | None = None
    """These are the Hero's own, until they have won an adventure with the party (`party.belongings`)."""
    sustaining: str = ""
    cards: tuple[str, ...] = ()
    """These exploration activities are in use."""
    stowed: tuple[str, ...] = ()
    """These cards are put aside: those for the road while off it, and the others while on it."""
    free: list[str] = field(default_factory=list)
    """These free actions are still to be taken before round one."""
    errands: list[PlannedActivity] = field(default_factory=list)
    boss: BossState | None = None
    overruled: Mapping[str, int] = field(default_factory=dict)
    """The Delve Master has added these amounts to the actor's Armor, full Hits, attributes and kinds of Speed."""

    def __setattr__(self, name: str, value: Any) -> None:
        if name not in _COUNTERS:
            old = getattr(self, name, None)
            if bool(old) != bool(value) if name == "hits" else old != value:
                self.__dict__.pop("stamp", None)
        _assign(self, name, value)

    @cached_property
    def stamp(self) -> object:
        """Return a token that stays the same until the actor changes in more than its counters and its Hits above 0."""
        return object()

    @cached_property
    def last_stat_block(self) -> list[Any]:
        """Return the list in which `stat_block` keeps its last block and its inputs. It is never saved or copied."""
        return []

    @cached_property
    def size(self) -> int:
        """Return the actor's width in squares. It is cached, since nothing changes an actor's size."""
        return SQUARES[self.kind.size]

    @property
    def body(self) -> int:
        return grid.BODIES[self.size] << self.square

    @property
    def player(self) -> str:
        """Return the role that answers for the actor. A roll that a replaced Hero died during is the Delve Master's."""
        return CREATURES if self.fate and self.replaced else self.puppeteer or self.role

    @property
    def for_players(self) -> bool:
        """Say whether a player chooses for the actor, and so may use only what the party knows."""
        return (self.puppeteer or self.role) != CREATURES

    @property
    def has_orders(self) -> bool:
        return self.next_turn is not None and not self.next_turn.why_not and not self.puppeteer

    @property
    def corpse(self) -> bool:
        return self.fate in ("dead", "lost")

    def attribute(self, name: Attribute | None) -> int:
        return self.kind.attributes.get(name, 0) if name else 0

    def condition(self, state: State) -> HeldState | None:
        for condition in self.conditions:
            if condition.state == state:
                return condition
        return None

    def carried(self, item: str | None) -> Gear | None:
        for gear in self.gear:
            if gear.item == item and not gear.useless:
                return gear
        return None


class Trap(Struct):
    hazard: str
    square: int
    found: bool = False
    passed: list[str] = field(default_factory=list)
    """These Heroes On Alert have had their roll for the trap."""


class Spot(Struct):
    """A spot is a letter on a site's map: a secret door, or where some of the scene's features are."""

    letter: str
    square: int
    notice: int = 0
    door: bool = False
    found: bool = False
    passed: list[str] = field(default_factory=list)


class SavedSite(Struct):
    """This keeps a site as the party left it."""

    terrain: tuple[str, ...]
    chart: tuple[str, ...]
    explored: int
    traps: list[Trap]
    spots: list[Spot]
    creatures: list[Actor]
    names: list[str]
    thin_walls: tuple[tuple[Wall, ...], tuple[Wall, ...], tuple[Wall, ...]] | None = None
    """The site's walls, windows and doorways are saved if the Delve Master has changed them."""
    covered: int = 0


class RegionState(Struct):
    """This tracks the party in one region. Hexes are numbered as squares are."""

    at: int
    known: int = 0
    toward: int | None = None
    banked: int = 0
    """The party has already gone this many leagues toward the hex in `toward`."""
    reached: list[str] = field(default_factory=list)
    walked: list[int] = field(default_factory=list)
    """These are the latest hexes that the party has left behind, in order. They are drawn as its route."""


class Day(Struct):
    """This holds the facts of one day, which are forgotten at dawn."""

    risky: bool = False
    hungry: bool = False
    leagues: int = 0
    foragers: list[str] = field(default_factory=list)
    foraged: list[str] = field(default_factory=list)
    pushers: list[str] = field(default_factory=list)
    attempts: int = 0
    spent: bool = False
    """The day's settlement activities are done."""


class Muster(Struct):
    """This holds what one band knows of the party (`adventure.alarm`)."""

    counted: list[str] = field(default_factory=list)
    size: int = 0
    """The band has foes enough for this many Heroes. With 0, that was never recorded."""
    warned_at: int | None = None
    routs: int = 0
    helped: int = 0
    """This many points of help have arrived."""


class AdventureState(Struct, kw_only=True):
    """This tracks an adventure in play. It keeps its own copy of the adventure, which a Delve Master can add to."""

    adventure: Adventure
    at: str = ""
    trail: list[str] = field(default_factory=list)
    """The trail lists the scenes visited, the latest last."""
    began: int
    flags: list[str] = field(default_factory=list)
    clues: list[str] = field(default_factory=list)
    done: dict[str, int] = field(default_factory=dict)
    """This counts how often each way, obstacle and contest has been taken up."""
    ticks: dict[str, int] = field(default_factory=dict)
    run: dict[str, int] = field(default_factory=dict)
    """This counts the minutes toward each clock's next tick."""
    sites: dict[str, SavedSite] = field(default_factory=dict)
    treks: dict[str, RegionState] = field(default_factory=dict)
    unfinished: dict[str, str] = field(default_factory=dict)
    """This maps a scene to the band that the party ran from there."""
    rewarded: list[str] = field(default_factory=list)
    day: Day = field(default_factory=Day)
    food: int = 0
    leader: str = ""
    engaged: list[str] = field(default_factory=list)
    pursued: list[str] = field(default_factory=list)
    """These bands have had their objective set in the present encounter."""
    parleyed: list[Phase] = field(default_factory=list)
    set_out: list[str] = field(default_factory=list)
    """These Heroes were in the party from the start."""
    drawn_for: int = 0
    """A generated adventure's foes were drawn for this many Heroes."""
    musters: dict[str, Muster] = field(default_factory=dict)
    on_guard: list[str] = field(default_factory=list)
    """The party has been driven out of these sites, and cannot sneak in them."""
    met: list[str] = field(default_factory=list)
    """The book has a card for each of these, written as `place/Millbrook` or `person/Marta`."""
    guests: list[str] = field(default_factory=list)
    """The Delve Master has brought in the people with these names, so they are there even off the script."""
    scripted: bool = True
    ending: Ending | None = None

    @property
    def scene(self) -> Scene:
        return self.adventure.scenes[self.at]


class World(Salted, kw_only=True, dict=True):
    phase: Phase = "gathering"
    title: str = ""
    text: str = ""
    outcome: Outcome | None = None
    actors: dict[str, Actor] = field(default_factory=dict)
    dormant: list[Actor] = field(default_factory=list)
    """These creatures of the site have no part in the present encounter."""
    bench: list[Actor] = field(default_factory=list)
    """The bench holds the Heroes who are sitting out, and their companions."""
    traps: list[Trap] = field(default_factory=list)
    spots: list[Spot] = field(default_factory=list)
    walls: tuple[Wall, ...] = ()
    windows: tuple[Wall, ...] = ()
    doorways: tuple[Wall, ...] = ()
    """The picture shows its doors at these lines, which is where it is cut off for players."""
    lights: tuple[Light, ...] = ()
    picture: str = ""
    look: Look | None = None
    map_key: str = ""
    """This is the same whenever the party is on this map, so that what was drawn on it is there again."""
    terrain: tuple[str, ...] = NOWHERE
    chart: tuple[str, ...] = NOWHERE
    """The chart is the terrain as the party last saw it."""
    explored: int = 0
    covered: int = 0
    """The Delve Master has painted fog over these squares. None of them is explored."""
    covers_new_maps: bool = False
    dark: bool = False
    start: int = 0
    seen: tuple[str, ...] = ()
    """The party can see these actors."""
    names: list[str] = field(default_factory=list)
    studied: list[str] = field(default_factory=list)
    fallen: list[str] = field(default_factory=list)
    """These ready-made Heroes have died at this table."""
    round: int = 0
    stage: Stage = "adversaries"
    active: str | None = None
    retreating: bool = False
    bot_orders: BotOrders = BotOrders()
    post_orders: dict[str, dict[str, Standing]] = field(default_factory=dict)
    """Each role has set these standing orders for play by post, by their topics."""
    objective: ObjectiveState | None = None
    """This is the objective of the present fight, or of the last."""
    playing_on: bool = False
    """The Delve Master has chosen not to end the encounter this round."""
    decree: Result | None = None
    minutes: int = DAWN
    """Time is counted from the midnight before the first day."""
    healed_at: int | None = None
    experience: int = 0
    journey: AdventureState | None = None
    finished: list[str] = field(default_factory=list)
    """The party has won these adventures."""
    saga: Saga | None = None
    ledger: Ledger | None = None
    bad_name: bool = False
    """The party took an advance and has won nothing since (`adventure.reputation`)."""

    def __setattr__(self, name: str, value: Any) -> None:
        if name not in ("active", "stage") and getattr(self, name, None) != value:
            self.__dict__.pop("stamp", None)
        _assign(self, name, value)

    @cached_property
    def stamp(self) -> object:
        """Return a token that stays the same until a field is given a new value, other than whose turn it is."""
        return object()

    @cached_property
    def kept(self) -> dict[Any, Any]:
        """Return the store that holds the latest `Position`. It is never saved or copied."""
        return {}

    @property
    def mapped(self) -> bool:
        return self.phase not in ("gathering", "scene")

    @property
    def current_adventure(self) -> AdventureState:
        """Return the adventure in play. Only code that runs during an adventure may ask for it."""
        assert self.journey
        return self.journey

    @property
    def ground(self) -> Ground:
        return ground_of(self.terrain, self.walls, self.windows)

    @property
    def present(self) -> list[Actor]:
        return [actor for actor in self.actors.values() if actor.fate is None]

    @property
    def party(self) -> list[Actor]:
        """Return the Heroes and their companions, living or not."""
        return [actor for actor in self.actors.values() if actor.role != CREATURES]

    @property
    def heroes(self) -> list[Actor]:
        """Return the Heroes who are alive and here."""
        return [actor for actor in self.actors.values() if actor.hero and actor.fate is None]


Play: TypeAlias = frames.Play[World, Content]


class Frame(frames.Frame[Play], frozen=True):
    pass


class TravelFrame(Frame, frozen=True):
    """A travel frame takes the party somewhere. An encounter or a change of scene puts a stop to it."""


class EncounterBase(Frame, frozen=True):
    """An encounter's frames lie on top of this one. What lies under it goes on afterwards."""


class RollFrame(frames.RollFrame[Play], frozen=True):
    pass
