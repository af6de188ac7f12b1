"""Makes up an adventure for a party: to its size and level, and around its Heroes' goals and bonds."""

from collections.abc import Iterator
from random import Random
from string import ascii_lowercase, digits
from typing import Any

import msgspec
from msgspec.structs import replace

from delve.games.multiverse.campaign import charting
from delve.games.multiverse.campaign.entries import (
    LEVERS,
    Adventure,
    Approach,
    Band,
    Clock,
    Clue,
    Contest,
    Ending,
    Lever,
    Obstacle,
    Person,
    Place,
    Region,
    Scene,
    Settlement,
    Site,
    Story,
    Upshot,
    Way,
)
from delve.games.multiverse.campaign.motifs import Motif, Plot, Setting
from delve.games.multiverse.contents import Content
from delve.games.multiverse.entries import SQUARES, Creature, Placing
from delve.games.multiverse.hero_entries import Hero
from delve.kernel.words import midsentence, sentence

LIGHT, GUARD, BOSS = 0.5, 0.7, 1.12
"""Shares of a hard fight's budget."""
MOST_FOES = 9


def adventure(content: Content, luck: Random, party: list[Hero], finished: list[str]) -> Adventure:
    return _Teller(content, luck, party, finished).tell()


def _filled(value: Any, names: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: _filled(one, names) for key, one in value.items()}
    if isinstance(value, list | tuple):
        return [_filled(one, names) for one in value]
    if isinstance(value, str) and "{" in value:
        for key, name in names.items():
            value = value.replace(f"{{{key}}}", name)
        return ". ".join(sentence(part) for part in value.split(". "))
    return value


