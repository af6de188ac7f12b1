"""This module has an adventure's people act on what the party has done to them, now or in an earlier one."""

from msgspec.structs import replace

from delve.games.multiverse.entries.adventures import Consequence, Person
from delve.games.multiverse.model.world import Play
from delve.kernel.cards import by_name
from delve.kernel.english import midsentence, sentence
from delve.story import cards

COLD = "You will get no word and no work here, after what you did."


def _is_estranged(play: Play, person: Person) -> bool:
    card = play.world.saga and play.world.saga.cards.get(by_name("person", person.name))
    return bool(card and cards.is_estranged(card))


def apply(play: Play) -> None:
    """Take the topics and contests from those who have turned against the party. `detours` mends any dead end."""
    journey = play.world.current_adventure
    for id, scene in journey.adventure.scenes.items():
        if any(_is_estranged(play, person) for person in scene.people):
            people = tuple(
                replace(person, text=COLD, talk=(), contest=None) if _is_estranged(play, person) else person
                for person in scene.people
            )
            scenes = journey.adventure.scenes | {id: replace(scene, people=people)}
            journey.adventure = replace(journey.adventure, scenes=scenes)


def without_the_fee(play: Play, upshot: Consequence) -> Consequence:
    """Return a consequence that ends the adventure without its silver, if the patron has turned against the party."""
    adventure = play.world.current_adventure.adventure
    patrons = adventure.scenes[adventure.start].people[:1] if upshot.end and upshot.silver > 0 else ()
    if not (patrons and _is_estranged(play, patrons[0])):
        return upshot
    refusal = sentence(f"{midsentence(patrons[0].name)} has not forgotten what you did, and there is no fee.")
    return replace(upshot, text=f"{upshot.text} {refusal}".strip(), silver=0)
