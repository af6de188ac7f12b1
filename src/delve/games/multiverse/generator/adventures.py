"""This module makes up an adventure for a party: a town, a journey, a lair and the way home, with one twist.

1. `Pieces` draws the enemy, plot, layout, twist, journey, town and patron from the motifs.
2. `_AdventureWriter.tell` writes the bands, the clues and the scenes. `stocking.floors` fills the lair, on maps from
   `maps`.
3. `_AdventureWriter._twisted` adds the twist to its scene.
4. `with_names` replaces placeholders such as `{villain}` with names.

Each true rumor has a false twin, which is worded alike, is heard in the same place in the order, and opens the same.
"""

from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from delve.games.multiverse.entries.adventures import (
    LEVERS,
    Adventure,
    Approach,
    Band,
    Clock,
    Clue,
    Consequence,
    Contest,
    Ending,
    Obstacle,
    Place,
    Region,
    Scene,
    Settlement,
    Story,
    Way,
)
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.heroes import Hero
from delve.games.multiverse.entries.motifs import Setting
from delve.games.multiverse.entries.objectives import EscapeObjective, HoldObjective
from delve.games.multiverse.generator import maps, place_looks, stocking
from delve.games.multiverse.generator.pieces import SETBACK, Pieces
from delve.kernel.english import midsentence, sentence

DAYS = {"country": 10, "long road": 4, "short road": 3}
"""The party has this many days before it is too late, for each kind of journey."""
_BREAKOUT = EscapeObjective(
    name="Break through to open country", radius=2, won="They follow for a while, and then remember their supper."
)
_LAST_STAND = HoldObjective(
    name="Hold your ground until the watch rides out",
    rounds=5,
    radius=2,
    won="Horns, and torches on the road from {town}. {villain} is still looking at them when the rope comes down.",
    lost="You are pushed off the road and into the briars, with the whole pack of them between you and {town}.",
)
_HELP: dict[str | None, dict[str, Any]] = {
    "whereabouts": {"clues": ("whereabouts",)},
    "doors": {"uncover": True},
    "time": {"tick": {"deadline": -1}},
    None: {},
}


def adventure(content: Content, rng: Random, party: list[Hero], finished: list[str]) -> Adventure:
    cast = Pieces(content, rng, party, finished)
    names = {
        "villain": cast.villain,
        "foes": cast.enemy.name,
        "lair": cast.lair.name,
        "town": cast.town.name,
        "patron": cast.patron.name,
    }
    return msgspec.convert(with_names(msgspec.to_builtins(_AdventureWriter(cast).tell()), names), Adventure)


