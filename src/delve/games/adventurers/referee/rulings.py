"""A human gamemaster can make these rulings at any prompt. They always go in the log."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from delve.games.adventurers.core import effects, health, loot, meetings, pools
from delve.games.adventurers.core.clues import find_clue
from delve.games.adventurers.core.trait_tests import RollTest, prepare
from delve.games.adventurers.model.characters import Adventurer, Monster
from delve.games.adventurers.model.entries import TRAITS, Trait, Treasure, Weapon
from delve.games.adventurers.model.events import Overruled, Pool
from delve.games.adventurers.model.world import Frame, Play
from delve.games.adventurers.referee import improvising, staged_fights
from delve.kernel.names import tidy_name
from delve.kernel.prompts import Answer, Name, Option, Prompt, Prose, Refusal
from delve.kernel.seats import EVERYONE, REFEREE, Audience

MOST = 40


def _living(play: Play, which: str) -> Adventurer:
    who = play.world.find(which)
    if who is None or who.state == "dead":
        raise Refusal("Pick a living adventurer.")
    return who


class CallTest(Answer, tag="call_test", frozen=True):
    """The gamemaster calls for a test. `who` is an adventurer's id, or "all"."""

    who: str
    trait: Trait
    difficulty: Annotated[int, Meta(ge=1, le=20)]
    about: Name = ""

    def apply(self, play: Play, role: str) -> None:
        party = play.world.conscious if self.who == "all" else [_living(play, self.who)]
        if any(who.state != "conscious" for who in party):
            raise Refusal("The unconscious cannot make tests.")
        play.push(*(Called(who.id, self.trait, self.difficulty, tidy_name(self.about)) for who in party))


class Called(Frame, tag="called", frozen=True):
    who: str
    trait: Trait
    difficulty: int
    about: str

    def run(self, play: Play) -> None:
        who = play.world.adventurer(self.who)
        if who.state == "conscious":
            play.push(RollTest(prepare(play, who, self.trait, "called", self.difficulty, self.about)))


class Reward(Answer, tag="reward", frozen=True):
    """The gamemaster gives one AP from the Hazard Pool for something cool (A07)."""

    def apply(self, play: Play, role: str) -> None:
        pools.spend_hazard(play, 1, "reward")


class GiveTreasure(Answer, tag="give_treasure", frozen=True):
    who: str
    treasure: str

    def apply(self, play: Play, role: str) -> None:
        who = _living(play, self.who)
        if self.treasure not in play.content.treasures:
            raise Refusal("There is no such treasure.")
        loot.receive(play, who, loot.make(play, play.content.treasures[self.treasure]))


class InventTreasure(Answer, tag="invent_treasure", frozen=True):
    who: str
    name: Name
    text: Prose = ""
    worth: Annotated[int, Meta(ge=0, le=100_000)] = 0

    def apply(self, play: Play, role: str) -> None:
        who, name = _living(play, self.who), tidy_name(self.name)
        if not name:
            raise Refusal("A treasure needs a name.")
        kind = Treasure(id="invented", name=name, source="house", icon="gems", text=self.text, worth=self.worth)
        loot.receive(play, who, loot.make(play, kind))
        meetings.file_treasure(play, name, self.text, self.worth)


