"""A table for rule tests, with its own small dungeon and scripted dice. It saves and loads after every answer.

A fight is drawn as places from the door inward, one band apart: "knight goblin | . | elf+strong" has the Knight
Next To a goblin, and Far From an Elf who has gained Strong.
"""

from typing import Any, TypeVar, get_args

import msgspec
import pytest
from msgspec.structs import replace

from delve.games.adventurers.combat.plans import Attack, HoldBack, KeepPlan, Order, SetMonsterBudget
from delve.games.adventurers.core import effects, intentions
from delve.games.adventurers.core.trait_tests import Boost, Keep
from delve.games.adventurers.expedition.dungeon import RollArea
from delve.games.adventurers.expedition.exploring import PushAhead
from delve.games.adventurers.game import Adventurers, GameState
from delve.games.adventurers.model.effect_types import HurtEffect
from delve.games.adventurers.model.entries import (
    Approach,
    Boss,
    Content,
    DungeonTable,
    Extent,
    MonsterKind,
    Place,
    Quest,
    Row,
    Setting,
    Theme,
    Trap,
    Treasure,
    Weapon,
    built_in,
)
from delve.games.adventurers.model.events import Tested
from delve.games.adventurers.model.view_types import AdventurersView
from delve.games.adventurers.model.world import Color, Narration, Size, World
from delve.games.adventurers.quick_start import opening
from delve.games.adventurers.referee.rulings import CallTest, Rout
from delve.kernel.events import Notice
from delve.kernel.game import prompt_for
from delve.kernel.prompts import Answer, Option, Prompt, Refusal, Rolled
from delve.kernel.seats import REFEREE, Seat

T = TypeVar("T")
PLAYER, GAMEMASTER = Seat(frozenset({"p1"})), Seat(frozenset({REFEREE}))
HURT = (HurtEffect(),)


def _entry(name: str, **fields: Any) -> dict[str, Any]:
    return {"id": name, "name": name.title(), "source": "house", "icon": "gems", **fields}


def monster(name: str, **changes: Any) -> MonsterKind:
    """Unless changed: Defense 7, Health 3, Move 3, Strike 4."""
    return MonsterKind(**_entry(name, text="", defense=7, health=3, move=3, attacks={"strike": 4}) | changes)


def trap(name: str, **fields: Any) -> Trap:
    return Trap(**_entry(name, text="Click.", success_text="Clear.", failure_text="Caught.", failure=HURT) | fields)


def treasure(name: str, **fields: Any) -> Treasure:
    return Treasure(**_entry(name, text="It gleams.", **fields))


def _by_id(*entries: Any) -> dict[str, Any]:
    return {entry.id: entry for entry in entries}


# The dungeon table, by the total of its two dice.
STAIRS, EMPTY, GREY, MONSTERS, GUARDED, HALL, CROSSING, HOARD, STORE, TRAPPED, CLUE = range(2, 13)
ROWS = (
    Row(rolls=(STAIRS,), label="Stairs", kind="stairs", safety="safe"),
    Row(rolls=(EMPTY,), label="Empty", kind="room", safety="dangerous", cost=1),
    Row(rolls=(GREY,), label="Grey", kind="room", safety="grey", holds=("monsters",)),
    Row(rolls=(MONSTERS,), label="Monsters", kind="room", safety="dangerous", holds=("monsters",), cost=2),
    Row(rolls=(GUARDED,), label="Guarded", kind="room", safety="dangerous", holds=("monsters", "treasure")),
    Row(rolls=(HALL,), label="Hall", kind="hall", safety="dangerous"),
    Row(rolls=(CROSSING,), label="Crossing", kind="intersection", safety="safe"),
    Row(rolls=(HOARD,), label="Hoard", kind="chamber", safety="dangerous", holds=("elite", "hoard")),
    Row(rolls=(STORE,), label="Store", kind="room", safety="safe", holds=("supplies", "treasure", "trap")),
    Row(rolls=(TRAPPED,), label="Trapped", kind="room", safety="dangerous", holds=("trap",)),
    Row(rolls=(CLUE,), label="Clue", kind="room", safety="safe", holds=("clue",)),
)
HOUSE = replace(
    built_in().house,
    lengths={"short": Extent(depths=2, areas=3), "evening": Extent(depths=3, areas=6)},
    push_ap=(1, 1, 1, 1, 2, 2),
    forcing={"corridor": 1, "secret_door": 2, "chamber": 3, "major_chamber": 5},
    move=(6, 8, 10), flee=8, tough=8, conjuring=(7, 9, 11), lights_out=2, ambush=2, alarm=20, door_hints=(),
    room_strength=100, guard_strength=100, boss_health=100,
)  # fmt: skip
CAVES = Theme(**_entry(
    "caves", table="caves", monsters=("goblin", "rat", "troll"), traps=("dart", "shrine"), doors=("a door", "an arch"),
    signs=("Chalk marks.",), places={where: (Place(name=where.title(), text="Bare."),) for where in get_args(Setting)},
))  # fmt: skip
QUEST = Quest(**_entry(
    "quest", theme="caves", boss="dragon", hook="Go.", prize="the crown", twist="", victory="Won.", defeat="Lost.",
))  # fmt: skip
CONTENT = replace(
    built_in(),
    monsters=_by_id(
        monster("goblin"),
        monster("orc"),
        monster("rat", rank="minion", health=1),
        monster("troll", rank="elite", defense=9, health=6),
        monster("archer", attacks={"shoot": 4}),
        monster("witch", attacks={"magic": 4}),
        monster("wolf", nature="hunter"),
    ),
    bosses=_by_id(Boss(**_entry(
        "dragon", text="", defense=8, health=6, attacks={"strike": 6}, lair="Den", lair_text="Hot.", guards=("goblin",),
        clues=("It has wings.", "Aim low.", "Duck left."),
    ))),
    traps=_by_id(
        trap("dart", victims="one", attack=4),
        trap("rope", victims="volunteer", approaches=(Approach(label="Shoot it", trait="shoot", difficulty=8),)),
        trap("shrine", victims="wonder", approaches=(Approach(label="Pray", trait="magic", difficulty=8),)),
    ),
    treasures=_by_id(treasure("gem", worth=10)),
    themes=_by_id(CAVES, replace(CAVES, id="keep", tower=True)),
    quests=_by_id(QUEST, replace(QUEST, id="tower", theme="keep")),
    tables=_by_id(DungeonTable(id="caves", name="Caves", source="house", rows=ROWS)),
    house_rules={"standard": HOUSE},
)  # fmt: skip


