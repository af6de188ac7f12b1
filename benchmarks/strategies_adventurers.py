"""These are the ways to play the Adventurer's Guide that `strategies.py` compares with sensible play."""

from typing import TypeVar

from benchmarks.strategies import Strategy
from delve.games.adventurers.combat import attacks, plans
from delve.games.adventurers.game import Adventurers
from delve.games.adventurers.model.characters import bands
from delve.games.adventurers.model.entries import built_in
from delve.games.adventurers.model.events import Became
from delve.games.adventurers.model.world import SLOTS, World
from delve.games.adventurers.quick_start import DEFAULT_PARTY, QuickStart, opening
from delve.kernel.autoplay import Move
from delve.kernel.prompts import Answer, Prompt
from delve.kernel.seats import PARTY

A = TypeVar("A", bound=Answer)
DEFAULT, QUICK_START = "default party", "quick start"


def offered(prompt: Prompt, kind: type[A]) -> list[A]:
    return [option.answer for option in prompt.open_options if isinstance(option.answer, kind)]


class Sensible(Strategy):
    """The default party plays, except in the quick start, where each profile in turn has two companions."""

    game = Adventurers(built_in())
    setup = DEFAULT

    @property
    def world(self) -> World:
        return self.state.world

    def opening(self) -> list[tuple[str, Answer]]:
        if self.setup == QUICK_START:
            profiles = list(self.game.content.profiles)
            return self.game.opening(QuickStart(profiles[self.seed % len(profiles)]))
        return opening(self.game.content, DEFAULT_PARTY)

    def deaths(self, move: Move) -> int:
        changes = (notice.event for notice in move.notices if isinstance(notice.event, Became))
        return sum(event.change == "dies" and not event.monster for event in changes)


class AtRandom(Sensible):
    """Every adventurer answers at random. The party's own choices are sensible."""

    def answer(self, prompt: Prompt) -> Answer | None:
        if self.is_players(prompt) and prompt.role != PARTY and prompt.kind != "bring":
            return self.at_random(prompt)
        return super().answer(prompt)


class Lazy(Sensible):
    """Every adventurer makes a plain attack on the nearest foe, spends nothing and narrates nothing."""

    lazy_seats = frozenset(SLOTS)

    def answer(self, prompt: Prompt) -> Answer | None:
        if prompt.role not in self.lazy_seats or prompt.kind == "bring":
            return super().answer(prompt)
        if prompt.standing_answer or not prompt.blocking:
            return prompt.standing_answer
        free = [option for option in prompt.open_options if not option.cost and option.on is None]
        blows = [option.answer for option in free if isinstance(option.answer, plans.Attack | attacks.Aim)]
        if blows:
            return min(blows, key=lambda blow: self._effort(prompt.role, blow))
        plain = Prompt(prompt.role, prompt.kind, prompt.subject, tuple(free))
        if prompt.kind == "narrate":
            return next(option.answer for option in free if getattr(option.answer, "consequence", "") == "color")
        return super().answer(plain)

    def _effort(self, role: str, blow: plans.Attack | attacks.Aim) -> tuple[int, int]:
        """Rank an attack by its target's distance, and then by the trait that it uses."""
        who, foe = self.world.adventurer(role), self.world.monster(blow.target)
        return bands(who, foe) if foe else 0, -who.traits[blow.by] if isinstance(blow, plans.Attack) else 0


class OneLazySeat(Lazy):
    """The person makes a plain attack on the nearest foe, spends nothing and narrates nothing."""

    setup = QUICK_START
    people = lazy_seats = frozenset({"p1"})


STRATEGIES: dict[str, type[Strategy]] = {"lazy": Lazy, "random": AtRandom, "one-lazy-seat": OneLazySeat}
