"""This module looks Heroes up in the host's roster, for the command line."""

import msgspec

from delve.kernel.names import name_key
from delve.kernel.pictures import crop_in, digest_in
from delve.store import roster
from delve.store.store import Store
from delve.workshop.heroes.summaries import AnyHero
from delve.workshop.pictures import encoding
from delve.workshop.registry import games_with_heroes, hero_adapter


def find_hero(store: Store, name: str) -> list[tuple[str, AnyHero, bytes | None]]:
    """Return the host's Heroes of this name, each with its game and any picture for its sheet."""
    every = (
        (game, id, msgspec.json.decode(saved, type=hero_adapter(game).kind))
        for game in games_with_heroes()
        for id, saved in roster.heroes(store, roster.THE_HOST, game).items()
    )
    return [(game, hero, _portrait(store, id)) for game, id, hero in every if name_key(hero.name) == name_key(name)]


def _portrait(store: Store, id: str) -> bytes | None:
    picture = roster.pictures_of(store, roster.THE_HOST).get(id)
    kept = picture and roster.own_picture(store, roster.THE_HOST, digest_in(picture))
    return encoding.for_printing(kept, crop_in(picture)) if picture and kept else None
