"""These types hold the story's entries, for either game's packs. Their docstrings are the editor's help."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, field

from delve.packs.loading import Entry, Id, Part

Slot = Literal[
    "outset", "road", "threshold", "camp", "companion", "reversal", "dilemma", "entrance", "verdict", "town",
    "scar", "death", "homecoming", "muster", "epilogue",
]  # fmt: skip
Status = Literal["well", "fled", "captive", "missing", "dead", "ruined", "closed"]
Temper = Literal["bold", "wary", "kind", "greedy"]
Skill = Literal["force", "finesse", "grit", "wits", "lore", "charm"]
Difficulty = Literal["easy", "fair", "hard"]
Pronoun = Literal["he", "she", "it"]
Few = Annotated[int, Meta(ge=-3, le=3)]

KINDS = frozenset({"arcs", "calls", "storylets", "buildings", "name_lists", "verbs", "scenery", "structures"})
"""Both games' packs have the story under these headings. No bot needs them in a fight."""
TEMPERS: tuple[Temper, ...] = get_args(Temper)
WITHOUT_CHOICES: tuple[Slot, ...] = ("scar", "death", "homecoming", "muster", "epilogue")
"""These are told at moments when nobody can be asked anything."""


class CastRole(Part, kw_only=True, frozen=True):
    """A card plays the role if it has all these `tags`, none `without`, and one of these statuses.

    A `hero` is anybody in the party, and a `companion` is one whom the story may speak for. A `returning` card was met
    in an earlier adventure. If no card fits and `new` describes one, it is made, with this `name` and `pronoun` or else
    with drawn ones. In a fight it is the `boss`.
    """

    kind: Literal["person", "place", "faction", "creature", "thing", "thread", "hero", "companion"] = "person"
    tags: tuple[Id, ...] = ()
    without: tuple[Id, ...] = ()
    status: Annotated[tuple[Status, ...], Meta(min_length=1)] = ("well",)
    standing: Literal["any", "friend", "enemy"] = "any"
    returning: bool = False
    new: str = ""
    name: str = ""
    pronoun: Pronoun | None = None
    boss: Id | None = None


class CardChange(Part, kw_only=True, frozen=True):
    """The card takes a new `status`, likes the party more or less by `standing`, and gains `tags` and loses `untag`.

    The `note` is added to it in the campaign book. With none, the result's text is, if it names the role.
    """

    status: Status | None = None
    standing: Few = 0
    tags: tuple[Id, ...] = ()
    untag: tuple[Id, ...] = ()
    note: str = ""


class Result(Part, kw_only=True, frozen=True):
    """The `text` is told, and then each role `says` its line. Amounts are in steps that the game turns into its own.

    The party gains or loses `coin`, `supplies`, `health`, `luck`, `time` and `treasure`. It may find a `clue`, or have
    to `fight` now. This adventure's last fight grows or shrinks by `foes`, and the role named as `ally` joins it.
    `menace` makes the finale harder. The `flags` last for the whole campaign, and `changes` are to the roles' cards.
    """

    text: str = ""
    says: dict[Id, str] = field(default_factory=dict)
    coin: Few = 0
    supplies: Few = 0
    health: Few = 0
    luck: Few = 0
    time: Few = 0
    treasure: Annotated[int, Meta(ge=-1, le=1)] = 0
    clue: bool = False
    fight: bool = False
    foes: Few = 0
    ally: Id | None = None
    menace: Few = 0
    flags: tuple[Id, ...] = ()
    changes: dict[Id, CardChange] = field(default_factory=dict)


class Conditional(Part, kw_only=True, frozen=True):
    """It can come up only while all the flags that it `needs` are set, and none of `unless` is."""

    needs: tuple[Id, ...] = ()
    unless: tuple[Id, ...] = ()


class StoryChoice(Conditional, kw_only=True, frozen=True):
    """Its amounts are shown for it, and `price` says what else it costs. With a `skill`, the best of the party rolls,
    and `failure` takes the place of `result` on a miss. A companion of the temper `urged_by` says the `urging`.
    """

    label: str
    price: str = ""
    skill: Skill | None = None
    difficulty: Difficulty = "fair"
    result: Result
    failure: Result | None = None
    urged_by: Temper | None = None
    urging: str = ""


class Scripted(Entry, kw_only=True, frozen=True):
    """It can come up only while all the flags that it `needs` are set, none of `unless` is, and its `cast` is filled.

    A text names a role as `{miller}`, and its pronouns as `{miller.he}`, `{miller.him}` and `{miller.his}`.
    """

    needs: tuple[Id, ...] = ()
    unless: tuple[Id, ...] = ()
    cast: dict[Id, CastRole] = field(default_factory=dict)


class Storylet(Scripted, kw_only=True, frozen=True):
    """A small story for one `slot` of an adventure. The `text` is told, and each role `says` its line. Then comes its
    `result`, or the party picks one of its `choices`.
    """

    slot: Slot
    text: str
    says: dict[Id, str] = field(default_factory=dict)
    result: Result | None = None
    choices: Annotated[tuple[StoryChoice, ...], Meta(max_length=4)] = ()


class Call(Scripted, kw_only=True, frozen=True):
    """A call for help, which becomes an adventure of this `structure` against this `enemy`, for this `prize`.

    Its cast has a `patron`, a `villain` and a `place`. If the party leaves it, it grows `worse`, and if the party
    leaves it again, it is `lost`. If they take it, it is `won` or `failed`.
    """

    icon: str
    text: str
    structure: Id
    enemy: Id
    prize: str
    worse: str = ""
    lost: Result = Result()
    won: Result
    failed: Result


class Arc(Scripted, kw_only=True, frozen=True):
    """A campaign, which is offered by its `pitch` and opens with its `text`.

    Its cast has a `home` and a `nemesis`, whose `plan` takes one step after each adventure.
    After the last step comes the call named as `finale`. The campaign is then `won`, won at a `costly` price, or
    `lost`. A party that has just finished an adventure that the arc `follows` goes on to this arc.
    """

    icon: str
    pitch: str
    text: str
    plan: Annotated[tuple[str, ...], Meta(min_length=1, max_length=12)]
    finale: Id
    won: str
    costly: str
    lost: str
    follows: tuple[Id, ...] = ()


class Building(Entry, kw_only=True, frozen=True):
    """The party can rebuild this at home for `cost` in coin. While it stands, it `gives` at the start of each
    adventure.
    """

    icon: str
    text: str
    cost: Annotated[int, Meta(ge=1, le=20)]
    built: str
    gives: Result


class NameList(Entry, kw_only=True, frozen=True):
    """New cards draw their names from these lists."""

    he: tuple[str, ...] = ()
    she: tuple[str, ...] = ()
    places: tuple[str, ...] = ()
