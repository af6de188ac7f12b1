"""The host's roster and packs, as the command line finds them."""

import msgspec

from delve.kernel.game import Game
from delve.store import library, roster
from delve.store.store import Store
from delve.table.shelf import SHELF, new_game
from delve.workshop import shelving
from delve.workshop.heroes.crafts import CRAFTS, AnyHero, one_line


def game_with_the_hosts_packs(store: Store | None, game: str) -> Game:
    if store is None:
        return new_game(game)
    packs = [pack for pack in library.packs(store, game) if pack.in_new_tables]
    return SHELF[game].bind(shelving.combine(store, game, packs)[0])


def called(store: Store, name: str) -> list[tuple[str, AnyHero]]:
    """Each with its game."""
    every = (
        (game, msgspec.json.decode(saved, type=craft.kind))
        for game, craft in CRAFTS.items()
        for saved in roster.heroes(store, roster.THE_HOST, game).values()
    )
    return [(game, hero) for game, hero in every if hero.name.casefold() == one_line(name).casefold()]
