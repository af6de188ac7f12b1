"""A fight for rule tests, drawn as its map and played with scripted dice. It saves and loads after every answer.

A drawing has terrain signs and letters, with spaces between. A capital is a Hero and a small letter an adversary,
both plain unless a keyword says who they are. A larger creature is drawn on each of its squares.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

import msgspec
import pytest
from msgspec.structs import asdict, replace

from delve.games.multiverse.combat.movement import Move
from delve.games.multiverse.combat.reactions import React
from delve.games.multiverse.combat.rounds import Go, Pass
from delve.games.multiverse.combat.talents import Use
from delve.games.multiverse.encounter.lifecycle import Begin
from delve.games.multiverse.entries.adventures import Activity, Adventure
from delve.games.multiverse.entries.combat import (
    ATTRIBUTES,
    DEFENSES,
    Creature,
    Encounter,
    Hazard,
    Item,
    Placing,
    Side,
    Talent,
)
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.heroes import Class, Hero, People
from delve.games.multiverse.game import GameState, Multiverse
from delve.games.multiverse.heroes import hero_rules
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import TERRAINS
from delve.games.multiverse.model.events import Gait, Happened, Resolved
from delve.games.multiverse.model.view_types import MultiverseView
from delve.games.multiverse.model.world import Actor, Play, TalentUse, World
from delve.games.multiverse.quick_start import opening
from delve.games.multiverse.referee.combat_tools import Overrule, SetState
from delve.games.multiverse.stats import modifiers, positions, states
from delve.games.multiverse.validation.vocabulary import built_in
from delve.kernel.events import Notice
from delve.kernel.game import prompt_for
from delve.kernel.prompts import Answer, Option, Prompt, Refusal, Rolled
from delve.kernel.seats import PARTY, REFEREE, Seat

T = TypeVar("T")
Dice = Sequence[int]
PLAYER, DELVE_MASTER = Seat(frozenset({"p1"})), Seat(frozenset({REFEREE}))


def _entry(kind: type[T], name: str, fields: dict[str, Any]) -> T:
    named = {"id": name, "name": name.replace("_", " ").title(), "source": "house", "icon": "gems"}
    return msgspec.convert(named | fields, kind)


def item(name: str, **fields: Any) -> Item:
    return _entry(Item, name, fields)


def talent(name: str, **fields: Any) -> Talent:
    return _entry(Talent, name, {"origin": "Test", "flavor": "Behold."} | fields)


def hazard(name: str, **fields: Any) -> Hazard:
    return _entry(Hazard, name, {"text": "Click.", "modifier": 5, "against": "armor", "notice": 12} | fields)


class Tester(Hero, frozen=True, kw_only=True):
    """A Hero of a people of one, so that a test can give it any numbers and talents."""

    folk: People


TESTER = _entry(Class, "tester", {"text": "", "hits": 0, "hits_a_level": 5})


def hero(name: str = "hero", **fields: Any) -> Hero:
    """Unless changed: every attribute 2, so every defense 12; 20 Hits, Speed 4 and a d6 sword."""
    boosts = {attribute: fields.pop(attribute, 2) - 1 for attribute in ATTRIBUTES}
    folk = {
        "text": "",
        "hits": fields.pop("hits", 20) - hero_rules.HITS_AN_ENDURANCE * (1 + boosts["endurance"]),
        "speeds": {"land": fields.pop("speed", 4)},
        "darkvision": fields.pop("darkvision", False),
        "talents": tuple(fields.pop("talents", ())),
    }
    people = replace(_entry(People, "folk", folk | {"hits": 0}), hits=folk["hits"])
    plain = {"people": "folk", "class": "tester", "boosts": boosts, "gear": ["sword"]}
    return Tester(**asdict(_entry(Hero, name, plain | fields)), folk=people)


def creature(name: str = "foe", **fields: Any) -> Creature:
    """With the same numbers as a plain Hero."""
    attributes = {attribute: fields.pop(attribute, 2) for attribute in ATTRIBUTES}
    return _entry(
        Creature, name, {"attributes": attributes, "hits": 20, "speeds": {"land": 4}, "gear": ["sword"]} | fields
    )


def _weapon(name: str, **fields: Any) -> Item:
    return item(name, weapon={"dice": "1d6", "type": "slash", "group": name} | fields)


def _spell(name: str, *success: dict[str, Any], **fields: Any) -> Talent:
    casting = {"casting": ["Words of Power", "Gestures"], "target": "foe", "range": 6}
    return talent(name, **casting | {"effect": {"success": success}} | fields)


def adding(*entries: Any, to: Content | None = None) -> Content:
    """The kit's content with more entries."""
    content = to or CONTENT
    kinds = {Item: "items", Talent: "talents", Hazard: "hazards", Creature: "creatures", Hero: "heroes"}
    kinds |= {People: "peoples", Class: "classes", Adventure: "adventures", Activity: "activities"}
    for entry in entries:
        if isinstance(entry, Tester):
            content = adding(replace(entry.folk, id=f"folk_{entry.id}"), TESTER, to=content)
            entry = Hero(
                **{name: getattr(entry, name) for name in Hero.__struct_fields__} | {"people": f"folk_{entry.id}"}
            )
        kind = kinds.get(type(entry), "encounters")
        content = replace(content, **{kind: getattr(content, kind) | {entry.id: entry}})
    return content


