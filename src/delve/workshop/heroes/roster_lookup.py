"""This module looks Heroes up in the host's roster, for the command line."""

import msgspec

from delve.kernel.names import name_key
from delve.store import roster
from delve.store.store import Store
from delve.workshop.heroes.adapters import HERO_ADAPTERS, AnyHero


def find_hero(store: Store, name: str) -> list[tuple[str, AnyHero]]:
    """Return the host's Heroes of this name, each with its game."""
    every = (
        (game, msgspec.json.decode(saved, type=adapter.kind))
        for game, adapter in HERO_ADAPTERS.items()
        for saved in roster.heroes(store, roster.THE_HOST, game).values()
    )
    return [(game, hero) for game, hero in every if name_key(hero.name) == name_key(name)]
