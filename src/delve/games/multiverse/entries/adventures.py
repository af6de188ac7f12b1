"""These types hold adventures. The automatic Delve Master runs them, and a human one reads them as notes."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, field

from delve.games.multiverse.entries.combat import (
    Attribute,
    Count,
    Formula,
    Light,
    Picture,
    Placing,
    Portal,
    Style,
    Wall,
)
from delve.games.multiverse.entries.heroes import Level
from delve.games.multiverse.entries.objectives import Objective
from delve.games.multiverse.entries.voices import Voice
from delve.packs.loading import Entry, Id, Part, RuleEntry
from delve.packs.looks import Look
from delve.story.entries import Few, Slot

Lever = Literal["gain", "safety", "pride", "mercy"]
LEVERS: tuple[Lever, ...] = get_args(Lever)
Mark = Annotated[int, Meta(ge=1, le=40)]
Amount = Annotated[int, Meta(ge=-1000, le=1000)]


class Consequence(Part, kw_only=True, frozen=True):
    """What comes of something, in this order.

    `text` is told. The party learns `clues`, and `learn` more of the scene's true rumors, and `flags` are set. It gains
    or loses `silver`, `food` (days for one), `items` and `experience`, and Heroes with this `goal` are rewarded.
    Whoever acted gains an `edge`, takes a `ding` or `harm`, or meets a `hazard`; `fatigue` is for all. The bands in
    `calm` leave, and it may `uncover` the site's secret doors. Clocks `tick`, or are turned back, and `hours` pass.
    The party may instead `wait` for the next dawn, or for night unless it is dark already.
    In a campaign, there is a storylet to `tell` for each of those slots that the adventure has not had yet.
    There too, the party's wounds `mend`, the `last_fight` grows or shrinks, and the nemesis gains `menace`, in steps.
    Then the party may `go` to a scene and `fight` a band, and once that is won the adventure may `end`.
    """

    text: str = ""
    clues: tuple[Id, ...] = ()
    learn: Count = 0
    flags: tuple[Id, ...] = ()
    silver: Amount = 0
    food: Amount = 0
    items: tuple[Id, ...] = ()
    experience: Count = 0
    goal: Id | None = None
    edge: bool = False
    ding: bool = False
    harm: Formula | None = None
    hazard: Id | None = None
    fatigue: bool = False
    calm: tuple[Id, ...] = ()
    uncover: bool = False
    tick: dict[Id, Amount] = field(default_factory=dict)
    hours: Count = 0
    wait: Literal["night", "dawn"] | None = None
    tell: tuple[Slot, ...] = ()
    mend: Few = 0
    last_fight: Few = 0
    menace: Few = 0
    go: Id | None = None
    fight: Id | None = None
    end: Id | None = None


class Gated(Part, kw_only=True, frozen=True):
    """It is there only while all its `needs` hold and none of `unless` does.

    Each is a flag, a clue that is known, a band that is dealt with, a clock that is full, or `goal_…` or `bond_…` with
    the id of one that a Hero has.
    """

    needs: tuple[Id, ...] = ()
    unless: tuple[Id, ...] = ()


class Feature(Gated, kw_only=True, frozen=True):
    """On a map it may be `at` a letter. In a site, one with a `notice` Mark is concealed until found."""

    at: Annotated[str, Meta(pattern="^[A-Za-z0-9]?$")] = ""
    notice: Count = 0


class Way(Feature, kw_only=True, frozen=True):
    """Something that the party can simply do, for a `price` in silver. It is done once, unless it goes to a scene.

    One that leads `back`, or gives up, is never the suggested step while there is another. One that lists the clues
    `against` it, even none, is a guess: bots go by those clues alone, and nothing is suggested while it is open.
    """

    label: str
    icon: str = "direction-signs"
    text: str = ""
    price: Count = 0
    back: bool = False
    against: tuple[Id, ...] | None = None
    upshot: Consequence


class Approach(Gated, kw_only=True, frozen=True):
    """It is `easier` or, if negative, harder than its obstacle's Mark. Its own upshots replace the obstacle's."""

    label: str
    attribute: Attribute
    easier: Annotated[int, Meta(ge=-10, le=10)] = 0
    success: Consequence | None = None
    failure: Consequence | None = None


class Obstacle(Feature, kw_only=True, frozen=True):
    """One resolution settles it either way, so `failure` must move the story on too. `always` follows both."""

    name: str
    icon: str = "boulder-dash"
    text: str
    mark: Mark = 12
    approaches: Annotated[tuple[Approach, ...], Meta(min_length=2)]
    success: Consequence
    failure: Consequence
    always: Consequence = Consequence()


class Contest(Part, kw_only=True, frozen=True):
    """Social conflict: win `resolve` points before they lose `patience`. What they `want` and `hate` is secret."""

    label: str = "Parley"
    stakes: str
    mark: Mark = 13
    resolve: Annotated[int, Meta(ge=1, le=9)] = 4
    patience: Annotated[int, Meta(ge=1, le=9)] = 3
    wants: Lever
    hates: Lever
    won: Consequence = Consequence()
    lost: Consequence = Consequence()


class Person(Feature, kw_only=True, frozen=True):
    """`talk` is what can be asked of them. A Hero who shares their `bond` does better in their `contest`."""

    name: str
    icon: str = "person"
    text: str
    notes: str = ""
    bond: Id | None = None
    talk: tuple[Way, ...] = ()
    contest: Contest | None = None
    voice: Voice | None = None


class Band(Part, kw_only=True, frozen=True):
    """Creatures who fight together. A site's key places them, and elsewhere its `foes` are met on generated ground.

    `won` follows once they are dealt with, by any means, but those who are paid for peace keep its spoils.
    Being beaten by them ends the adventure, unless `lost` says
    what happens instead. The first listed of its highest creatures goes by the name in `leader`. If the party fails
    at its `objective`, it is driven off and `failed` follows. The person named as `ward` is on the map with the party.
    If they fall they live, and `ward_falls` follows the fight.
    """

    name: str
    leader: str = ""
    text: str = ""
    foes: tuple[Placing, ...] = ()
    style: Style = "field"
    dark: bool = False
    parley: Contest | None = None
    voice: Voice | None = None
    won: Consequence = Consequence()
    lost: Consequence | None = None
    objective: Objective | None = None
    failed: Consequence = Consequence()
    ward: str = ""
    ward_falls: Consequence = Consequence()


class Clue(Part, kw_only=True, frozen=True):
    """A `false` one is what a fumbled Gather Information turns up. Players are shown both kinds alike."""

    text: str
    false: bool = False


class Clock(Gated, kw_only=True, frozen=True):
    """It ticks every so many `hours`, if any, and when an upshot says so."""

    name: str
    segments: Annotated[int, Meta(ge=1, le=12)]
    hours: Annotated[int, Meta(ge=0, le=1000)] = 0
    secret: bool = False
    full: Consequence


class Ending(Part, kw_only=True, frozen=True):
    name: str
    text: str
    outcome: Literal["victory", "defeat", "retreat"]


class _Scene(Part, kw_only=True, frozen=True, tag_field="kind"):
    """`text` is read out and `notes` are the Delve Master's. `arrive` happens on the first visit.

    `rumors` are the clues to be had here by asking or searching, and `wandering` the bands of random encounters.
    A party that is `hurried` cannot rest.
    """

    name: str
    icon: str = "scroll-unfurled"
    text: str
    notes: str = ""
    arrive: Consequence = Consequence()
    ways: tuple[Way, ...] = ()
    obstacles: tuple[Obstacle, ...] = ()
    people: tuple[Person, ...] = ()
    rumors: tuple[Id, ...] = ()
    wandering: tuple[Id, ...] = ()
    hurried: bool = False
    look: Look | None = None


class Story(_Scene, tag="story", kw_only=True, frozen=True):
    """A scene with no map."""


class Settlement(_Scene, tag="settlement", kw_only=True, frozen=True):
    """`mark` is for Gather Information. A `healer` can be hired for so much silver a day."""

    activities: tuple[Id, ...] = ("recuperate", "gather_information", "repair_item")
    market: tuple[Id, ...] = ()
    mark: Mark = 12
    healer: Count | None = None
    workshop: bool = True


class Place(Gated, kw_only=True, frozen=True):
    """It is on the party's map from the moment that its gate is open, and is found anyway from the next hex."""

    name: str
    icon: str
    text: str = ""
    terrain: str = "."
    arrive: Consequence = Consequence()


