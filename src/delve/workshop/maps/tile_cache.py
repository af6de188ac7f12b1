"""This module draws tiles of the stored pictures and caches the latest, since every player at a table gets the same."""

from functools import lru_cache
from threading import Lock

from PIL import Image

from delve.games.multiverse.entries.combat import Wall
from delve.store import pictures
from delve.store.store import Store
from delve.workshop.maps import images, masking

SHEETS_KEPT, TILES_KEPT = 3, 512


class TileCache:
    """This cache holds decoded pictures and drawn tiles. Its methods block, so they belong on a worker thread."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._decoding = Lock()
        self._decoded = lru_cache(maxsize=SHEETS_KEPT)(self._decode)
        self.tile = lru_cache(maxsize=TILES_KEPT)(self._tile)

    def file(self, digest: str) -> bytes | None:
        with self._store.reading() as db:
            return pictures.read(db, digest)

    def _decode(self, digest: str) -> tuple[Image.Image, int] | None:
        return images.reopened(self.file(digest) or b"")

    def sheet(self, digest: str) -> tuple[Image.Image, int] | None:
        """Return a picture and its pixels to a square, or None.

        A missing one is not cached, since it may arrive later.
        """
        with self._store.reading() as db:
            if not pictures.exists(db, digest):
                return None
        with self._decoding:
            return self._decoded(digest)

    def _tile(self, tile: masking.Tile, walls: tuple[Wall, ...]) -> bytes:
        sheet = self.sheet(tile.picture)
        if sheet is None:
            raise LookupError(tile.picture)
        return masking.draw(tile, *sheet, walls)
