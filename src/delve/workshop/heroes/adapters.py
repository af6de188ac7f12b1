"""An adapter holds what differs between the two games' Heroes, so that the roster, files and sheets need not ask."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple
from unicodedata import normalize

import msgspec
from msgspec.structs import replace

from delve.games.adventurers.model import record_sheet
from delve.games.multiverse.entries.heroes import Hero
from delve.games.multiverse.heroes import hero_rules
from delve.kernel.game import Game
from delve.kernel.names import tidy_name
from delve.kernel.prompts import Refusal
from delve.workshop.heroes import summaries
from delve.workshop.heroes.adventurer_steps import AdventurerSteps
from delve.workshop.heroes.multiverse_steps import HeroSteps

AnyHero = Hero | record_sheet.RecordSheet


class HeroAdapter(NamedTuple):
    kind: type[AnyHero]
    ready: Callable[[Any], dict[str, Any]]
    out_of_bounds: Callable[[Any], Iterator[str]]
    mistakes: Callable[[Any, Any], Iterator[str]]
    title: Callable[[Any, Any], str]
    folio: Callable[[Any, Any], summaries.HeroSummary]
    steps: Callable[[Any, Any], HeroSteps | AdventurerSteps]


HERO_ADAPTERS = {
    "multiverse": HeroAdapter(
        Hero,
        lambda content: content.heroes,
        hero_rules.out_of_bounds,
        hero_rules.mistakes,
        summaries.hero_title,
        summaries.of_hero,
        HeroSteps,
    ),
    "adventurers": HeroAdapter(
        record_sheet.RecordSheet,
        lambda content: {id: record_sheet.of_profile(profile) for id, profile in content.profiles.items()},
        record_sheet.out_of_bounds,
        record_sheet.mistakes,
        summaries.adventurer_title,
        summaries.of_adventurer,
        AdventurerSteps,
    ),
}


def adapter_for(game: str) -> HeroAdapter:
    if game not in HERO_ADAPTERS:
        raise Refusal(f"There is no game called '{game}'. Choose from: {', '.join(HERO_ADAPTERS)}.")
    return HERO_ADAPTERS[game]


def parse(game: str, fields: object) -> AnyHero:
    """Read a Hero from its wire form. It may still be half built."""
    try:
        return msgspec.convert(fields, adapter_for(game).kind)
    except msgspec.ValidationError as error:
        raise Refusal(f"That is not a Hero of this game: {error}") from None


def one_line(text: str) -> str:
    """Return the text on one line, with no control characters and with accents spelled one way."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", normalize("NFC", text)).split())


def clean_up(hero: AnyHero) -> AnyHero:
    """Return the Hero as it is kept: the name is one line, and a copy of a ready Hero becomes its keeper's own."""
    hero = replace(hero, name=tidy_name(hero.name))
    return replace(hero, id="hero", source="house") if isinstance(hero, Hero) else hero


def validated(game: str, fields: object) -> AnyHero:
    """Return a Hero that is fit to keep, or refuse it. It may need a pack that is not at hand."""
    hero = clean_up(parse(game, fields))
    if mistake := next(adapter_for(game).out_of_bounds(hero), None):
        raise Refusal(mistake)
    return hero


def why_not_play(game: Game, hero: AnyHero) -> str | None:
    return next(HERO_ADAPTERS[game.id].mistakes(game.content, hero), None)


def summarize(game: Game, hero: AnyHero) -> summaries.HeroSummary:
    if found := why_not_play(game, hero):
        raise Refusal(found)
    return HERO_ADAPTERS[game.id].folio(game.content, hero)


def ready(game: Game) -> dict[str, AnyHero]:
    return HERO_ADAPTERS[game.id].ready(game.content)