class _Teller:
    def __init__(self, content: Content, luck: Random, party: list[Hero], finished: list[str]) -> None:
        self.content, self.luck, self.party = content, luck, party
        self.level = max((hero.level for hero in party), default=1)
        self.budget = max(len(party), 1) * (2 + self.level)
        self.enemy, self.leader = self._enemy(finished)
        self.pool = [self.enemy, *(motif for motif in content.motifs.values() if not motif.leaders)]
        self.plot: Plot = self._plot(finished)
        self.town, self.lair = self.one("towns"), self.one("lairs")
        self.patron: Person = self._patron()
        self.villain = self.one("villains")
        self.bands: dict[str, Band] = {}

    def some(self, kind: str, count: int) -> list[Any]:
        """The enemy's own come first."""
        own = getattr(self.enemy, kind)
        common = [one for motif in self.pool[1:] for one in getattr(motif, kind)]
        return [*self.luck.sample(own, len(own)), *self.luck.sample(common, len(common))][:count]

    def one(self, kind: str) -> Any:
        return self.some(kind, 1)[0]

    def _enemy(self, finished: list[str]) -> tuple[Motif, Creature]:
        """One whose leader suits the party, and that it has not just beaten."""
        wanted = min(self.level + 1, self.budget * BOSS / 2 * 0.8)
        pairs = [
            (motif, self.content.creatures[leader])
            for motif in self.content.motifs.values()
            for leader in motif.leaders
        ]

        def unsuited(pair: tuple[Motif, Creature]) -> float:
            stale = any(one.startswith(f"told_{pair[0].id}_") for one in finished[-3:])
            return max(abs(pair[1].level - wanted), 1) + stale + self.luck.random() * 0.9

        return min(pairs, key=unsuited)

    def _plot(self, finished: list[str]) -> Plot:
        goals = {hero.goal for hero in self.party}
        plots: list[Plot] = self.some("plots", 100)
        self.luck.shuffle(plots)
        return min(
            plots,
            key=lambda plot: (any(one.endswith(f"_{plot.goal}") for one in finished[-2:]), plot.goal not in goals),
        )

    def _patron(self) -> Person:
        bonds = {hero.bond for hero in self.party}
        patrons: list[Person] = self.some("patrons", 100)
        return min(patrons, key=lambda person: person.bond not in bonds)

    def foes(self, share: float, leader: Creature | None = None) -> tuple[Placing, ...]:
        chosen, left = [leader] if leader else [], self.budget * share - (leader.points if leader else 0)
        kinds = [self.content.creatures[foe] for foe in self.enemy.foes]
        while len(chosen) < MOST_FOES and (
            able := [one for one in kinds if one.points <= left + 0.5 and one.level <= self.level + 1]
        ):
            chosen.append(self.luck.choices(able, [1 / (1 + abs(one.level - self.level + 1)) ** 2 for one in able])[0])
            left -= chosen[-1].points
        return tuple(Placing(creature=one.id) for one in chosen or [min(kinds, key=lambda one: one.level)])

    def harder(self, obstacle: Obstacle, **changes: Any) -> Obstacle:
        return replace(obstacle, mark=obstacle.mark + self.level // 2, **changes)

    def treasure(self, most: int) -> tuple[str, ...]:
        rare = [item.id for item in self.content.items.values() if item.rare and most // 3 <= item.price <= most]
        return (self.luck.choice(rare),) if rare else ()

    def goal(self, id: str) -> str | None:
        return id if id in self.content.goals else None

    def tell(self) -> Adventure:
        luck, plot, overland = self.luck, self.plot, self.luck.random() < 0.6
        wants, hates = luck.sample(LEVERS, 2)
        self._muster(wants, hates)
        clues = {
            "whereabouts": Clue(text="{foes} come and go from {lair}, to the east."),
            "weakness": Clue(text=self.one("weaknesses")),
            "temper": Clue(
                text=f"{{villain}} can be reached by an appeal to {wants}, and has no patience with {hates}."
            ),
            "lie": Clue(text=self.one("lies"), false=True),
            "slander": Clue(
                text=f"{{villain}} can be reached by an appeal to {hates}, and has no patience with {wants}.",
                false=True,
            ),
        }
        way_there = self._region() if overland else self._road()
        scenes: dict[str, Scene] = {
            "town": self._town(next(iter(way_there))),
            **way_there,
            "lair": self._lair(list(way_there)[-1]),
        }
        told = Adventure(
            id=f"told_{self.enemy.id}_{plot.goal}",
            name=plot.name,
            source="house",
            icon=self.lair.icon,
            text=plot.hook,
            notes=f"{{villain}} ({self.leader.name}) and the prize are in the deepest room of {{lair}}.",
            level=self.level,
            start="town",
            scenes=scenes,
            bands=self.bands,
            clues=clues,
            clocks={
                "deadline": Clock(
                    name=plot.clock, segments=12 if overland else 6, hours=24, full=Upshot(end="too_late")
                )
            },
            endings={
                "won": Ending(name="Back to {town}", text=plot.won, outcome="victory"),
                "too_late": Ending(name="Too late", text=plot.too_late, outcome="defeat"),
            },
        )
        names = {
            "villain": self.villain,
            "foes": self.enemy.name,
            "lair": self.lair.name,
            "town": self.town.name,
            "patron": self.patron.name,
        }
        return msgspec.convert(
            _filled(msgspec.to_builtins(told), {key: midsentence(name) for key, name in names.items()}), Adventure
        )

    def _muster(self, wants: Lever, hates: Lever) -> None:
        yielded = Upshot(text="{villain} spits, and calls the others off.", goal=self.goal("mercy"))
        parley = Contest(
            stakes="{villain} gives it all up, or the fight is on.",
            mark=14 + self.leader.level,
            resolve=6,
            wants=wants,
            hates=hates,
            won=yielded,
        )
        self.bands = {
            "patrol": Band(name="A patrol", text="{foes} are abroad, and they have seen you.", foes=self.foes(LIGHT)),
            "ambush": Band(
                name="The decoy",
                text="The camp is a decoy, and {foes} are lying in the grass around it.",
                foes=self.foes(GUARD),
                style="ruin",
            ),
            "guards": Band(name="The outer guard", text="They were told that nobody would come."),
            "idlers": Band(name="Off duty", text="Dice and bowls go flying."),
            "villain": Band(
                name="{villain}",
                text="{villain} has been expecting somebody, though perhaps not you.",
                parley=parley if self.leader.humanoid else None,
                won=Upshot(text="{foes} have nobody left to follow.", goal=self.goal("glory"), silver=8 * self.level),
            ),
        }

    def _town(self, onward: str) -> Settlement:
        luck, items = self.luck, self.content.items.values()
        common = [item.id for item in items if item.price and not item.rare]
        rare = [
            item.id
            for item in items
            if item.rare and 0 < item.price <= 60 * self.level and (item.talent or item.bonuses)
        ]
        market = {
            *luck.sample(common, len(common) // 2),
            *luck.sample(rare, min(3, len(rare))),
            *["healing_draught"] * ("healing_draught" in common),
        }
        usual = [id for id, one in self.content.activities.items() if one.do]
        others = [id for id, one in self.content.activities.items() if not one.do]
        wants, hates = luck.sample(LEVERS, 2)
        advance = Contest(
            label="Ask for something in advance",
            stakes="Win, and you are fitted out. Lose, and you have wasted the morning.",
            mark=12 + self.level // 2,
            wants=wants,
            hates=hates,
            lost=Upshot(hours=3),
            won=Upshot(text="{patron} sighs, and unlocks a drawer.", silver=10 * self.level, items=self.treasure(60)),
        )
        favor = Way(
            label="Speak as one of their own",
            needs=(f"bond_{self.patron.bond}",),
            upshot=Upshot(text="Then you had better have what I did not tell the others.", learn=1),
        )
        return Settlement(
            name=self.town.name,
            icon=self.town.icon,
            text=self.town.text,
            activities=(*usual, *luck.sample(others, min(2, len(others)))),
            market=tuple(item.id for item in items if item.id in market),
            healer=luck.choice((None, 4, 6)),
            mark=12 + self.level // 2,
            rumors=("whereabouts", "temper", "weakness", *luck.sample(("lie", "slander"), 2)),
            people=(
                replace(self.patron, contest=advance, talk=(*self.patron.talk, *[favor] * bool(self.patron.bond))),
            ),
            ways=(Way(label="Set out", icon="boot-prints", upshot=Upshot(go=onward)),),
        )

    def _region(self) -> dict[str, Scene]:
        landmarks, trails = self.some("landmarks", 3), self.some("trails", 2)
        places = dict(zip("ABC", (replace(one, needs=("villain",)) for one in landmarks), strict=False))
        places |= {
            "T": Place(name=self.town.name, icon=self.town.icon, terrain="="),
            "F": Place(name="The rumored camp", icon="campfire", needs=("lie",), arrive=Upshot(fight="ambush")),
            "L": Place(name=self.lair.name, icon=self.lair.icon, terrain="^", needs=("whereabouts",)),
        }
        ways = (
            Way(label="Go in", icon=self.lair.icon, at="L", upshot=Upshot(go="lair")),
            Way(label="Go back into {town}", icon=self.town.icon, at="T", back=True, upshot=Upshot(go="town")),
        )
        road: Setting = self.one("roads")
        return {
            "wilds": Region(
                name=road.name,
                icon=road.icon,
                text=f"{road.text} The trouble comes from the east.",
                start="T",
                places=places,
                ways=ways,
                map=charting.country(self.luck, f"TF{'ABC'[: len(landmarks)]}L"),
                wandering=("patrol",),
                rumors=("whereabouts", "weakness"),
                obstacles=tuple(
                    self.harder(one, at=letter)
                    for one, letter in zip(trails, "LA"[: 1 + bool(landmarks)], strict=False)
                ),
            )
        }

    def _road(self) -> dict[str, Scene]:
        stretches = list(zip(self.some("roads", 2), self.some("trails", 2), strict=False))
        scenes: dict[str, Scene] = {}
        for number, (road, trail) in enumerate(stretches):
            onward, passed = f"road_{number + 1}" if number + 1 < len(stretches) else "lair", (f"passed_{number}",)
            ways = [Way(label="Press on", icon="boot-prints", needs=passed, upshot=Upshot(hours=6, go=onward))]
            if not number:
                ways += (
                    Way(
                        label="Cut across to where they are said to be",
                        needs=(*passed, "whereabouts"),
                        upshot=Upshot(hours=4, go="lair"),
                    ),
                    Way(
                        label="Cut across to the camp that you heard of",
                        needs=(*passed, "lie"),
                        upshot=Upshot(hours=4, fight="ambush"),
                    ),
                    Way(label="Go back to {town}", back=True, upshot=Upshot(hours=3, go="town")),
                )
            scenes[f"road_{number}"] = Story(
                name=road.name,
                icon=road.icon,
                text=road.text,
                wandering=("patrol",),
                rumors=("whereabouts", "weakness"),
                obstacles=(self.harder(trail, always=Upshot(flags=passed)),),
                ways=tuple(ways),
            )
        return scenes

    def _lair(self, outside: str) -> Site:
        luck, enemy = self.luck, self.enemy
        cells, rooms, passages, (door, closet) = charting.lair(luck, enemy.style, luck.choice((4, 5, 5)))
        key: dict[str, Placing] = {}
        signs = iter(ascii_lowercase + digits)

        def put(cell: charting.Cell, what: Placing | str) -> None:
            if isinstance(what, Placing):
                sign = next((sign for sign, one in key.items() if one == what), None) or next(signs)
                key[sign], what = what, sign
            cells[cell[1]][cell[0]] = what

        def spare(room: list[charting.Cell]) -> charting.Cell:
            return room.pop(luck.randrange(len(room)))

        entrance = next(y for y, row in enumerate(cells) if row[0] != "#")
        for cell in ((2, entrance), (2, entrance + 1), (1, entrance), (1, entrance + 1)):
            put(cell, "@")
        rooms[0][:] = [(x, y) for x, y in rooms[0] if x > 4]
        for letter, room in (("P", rooms[-1]), ("W", rooms[0]), ("O", rooms[-3]), ("C", rooms[-2])):
            put(spare(room), letter)
        put(door, Placing(secret_door=12 + self.level // 2))
        put(closet, "H")
        for band, room, foes in (
            ("guards", rooms[1], self.foes(GUARD)),
            ("idlers", rooms[-2], self.foes(LIGHT)),
            ("villain", rooms[-1], self.foes(BOSS, self.leader)),
        ):
            for foe in foes:
                small = SQUARES[self.content.creatures[foe.creature or ""].size] == 1
                put(spare(room), replace(foe, band=band, hidden=band == "idlers" and small and luck.random() < 0.3))
        for cell, hazard in zip(luck.sample(passages, 2), luck.choices(enemy.hazards or [""], k=2), strict=True):
            put(cell, Placing(hazard=hazard) if hazard else ".")
        prize = self.harder(
            self.plot.prize,
            at="P",
            always=Upshot(
                goal=self.plot.goal, silver=20 * self.level, items=self.treasure(70 + 70 * self.level), end="won"
            ),
        )
        return Site(
            name=self.lair.name,
            icon=self.lair.icon,
            text=self.lair.text,
            dark=enemy.dark,
            map="\n".join(map("".join, cells)),
            key=key,
            rumors=("temper", "weakness"),
            ways=(*self._finds(), Way(label="Leave {lair}", icon="exit-door", back=True, upshot=Upshot(go=outside))),
            obstacles=(
                prize,
                self.harder(self._trick()),
                *(self.harder(one, at="O") for one in self.some("obstacles", 1)),
            ),
        )

    def _finds(self) -> Iterator[Way]:
        hoard = Upshot(
            text="{villain} was keeping this from the others.",
            silver=15 * self.level,
            items=self.treasure(50 + 40 * self.level),
            goal=self.goal("riches"),
        )
        yield Way(label="Empty the strongbox", icon="locked-chest", at="H", upshot=hoard)
        captive = Upshot(
            text="The prisoner whispers what there is to know, and runs for daylight.",
            learn=1,
            goal=self.goal("rescue"),
        )
        yield Way(label="Cut a prisoner loose", icon="prisoner", at="C", upshot=captive)

    def _trick(self) -> Obstacle:
        return Obstacle(
            name="What you heard about them",
            icon="light-bulb",
            text="It is all just as you were told, and the outer guard is behind the next door.",
            at="W",
            needs=("weakness",),
            unless=("guards",),
            approaches=(
                Approach(label="Try it, quietly", attribute="agility"),
                Approach(label="Try it, at the right moment", attribute="awareness"),
            ),
            success=Upshot(text="The outer guard is soon somewhere else.", calm=("guards",), goal=self.goal("lore")),
            failure=Upshot(text="It fetches them, at any rate.", fight="guards"),
        )