class PlantClue(Answer, tag="plant_clue", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        find_clue(play)


class Unmask(Answer, tag="unmask", frozen=True):
    monster: str

    def apply(self, play: Play, role: str) -> None:
        monster = play.world.monster(self.monster)
        assert monster
        effects.reveal(play, monster)


class Rout(Answer, tag="rout", frozen=True):
    monster: str

    def apply(self, play: Play, role: str) -> None:
        monster = play.world.monster(self.monster)
        assert monster
        effects.remove(play, monster, "flees")


class Number(Struct):
    label: str
    value: int
    change: Callable[[int], None]
    least: int = 0
    most: int = MOST
    audience: Audience = EVERYONE


def numbers(play: Play) -> dict[str, Number]:
    """Return every number that can be overruled, by key."""
    world = play.world
    found = {
        "ap": Number("Adventure Pool", world.ap, partial(_set_pool, play, "ap", world.ap), most=99),
        "hazard": Number("Hazard Pool", world.hazard, partial(_set_pool, play, "hazard", world.hazard), most=99),
        "supplies": Number("Supplies", world.supplies, partial(setattr, world, "supplies")),
    }
    for test in world.tests:
        if test.kept is None:
            name = world.adventurer(test.who).name
            found[f"{test.id}/need"] = Number(f"Total that {name} needs", test.need, partial(setattr, test, "need"))
    for who in world.party:
        found |= {f"{who.id}/{key}": number for key, number in _of_adventurer(play, who)}
    for monster in world.area.monsters:
        audience = health.audience(monster)
        found |= {f"{monster.id}/{key}": replace(n, audience=audience) for key, n in _of_monster(play, monster)}
    return found


def _set_pool(play: Play, pool: Pool, old: int, new: int) -> None:
    if new > old:
        pools.move(play, new - old, "nowhere", pool, "overrule")
    else:
        pools.move(play, old - new, pool, "nowhere", "overrule")


def _distance(play: Play, figure: Adventurer | Monster) -> Iterator[tuple[str, Number]]:
    if play.world.fight:
        label, most = f"{figure.name}: bands from the door", play.world.area.places - 1
        yield "place", Number(label, figure.place, partial(setattr, figure, "place"), most=most)


def _of_adventurer(play: Play, who: Adventurer) -> Iterator[tuple[str, Number]]:
    def set_health(value: int) -> None:
        if who.state == "dead" and value >= 0:
            who.state = "unconscious"
        health.heal(play, who, value - who.health)
        health.wound(play, who, who.health - value)

    def set_trait(trait: Trait, value: int) -> None:
        who.traits[trait] = value
        who.health = min(who.health, who.full_health)

    yield "now", Number(f"{who.name}: Health now", who.health, set_health, -6, who.full_health)
    for trait in TRAITS:
        label = f"{who.name}: {'full Health' if trait == 'health' else trait.title()}"
        yield trait, Number(label, who.traits[trait], partial(set_trait, trait), least=int(trait == "health"))
    yield "level", Number(f"{who.name}: Level", who.level, partial(setattr, who, "level"), least=1)
    yield from _distance(play, who)


def _of_monster(play: Play, monster: Monster) -> Iterator[tuple[str, Number]]:
    kind = monster.kind

    def set_health(value: int) -> None:
        monster.kind = replace(kind, health=max(kind.health, value))
        health.heal(play, monster, value - monster.health)
        effects.wound_monster(play, monster, monster.health - value, None)

    def set_kind(name: str, value: object) -> None:
        monster.kind = replace(kind, **{name: value})

    def set_defense(value: int) -> None:
        monster.shattered = 0
        set_kind("defense", value)

    def set_attack(by: Weapon, value: int) -> None:
        set_kind("attacks", {**kind.attacks, by: value})

    yield "now", Number(f"{monster.name}: Health now", monster.health, set_health, least=-6)
    yield "defense", Number(f"{monster.name}: Defense", monster.defense, set_defense, most=20)
    yield "move", Number(f"{monster.name}: Move", kind.move, partial(set_kind, "move"), most=20)
    for by, rating in kind.attacks.items():
        yield by, Number(f"{monster.name}: {by.title()}", rating, partial(set_attack, by), most=20)
    yield from _distance(play, monster)


class Overrule(Answer, tag="overrule", frozen=True):
    number: str
    value: int

    def apply(self, play: Play, role: str) -> None:
        number = numbers(play).get(self.number)
        if number is None:
            raise Refusal("That number is no longer in play.")
        if not number.least <= self.value <= number.most:
            raise Refusal(f"That number can be from {number.least} to {number.most}.")
        play.emit(number.audience, Overruled(number.label, number.value, self.value))
        number.change(self.value)


def prompt(play: Play) -> Prompt:
    options = [pools.hazard_priced(play, Reward(), 1), Option(PlantClue())]
    for monster in play.world.area.monsters:
        if monster.hidden:
            options.append(Option(Unmask(monster.id)))
        options.append(Option(Rout(monster.id)))
    if play.world.area.monsters:
        options.append(Option(improvising.Truce()))
    forms: tuple[type[Answer], ...] = (
        *improvising.forms(play),
        CallTest,
        Overrule,
        GiveTreasure,
        InventTreasure,
        *staged_fights.forms(play),
    )
    return Prompt(REFEREE, "rulings", options=tuple(options), forms=forms, blocking=False)
