"""The gamemaster puts the cards of the campaign's book on the stage, and edits show there at once.

On the stage, a card is known by its name. A place is a new area of the dungeon or, in the lobby, where the party is
before it sets out.
"""

from collections.abc import Iterator
from typing import ClassVar, Literal

from msgspec.structs import replace

from delve.games.adventurers.core import effects, loot, meetings
from delve.games.adventurers.core.monster_roles import INVENTED
from delve.games.adventurers.expedition import dungeon, lobby, market
from delve.games.adventurers.expedition.exploring import is_exploring
from delve.games.adventurers.model.card_rules import CreatureRules, PersonRules, PlaceRules, ThingRules, Visit
from delve.games.adventurers.model.characters import Item, Monster
from delve.games.adventurers.model.entries import MonsterKind, Place, Treasure
from delve.games.adventurers.model.events import Described, Returned
from delve.games.adventurers.model.world import Play
from delve.games.adventurers.referee import staged_fights
from delve.kernel.prompts import Answer, Option, Prompt, Refusal
from delve.kernel.seats import EVERYONE, PARTY
from delve.packs.card_rules import Staged

MAX_PEOPLE = 24


def _visit(play: Play) -> Visit:
    return play.world.visits.setdefault(play.world.here, Visit())


def _add_person(play: Play, person: Staged[PersonRules]) -> bool:
    """Put somebody where the party is, and say whether they are new there."""
    visit = _visit(play)
    others = [other for other in visit.people if other.name != person.name]
    new, visit.people = len(others) == len(visit.people), [*others, person][-MAX_PEOPLE:]
    meetings.show(play, "person", person.id)
    return new


def _leave_an_ended_quest(play: Play) -> None:
    if play.world.phase == "ended":
        lobby.NewQuest().apply(play, "")


class StagePlace(Answer, tag="stage_place", frozen=True):
    place: Staged[PlaceRules]
    people: tuple[Staged[PersonRules], ...] = ()

    def apply(self, play: Play, role: str) -> None:
        _leave_an_ended_quest(play)
        world, place = play.world, self.place
        known = next((id for id, visit in world.visits.items() if visit.place and visit.place.name == place.name), None)
        if world.phase == "gathering":
            if known is None:
                world.visits[world.here] = Visit()
                play.emit(EVERYONE, Described(place.text, place.name))
        elif known not in world.areas or (known and world.areas[known].monsters):
            loot.share_out(play)
            way, words = dungeon.add_exit(play, world.area), Place(name=place.name, text=place.text)
            dungeon.enter_new(play, way, "room", "room", safe=not place.rules.dangerous, named=words)
        elif known and known != world.here:
            loot.share_out(play)
            world.here, world.narrations = known, []
            play.emit(EVERYONE, Returned(place.name))
        _visit(play).place = place
        meetings.show(play, "place", place.id)
        for person in self.people:
            _add_person(play, person)


class StagePerson(Answer, tag="stage_person", frozen=True):
    person: Staged[PersonRules]

    def apply(self, play: Play, role: str) -> None:
        _leave_an_ended_quest(play)
        if _add_person(play, self.person):
            play.emit(EVERYONE, Described(f"{self.person.name} is here. {self.person.text}".strip(), ""))


class Talk(Answer, tag="talk", frozen=True):
    """The party puts a question to somebody. With no question it greets them, and with nobody it asks around."""

    voted: ClassVar[bool] = False
    person: str = ""
    question: str = ""

    @property
    def key(self) -> str:
        return f"{self.person}/{self.question}"

    def apply(self, play: Play, role: str) -> None:
        visit = _visit(play)
        person = next((person for person in visit.people if person.name == self.person), None)
        if person is None:
            visit.heard.append(rumor := _fresh_rumors(visit)[0])
            return play.emit(EVERYONE, Described(rumor, "", "A rumor"))
        visit.heard.append(self.key)
        if not self.question:
            return play.emit(EVERYONE, Described(f"The party talks to {person.name}. {person.text}".strip(), ""))
        play.emit(EVERYONE, Described(f"The party asks {person.name}: {self.question}", ""))
        answer = next(topic.answer for topic in person.rules.talk if topic.question == self.question)
        return play.emit(EVERYONE, Described(answer, "", person.name))


def _fresh_rumors(visit: Visit) -> list[str]:
    return [rumor for rumor in (visit.place.rules.rumors if visit.place else ()) if rumor not in visit.heard]


def prompts(play: Play) -> Iterator[Prompt]:
    """Yield the party's prompts for talking to whoever is on the stage, and for its market."""
    world = play.world
    if (visit := world.visits.get(world.here)) is None or world.fight or world.phase not in ("gathering", "delving"):
        return
    options = [Option(Talk())] if _fresh_rumors(visit) else []
    for person in visit.people:
        asked = (Talk(person.name, question) for question in dict.fromkeys(t.question for t in person.rules.talk))
        options += [Option(Talk(person.name)), *(Option(talk) for talk in asked if talk.key not in visit.heard)]
    if options:
        yield Prompt(PARTY, "talk", world.here, tuple(options), blocking=False)
    if visit.place and visit.place.rules.market and (is_exploring(play) or not play.stack):
        yield from market.trade_prompts(play, visit.place.rules.market)


