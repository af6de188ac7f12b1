"""What differs between the two games' Heroes, so that the roster, files and sheets need not ask."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple
from unicodedata import normalize

import msgspec
from msgspec.structs import replace

from delve.games.adventurers import custom
from delve.games.multiverse import building
from delve.games.multiverse.hero_entries import Hero
from delve.kernel.game import Game
from delve.kernel.names import tidy_name
from delve.kernel.prompts import Refusal
from delve.workshop.heroes import folios
from delve.workshop.heroes.adventurer_steps import AdventurerSteps
from delve.workshop.heroes.multiverse_steps import HeroSteps

AnyHero = Hero | custom.RecordSheet


class Craft(NamedTuple):
    kind: type[AnyHero]
    ready: Callable[[Any], dict[str, Any]]
    out_of_bounds: Callable[[Any], Iterator[str]]
    mistakes: Callable[[Any, Any], Iterator[str]]
    title: Callable[[Any, Any], str]
    folio: Callable[[Any, Any], folios.Folio]
    steps: Callable[[Any, Any], HeroSteps | AdventurerSteps]


CRAFTS = {
    "multiverse": Craft(
        Hero,
        lambda content: content.heroes,
        building.out_of_bounds,
        building.mistakes,
        folios.hero_title,
        folios.of_hero,
        HeroSteps,
    ),
    "adventurers": Craft(
        custom.RecordSheet,
        lambda content: {id: custom.of_profile(one) for id, one in content.profiles.items()},
        custom.out_of_bounds,
        custom.mistakes,
        folios.adventurer_title,
        folios.of_adventurer,
        AdventurerSteps,
    ),
}


def craft(game: str) -> Craft:
    if game not in CRAFTS:
        raise Refusal(f"There is no game called '{game}'. Choose from: {', '.join(CRAFTS)}.")
    return CRAFTS[game]


def shaped(game: str, fields: object) -> AnyHero:
    """From its wire form. It may yet be half built."""
    try:
        return msgspec.convert(fields, craft(game).kind)
    except msgspec.ValidationError as error:
        raise Refusal(f"That is not a Hero of this game: {error}") from None


def one_line(text: str) -> str:
    """With no control characters, and accents spelled one way."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", normalize("NFC", text)).split())


def tidied(hero: AnyHero) -> AnyHero:
    """As it is kept: a copy of a ready Hero is its keeper's own, and a name is one line."""
    hero = replace(hero, name=tidy_name(hero.name))
    return replace(hero, id="hero", source="house") if isinstance(hero, Hero) else hero


def sound(game: str, fields: object) -> AnyHero:
    """Fit to keep, even if it needs a pack that is not at hand."""
    hero = tidied(shaped(game, fields))
    if mistake := next(craft(game).out_of_bounds(hero), None):
        raise Refusal(mistake)
    return hero


def mistake(game: Game, hero: AnyHero) -> str | None:
    return next(CRAFTS[game.id].mistakes(game.content, hero), None)


def folio(game: Game, hero: AnyHero) -> folios.Folio:
    if found := mistake(game, hero):
        raise Refusal(found)
    return CRAFTS[game.id].folio(game.content, hero)


def ready(game: Game) -> dict[str, AnyHero]:
    return CRAFTS[game.id].ready(game.content)
