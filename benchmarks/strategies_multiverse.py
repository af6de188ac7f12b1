"""These are the ways to play Delve Multiverse that `strategies.py` compares with sensible play."""

from benchmarks.strategies import Strategy
from benchmarks.tactics import naive
from delve.games.multiverse.game import Multiverse
from delve.games.multiverse.quick_start import DEFAULT_PARTY, GENERATED, QuickStart, embarking
from delve.games.multiverse.validation.vocabulary import built_in
from delve.kernel.autoplay import Move
from delve.kernel.prompts import Answer, Prompt

FIRST_ADVENTURE, GENERATED_ADVENTURE, QUICK_START = "first adventure", "generated adventure", "quick start"


class Sensible(Strategy):
    """The default party plays, except in the quick start, where each ready Hero in turn has three companions."""

    game = Multiverse(built_in())
    setup = FIRST_ADVENTURE
    _dead: frozenset[str] = frozenset()

    def opening(self) -> list[tuple[str, Answer]]:
        content = self.game.content
        first = min(content.adventures.values(), key=lambda adventure: adventure.level).id
        if self.setup == QUICK_START:
            heroes = list(content.heroes)
            return self.game.opening(QuickStart(heroes[self.seed % len(heroes)], adventure=first))
        return embarking(content, DEFAULT_PARTY, GENERATED if self.setup == GENERATED_ADVENTURE else first)

    def deaths(self, move: Move) -> int:
        before = self._dead
        self._dead |= {member.id for member in self.state.world.party if member.hero and member.corpse}
        return len(self._dead - before)


class AtRandom(Sensible):
    """Every Hero takes random turns in a fight."""

    def answer(self, prompt: Prompt) -> Answer | None:
        if prompt.kind in ("turn", "react") and self.is_players(prompt):
            return self.at_random(prompt)
        return super().answer(prompt)


class OneLazySeat(Sensible):
    """The person walks to the nearest foe, Strikes, and spends nothing."""

    setup = QUICK_START
    people = frozenset({"p1"})

    def answer(self, prompt: Prompt) -> Answer | None:
        if prompt.role not in self.people or self.state.world.phase != "fighting":
            return super().answer(prompt)
        if prompt.kind == "turn":
            return naive(self.game.play(self.state), prompt)
        return super().answer(prompt) if prompt.blocking else None


STRATEGIES: dict[str, type[Strategy]] = {"random": AtRandom, "one-lazy-seat": OneLazySeat}
