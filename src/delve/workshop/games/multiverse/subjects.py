"""This module lists what a picture can be put on in Delve Multiverse."""

from collections.abc import Iterator

from delve.games.multiverse.model.view_types import MultiverseView
from delve.games.multiverse.model.world import SLOTS
from delve.workshop.pictures.subjects import SCENE, Subject, person_id


def subjects(view: MultiverseView) -> Iterator[Subject]:
    for actor in view.actors:
        if actor.hero:
            yield Subject(actor.id, "hero", actor.name, actor.role if actor.role in SLOTS else "")
        else:
            yield Subject(actor.id, "creature", actor.name)
    if journey := view.journey:
        yield Subject(SCENE, "place", journey.scene.name)
        for person in (*journey.people, *([journey.contest.who] if journey.contest else [])):
            yield Subject(person_id(person.name), "person", person.name)