def monster_of(card: Staged[CreatureRules]) -> MonsterKind:
    numbers = MonsterKind(**{name: getattr(card.rules, name) for name in MonsterKind.__struct_fields__})
    return replace(numbers, id=INVENTED, name=card.name, text=card.text)


class StageCreature(Answer, tag="stage_creature", frozen=True):
    """A monster joins the fight that is on, or waits in a new room. In the lobby, the party first takes a quest."""

    creature: Staged[CreatureRules]

    def apply(self, play: Play, role: str) -> None:
        _leave_an_ended_quest(play)
        if play.world.phase == "gathering":
            return play.push(SetOutToMeet(None, creature=self.creature))
        if len(play.world.area.monsters) >= effects.MAX_MONSTERS:
            raise Refusal(f"An area holds {effects.MAX_MONSTERS} monsters at most.")
        return _turn_up(play, self.creature)


class SetOutToMeet(lobby.Shuffle, tag="set_out_to_meet", frozen=True, kw_only=True):
    creature: Staged[CreatureRules]

    def on_rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        super().on_rolled(play, faces)
        _turn_up(play, self.creature)


def _turn_up(play: Play, card: Staged[CreatureRules]) -> None:
    if not play.world.fight:
        staged_fights.go_in(play)
    effects.spawn(play, [monster_of(card)], boss=card.rules.is_boss)


def _treasure(play: Play, thing: Staged[ThingRules]) -> Treasure:
    plain = Treasure(id=INVENTED, name="", source="house", icon="gems", text="")
    kind = play.content.treasures.get(thing.rules.treasure or "", plain)
    worth = kind.worth if thing.rules.worth is None else thing.rules.worth
    return replace(kind, name=thing.name, text=thing.text[:400] or kind.text, worth=worth)


def carried(play: Play, name: str) -> list[Item]:
    items = (item for who in play.world.party for item in who.items)
    treasures = play.content.treasures
    named = (item for item in items if item.kind.name == name)
    return [item for item in named if item.kind.id not in treasures or treasures[item.kind.id].name != name]


class GiveThing(Answer, tag="give_thing", frozen=True):
    thing: Staged[ThingRules]

    def apply(self, play: Play, role: str) -> None:
        kind = _treasure(play, self.thing)
        loot.receive(play, loot.best_suited(play.world.living, kind), loot.make(play, kind))
        meetings.show(play, "thing", self.thing.id)


class TellCard(Answer, tag="tell_card", frozen=True):
    kind: Literal["faction", "thread"]
    card: Staged[None]

    def apply(self, play: Play, role: str) -> None:
        card = self.card
        play.emit(EVERYONE, Described(f"{card.name}: {card.text}" if card.text else card.name, ""))
        meetings.show(play, self.kind, card.id)


class RevisePlace(Answer, tag="revise_place", frozen=True):
    was: str
    place: Staged[PlaceRules]

    def apply(self, play: Play, role: str) -> None:
        for id, visit in play.world.visits.items():
            if visit.place and visit.place.name == self.was:
                visit.place = self.place
                if area := play.world.areas.get(id):
                    area.name, area.text = self.place.name, self.place.text


class RevisePerson(Answer, tag="revise_person", frozen=True):
    was: str
    person: Staged[PersonRules]

    def apply(self, play: Play, role: str) -> None:
        for visit in play.world.visits.values():
            people = (self.person if person.name == self.was else person for person in visit.people)
            visit.people = list({person.name: person for person in people}.values())


def monsters_of(play: Play, name: str) -> list[Monster]:
    monsters = (monster for area in play.world.areas.values() for monster in area.monsters if monster.health > 0)
    return [
        monster for monster in monsters if monster.kind.name == name and (monster.boss or monster.kind.id == INVENTED)
    ]


class ReviseCreature(Answer, tag="revise_creature", frozen=True):
    """A monster takes its card's new numbers, and keeps its wounds."""

    was: str
    creature: Staged[CreatureRules]

    def apply(self, play: Play, role: str) -> None:
        for monster in monsters_of(play, self.was):
            kind = replace(monster_of(self.creature), id=monster.kind.id)
            monster.health = max(1, kind.health - (monster.full_health - monster.health))
            monster.kind, monster.name = kind, monster.name.replace(self.was, kind.name, 1)
            if monster.heavy not in kind.attacks:
                monster.heavy = None


class ReviseThing(Answer, tag="revise_thing", frozen=True):
    was: str
    thing: Staged[ThingRules]

    def apply(self, play: Play, role: str) -> None:
        for item in carried(play, self.was):
            item.kind = _treasure(play, self.thing)
            item.charges = min(item.charges, item.kind.charges)
