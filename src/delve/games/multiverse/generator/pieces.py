"""This module draws a generated adventure's pieces, to suit the party's size, level, goals and bonds."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any

from msgspec.structs import replace

from delve.games.multiverse.encounter import strength
from delve.games.multiverse.entries.adventures import Band, Consequence, Obstacle, Person
from delve.games.multiverse.entries.combat import Creature, Placing
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.heroes import Hero
from delve.games.multiverse.entries.motifs import Duty, Layout, Motif, Plot, Post, Room, Setting, Twist
from delve.games.multiverse.entries.voices import Voice

SHARES: dict[Room, float] = {"guards": 0.9, "idlers": 0.7, "lurkers": 0.65, "pet": 0.75, "villain": 1.45}
"""Each kind of room gets this share of a hard fight's budget."""
HARD = (3, 4.5, 6.6, 8.4, 10)
"""A hard fight has foes of this much strength for each Hero, by level."""
FEW_HANDS = 0.3
"""A party counts as this many Heroes fewer than it has, since a small one has nobody to pick up the fallen."""
MAX_FOES, MAX_ALIKE = 9, 3
REMEMBERED = 2
"""A piece is stale if it was used within this many adventures."""
SETBACK = Consequence(hours=4, tick={"deadline": 1})
"""This is the price of failing at a fight's objective."""
JOURNEYS = ("country", "long road", "short road")


class Pieces:
    """This draws one adventure's pieces. Their `marks` make up its id, so that the next adventure can avoid them."""

    def __init__(self, content: Content, rng: Random, party: list[Hero], finished: list[str]) -> None:
        self.size_up(content, rng, party)
        told = [id for id in finished if id.startswith("told_")]
        self.stale, self.marks = {mark for id in told[-REMEMBERED:] for mark in id.split("_")}, list[str]()
        goals, bonds = {hero.goal for hero in party}, {hero.bond for hero in party}
        enemies = [motif for motif in content.motifs.values() if motif.leaders]
        self.enemy: Motif = self._fresh("enemy", enemies, lambda motif: self._misfit(self._leader(motif)) > 1)
        self.leader = self._leader(self.enemy)
        self.plot: Plot = self._fresh("plot", self._all("plots"), lambda plot: plot.goal not in goals)
        self.layout: Layout = self._fresh("layout", self._all("layouts"))
        self.twist: Twist = self._fresh("twist", self._all("twists"))
        self.journey: str = self._fresh("journey", JOURNEYS)
        self.town: Setting = self._fresh("town", self._all("towns"))
        self.patron: Person = self._fresh("patron", self._all("patrons"), lambda person: person.bond not in bonds)
        self.lair, *self.false_lairs = self.some("lairs", 2)
        self.boss: str | None = self.one("bosses") if self.enemy.bosses else None
        self.villain: str = content.bosses[self.boss].name if self.boss else self.one("villains")

    def size_up(self, content: Content, rng: Random, party: list[Hero]) -> None:
        self.content, self.rng = content, rng
        self.level = max((hero.level for hero in party), default=1)
        self.budget = (max(len(party), 1) - FEW_HANDS) * HARD[self.level - 1]

    def _common(self, kind: str) -> list[Any]:
        return [entry for motif in self.content.motifs.values() if not motif.leaders for entry in getattr(motif, kind)]

    def _all(self, kind: str) -> list[Any]:
        return [*self._common(kind), *getattr(self.enemy, kind)]

    def _fresh(self, kind: str, pieces: Iterable[Any], unsuited: Callable[[Any], bool] = lambda _: False) -> Any:
        marked = {f"{kind}{number}": piece for number, piece in enumerate(pieces)}
        mark = min(marked, key=lambda mark: (mark in self.stale, unsuited(marked[mark]), self.rng.random()))
        self.marks.append(mark)
        return marked[mark]

    def some(self, kind: str, count: int) -> list[Any]:
        """Draw up to `count` pieces of a kind. The enemy's own come first."""
        own, common = getattr(self.enemy, kind), self._common(kind)
        return [*self.rng.sample(own, len(own)), *self.rng.sample(common, len(common))][:count]

    def one(self, kind: str) -> Any:
        return self.some(kind, 1)[0]

    def _misfit(self, leader: Creature) -> float:
        """Return how many levels a leader is from suiting the party. Being too strong counts double."""
        over = leader.level - min(self.level + 1.4, self.budget * SHARES["villain"] * 0.4)
        return max(2 * over, -over)

    def _leader(self, enemy: Motif) -> Creature:
        """Return the leader that best suits the party.

        A party too small for any of them gets one of the rank and file.
        """
        kinds = [self.content.creatures[creature_id] for creature_id in (*enemy.leaders, *enemy.foes)]
        return min(kinds, key=lambda creature: self._misfit(creature) + (0 if creature.id in enemy.leaders else 1.5))

    def foes(self, room: Room, among: tuple[str, ...] = (), share: float | None = None) -> tuple[Placing, ...]:
        """Draw the foes for a room's budget. Nobody outranks the villain, and a pet is as few creatures as will do."""
        chosen = [self.leader] if room == "villain" else []
        kinds = [self.content.creatures[foe] for foe in among or self.enemy.foes]
        costs = {creature.id: strength.of_creature(self.content, creature) for creature in (*chosen, *kinds)}
        left = self.budget * (share or SHARES[room]) - sum(costs[creature.id] for creature in chosen)
        top = self.leader.level if room == "villain" else self.level + 1
        usual = top if room == "pet" else self.level - 1
        while len(chosen) < MAX_FOES:
            able = [creature for creature in kinds if costs[creature.id] <= left + 0.5 and creature.level <= top]
            if not able:
                break
            able = [creature for creature in able if chosen.count(creature) < MAX_ALIKE] or able
            chosen += self.rng.choices(able, [1 / (1 + abs(creature.level - usual)) ** 2 for creature in able])
            left -= costs[chosen[-1].id]
        first, *others = (
            Placing(creature=creature.id) for creature in chosen or [min(kinds, key=lambda creature: creature.level)]
        )
        return replace(first, boss=self.boss) if room == "villain" else first, *others

    def post(self, duty: Duty) -> Post:
        posts = (post for post in self.some("posts", 100) if post.duty == duty)
        return next(posts, Post(duty=duty, name="{foes}", text=""))

    def band(self, post: Post) -> Band:
        foes = self.foes(post.duty, post.foes)
        return Band(name=post.name, text=post.text, foes=foes, objective=post.objective, failed=SETBACK)

    def voice(self, voice: Voice | None) -> Voice | None:
        """Return a voice whose demands for silver suit the party's level."""
        if voice is None:
            return None
        demands = (replace(demand, silver=min(demand.silver * self.level, 1000)) for demand in voice.demands)
        return replace(voice, demands=tuple(demands))

    def harder(self, obstacle: Obstacle, **changes: Any) -> Obstacle:
        success = self.richer(obstacle.success)
        return replace(obstacle, **{"mark": obstacle.mark + self.level // 2, "success": success} | changes)

    def richer(self, upshot: Consequence) -> Consequence:
        return replace(upshot, silver=min(upshot.silver * self.level, 1000)) if upshot.silver > 0 else upshot

    def treasure(self, most: int) -> tuple[str, ...]:
        rare = [item.id for item in self.content.items.values() if item.rare and most // 3 <= item.price <= most]
        return (self.rng.choice(rare),) if rare else ()

    def goal(self, id: str) -> str | None:
        return id if id in self.content.goals else None
