"""This module stages places and people. On the stage, each is known by its name."""

from msgspec.structs import replace

from delve.games.multiverse.adventure import conclusion, meetings
from delve.games.multiverse.adventure.requests import EnterScene
from delve.games.multiverse.campaign import scenes, unscripted
from delve.games.multiverse.entries.adventures import (
    LEVERS,
    Clue,
    Consequence,
    Contest,
    Person,
    Scene,
    Settlement,
    Site,
    Story,
    Way,
)
from delve.games.multiverse.entries.card_rules import PersonRules, PlaceRules
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.map import looks
from delve.games.multiverse.model.world import Frame, Play
from delve.games.multiverse.party import party_log
from delve.kernel.cards import Card, CardKind, filing
from delve.kernel.names import name_key
from delve.kernel.prompts import Answer, Refusal
from delve.packs.card_rules import Staged
from delve.packs.looks import over

MAX_SCENES = 200
MAX_PEOPLE = 24
NEWS = Way(label="Ask what they know", icon="conversation", upshot=Consequence(learn=1))
"""Anybody can be asked this. The answer is one of the place's rumors, or else whatever the Delve Master tells."""


def show(play: Play, kind: CardKind, card: str) -> None:
    """Let everybody read a card in the book."""
    play.notices.append(filing(Card(card, kind, ""), known=True))


def new_scene(content: Content, name: str, text: str, rules: PlaceRules) -> Scene:
    if plan := content.encounters.get(rules.encounter or "") or rules.ground:
        return Site(
            name=name, icon=rules.icon or plan.icon, text=text, map=plan.map, key=plan.key, dark=plan.dark,
            walls=plan.walls, portals=plan.portals, lights=plan.lights, picture=plan.picture,
            look=over(rules.look, looks.of_place(plan)),
        )  # fmt: skip
    if rules.setting == "settlement":
        town = Settlement(name=name, icon=rules.icon or "village", text=text, activities=tuple(content.activities))
        return _with_services(content, replace(town, look=rules.look), rules)
    return Story(name=name, icon=rules.icon or "scroll-unfurled", text=text, look=rules.look)


def _with_services(content: Content, town: Settlement, rules: PlaceRules) -> Settlement:
    common = tuple(item.id for item in content.items.values() if item.price and not item.rare)
    return replace(town, market=common if rules.market is None else rules.market, healer=rules.healer, mark=rules.mark)


def add_scene(play: Play, scene: Scene) -> str:
    journey = play.world.current_adventure
    if len(journey.adventure.scenes) >= MAX_SCENES:
        raise Refusal(f"An adventure has {MAX_SCENES} scenes at most. End this one, and stage it in the next.")
    id = f"staged_{play.world.new_id()}"
    _set_scene(play, id, scene)
    meetings.note_met(play, "place", scene.name)
    return id


def _set_scene(play: Play, id: str, scene: Scene) -> None:
    journey = play.world.current_adventure
    journey.adventure = replace(journey.adventure, scenes={**journey.adventure.scenes, id: scene})


def scene_named(play: Play, name: str) -> str | None:
    """Return the id of the adventure's scene with this name: the present one, or else the newest."""
    journey = play.world.journey
    if journey is None or journey.ending:
        return None
    scenes = journey.adventure.scenes
    ids = (journey.at, *reversed(scenes))
    return next((id for id in ids if id in scenes and name_key(scenes[id].name) == name_key(name)), None)


def _rumor(play: Play, clue: Clue) -> str:
    journey = play.world.current_adventure
    clues = journey.adventure.clues
    id = next((id for id, known in clues.items() if known == clue), None) or f"told_{play.world.new_id()}"
    journey.adventure = replace(journey.adventure, clues={**clues, id: clue})
    return id


def dress(play: Play, id: str, place: Staged[PlaceRules]) -> None:
    """Make a scene agree with its card. A written scene keeps the rumors that its adventure relies on."""
    scene, rules, staged = play.world.current_adventure.adventure.scenes[id], place.rules, id.startswith("staged_")
    if staged and not isinstance(scene, Site) and not (rules.encounter or rules.ground):
        scene = replace(new_scene(play.content, place.name, place.text, rules), people=scene.people)
    elif isinstance(scene, Settlement):
        scene = _with_services(play.content, scene, rules)
    told = (*(Clue(text=text) for text in rules.rumors), *(Clue(text=text, false=True) for text in rules.false_rumors))
    rumors = (*(() if staged else scene.rumors), *(_rumor(play, clue) for clue in told))
    words = {"name": place.name, "text": place.text, "icon": rules.icon or scene.icon}
    look = over(rules.look, scene.look) if scene.look else rules.look
    scene = replace(scene, **words, rumors=tuple(dict.fromkeys(rumors)), look=look)
    _set_scene(play, id, scene)
    if isinstance(scene, Site) and play.world.current_adventure.at == id:
        play.world.look = looks.of_place(scene)
    meetings.note_met(play, "place", place.name)


def _contest(play: Play, rules: PersonRules, old: Contest | None) -> Contest:
    rng = play.world.rng()
    wants = rules.wants or (old.wants if old and old.wants != rules.hates else None)
    wants = wants or rng.choice([lever for lever in LEVERS if lever != rules.hates])
    hates = rules.hates or (old.hates if old and old.hates != wants else None)
    hates = hates or rng.choice([lever for lever in LEVERS if lever != wants])
    usual = Contest(stakes="Win them over.", wants=wants, hates=hates, won=Consequence(learn=1))
    return replace(old or usual, wants=wants, hates=hates, mark=rules.mark)


