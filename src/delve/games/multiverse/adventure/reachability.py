"""This module works out where an adventure can still go, if the dice and the party's choices are kind.

The pack check uses this to find dead ends, and play uses it to offer a party a way out of one.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from delve.games.multiverse.entries.adventures import (
    Adventure,
    Consequence,
    Feature,
    Gated,
    Obstacle,
    Region,
    Scene,
    Settlement,
    Site,
    Way,
)
from delve.games.multiverse.entries.combat import Placing
from delve.games.multiverse.map.terrain import WALL
from delve.packs.mistakes import Path, reachable

INCOME = "/income"
"""The search raises this flag of its own once the party could have come by more silver."""


class Outcome(NamedTuple):
    """An outcome is one way in which a step can turn out. `path` says where it is written, inside its scene."""

    path: Path
    upshots: tuple[Consequence, ...]


class Step(NamedTuple):
    """A step is something that can happen in a scene. One that happens only once has a `key`, as in
    `AdventureState.done`.
    """

    key: str | None
    gates: tuple[Gated, ...]
    outcomes: tuple[Outcome, ...]


def place_key(scene: str, letter: str) -> str:
    return f"{scene}//{letter}"


def steps_in(id: str, scene: Scene) -> Iterator[Step]:
    def sure(key: str | None, path: Path, upshot: Consequence, *gates: Gated) -> Step:
        return Step(key, gates, (Outcome(path, (upshot,)),))

    yield sure(id, ("arrive",), scene.arrive)
    for number, way in enumerate(scene.ways):
        yield sure(None if way.upshot.go else f"{id}/{way.label}", ("ways", number, "upshot"), way.upshot, way)
    for number, obstacle in enumerate(scene.obstacles):
        yield Step(f"{id}/{obstacle.name}", (obstacle,), tuple(_outcomes(("obstacles", number), obstacle)))
    for number, person in enumerate(scene.people):
        for topic, way in enumerate(person.talk):
            path: Path = ("people", number, "talk", topic, "upshot")
            yield sure(f"{id}/{person.name}/{way.label}", path, way.upshot, person, way)
        if contest := person.contest:
            results = (("won", contest.won), ("lost", contest.lost))
            outcomes = tuple(Outcome(("people", number, "contest", name), (upshot,)) for name, upshot in results)
            yield Step(f"{id}/{person.name}", (person,), outcomes)
    for letter, place in scene.places.items() if isinstance(scene, Region) else ():
        yield sure(place_key(id, letter), ("places", letter, "arrive"), place.arrive)


def _outcomes(path: Path, obstacle: Obstacle) -> Iterator[Outcome]:
    for name in ("success", "failure"):
        if not all(getattr(approach, name) for approach in obstacle.approaches):
            yield Outcome((*path, name), (getattr(obstacle, name), obstacle.always))
        for number, approach in enumerate(obstacle.approaches):
            if own := getattr(approach, name):
                yield Outcome((*path, "approaches", number, name), (own, obstacle.always))


def posted(scene: Scene, without: Collection[str] = ()) -> list[Placing]:
    """Return the foes on a site's map that belong to a band, except those whose signs are in `without`."""
    if not isinstance(scene, Site):
        return []
    placings = (placing for sign, placing in scene.key.items() if sign in scene.map and sign not in without)
    return [placing for placing in placings if placing.band and placing.creature and placing.side == "adversaries"]


@lru_cache(maxsize=256)
def walled_off(drawing: str) -> frozenset[str]:
    """Return the signs of a site's map that solid wall cuts off from the party's start."""
    signs = {(x, y): sign for y, row in enumerate(drawing.split()) for x, sign in enumerate(row) if sign != WALL}
    around = {(x, y): [(x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)] for x, y in signs}
    reached = reachable(around, [square for square, sign in signs.items() if sign == "@"])
    return frozenset(signs.values()) - {signs[square] for square in reached if square in signs}


class SearchAssumptions(NamedTuple):
    """This holds what is true at the point from which the search looks ahead."""

    wanted: Callable[[Placing], bool]
    """This says whether a creature is there for a party of this size."""
    held: Collection[str] = ()
    """These flags and clues are known to hold. They open and shut gates, and such a band or clock is finished."""
    granted: Collection[str] = ()
    """These flags and clues might hold. They only open gates."""
    done: Collection[str] = ()
    fixed: Mapping[str, Outcome] = {}
    """This maps a step's key to the only way in which that step turns out."""
    unfinished: Mapping[str, str] = {}
    losing: bool = False
    """The search also follows what comes of a lost fight."""
    affords: Callable[[int], bool] = lambda _: True
    leading_to_an_end: Collection[str] = ()
    """An ending is already known to lie beyond each of these scenes."""