CONTENT = adding(
    _weapon("sword"),
    _weapon("rapier", finesse=True),
    _weapon("bow", range=10),
    _weapon("lance", reach=2),
    item("torch", light=2, price=1),
    item("bucket", liters=6),
    _spell("zap", {"do": "damage", "dice": "1d6"}, roll={"against": "agility"}, elements=["arcane", "risky", "vocal"]),
    _spell("salve", {"do": "heal", "dice": "5"}, casting=["Gestures"], target="ally", elements=["divine", "healing"]),
    talent("heave", target="foe", effect={"success": [{"do": "push", "amount": 2}]}),
    talent("grip", target="foe", effect={"success": [{"do": "state", "state": "grabbed", "mark": 14}]}),
    to=built_in(),
)
brumtha, ez, gnoll_bouda = CONTENT.heroes["brumtha"], CONTENT.heroes["ez"], CONTENT.creatures["gnoll_bouda"]
guard = creature("guard", talents=["opportunity_strike"])
ogre = creature("big_one", size="large")


class Placed(NamedTuple):
    """A creature that is Hidden, or no adversary."""

    creature: Creature
    side: Side = "adversaries"
    hidden: bool = False


class Fight:
    def __init__(self, content: Content = CONTENT) -> None:
        self.game = Multiverse(content)
        self.state: GameState = self.game.start()
        self.log: list[Notice] = []
        self.ids: dict[str, str] = {}

    def __getitem__(self, letter: str) -> Actor:
        """Good until the next answer, which loads the state anew."""
        return self.world.actors[self.ids[letter]]

    @property
    def world(self) -> World:
        return self.state.world

    @property
    def play(self) -> Play:
        return self.game.play(self.state)

    @property
    def prompts(self) -> list[Prompt]:
        return self.game.prompts(self.state)

    @property
    def prompt(self) -> Prompt:
        return next(prompt for prompt in self.prompts if prompt.blocking)

    @property
    def asked(self) -> tuple[str, str]:
        """Whom the question that holds up play is about (or else whose it is), and its kind."""
        prompt = self.prompt
        about = (letter for letter, id in self.ids.items() if prompt.subject.startswith(id))
        return next(about, prompt.role), prompt.kind

    @property
    def rolls(self) -> list[Resolved]:
        return self.told(Resolved)

    @property
    def notes(self) -> list[str]:
        return [event.what for event in self.told(Happened)]

    def told(self, kind: type[T]) -> list[T]:
        return [notice.event for notice in self.log if isinstance(notice.event, kind)]

    def view(self, seat: Seat = PLAYER) -> MultiverseView:
        return self.game.view(self.state, seat)

    def at(self, letter: str) -> tuple[int, int]:
        return grid.xy(self[letter].square)

    def states(self, letter: str) -> set[str]:
        play, actor = self.play, self[letter]
        return {*states.own_states(play, actor), *["vulnerable"] * positions.vulnerable(play, actor)}

    def defenses(self, letter: str) -> tuple[int, ...]:
        """Armor, then Agility, Endurance and Awareness Defense."""
        return tuple(modifiers.defense(self.play, self[letter], which).total for which in DEFENSES)

    def options(self, kind: type[Answer]) -> list[Option]:
        return [option for prompt in self.prompts for option in prompt.options if isinstance(option.answer, kind)]

    def offered(self, kind: type[T]) -> list[T]:
        return list(
            dict.fromkeys(o.answer for o in self.options(Answer) if isinstance(o.answer, kind) and not o.barred)
        )

    def _apply(self, prompt: Prompt, answer: Answer) -> None:
        self.log += self.game.apply(self.state, prompt, answer)
        loaded = msgspec.json.decode(msgspec.json.encode(self.state), type=GameState)
        assert loaded == self.state
        self.state = loaded

    def roll(self, *dice: int) -> None:
        """Throw all these dice as they are asked for, and carry out standing orders as a table does."""
        left = list(dice)
        while True:
            prompt = self.prompt
            if prompt.standing_answer:
                self._apply(prompt, prompt.standing_answer)
            elif prompt.roll and left:
                count = len(prompt.roll.sides)
                self._apply(prompt, Rolled(tuple(left[:count])))
                del left[:count]
            else:
                break
        assert not left, f"{left} were never rolled: the game asks {self.asked}"

    def say(self, answer: Answer, dice: Dice = (), role: str | None = None) -> None:
        """Without a role, whoever can give this answer gives it."""
        prompts = self.prompts
        takers = (p for p in prompts if type(answer) in p.forms or any(o.answer == answer.bare() for o in p.options))
        self._apply(prompt_for(prompts, role or next(takers, prompts[0]).role, answer), answer)
        self.roll(*dice)

    def refuses(self, answer: Answer, why: str = "not one of the things", role: str | None = None) -> None:
        before = msgspec.json.encode(self.state), len(self.log)
        with pytest.raises(Refusal, match=why):
            self.say(answer, role=role)
        assert (msgspec.json.encode(self.state), len(self.log)) == before

    def _idle(self) -> None:
        assert self.asked[1] in ("turn", "claim"), f"the game asks {self.asked}"
        self.say(Pass() if self.asked[1] == "turn" else self.offered(Go)[0])

    def turn(self, letter: str) -> None:
        """Everyone passes until it is this actor's turn, in this round or the next."""
        last = self.world.round + 1
        while self.asked != (letter, "turn"):
            assert self.world.round <= last, f"{letter} gets no turn"
            self.say(Go(self.ids[letter])) if Go(self.ids[letter]) in self.offered(Go) else self._idle()

    def next_round(self, dice: Dice = ()) -> None:
        """Everyone passes until the round ends, or its end asks something. The dice are for that."""
        now = self.world.round
        while self.world.round == now and self.asked[1] in ("turn", "claim"):
            self._idle()
        self.roll(*dice)

    def do(self, letter: str, answer: Answer, dice: Dice = ()) -> None:
        self.turn(letter)
        self.say(answer, dice)

    def deed(self, talent: str, target: str | None = None, item: str | None = None, sacrifice: bool = False) -> Use:
        return Use(TalentUse(talent, self.ids[target] if target else None, item, sacrifice))

    def use(self, letter: str, talent: str, target: str | None = None, dice: Dice = (), **how: Any) -> None:
        self.do(letter, self.deed(talent, target, **how), dice)

    def strike(self, letter: str, target: str, dice: Dice, weapon: str | None = None) -> Resolved:
        """With the first thing that it carries, unless a weapon is named."""
        before = len(self.rolls)
        self.use(letter, "strike", target, dice, item=weapon or self[letter].gear[0].item)
        return self.rolls[before]

    def move(self, letter: str, x: int, y: int, gait: Gait = "stride", dice: Dice = ()) -> None:
        self.do(letter, Move(grid.at(x, y), gait), dice)

    def react(self, talent: str, dice: Dice = (), sacrifice: bool = False) -> None:
        wanted = (
            answer
            for answer in self.offered(React)
            if (answer.deed.talent, answer.deed.sacrifice) == (talent, sacrifice)
        )
        self.say(next(wanted), dice)

    def give(self, letter: str, state: Any, rounds: int = 0, amount: int = 1, dice: Dice = ()) -> None:
        """By the Delve Master's word, as are `lift` and `set`."""
        self.say(SetState(self.ids[letter], state, True, rounds, amount), dice)

    def lift(self, letter: str, state: Any) -> None:
        self.say(SetState(self.ids[letter], state, False))

    def set(self, letter: str, **numbers: Any) -> None:
        for number, value in numbers.items():
            self.say(Overrule(self.ids[letter], number, value))


