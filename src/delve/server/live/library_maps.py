"""The host is offered the library's maps at every Multiverse table, though no table holds them."""

import asyncio
from typing import Any

from msgspec.structs import replace

from delve.games.multiverse.wording.library_maps import offering
from delve.kernel.display import Choice
from delve.kernel.game import Game
from delve.store import outlines
from delve.store.store import Store
from delve.table.screen import Screen
from delve.workshop.homebrew import table_content
from delve.workshop.homebrew.outlines import GAME


class LibraryMaps:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._as_of: object = None
        self._maps: list[Choice] = []
        self._refreshing = asyncio.Lock()

    async def refresh(self) -> bool:
        """Take in any change to the library, and say whether the maps on offer are now different."""
        async with self._refreshing:
            latest, before = await asyncio.to_thread(outlines.latest_change, self._store), self._maps
            if latest != self._as_of:
                offers = await asyncio.to_thread(table_content.maps_on_offer, self._store)
                self._maps = [Choice(plan.id, plan.name, plan.text, plan.icon) for _, plan in offers.values()]
                self._as_of = latest
            return self._maps is not before and self._maps != before

    def beside(self, game: Game) -> list[Choice]:
        """List the maps that a game does not hold."""
        content: Any = game.content
        return [plan for plan in self._maps if plan.value not in content.encounters] if game.id == GAME else []

    def offered_on(self, screen: Screen, game: Game) -> Screen:
        if not (screen.host and (maps := self.beside(game))):
            return screen
        return replace(screen, questions=[offering(question, maps) for question in screen.questions])


def map_named_in(answer: dict[str, Any]) -> str:
    """Return the id of the map that an answer picks, for a fight or for a scene, if it picks one."""
    match answer:
        case {"type": "choose", "encounter": str(encounter)}:
            return encounter
        case {"type": "stage", "setting": str(setting)} if setting.startswith("map/"):
            return setting.removeprefix("map/")
    return ""