def _person(play: Play, card: Staged[PersonRules], old: Person | None) -> Person:
    """Return a person as their card has them. A written one keeps all that their adventure makes of a question."""
    adventure, rules = play.world.current_adventure.adventure, card.rules
    old = old or Person(name=card.name, text="", talk=(NEWS,))
    written = {meetings.topic_of(adventure, way): way for way in old.talk}
    asked = (
        written.get(topic) or Way(label=topic.question, icon="conversation", upshot=Consequence(text=topic.answer))
        for topic in rules.talk
    )
    others = (way for way in old.talk if meetings.topic_of(adventure, way) is None)
    talk = tuple({way.label: way for way in (*asked, *others)}.values())
    contest = _contest(play, rules, old.contest)
    return replace(old, name=card.name, text=card.text, icon=rules.icon, talk=talk, contest=contest, voice=rules.voice)


def put_person(play: Play, id: str, card: Staged[PersonRules], was: str) -> None:
    """Put a person in a scene, in the place of the one who went by the name `was`, if they are there."""
    journey = play.world.current_adventure
    scene = journey.adventure.scenes[id]
    old = next((person for person in scene.people if name_key(person.name) == name_key(was)), None)
    if any(person is not old and name_key(person.name) == name_key(card.name) for person in scene.people):
        return
    new = _person(play, card, old)
    people = tuple(new if person is old else person for person in scene.people) if old else (*scene.people, new)
    _set_scene(play, id, replace(scene, people=people))
    meetings.note_met(play, "person", card.name)
    # What has been asked of somebody is counted under their name.
    for key in [key for key in journey.done if old and f"{key}/".startswith(f"{id}/{old.name}/")]:
        journey.done[f"{id}/{card.name}{key.removeprefix(f'{id}/{was}')}"] = journey.done.pop(key)


def leave_an_ended_story(play: Play) -> None:
    if play.world.journey and play.world.journey.ending:
        conclusion.ReturnHome().apply(play, "")


class StagePlace(Answer, tag="stage_place", frozen=True):
    """The party is at this place, with its people. In the lobby, that begins a story with no script."""

    place: Staged[PlaceRules]
    people: tuple[Staged[PersonRules], ...] = ()

    def apply(self, play: Play, role: str) -> None:
        leave_an_ended_story(play)
        if not play.world.journey:
            return play.push(scenes.Embarking(None, unscripted.BLANK, enters=False), Arrive(self.place, self.people))
        return play.push(Arrive(self.place, self.people))


class Arrive(Frame, tag="arrive_at_card", frozen=True):
    place: Staged[PlaceRules]
    people: tuple[Staged[PersonRules], ...]

    def run(self, play: Play) -> None:
        place = self.place
        id = scene_named(play, place.name)
        fresh = new_scene(play.content, place.name, place.text, place.rules)
        scenes = play.world.current_adventure.adventure.scenes
        if id is None or (id.startswith("staged_") and getattr(scenes[id], "map", "") != getattr(fresh, "map", "")):
            id = add_scene(play, fresh)
        dress(play, id, place)
        show(play, "place", place.id)
        for person in self.people[:MAX_PEOPLE]:
            put_person(play, id, person, person.name)
            show(play, "person", person.id)
        if id != play.world.current_adventure.at:
            play.push(EnterScene(id))


class StagePerson(Answer, tag="stage_person", frozen=True):
    """Somebody joins the present scene. In the lobby, that begins a story with no script."""

    person: Staged[PersonRules]

    def apply(self, play: Play, role: str) -> None:
        leave_an_ended_story(play)
        play.push(Introduce(self.person))
        if not play.world.journey:
            play.push(scenes.Embarking(None, unscripted.BLANK))


class Introduce(Frame, tag="introduce_card", frozen=True):
    person: Staged[PersonRules]

    def run(self, play: Play) -> None:
        journey, person = play.world.current_adventure, self.person
        before = journey.scene.people
        put_person(play, journey.at, person, person.name)
        # A written person may be waiting for something, or stand elsewhere on the map.
        people = (
            replace(other, at="", notice=0, needs=(), unless=()) if other.name == person.name else other
            for other in journey.scene.people
        )
        _set_scene(play, journey.at, replace(journey.scene, people=tuple(people)))
        if person.name not in journey.guests:
            journey.guests.append(person.name)
        show(play, "person", person.id)
        if journey.scene.people != before:
            party_log.narrate(play, f"{person.name} is here. {person.text}".strip())


class RevisePlace(Answer, tag="revise_place", frozen=True):
    was: str
    place: Staged[PlaceRules]

    def apply(self, play: Play, role: str) -> None:
        if id := scene_named(play, self.was):
            dress(play, id, self.place)


class RevisePerson(Answer, tag="revise_person", frozen=True):
    was: str
    person: Staged[PersonRules]

    def apply(self, play: Play, role: str) -> None:
        journey = play.world.current_adventure
        for id in scenes_with(play, self.was):
            put_person(play, id, self.person, self.was)
        journey.guests = [self.person.name if name == self.was else name for name in journey.guests]


def scenes_with(play: Play, name: str) -> list[str]:
    """Return the ids of the scenes that hold somebody of this name, once the party has met them."""
    journey = play.world.journey
    if journey is None or journey.ending or f"person/{name}" not in journey.met:
        return []
    return [id for id, scene in journey.adventure.scenes.items() if any(person.name == name for person in scene.people)]
