"""This module lists what a picture can be put on in the Adventurer's Guide."""

from collections.abc import Iterator

from delve.games.adventurers.model.view_types import AdventurersView
from delve.workshop.pictures.subjects import SCENE, Subject, person_id


def subjects(view: AdventurersView) -> Iterator[Subject]:
    yield from (Subject(sheet.id, "hero", sheet.name, sheet.id) for sheet in view.party)
    yield from (Subject(person_id(name), "person", name) for name in view.people)
    if view.town:
        yield Subject(SCENE, "place", view.town)
    if scene := view.scene:
        yield from (Subject(SCENE, "place", area.name) for area in view.chart if area.id == scene.area)
        yield from (Subject(monster.id, "creature", monster.name) for monster in scene.monsters)
