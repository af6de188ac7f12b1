"""This module looks Heroes up in the host's roster, for the command line."""

import msgspec

from delve.kernel.names import name_key
from delve.store import roster
from delve.store.store import Store
from delve.workshop.heroes.summaries import AnyHero
from delve.workshop.registry import games_with_heroes, hero_adapter


def find_hero(store: Store, name: str) -> list[tuple[str, AnyHero]]:
    """Return the host's Heroes of this name, each with its game."""
    every = (
        (game, msgspec.json.decode(saved, type=hero_adapter(game).kind))
        for game in games_with_heroes()
        for saved in roster.heroes(store, roster.THE_HOST, game).values()
    )
    return [(game, hero) for game, hero in every if name_key(hero.name) == name_key(name)]
