"""The host's roster, as the command line finds it."""

import msgspec

from delve.store import roster
from delve.store.store import Store
from delve.workshop.heroes.crafts import CRAFTS, AnyHero, one_line


def called(store: Store, name: str) -> list[tuple[str, AnyHero]]:
    """Each with its game."""
    every = (
        (game, msgspec.json.decode(saved, type=craft.kind))
        for game, craft in CRAFTS.items()
        for saved in roster.heroes(store, roster.THE_HOST, game).values()
    )
    return [(game, hero) for game, hero in every if hero.name.casefold() == one_line(name).casefold()]
