"""This scorer works out from its events how a fight in the Adventurer's Guide went."""

from collections.abc import Iterable

from delve.games.adventurers.model import events as told
from delve.kernel.events import Notice
from delve.workshop.simulator.scenario import FightResult, Source


class AdventurersScorer:
    def __init__(self, state: object) -> None:
        self.result = FightResult()
        self._cause: Source = "", "Other"

    def note(self, notices: Iterable[Notice]) -> None:
        result = self.result
        for notice in notices:
            match notice.event:
                case told.Tested(purpose="attack") | told.HazardRolled():
                    result.attacks += 1
                case told.PointsMoved(source="ap" | "aside", to="hazard", amount=amount):
                    result.spent += amount
                case told.BlowResolved(by="defense", foe=foe):
                    self._cause = _kind(foe), "Attack"
                case told.BlowResolved(name=name, by=by):
                    self._cause = name, by.title()
                case told.Told(name=name):
                    self._cause = (_kind(name), "Trick") if name else ("", "Omen")
                case told.Used(name=name, item=item):
                    self._cause = name, item
                case told.Became(name=name, change="warded"):
                    self._cause = _kind(name), "Ward"
                case told.HealthChanged(amount=amount, monster=monster) if amount < 0:
                    (result.dealt if monster else result.taken)[self._cause] -= amount
                case told.Became(change="dies", monster=False):
                    result.deaths += 1
                case told.TurnBegan():
                    result.rounds += 1
                case told.Scene(what="fight_won"):
                    result.ending = "victory"
                case told.Returned():
                    result.ending = "retreat"
                case told.Ended(outcome=outcome):
                    result.ending = outcome
            if result.ending:
                return
        # A fight that was already on is in its first turn, as counted from here.
        result.rounds = max(1, result.rounds)


def _kind(name: str) -> str:
    return name.rstrip("0123456789").rstrip() or name
