"""This module fills the campaign's book with the places, people and leaders that the party meets.

A card is found by its kind and name, so meeting somebody again makes no second card.
"""

from msgspec.structs import replace

from delve.games.multiverse.adventure import requirements
from delve.games.multiverse.entries.adventures import Adventure, Person, Scene, Settlement, Site, Story, Way
from delve.games.multiverse.entries.card_rules import PersonRules, PlaceRules
from delve.games.multiverse.entries.combat import Creature
from delve.games.multiverse.heroes.creature_roles import INVENTED
from delve.games.multiverse.map import looks
from delve.games.multiverse.map.terrain import FLOOR, TERRAINS
from delve.games.multiverse.model.events import Spotted
from delve.games.multiverse.model.world import Actor, Play
from delve.kernel.cards import Card, CardKind, by_name, filing
from delve.kernel.names import name_key
from delve.packs.card_rules import Topic, as_rules

MAX_WALLS_KEPT = 1000
"""A site with more thin walls than this would not fit on a card, and comes back as a place with no map."""


def note_met(play: Play, kind: CardKind, name: str) -> bool:
    """Note that the book has this card from this adventure, and say whether that is new."""
    met, key = play.world.current_adventure.met, f"{kind}/{name}"
    if key in met:
        return False
    met.append(key)
    return True


def place_here(play: Play) -> tuple[str, ...]:
    """Return a link to the card of the place where the party is, if it has one."""
    journey = play.world.journey
    if journey and journey.at and not journey.ending and f"place/{journey.scene.name}" in journey.met:
        return (by_name("place", journey.scene.name),)
    return ()


def file_what_is_met(play: Play) -> None:
    """File whatever this answer has brought before the party."""
    for notice in tuple(play.notices):
        if isinstance(notice.event, Spotted):
            _file_spotted(play, notice.event.name)
    journey = play.world.journey
    if not (journey and journey.at and play.world.phase in ("scene", "exploring")) or journey.ending:
        return
    file_scene(play)
    if any(f"person/{person.name}" not in journey.met for person in journey.scene.people):
        for person in requirements.people(play, requirements.letters_here(play)):
            if note_met(play, "person", person.name):
                rules = as_rules(person_rules(journey.adventure, person))
                card = Card(by_name("person", person.name), "person", person.name, person.text, person.notes)
                play.notices.append(filing(replace(card, links=place_here(play), rules=rules), known=True))


def file_scene(play: Play) -> None:
    """File the present scene, unless it is a mere turn of the story: one with no map, no market and nobody in it."""
    journey = play.world.current_adventure
    scene = journey.scene
    if (scene.people or not isinstance(scene, Story)) and note_met(play, "place", scene.name):
        file_place(play, scene, place_rules(journey.adventure, scene))


def file_place(play: Play, scene: Scene, rules: PlaceRules, typed: bool = False) -> None:
    card = Card(by_name("place", scene.name), "place", scene.name, scene.text, scene.notes, rules=as_rules(rules))
    play.notices.append(filing(card, known=True, typed=typed))


def file_speaker(play: Play, name: str) -> None:
    """File somebody whom the Delve Master has spoken as, unless that is a Hero or a creature on the map."""
    if name and name_key(name) not in (name_key(actor.name) for actor in play.world.actors.values()):
        card = Card(by_name("person", name), "person", name, links=place_here(play))
        play.notices.append(filing(card, known=True, typed=True))


def file_creature(play: Play, name: str, kind: Creature, known: bool, boss: str | None = None) -> None:
    rules = as_rules(kind, "id", "name", "text", "source") | ({"boss": boss} if boss else {})
    play.notices.append(filing(Card(by_name("creature", name), "creature", name, kind.text, rules=rules), known))


def _file_spotted(play: Play, name: str) -> None:
    actor = next((actor for actor in play.world.actors.values() if actor.name == name), None)
    if actor and actor.kind.id == INVENTED:
        card = Card(by_name("creature", actor.kind.name), "creature", actor.kind.name)
        play.notices.append(filing(card, known=True))
    elif actor and _is_a_leader(play, actor):
        file_creature(play, name, actor.kind, known=True, boss=actor.boss.boss if actor.boss else None)


def _is_a_leader(play: Play, actor: Actor) -> bool:
    band = play.world.journey.adventure.bands.get(actor.band) if play.world.journey else None
    return bool(actor.boss or (band and band.leader == actor.name))


def place_rules(adventure: Adventure, scene: Scene) -> PlaceRules:
    rumors = [adventure.clues[rumor] for rumor in scene.rumors]
    rules = PlaceRules(
        setting="story",
        icon=scene.icon,
        look=looks.of_place(scene),
        rumors=tuple(rumor.text for rumor in rumors if rumor.text and not rumor.false),
        false_rumors=tuple(rumor.text for rumor in rumors if rumor.text and rumor.false),
    )
    if isinstance(scene, Settlement):
        return replace(rules, setting="settlement", market=scene.market, healer=scene.healer, mark=scene.mark)
    if isinstance(scene, Site) and len(scene.walls) + len(scene.portals) <= MAX_WALLS_KEPT:
        return replace(rules, ground=_emptied(scene))
    return rules


def _emptied(site: Site) -> Site:
    doors = {sign: placing for sign, placing in site.key.items() if placing.secret_door and not placing.creature}
    kept = {"@", *TERRAINS, *doors}
    rows = ("".join(sign if sign in kept else FLOOR for sign in row) for row in site.map.split())
    return Site(
        name=site.name, text="", map="\n".join(rows), key=doors, dark=site.dark, walls=site.walls,
        portals=site.portals, lights=site.lights, picture=site.picture,
    )  # fmt: skip


def topic_of(adventure: Adventure, way: Way) -> Topic | None:
    """Return what can be asked as a card holds it, unless it has a price or waits for something in the adventure."""
    answer = way.upshot.text or " ".join(adventure.clues[clue].text for clue in way.upshot.clues)
    return Topic(question=way.label, answer=answer) if answer and not (way.needs or way.price) else None


def person_rules(adventure: Adventure, person: Person) -> PersonRules:
    talk = tuple(filter(None, (topic_of(adventure, way) for way in person.talk)))
    rules = PersonRules(talk=talk, icon=person.icon, voice=person.voice)
    if contest := person.contest:
        return replace(rules, wants=contest.wants, hates=contest.hates, mark=contest.mark)
    return rules
