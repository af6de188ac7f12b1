"""The host's packs, and a table's choice of them."""

from typing import Any

from delve.kernel.game import Game
from delve.server.house import House
from delve.table.shelf import new_game


async def game_for_a_new_table(house: House, name: str) -> Game:
    return new_game(name)


ROUTES: list[Any] = []
WIRE: tuple[Any, ...] = ()
