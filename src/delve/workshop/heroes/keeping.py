"""The host's roster, as the command line finds it."""

import msgspec

from delve.kernel.names import name_key
from delve.store import roster
from delve.store.store import Store
from delve.workshop.heroes.crafts import CRAFTS, AnyHero


def called(store: Store, name: str) -> list[tuple[str, AnyHero]]:
    """Each with its game."""
    every = (
        (game, msgspec.json.decode(saved, type=craft.kind))
        for game, craft in CRAFTS.items()
        for saved in roster.heroes(store, roster.THE_HOST, game).values()
    )
    return [(game, hero) for game, hero in every if name_key(hero.name) == name_key(name)]
