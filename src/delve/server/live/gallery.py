"""A gallery is what a room remembers of its table's pictures and handouts, so that no move reads the store for them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from delve.store.gallery import handouts, table_pictures
from delve.store.store import Store
from delve.table.screen import Screen
from delve.workshop.pictures.subjects import Subject
from delve.workshop.registry import workshop_of


def subjects_in(game: str, view: Any) -> Iterable[Subject]:
    subjects = workshop_of(game).subjects
    return subjects(view) if subjects else ()


@dataclass(frozen=True)
class Gallery:
    portraits: dict[tuple[str, str], str]
    on_cards: dict[tuple[str, str], str]
    unopened: dict[str, list[str]]

    @classmethod
    def saved(cls, store: Store, table_id: str) -> "Gallery":
        with store.reading() as db:
            return cls(
                table_pictures.portraits_of(db, table_id),
                table_pictures.on_cards(db, table_id),
                handouts.unopened(db, table_id),
            )

    def _picture_of(self, subject: Subject) -> str:
        if subject.kind != "hero":
            own = (key for key in subject.card_keys if key[0] == subject.kind)
            return next(filter(None, map(self.on_cards.get, own)), "")
        for (role, name), picture in self.portraits.items():
            if name == subject.name and subject.role in (role, ""):
                return picture
        return ""

    def pictures_in(self, game: str, view: Any) -> dict[str, str]:
        """Return the pictures of what a view shows, by the ids of their subjects."""
        subjects = subjects_in(game, view) if self.portraits or self.on_cards else ()
        return {subject.id: picture for subject in subjects if (picture := self._picture_of(subject))}

    def shown_on(self, screen: Screen, game: str) -> Screen:
        pictures, waiting = self.pictures_in(game, screen.view), self.unopened.get(screen.me, [])
        return replace(screen, pictures=pictures, handouts=waiting) if pictures or waiting else screen