class Reachability:
    """This search finds the `scenes` that can be reached, the `flags` that can hold, and whether the adventure `ends`.

    It starts in a `scene`, with the consequences in `first` to come. It stops at the first ending, unless it is
    `whole`. Ids that name nothing are passed over.
    """

    def __init__(
        self,
        adventure: Adventure,
        standing: SearchAssumptions,
        scene: str,
        first: Iterable[Consequence] = (),
        whole: bool = False,
    ) -> None:
        self.adventure, self.standing = adventure, standing
        self.scenes, self.flags, self.ends = set[str](), {*standing.held, *standing.granted}, False
        self._finished, self._fought = set(standing.held), set[str]()
        self._waiting = defaultdict[str, list[tuple[tuple[Gated, ...], Callable[[], None]]]](list)
        self._due: list[Callable[[], None]] = []
        self._upshots = [Consequence(go=scene), *first]
        for id, clock in adventure.clocks.items():
            if clock.hours:
                self._tick(id)
        while (self._upshots or self._due) and (whole or not self.ends):
            if self._due:
                self._due.pop()()
            else:
                self._unfold(self._upshots.pop())

    def _when_open(self, gates: tuple[Gated, ...], then: Callable[[], None]) -> None:
        if any(flag in self.standing.held for gate in gates for flag in gate.unless):
            return
        if missing := next((flag for gate in gates for flag in gate.needs if flag not in self.flags), None):
            self._waiting[missing].append((gates, then))
        else:
            self._due.append(then)

    def _raise(self, *flags: str) -> None:
        self.flags.update(flags)
        for flag in flags:
            for gates, then in self._waiting.pop(flag, ()):
                self._when_open(gates, then)

    def _finish(self, id: str, upshot: Consequence) -> None:
        if id not in self._finished:
            self._finished.add(id)
            self._raise(id)
            self._upshots.append(upshot)

    def _tick(self, id: str) -> None:
        if id in self.adventure.clocks:
            clock = self.adventure.clocks[id]
            self._when_open((clock,), lambda: self._finish(id, clock.full))

    def _unfold(self, upshot: Consequence) -> None:
        self.ends = self.ends or upshot.end in self.adventure.endings
        self._raise(*upshot.flags, *upshot.clues)
        if upshot.silver > 0:
            self._raise(INCOME)
        for id in upshot.calm:
            if band := self.adventure.bands.get(id):
                self._finish(id, band.won)
        for id, ticks in upshot.tick.items():
            if ticks > 0:
                self._tick(id)
        if upshot.fight:
            self._meet(upshot.fight)
        if upshot.go and upshot.go in self.adventure.scenes and upshot.go not in self.scenes:
            self._enter(upshot.go)

    def _meet(self, id: str) -> None:
        if turns_up(self.adventure, id, self.standing.wanted):
            self._fight(id)

    def _fight(self, id: str) -> None:
        band = self.adventure.bands.get(id)
        if band is None or id in self._fought or id in self.standing.held:
            return
        self._fought.add(id)
        self._finish(id, band.won)
        if band.parley:
            self._upshots += band.parley.won, band.parley.lost
        if band.lost and self.standing.losing:
            self._upshots.append(band.lost)

    def _enter(self, id: str) -> None:
        scene, standing = self.adventure.scenes[id], self.standing
        self.scenes.add(id)
        self.ends = self.ends or id in standing.leading_to_an_end
        self._raise(*scene.rumors)
        if isinstance(scene, Settlement):
            self._raise(INCOME)
        cut_off = walled_off(scene.map) if isinstance(scene, Site) else frozenset[str]()
        for step in steps_in(id, scene):
            places = (gate.at for gate in step.gates if isinstance(gate, Feature))
            if step.key not in standing.done and cut_off.isdisjoint(places):
                self._take(step)
        for placing in filter(standing.wanted, posted(scene, without=cut_off)):
            self._fight(placing.band or "")
        for band in scene.wandering:
            self._meet(band)
        if id in standing.unfinished:
            self._fight(standing.unfinished[id])

    def _take(self, step: Step) -> None:
        fixed = self.standing.fixed.get(step.key or "")
        upshots = [upshot for outcome in ([fixed] if fixed else step.outcomes) for upshot in outcome.upshots]
        gates = step.gates
        if any(isinstance(gate, Way) and gate.price and not self.standing.affords(gate.price) for gate in gates):
            gates += (Gated(needs=(INCOME,)),)
        self._when_open(gates, lambda: self._upshots.extend(upshots))


def turns_up(adventure: Adventure, band: str, wanted: Callable[[Placing], bool]) -> bool:
    """Say whether a band has anybody to bring to a fight away from its posts in a site."""
    return band in adventure.bands and any(foe.creature and wanted(foe) for foe in adventure.bands[band].foes)


def story_of(upshot: Consequence) -> Consequence:
    """Return only those parts of a consequence that can move an adventure on."""
    ticks = {clock: ticks for clock, ticks in upshot.tick.items() if ticks > 0}
    return Consequence(
        clues=upshot.clues, flags=upshot.flags, calm=upshot.calm, tick=ticks, go=upshot.go, fight=upshot.fight,
        end=upshot.end,
    )  # fmt: skip
