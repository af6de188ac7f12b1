"""This module sums up an expedition from the events that everybody was told."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from delve.games.adventurers.model import events as e
from delve.games.adventurers.model.view_types import AdventurersView
from delve.games.adventurers.wording.moments.beats import ENDINGS
from delve.kernel.english import counted, listed, midsentence, sentence
from delve.kernel.epilogue import Amount, Epilogue, Member, Route, best_deeds, times
from delve.kernel.events import Event

_ICONS = {"hall": "footsteps", "intersection": "direction-signs", "stairs": "stairs", "chamber": "dungeon-gate"}


def epilogue(view: AdventurersView, events: Sequence[Event], is_whole: bool) -> Epilogue | None:
    starts = [at for at, event in enumerate(events) if isinstance(event, e.Embarked)]
    if view.outcome is None or view.quest is None or not (starts or is_whole):
        return None
    tally = Tally({area.name: area.icon for area in view.chart})
    for event in events[starts[-1] if starts else 0 :]:
        tally.note(event)
    members = {who.name: (who.icon, who.id, who.id) for who in view.party}
    members |= {name: ("tombstone", "", "") for name in tally.dead if name not in members}
    party = [Member(name, *members[name], best_deeds(tally.deeds(name)), tally.dead.get(name)) for name in members]
    quest, title = view.quest, ENDINGS[view.outcome][0]
    spoils = [sentence(quest.prize)] if quest.won and view.outcome == "victory" else []
    spoils += [f"treasure worth {tally.haul} gold"] if tally.haul else []
    route = tally.route.drawn()
    return Epilogue(quest.name, view.outcome, title, quest.ending, route, party, list(tally.price()), spoils)


class Tally:
    def __init__(self, icons: dict[str, str]) -> None:
        self.route, self.haul, self._icons = Route(), 0, icons
        self.dead: dict[str, str] = {}
        self._counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._bosses: defaultdict[str, list[str]] = defaultdict(list)
        self._party = Counter[str]()
        self._last_hit_by: dict[str, str] = {}

    def note(self, event: Event) -> None:
        match event:
            case e.Entered():
                self._last_hit_by.clear()
                self.route.arrive(event.name, self._icons.get(event.name) or _ICONS.get(event.kind, "wooden-door"))
            case e.Returned():
                self._last_hit_by.clear()
                self.route.come_back(event.name)
            case e.TurnBegan():
                self.route.mark("fight")
            case e.Appeared(boss=True):
                self.route.mark("boss")
            case e.Scene(what="camp" | "hungry_camp"):
                self._party["camps"] += 1
                self.route.mark("camp")
            case e.PointsMoved(source="ap", to="hazard" | "nowhere") | e.PointsMoved(source="aside", to="hazard"):
                self._party["ap"] += event.amount
            case e.Ended():
                self.haul = event.gold
            case _:
                self._note_a_deed(event)

    def _note_a_deed(self, event: Event) -> None:
        match event:
            case e.BlowResolved(success=True, by="defense"):
                self._counts[event.name]["defended"] += 1
            case e.BlowResolved(success=True):
                self._last_hit_by[event.foe] = event.name
                self._counts[event.name]["hits"] += 1
            case e.Became(change="dies" | "defeated" | "beaten", monster=True):
                slayer = self._last_hit_by.pop(event.name, "")
                self._counts[slayer]["felled"] += 1
                self._bosses[slayer] += [midsentence(event.name)] if event.notable else []
            case e.Became(change="dies"):
                self.dead[event.name] = self.route.here
                self.route.mark("death")
            case e.HealthChanged(monster=False) if event.amount < 0:
                self._party["wounds"] -= event.amount
            case e.Took(found=True):
                self._counts[event.name]["found"] += 1
                self.route.mark("treasure")
            case e.Tested(purpose="trap", success=True):
                self._counts[event.name]["traps"] += 1
            case e.Assisted():
                self._counts[event.name]["assisted"] += 1
            case e.SteppedIn():
                self._counts[event.name]["shielded"] += 1
            case e.Carried():
                self._counts[event.carrier]["carried"] += 1

    def deeds(self, name: str) -> Iterator[tuple[float, str]]:
        count, bosses = self._counts[name], self._bosses[name]
        if bosses:
            yield 1000, f"brought down {listed(dict.fromkeys(bosses[-2:]))}"
        yield 25 * min(1, count["carried"]), "carried a fallen friend"
        yield 10 * count["felled"], f"felled {counted(count['felled'], 'foe')}"
        yield 5 * count["shielded"], f"shielded a friend {times(count['shielded'])}"
        yield 7 * count["traps"], f"beat {counted(count['traps'], 'hazard')}"
        yield 5 * count["found"], f"picked up {counted(count['found'], 'treasure')}"
        yield 3 * count["assisted"], f"lent a hand {times(count['assisted'])}"
        yield count["defended"] / 2, f"turned {counted(count['defended'], 'blow')} aside"
        yield count["hits"], f"landed {counted(count['hits'], 'blow')}"

    def price(self) -> Iterator[Amount]:
        camps = self._party["camps"]
        yield Amount("tombstone", len(self.dead), "fallen")
        yield Amount("bleeding-wound", self._party["wounds"], "Health lost")
        yield Amount("round-star", self._party["ap"], "AP spent")
        yield Amount("campfire", camps, "camp" if camps == 1 else "camps")