class Region(_Scene, tag="region", kw_only=True, frozen=True):
    """`map` is rows of hexes, every second one set off to the right: land signs, and the letters of its `places`."""

    map: str
    places: dict[str, Place]
    start: str
    """The letter where the party first stands."""


class Site(_Scene, tag="site", kw_only=True, frozen=True):
    """A map that the party walks under fog. It is drawn as an encounter's is."""

    map: str
    key: dict[str, Placing] = field(default_factory=dict)
    dark: bool = False
    charted: bool = False
    walls: tuple[Wall, ...] = ()
    portals: tuple[Portal, ...] = ()
    lights: tuple[Light, ...] = ()
    picture: Picture = ""


Scene = Story | Settlement | Region | Site


class Adventure(Entry, kw_only=True, frozen=True):
    """It begins at the scene `start`, and is written for a party of this `level`.

    With no `endings`, or with `human_only`, it is a human referee's material: its scenes need not link up or lead to an
    ending, and the automatic Delve Master does not run it.
    """

    icon: str
    text: str
    notes: str = ""
    level: Level = 1
    start: Id
    scenes: dict[Id, Scene]
    bands: dict[Id, Band] = field(default_factory=dict)
    clues: dict[Id, Clue] = field(default_factory=dict)
    clocks: dict[Id, Clock] = field(default_factory=dict)
    endings: dict[Id, Ending] = field(default_factory=dict)
    human_only: bool = False

    @property
    def needs_a_human(self) -> bool:
        return self.human_only or not self.endings


class Activity(RuleEntry, kw_only=True, frozen=True):
    """A settlement activity (M62). It is one of the book's three, or costs `price` for a resolution and an upshot."""

    icon: str
    text: str
    do: Literal["recuperate", "gather", "repair"] | None = None
    price: Count = 0
    attribute: Attribute | None = None
    mark: Mark = 12
    success: Consequence = Consequence()
    crit: Consequence | None = None
    failure: Consequence = Consequence()