def adding(**kinds: Any) -> Content:
    """The kit's content with more entries, as in `adding(traps=pit)`."""
    return replace(CONTENT, **{kind: getattr(CONTENT, kind) | _by_id(entry) for kind, entry in kinds.items()})


class Table:
    def __init__(self, content: Content = CONTENT) -> None:
        self.game = Adventurers(content)
        self.state: GameState = self.game.start()
        self.log: list[Notice] = []

    @property
    def world(self) -> World:
        return self.state.world

    @property
    def pools(self) -> tuple[int, int]:
        return self.world.ap, self.world.hazard

    @property
    def prompts(self) -> list[Prompt]:
        return self.game.prompts(self.state)

    @property
    def asked(self) -> tuple[str, str]:
        """Who holds up play, and with what."""
        prompt = next(prompt for prompt in self.prompts if prompt.blocking)
        who = self.world.find(prompt.role)
        return who.name.lower() if who else prompt.role, prompt.kind

    @property
    def narration(self) -> Narration:
        return self.world.narrations[-1]

    @property
    def tests(self) -> list[Tested]:
        return self.told(Tested)

    @property
    def monsters(self) -> list[str]:
        return [monster.name.lower() for monster in self.world.area.monsters]

    def __getitem__(self, name: str) -> Any:
        (figure,) = [figure for figure in self._figures() if figure.name.lower() == name]
        return figure

    def _figures(self) -> list[Any]:
        return [*self.world.party, *(self.world.area.monsters if self.world.here else ())]

    def role(self, name: str) -> str:
        return next((who.id for who in self.world.party if who.name.lower() == name), name)

    def view(self, seat: Seat = PLAYER) -> AdventurersView:
        return self.game.view(self.state, seat)

    def told(self, kind: type[T]) -> list[T]:
        return [notice.event for notice in self.log if isinstance(notice.event, kind)]

    def options(self, name: str, kind: type[Answer]) -> list[Option]:
        prompts = [prompt for prompt in self.prompts if prompt.role == self.role(name)]
        return [option for prompt in prompts for option in prompt.options if isinstance(option.answer, kind)]

    def offered(self, name: str, kind: type[T]) -> list[T]:
        options = self.options(name, Answer)
        return [option.answer for option in options if isinstance(option.answer, kind) and not option.barred]

    def _apply(self, prompt: Prompt, answer: Answer) -> None:
        self.log += self.game.apply(self.state, prompt, answer)
        loaded = msgspec.json.decode(msgspec.json.encode(self.state), type=GameState)
        assert loaded == self.state
        self.state = loaded

    def say(self, name: str, answer: Answer) -> None:
        self._apply(prompt_for(self.prompts, self.role(name), answer), answer)

    def refuses(self, name: str, answer: Answer, why: str = "not one of the things") -> None:
        before = msgspec.json.encode(self.state)
        with pytest.raises(Refusal, match=why):
            self.say(name, answer)
        assert msgspec.json.encode(self.state) == before

    def roll(self, *faces: int) -> None:
        self._apply(self.prompts[0], Rolled(faces))

    def keep(self, color: Color = "white", using: Any = None) -> Tested:
        who = self.asked[0]
        if using:
            self.say(who, Boost(using))
        self.say(who, Keep(color))
        return self.tests[-1]

    def test(self, die: int, using: Any = None) -> Tested:
        """Both dice show the same, and the white one is kept."""
        self.roll(die, die)
        return self.keep(using=using)

    def call(self, name: str, trait: Any, difficulty: int) -> None:
        self.say(REFEREE, CallTest(self.role(name), trait, difficulty))

    def attacks(self, name: str, by: Weapon, target: str, reach: bool = False) -> list[Option]:
        wanted = (self[target].id, by, reach)
        options = self.options(name, Attack)
        return [o for o in options if isinstance(a := o.answer, Attack) and (a.target, a.by, a.reach) == wanted]

    def plan(self, name: str, by: Weapon, target: str, reach: bool = False) -> None:
        (option,) = self.attacks(name, by, target, reach)
        self.say(name, option.answer)

    def go(self, idle: bool = False, budget: int = 0) -> None:
        """Start the steps. Whoever has no plan holds back, and `idle` monsters do nothing at all."""
        for role in [prompt.role for prompt in self.prompts if prompt.kind == "plan"]:
            self.say(role, HoldBack())
        for foe in self.world.area.monsters if idle else ():
            self.say("monsters", Order(foe.id, "wait"))
        self.say("monsters", SetMonsterBudget(budget))
        for role in [prompt.role for prompt in self.prompts if prompt.kind == "review"]:
            self.say(role, KeepPlan())

    def strike(self, name: str, target: str, die: int, using: Any = None) -> Tested:
        """A whole turn in which nothing happens but this Strike."""
        self.plan(name, "strike", target)
        self.go(idle=True)
        return self.test(die, using)

    def suffer(self, using: Any = None, budget: int = 0) -> Tested:
        """A whole turn in which the one monster rolls a 6, and its victim a 1."""
        self.go(budget=budget)
        self.roll(6)
        return self.test(1, using)

    def rout(self) -> None:
        """End the fight by the gamemaster's word."""
        for foe in self.world.area.monsters:
            self.say(REFEREE, Rout(foe.id))

    def push(self, total: int | None = None) -> None:
        """Push ahead by the newest way on. The dungeon table, if it is rolled, shows `total`."""
        self.say("party", self.offered("party", PushAhead)[0])
        if total:
            self.say("dungeon", RollArea())
            self.roll(total // 2, total - total // 2)

    def push_until(self, setting: str) -> None:
        """Walk through empty rooms, by the deepest way, to the "down" stairs, "landing", "threshold" or "lair"."""
        while self.world.area.setting != setting:
            self.push()
            if self.asked == ("dungeon", "next_area"):
                self.say("dungeon", RollArea())
                self.roll(1, EMPTY - 1)

    def set_pools(self, ap: int, hazard: int) -> None:
        self.world.ap, self.world.hazard = ap, hazard


def delve(party: str, content: Content = CONTENT, quest: str = "quest", salt: int = 1) -> Table:
    """A party at the entry."""
    table = Table(content)
    members = [member.split("+") for member in party.split()]
    for role, answer in opening(content, [profile for profile, *_ in members], quest=quest):
        table.say(role, answer)
    for who, (_, *gained) in zip(table.world.party, members, strict=True):
        who.specials += gained  # type: ignore[arg-type]
    table.roll(salt)
    return table


def room(party: str, ap: int = 5, hazard: int = 5, size: Size = "large", content: Content = CONTENT) -> Table:
    """A party in an empty, dangerous room next to the entry."""
    table = delve(party, content)
    table.push(EMPTY)
    table.world.area.size = size
    table.set_pools(ap, hazard)
    table.log.clear()
    return table


def fight(drawing: str, ap: int = 5, hazard: int = 5, content: Content = CONTENT, **changes: Any) -> Table:
    """The first turn's plans, in a room of four places. `goblin={"health": 1}` changes that monster."""
    placed = [(word, place) for place, cell in enumerate(drawing.split("|")) for word in cell.split() if word != "."]
    foes = [word for word, _ in placed if word in content.monsters]
    table = room(" ".join(word for word, _ in placed if word not in foes), ap, hazard, content=content)
    play = table.game.play(table.state)
    effects.spawn(play, [replace(content.monsters[foe], **changes.get(foe, {})) for foe in foes])
    play.run_until_prompt()
    table.log += play.notices
    for word, place in placed:
        table[word.split("+")[0]].place = place
    # The monsters declared their intentions before anybody stood where the drawing has them.
    for foe in table.world.area.monsters:
        foe.heavy = None
        foe.uses.pop("heavy blow", None)
    play = table.game.play(table.state)
    intentions.declare(play)
    table.log += play.notices
    return table
