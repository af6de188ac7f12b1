"""These types hold what the builder shows, in either game.

An offer is listed and checked in one place, together with the Hero that it would make.
"""

from collections.abc import Iterable
from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from delve.games.adventurers.model.record_sheet import RecordSheet
from delve.games.multiverse.entries.heroes import Hero
from delve.workshop.heroes.set_aside import SetAside
from delve.workshop.reference.articles import Article

H = TypeVar("H", Hero, RecordSheet)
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


class BuilderBase(Generic[H]):
    """Both games' steps extend this class, which remembers the Hero that each listed offer would make."""

    hero: H
    dropped: list[str]

    def __init__(self) -> None:
        self.outcomes: dict[str, tuple[H, str]] = {}
        self.set_aside = SetAside()

    def use(self, set_aside: SetAside) -> None:
        self.set_aside = set_aside

    def changed_to(self, result: H) -> tuple[H, list[str]]:
        """Return the Hero that a move makes, with any set-aside choices given back, and the names of those choices."""
        return result, []

    def offer(self, id: str, label: str, result: H, barred: str | None = None, **look: Any) -> BuilderOffer:
        self.outcomes[id] = result, barred or ""
        return BuilderOffer(id, label, barred=barred or "", **look)

    def status(self, step: int) -> str:
        return ""

    def portraits(self, likely: Iterable[str]) -> BuilderSection:
        hero = self.hero
        offers = (
            self.offer(
                f"icon {icon}", f"Portrait {number}", replace(hero, icon=icon), icon=icon, chosen=icon == hero.icon
            )
            for number, icon in enumerate(dict.fromkeys(filter(None, (*likely, *PORTRAITS, hero.icon))), 1)
        )
        return BuilderSection("portrait", "Portrait", look="portraits", offers=tuple(offers))
