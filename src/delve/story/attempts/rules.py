"""This module says what attempts need from a game."""

from collections.abc import Iterable
from fractions import Fraction
from functools import singledispatch
from typing import NamedTuple, Protocol

from msgspec import Struct

from delve.kernel.cards import CardKind
from delve.story.attempts.entries import Asset, Scenery, Setting, Verb
from delve.story.entries import Pronoun, Skill
from delve.story.rules import Play

PLACE, PERSON, THING, OBSTACLE, RUINED, ANYTHING = "place", "person", "thing", "obstacle", "ruined", "anything"
"""The engine gives these tags itself. Every verb suits `ANYTHING`, which is whatever a human referee has described."""


class AttemptContent(Protocol):
    @property
    def verbs(self) -> dict[str, Verb]: ...
    @property
    def scenery(self) -> dict[str, Scenery]: ...


class Target(Struct, frozen=True, omit_defaults=True):
    name: str
    """No two targets in one place have the same name."""
    tags: tuple[str, ...]
    words: tuple[str, ...] = ()
    """A sentence may call the target by these, as well as by its name."""
    card: str = ""
    """This is the id of its card, if what happens to it outlasts the adventure."""
    card_name: str = ""
    kind: CardKind = "thing"
    pronoun: Pronoun | None = None
    keeper: str | None = None
    square: int | None = None


class Described(NamedTuple):
    name: str
    text: str = ""


class Performer(NamedTuple):
    id: str
    name: str
    role: str


class Surroundings(NamedTuple):
    """This is where the party is. It must hold nothing that the party does not know."""

    key: str
    """No other place in the adventure has this key."""
    name: str
    text: str
    setting: Setting
    performers: list[Performer]
    people: tuple[Described, ...] = ()
    obstacles: tuple[Described, ...] = ()
    fixtures: tuple[Target, ...] = ()
    """These are on the map, and take the place of any scenery with the same words."""
    refereed: bool = False
    """There is no script, so a human referee says what is there and what is too much."""
    foes: dict[str, str] | None = None
    """In a fight, this holds the names of the foes in sight by id, the nearest first."""


class Plan(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A plan is an attempt that has been checked. It has its own copy of the verb, so it outlasts a change of packs."""

    place: str
    actor: str
    hero: str
    verb: Verb
    skill: Skill
    target: Target
    owner: Target | None = None
    inside: Target | None = None
    asset: Asset | None = None
    steps: int = 0
    """The roll is this many small steps harder than the verb's difficulty. Two make about one chance in five."""
    stunt: bool = False
    foe: str = ""


class Stakes(NamedTuple):
    success: list[str]
    failure: list[str]


class AttemptRules(Protocol):
    """Each game registers one of these with `attempt_rules`, under the type of its content."""

    duty: str
    """This role of the referee's weighs an attempt."""
    tells_beside_the_roll: bool
    """The game's own screen shows what comes of a roll, so the story need not take the stage to tell it."""

    def attribute(self, skill: Skill) -> str:
        """Return the id of the game's attribute or trait for a skill."""

    def surroundings(self, play: Play) -> Surroundings | None: ...

    def why_not_try(self, play: Play, plan: Plan) -> str | None: ...

    def chance(self, play: Play, plan: Plan) -> Fraction | None:
        """Return the chance of success, or None if nothing is rolled."""

    def difficulty_words(self, play: Play, plan: Plan) -> str:
        """Word what must be rolled, such as "Mark 13", or what is paid if nothing is rolled."""

    def stakes(self, play: Play, plan: Plan) -> Stakes:
        """Word what the game itself adds to the verb's results, or puts in their place."""

    def roll(self, play: Play, plan: Plan, certain: bool) -> None:
        """Push the frames of the roll, which end by calling `outcomes.settle`. A `certain` one succeeds with none."""

    def clue_words(self, play: Play, plan: Plan) -> str:
        """Word what `find_clue` gives, without betraying whether there is anything to find."""

    def find_clue(self, play: Play, plan: Plan) -> None: ...

    def show_changes(self, play: Play, notes: Iterable[str]) -> None:
        """Add these sentences to the place's description, and have its people act on what their cards now say."""

    def stunt(self, play: Play, plan: Plan, text: str) -> None: ...


@singledispatch
def attempt_rules(content: object) -> AttemptRules:
    raise TypeError("This game has no attempts.")


def has_attempts(content: object) -> bool:
    return attempt_rules.dispatch(type(content)) is not attempt_rules.dispatch(object)


def entries_of(play: Play) -> AttemptContent:
    content: AttemptContent = play.content
    return content
