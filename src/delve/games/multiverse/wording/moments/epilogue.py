"""This module sums up an adventure, or a fight outside one, from the events that everybody was told."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from delve.games.multiverse.model import campaign_events as campaign
from delve.games.multiverse.model import events as e
from delve.games.multiverse.model.view_types import MultiverseView
from delve.games.multiverse.wording.log_lines import ENDINGS
from delve.games.multiverse.wording.moments.beats import DEATHS
from delve.kernel.english import counted, listed, midsentence
from delve.kernel.epilogue import Amount, Epilogue, Member, Route, best_deeds, times
from delve.kernel.events import Event


def epilogue(view: MultiverseView, events: Sequence[Event], is_whole: bool) -> Epilogue | None:
    journey = view.journey
    ending = journey.ending if journey else None
    outcome = ending.outcome if ending else None if journey else view.outcome
    if outcome is None:
        return None
    hook = journey and campaign.Arrived(journey.hook.name, journey.hook.icon, journey.hook.text)
    starts = [at for at, event in enumerate(events) if (event == hook if hook else isinstance(event, e.Opened))]
    if not (starts or is_whole):
        return None
    told = events[starts[-1] + 1 :] if starts else events
    opening = events[starts[-1]] if starts else None
    name = hook.name if hook else opening.title if isinstance(opening, e.Opened) else ""
    heroes = {actor.name: (actor.icon, actor.role, actor.id) for actor in view.actors if actor.hero}
    buried = (event.name for event in told if isinstance(event, e.Happened) and event.what == "buried")
    heroes = dict.fromkeys(buried, ("tombstone", "", "")) | heroes
    tally = Tally(frozenset(heroes))
    if not journey:
        tally.route.arrive(name, "crossed-swords")
    for event in told:
        tally.note(event)
    party = [Member(hero, *heroes[hero], best_deeds(tally.deeds(hero)), tally.dead.get(hero)) for hero in heroes]
    title, text = (ending.name, ending.text) if ending else (ENDINGS[outcome], "")
    price = list(tally.price(None if journey else view.round))
    return Epilogue(name, outcome, title, text, tally.route.drawn(), party, price, tally.spoils())


class Tally:
    def __init__(self, heroes: frozenset[str]) -> None:
        self.heroes, self.route = heroes, Route()
        self.dead: dict[str, str] = {}
        self._counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._bosses: defaultdict[str, list[str]] = defaultdict(list)
        self._party = Counter[str]()
        self._found: list[str] = []
        self._aimed_by: dict[str, str] = {}
        """This names who has aimed at each figure in the action under way, and so gets the credit for what befalls it.
        """

    def note(self, event: Event) -> None:
        self._note_in_a_fight(event)
        match event:
            case campaign.Arrived():
                self._aimed_by.clear()
                if not self.route.come_back(event.name):
                    self.route.arrive(event.name, event.icon)
            case campaign.Dawned():
                self._party["nights"] += 1
            case campaign.Rested():
                self._aimed_by.clear()
                self.route.mark("camp")
            case campaign.Changed(what="silver"):
                self._party["earned" if event.amount > 0 else "spent"] += abs(event.amount)
            case campaign.CampaignNote(what="buys" | "errand") if event.other.isdecimal():
                self._party["spent"] += int(event.other)
            case campaign.CampaignNote(what="sways" | "strikes_home" | "reasons"):
                self._counts[event.name]["points"] += 1
            case campaign.CampaignNote(what="forages" | "goal"):
                self._counts[event.name][event.what] += 1
            case e.Happened(what="finds"):
                self._found.append(event.other)
                self.route.mark("treasure")
            case e.Happened(what="revived"):
                self.dead.pop(event.name, None)

    def _note_in_a_fight(self, event: Event) -> None:
        match event:
            case e.Opened():
                self.route.mark("fight")
            case e.RoundBegan() | e.Ended():
                self._aimed_by.clear()
                self.route.mark("fight")
            case e.Moved() if event.gait != "push":
                self._aimed_by.clear()
            case e.Spotted(boss=True):
                self.route.mark("boss")
            case e.Used():
                self._aimed_by = (self._aimed_by if event.reaction else {}) | {event.target: event.name}
            case e.Resolved(attack=True):
                self._aimed_by[event.target] = event.name
                self._counts[event.name]["crits"] += int(event.result == "crit")
            case e.Damaged(friend=False):
                self._counts[self._aimed_by.get(event.name, "")]["dealt"] += event.amount
            case e.Damaged():
                self._counts[event.name]["taken"] += event.amount
            case e.Healed() if event.name in self.heroes:
                self._counts[self._aimed_by.get(event.name, "")]["healed"] += event.amount
            case e.Fell(friend=True) if event.name in self.heroes and event.fate in DEATHS:
                self.dead[event.name] = self.route.here
                self.route.mark("death")
            case e.Fell(friend=False) if event.fate in DEATHS or event.down:
                slayer = self._aimed_by.get(event.name, "")
                self._counts[slayer]["felled"] += 1
                self._bosses[slayer] += [midsentence(event.name)] if event.boss else []

    def deeds(self, hero: str) -> Iterator[tuple[float, str]]:
        count, bosses = self._counts[hero], self._bosses[hero]
        if bosses:
            yield 1000, f"brought down {listed(bosses)}"
        yield 12 * count["goal"], "lived up to a goal"
        yield 10 * count["felled"], f"felled {counted(count['felled'], 'foe')}"
        yield 8 * count["points"], f"made {counted(count['points'], 'telling point')}"
        yield 6 * count["crits"], f"landed {counted(count['crits'], 'crit')}"
        yield count["healed"], f"healed {counted(count['healed'], 'Hit')}"
        yield 3 * count["forages"], f"filled the pot {times(count['forages'])}"
        yield count["dealt"] / 5, f"dealt {count['dealt']} damage"
        yield count["taken"] / 6, f"bore {count['taken']} damage"

    def price(self, rounds: int | None) -> Iterator[Amount]:
        """Yield what it all cost. A fight outside an adventure is measured in `rounds`, and costs no silver."""
        yield Amount("tombstone", len(self.dead), "fallen")
        yield Amount("bleeding-wound", sum(self._counts[hero]["taken"] for hero in self.heroes), "damage taken")
        if rounds is None:
            days = self._party["nights"] + 1
            yield Amount("two-coins", self._party["spent"], "silver spent")
            yield Amount("sunrise", days, "day" if days == 1 else "days")
        else:
            yield Amount("hourglass", rounds, "round" if rounds == 1 else "rounds")

    def spoils(self) -> list[str]:
        earned = [f"{self._party['earned']} silver"] if self._party["earned"] else []
        return [*earned, *dict.fromkeys(self._found)]
