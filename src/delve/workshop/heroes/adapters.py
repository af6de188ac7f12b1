"""These functions read, check and sum up a Hero of any game, through that game's `HeroAdapter`."""

import re
from typing import Any
from unicodedata import normalize

import msgspec
from msgspec.structs import replace

from delve.kernel.game import Game
from delve.kernel.names import tidy_name
from delve.kernel.prompts import Refusal
from delve.workshop.heroes.summaries import AnyHero, HeroSummary
from delve.workshop.registry import hero_adapter


def parse(game: str, fields: object) -> AnyHero:
    """Read a Hero from its wire form. It may still be half built."""
    try:
        hero: AnyHero = msgspec.convert(fields, hero_adapter(game).kind)
    except msgspec.ValidationError as error:
        raise Refusal(f"That is not a Hero of this game: {error}") from None
    return hero


def one_line(text: str) -> str:
    """Return the text on one line, with no control characters and with accents spelled one way."""
    return " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", normalize("NFC", text)).split())


def clean_up(game: str, hero: Any) -> AnyHero:
    """Return the Hero as it is kept: the name is one line, and a copy of a ready Hero becomes its keeper's own."""
    kept: AnyHero = replace(hero, name=tidy_name(hero.name), **hero_adapter(game).kept_fields)
    return kept


def validated(game: str, fields: object) -> AnyHero:
    """Return a Hero that is fit to keep, or refuse it. It may need a pack that is not at hand."""
    hero = clean_up(game, parse(game, fields))
    if mistake := next(hero_adapter(game).out_of_bounds(hero), None):
        raise Refusal(mistake)
    return hero


def why_not_play(game: Game, hero: AnyHero) -> str | None:
    return next(hero_adapter(game.id).mistakes(game.content, hero), None)


def summarize(game: Game, hero: AnyHero) -> HeroSummary:
    if reason := why_not_play(game, hero):
        raise Refusal(reason)
    return hero_adapter(game.id).summarize(game.content, hero)


def ready(game: Game) -> dict[str, AnyHero]:
    return hero_adapter(game.id).ready(game.content)
