"""These types hold what the builder shows, in any game.

An offer is listed and checked in one place, together with the Hero that it would make.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from random import Random
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from delve.workshop.heroes.summaries import AnyHero, HeroSummary
from delve.workshop.reference.articles import Article

H = TypeVar("H", bound=AnyHero)
PORTRAITS = (
    "cowled", "swordman", "swordwoman", "archer", "monk-face", "witch-face", "wizard-face", "dwarf-face",
    "dwarf-helmet", "woman-elf-face", "elf-helmet", "barbarian", "viking-head", "visored-helm", "nun-face",
    "kenku-head", "ninja-head", "pirate-captain",
)  # fmt: skip


class BuilderOffer(Struct, omit_defaults=True):
    id: str
    label: str
    icon: str = ""
    note: str = ""
    aside: str = ""
    chosen: bool = False
    barred: str = ""
    rules: tuple[Article, ...] = ()


class BuilderDial(Struct):
    """A dial is a number that the player can lower and raise."""

    label: str
    value: int
    note: str
    less: BuilderOffer
    more: BuilderOffer


class BuilderBlank(Struct):
    name: str
    label: str
    value: str
    most: int


class BuilderSection(Struct, omit_defaults=True):
    """A section is one group of choices. One that `folds` is a long list, which is shut until it is wanted."""

    id: str
    title: str
    note: str = ""
    look: Literal["cards", "chips", "portraits"] = "cards"
    offers: tuple[BuilderOffer, ...] = ()
    dials: tuple[BuilderDial, ...] = ()
    blanks: tuple[BuilderBlank, ...] = ()
    folds: bool = False
    wanted: bool = False


class BuilderStep(Struct):
    title: str
    todo: list[str]
    faults: list[str]


class BuilderBase(ABC, Generic[H]):
    """Each game's steps extend this class, which remembers the Hero that each listed offer would make."""

    hero: H
    dropped: list[str]

    def __init__(self) -> None:
        self.outcomes: dict[str, tuple[H, str]] = {}

    @abstractmethod
    def steps(self) -> list[BuilderStep]:
        """Return the steps, each with what is still to do in it."""

    @abstractmethod
    def sections(self, step: int) -> list[BuilderSection]:
        """Return a step's sections, and remember the outcome of each offer in them."""

    @abstractmethod
    def chosen_for(self, step: int | None, rng: Random) -> H:
        """Return the Hero with one step, or all, chosen for the player."""

    @abstractmethod
    def written(self, texts: dict[str, str]) -> H:
        """Return the Hero with these blanks filled in."""

    @abstractmethod
    def summary(self) -> HeroSummary:
        """Sum up the Hero as far as they are built."""

    def load_set_aside(self, set_aside: dict[str, Any]) -> None:
        """Take up what earlier moves have taken off the Hero. A game that keeps nothing of the kind ignores it."""
        return

    def dump_set_aside(self) -> dict[str, Any]:
        return {}

    def changed_to(self, result: H) -> tuple[H, list[str]]:
        """Return the Hero that a move makes, with any set-aside choices given back, and the names of those choices."""
        return result, []

    def offer(self, id: str, label: str, result: H, why_not_take: str | None = None, **look: Any) -> BuilderOffer:
        self.outcomes[id] = result, why_not_take or ""
        return BuilderOffer(id, label, barred=why_not_take or "", **look)

    def status(self, step: int) -> str:
        return ""

    def portraits(self, likely: Iterable[str]) -> BuilderSection:
        hero: Any = self.hero
        offers = (
            self.offer(
                f"icon {icon}", f"Portrait {number}", replace(hero, icon=icon), icon=icon, chosen=icon == hero.icon
            )
            for number, icon in enumerate(dict.fromkeys(filter(None, (*likely, *PORTRAITS, hero.icon))), 1)
        )
        return BuilderSection("portrait", "Portrait", look="portraits", offers=tuple(offers))