def stage(drawing: str, content: Content = CONTENT, dark: bool = False, charted: bool = True, **cast: Any) -> Any:
    """The content with this drawing as the encounter `scene`, its Heroes' ids, and the square of each letter."""
    rows = [line.split() for line in drawing.strip().splitlines()]
    party, key, squares = [], {}, {}
    for y, row in enumerate(rows):
        for x, sign in enumerate(row):
            if sign in TERRAINS:
                continue
            who = cast.get(sign) or (hero(f"hero_{sign.lower()}") if sign.isupper() else creature(f"foe_{sign}"))
            if isinstance(who, Hazard):
                content, key[sign] = adding(who, to=content), Placing(hazard=who.id)
            elif sign in squares:
                row[x] = "."
            elif isinstance(who, Hero):
                party.append(f"{who.id}_{sign.lower()}" if who.id in party else who.id)
                alone = (
                    {}
                    if isinstance(who, Tester)
                    else {k: v for k, v in who.talents.items() if not content.talents[v].companion}
                )
                content = adding(replace(who, id=party[-1], talents=alone), to=content)
                squares[sign], row[x] = grid.at(x, y), "@"
            else:
                kind, side, hidden = who if isinstance(who, Placed) else Placed(who)
                if any(placing.creature == kind.id for placing in key.values()) and content.creatures[kind.id] != kind:
                    kind = replace(kind, id=f"{kind.id}_{sign.lower()}")
                content, squares[sign] = adding(kind, to=content), grid.at(x, y)
                key[sign] = Placing(creature=kind.id, side=side, hidden=hidden)
    fields = {"text": "", "dark": dark, "charted": charted, "map": "\n".join(map("".join, rows)), "key": {}}
    return adding(replace(_entry(Encounter, "scene", fields), key=key), to=content), party, squares


def scene(drawing: str, content: Content = CONTENT, begin: bool = True, salt: int = 1, **cast: Any) -> Fight:
    """Round one, with the adversaries to move. Heroes sit at p1, p2, ... in reading order, without companions.

    A letter may be a Hero, a creature, a `Placed` creature or a hazard. `dark` and `charted` are the encounter's.
    """
    content, party, squares = stage(drawing, content, **cast)
    fight = Fight(content)
    for role, answer in opening(content, party, "scene"):
        fight.say(answer, role=role)
    fight.roll(salt)
    standing = {actor.square: actor.id for actor in fight.world.present}
    fight.ids = {letter: standing[square] for letter, square in squares.items()}
    if begin:
        fight.say(Begin(), role=PARTY)
    return fight