def with_names(value: Any, names: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: with_names(item, names) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [with_names(item, names) for item in value]
    if isinstance(value, str) and "{" in value:
        for key, name in names.items():
            value = value.replace(f"{{{key}}}", midsentence(name))
        return ". ".join(sentence(part) for part in value.split(". "))
    return value


class _AdventureWriter:
    def __init__(self, cast: Pieces) -> None:
        self.cast, self.rng = cast, cast.rng
        self.rooms = [room for floor in cast.layout.floors for room in floor.rooms]
        self.leads: dict[str, Setting] = dict(
            zip(("whereabouts", "false_whereabouts"), (cast.lair, *cast.false_lairs), strict=False)
        )
        self.tricks: dict[str, str] = dict(
            zip(("weakness", "false_weakness"), cast.some("weaknesses", 2), strict=False)
        )
        self.wants, self.hates = cast.rng.sample(LEVERS, 2)
        self.first_band = next((room for room in self.rooms if room not in ("empty", "villain")), None)

    def tell(self) -> Adventure:
        cast, plot, bands = self.cast, self.cast.plot, self._bands()
        clues, journey = self._clues(), self._country() if cast.journey == "country" else self._road()
        homeward = "villain" not in self.rooms or cast.twist.where == "homeward"
        reward = Consequence(goal=plot.goal, silver=20 * cast.level, items=cast.treasure(70 + 70 * cast.level))
        reward = replace(reward, flags=("prize",), go="homeward") if homeward else replace(reward, end="won")
        prize = cast.harder(
            plot.prize, always=reward, needs=("villain",) if plot.showdown and "villain" in self.rooms else ()
        )
        scenes: dict[str, Scene] = {
            "town": self._town(next(iter(journey)), tuple(clues)),
            **journey,
            "outside": self._outside(next(iter(journey))),
            **stocking.floors(cast, bands, prize, tuple(clues)),
            **({"homeward": self._homeward()} if homeward else {}),
        }
        where = stocking.scene_of(0) if cast.twist.where == "lair" else cast.twist.where
        scenes[where] = self._twisted(scenes[where])
        villain = "is with it" if "villain" in self.rooms else "is out, and will meet the party on its way home"
        deadline = Clock(
            name=plot.clock, segments=DAYS[cast.journey], hours=24, unless=("prize",) if homeward else (),
            full=Consequence(end="too_late"),
        )  # fmt: skip
        return Adventure(
            id="_".join(("told", *cast.marks)),
            name=plot.name,
            source="house",
            icon=cast.enemy.icon,
            text=plot.hook,
            notes=f"The prize is in the last room of {{lair}}. {{villain}} ({cast.leader.name}) {villain}.",
            level=cast.level,
            start="town",
            scenes=scenes,
            bands={
                id: self._voiced(id, replace(band, foes=()) if id in self.rooms else band) for id, band in bands.items()
            },
            clues=clues,
            clocks={"deadline": deadline},
            endings={
                "won": Ending(name="Back to {town}", text=plot.won, outcome="victory"),
                "too_late": Ending(name="Too late", text=plot.too_late, outcome="defeat"),
            },
        )

    def _voiced(self, id: str, band: Band) -> Band:
        """Give one of the enemy's bands its voice. A twist's band may be anybody's."""
        enemy = self.cast.enemy
        voice = (enemy.leader_voice if id == "villain" else None) or enemy.voice
        return band if id == "twist" else replace(band, voice=self.cast.voice(voice))

    def _clues(self) -> dict[str, Clue]:
        leads = {id: f"{{foes}} come and go from {midsentence(setting.name)}." for id, setting in self.leads.items()}
        temper = "{{villain}} can be reached by an appeal to {}, and has no patience with {}."
        tempers = {
            "temper": temper.format(self.wants, self.hates),
            "false_temper": temper.format(self.hates, self.wants),
        }
        others = [self.tricks] if self.first_band else []
        if self.cast.leader.humanoid:
            others.append(tempers)
        texts = (pair for twins in (leads, *self.rng.sample(others, len(others))) for pair in twins.items())
        return {id: Clue(text=text, false=id.startswith("false")) for id, text in texts}

    def _bands(self) -> dict[str, Band]:
        cast = self.cast
        parley = Contest(
            stakes="{villain} gives it all up, or the fight is on.",
            mark=14 + cast.leader.level,
            resolve=6,
            wants=self.wants,
            hates=self.hates,
            won=Consequence(text="{villain} spits, and calls the others off.", goal=cast.goal("mercy")),
        )
        found = "has been expecting somebody, though perhaps not you" if "villain" in self.rooms else "wants it back"
        bands = {duty: cast.band(cast.post(duty)) for duty in self.rooms if duty not in ("empty", "villain")}
        decoy = Band(
            name="The wrong place",
            text=cast.one("lies"),
            foes=cast.foes("idlers"),
            style=cast.enemy.style,
            objective=_BREAKOUT,
            won=Consequence(text="Their tracks show where they came from.", clues=("whereabouts",)),
        )
        return {
            "patrol": Band(
                name="A patrol", text="{foes} are abroad, and they have seen you.", foes=cast.foes("lurkers")
            ),
            "decoy": decoy,
            **bands,
            **({"twist": cast.band(cast.twist.band)} if cast.twist.band else {}),
            "villain": Band(
                name="{villain}",
                leader="{villain}",
                text=f"{{villain}} {found}.",
                foes=cast.foes("villain"),
                objective=cast.plot.objective if "villain" in self.rooms else _LAST_STAND,
                failed=SETBACK,
                parley=parley if cast.leader.humanoid else None,
                won=Consequence(
                    text="{foes} have nobody left to follow.", goal=cast.goal("glory"), silver=8 * cast.level
                ),
            ),
        }

    def _twisted(self, scene: Scene) -> Scene:
        cast, twist = self.cast, self.cast.twist
        guards = (self.first_band,) if self.first_band else ()
        boon = {"calm": guards} if twist.helps == "guards" else _HELP[twist.helps]
        at = stocking.TWIST if twist.where == "lair" else ""
        fight, met = "twist" if twist.band else None, ("twist_met",)

        def helped(upshot: Consequence) -> Consequence:
            return replace(cast.richer(upshot), flags=met, **boon)

        def hindered(upshot: Consequence) -> Consequence:
            return replace(upshot, flags=met, fight=fight or upshot.fight)

        if obstacle := twist.obstacle:
            obstacle = cast.harder(
                obstacle, at=at, success=helped(obstacle.success), failure=hindered(obstacle.failure)
            )
            scene = replace(scene, obstacles=(*scene.obstacles, obstacle))
        if who := twist.person:
            talk = who.contest
            talk = talk and replace(
                talk, mark=talk.mark + cast.level // 2, won=helped(talk.won), lost=hindered(talk.lost)
            )
            scene = replace(
                scene, people=(*scene.people, replace(who, at=at, contest=talk, unless=met if talk else ()))
            )
        unavoidable = twist.where == "homeward" or (twist.where == "outside" and twist.obstacle and twist.band)
        if unavoidable and (twist.obstacle or (twist.person and twist.person.contest)):
            ways = tuple(way if way.back else replace(way, needs=(*way.needs, *met)) for way in scene.ways)
            later = (replace(hurdle, needs=met) if "villain" in hurdle.unless else hurdle for hurdle in scene.obstacles)
            scene = replace(scene, ways=ways, obstacles=tuple(later))
        return scene

    def _town(self, onward: str, rumors: tuple[str, ...]) -> Settlement:
        cast, rng, content = self.cast, self.rng, self.cast.content
        items = [item for item in content.items.values() if item.price]
        common = [item.id for item in items if not item.rare]
        rare = [
            item.id for item in items if item.rare and item.price <= 60 * cast.level and (item.talent or item.bonuses)
        ]
        market = {*rng.sample(common, len(common) // 2), *rng.sample(rare, min(3, len(rare))), "healing_draught"}
        usual = [id for id, activity in content.activities.items() if activity.do]
        others = [id for id, activity in content.activities.items() if not activity.do]
        wants, hates = rng.sample(LEVERS, 2)
        advance = Contest(
            label="Ask for something in advance",
            stakes="Win, and you are fitted out. Lose, and you have wasted the morning.",
            mark=12 + cast.level // 2,
            wants=wants,
            hates=hates,
            lost=Consequence(text="You will be paid afterward, like anybody else.", hours=3),
            won=Consequence(
                text="{patron} sighs, and unlocks a drawer.", silver=10 * cast.level, items=cast.treasure(60)
            ),
        )
        favor = Way(
            label="Speak as one of their own",
            needs=(f"bond_{cast.patron.bond}",),
            upshot=Consequence(text="Then you had better have what I did not tell the others.", learn=1),
        )
        patron = replace(
            cast.patron, contest=advance, talk=(*cast.patron.talk, favor) if cast.patron.bond else cast.patron.talk
        )
        return Settlement(
            name=cast.town.name,
            icon=cast.town.icon,
            text=cast.town.text,
            look=cast.town.look,
            activities=(*usual, *rng.sample(others, min(2, len(others)))),
            market=tuple(item.id for item in items if item.id in market),
            healer=rng.choice((None, 4, 6)),
            mark=12 + cast.level // 2,
            rumors=rumors,
            people=(patron,),
            ways=(Way(label="Set out", icon="boot-prints", upshot=Consequence(go=onward)),),
        )

    def _country(self) -> dict[str, Scene]:
        cast, road = self.cast, self.cast.one("roads")
        landmarks = (replace(piece, needs=("villain",)) for piece in cast.some("landmarks", 3))
        places = {"T": Place(name=cast.town.name, icon=cast.town.icon, terrain="=")}
        places |= dict(zip("ABC", landmarks, strict=False))
        obstacles = [
            cast.harder(piece, at=at) for piece, at in zip(cast.some("trails", 2), list(places)[1:], strict=False)
        ]
        for (clue, lead), letter in zip(self.leads.items(), "LF", strict=False):
            arrive = Consequence(go="outside") if letter == "L" else Consequence(fight="decoy")
            places[letter] = Place(name=lead.name, icon=lead.icon, terrain="^", needs=(clue,), arrive=arrive)
        ways = (
            Way(label="Go up to it", icon=cast.lair.icon, at="L", upshot=Consequence(go="outside")),
            Way(label="Go back into {town}", icon=cast.town.icon, at="T", back=True, upshot=Consequence(go="town")),
        )
        drawn = maps.country(self.rng, "".join(places) + ("" if "F" in places else "^"))
        text = f"{road.text} The trouble comes from the east."
        return {
            "wilds": Region(
                name=road.name, icon=road.icon, text=text, map=drawn, start="T", places=places, ways=ways,
                wandering=("patrol",), rumors=("whereabouts",), obstacles=tuple(obstacles), look=road.look,
            )
        }  # fmt: skip

    def _road(self) -> dict[str, Scene]:
        """Return the road's scenes. A lead cuts across from the first. Without one, the party follows the tracks all
        the way.
        """
        cast, count = self.cast, 1 + (self.cast.journey == "long road")
        roads, trails, scenes = cast.some("roads", count), cast.some("trails", count), dict[str, Scene]()
        for number, road in enumerate(roads):
            onward = f"road_{number + 1}" if number + 1 < len(roads) else "outside"
            trail = trails[number : number + 1]
            passed = (f"passed_{number}",) * len(trail)
            slow = Consequence(text="They double back often, and so must you.", hours=10, go=onward)
            ways = [Way(label="Follow the tracks", icon="boot-prints", needs=passed, upshot=slow)]
            for clue, lead in self.leads.items() if not number else ():
                upshot = (
                    Consequence(hours=4, go="outside") if lead is cast.lair else Consequence(hours=4, fight="decoy")
                )
                label = f"Cut across to {midsentence(lead.name)}"
                ways.append(Way(label=label, icon=lead.icon, needs=(*passed, clue), upshot=upshot))
            ways.append(Way(label="Go back to {town}", back=True, upshot=Consequence(hours=3 + 3 * number, go="town")))
            scenes[f"road_{number}"] = Story(
                name=road.name,
                icon=road.icon,
                text=road.text,
                look=road.look,
                wandering=("patrol",),
                rumors=("whereabouts",),
                obstacles=tuple(cast.harder(obstacle, always=Consequence(flags=passed)) for obstacle in trail),
                ways=tuple(ways),
            )
        return scenes

    def _outside(self, back: str) -> Story:
        cast, band = self.cast, self.first_band
        hours = 0 if cast.journey == "country" else 4
        return Story(
            name="Outside {lair}",
            icon=cast.lair.icon,
            text=cast.lair.text,
            look=place_looks.of_lair(cast.lair, cast.enemy),
            wandering=("patrol",),
            rumors=("weakness",) if band else (),
            obstacles=tuple(self._trick(clue, band) for clue in self.tricks) if band else (),
            ways=(
                Way(label="Go in", icon=cast.lair.icon, upshot=Consequence(go=stocking.scene_of(0))),
                Way(label="Turn back", back=True, upshot=Consequence(hours=hours, go=back)),
            ),
        )

    def _trick(self, clue: str, band: str) -> Obstacle:
        worked = Consequence(
            text="It works. Some of {foes} are soon elsewhere.", calm=(band,), goal=self.cast.goal("lore")
        )
        wasted = Consequence(text="It is done perfectly, and nothing happens. You were told wrong.", hours=1)
        trick = Obstacle(
            name=f"“{self.tricks[clue]}”",
            icon="light-bulb",
            text="So you were told, and here is the chance to find out.",
            needs=(clue,),
            unless=(band,),
            approaches=(
                Approach(label="Creep up and put the rumor to the test", attribute="agility"),
                Approach(label="Watch for the moment to test the rumor", attribute="awareness"),
            ),
            success=worked if clue == "weakness" else wasted,
            failure=Consequence(text="It fetches somebody, at any rate.", fight="patrol"),
        )
        return self.cast.harder(trick)

    def _homeward(self) -> Story:
        """Return the last scene. A villain who was out must be faced or, unless it is a showdown, slipped past."""
        cast, away = self.cast, "villain" not in self.rooms
        slip = Obstacle(
            name="Give {villain} the slip",
            icon="hidden",
            text="There is one road, and very little cover.",
            mark=16,
            unless=("villain",),
            approaches=(
                Approach(label="Lay a false trail", attribute="knowledge"),
                Approach(label="Go the hard way, all night", attribute="endurance"),
            ),
            success=Consequence(text="The hunt goes howling off the wrong way.", end="won"),
            failure=Consequence(text="It costs you your wind, and they are waiting.", fatigue=True, fight="villain"),
        )
        stand = Way(
            label="Pick your ground, and wait for {villain}",
            icon="crossed-swords",
            unless=("villain",),
            upshot=Consequence(edge=True, fight="villain"),
        )
        home = Way(
            label="Go home", icon=cast.town.icon, needs=("villain",) if away else (), upshot=Consequence(end="won")
        )
        ahead = "But {villain} has heard, and lies between you and {town}." if away else "Now to get back to {town}."
        return Story(
            name="The Way Home",
            icon="boot-prints",
            text=f"It is done. {ahead}",
            look=place_looks.of_road(None),
            obstacles=(cast.harder(slip),) if away and not cast.plot.showdown else (),
            ways=(home, stand) if away else (home,),
        )
