"""This benchmark plays tricks, lazy play and random play against sensible play on the same seeds, and prints Markdown.

Sensible play is the bots'. Each game has a module, `strategies_GAME.py`, with `Sensible`, its subclass of `Strategy`,
and a `STRATEGIES` dict of further subclasses by name. A strategy is compared with sensible play in the same `setup` and
with the same `people`.
"""

import argparse
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from inspect import getdoc
from math import ceil, sqrt
from random import Random
from statistics import fmean
from typing import Any, ClassVar, NamedTuple

from delve.kernel.autoplay import HasFastPath, Move, new_state
from delve.kernel.game import Game, roll_dice
from delve.kernel.prompts import Answer, Prompt
from delve.kernel.seats import PARTY
from delve.workshop.simulator.totals import Z95

GAMES = ("adventurers", "multiverse")
MAX_ANSWERS = 20_000


class Strategy:
    """A strategy plays one game from its opening, and may remember things in its own attributes.

    A game's subclass gives `game`, `opening` and `deaths`. A trick overrides `answer`, and calls `super().answer` for
    whatever it leaves to good sense. The first line of its docstring describes it in the table.
    """

    game: ClassVar[Game]
    setup: ClassVar[str]
    """This names the party and the quest, for `opening` to read."""
    people: ClassVar[frozenset[str]] = frozenset()
    """These seats are people's: their standing orders apply, and the bots leave them what they would at a table."""
    fights_sensibly: ClassVar[bool] = False
    """If this is set, fights may take the game's fast path, which never calls `answer`."""
    baseline: ClassVar["type[Strategy] | None"] = None
    """This is the sensible play to compare with, where the game's `Sensible` will not do."""
    adventures_a_game: ClassVar[int] = 1
    """A game has about this many adventures, each of which counts as a run."""

    def __init__(self, seed: int, setup: str, people: frozenset[str]) -> None:
        self.seed, self.setup, self.people = seed, setup, people
        self.rng = Random(f"choices/{seed}")
        self.state: Any = None

    def opening(self) -> Iterable[tuple[str, Answer]]:
        raise NotImplementedError

    def deaths(self, move: Move) -> int:
        """Return how many of the party died in this move."""
        raise NotImplementedError

    def is_over(self) -> bool:
        return self.game.outcome(self.state) is not None

    def wins(self) -> tuple[bool, ...]:
        """Say of each adventure of a finished game whether it was won."""
        return (self.game.outcome(self.state) == "victory",)

    def answer(self, prompt: Prompt) -> Answer | None:
        """Answer a prompt of any role, or pass. Those that do not block come first, an empty seat's among them."""
        if prompt.role == PARTY or prompt.role in self.people:
            return self.game.bot(self.state, prompt, frozenset())
        if prompt.role in self._empty_seats:
            return None
        return self.game.bot(self.state, prompt, self.people)

    def is_players(self, prompt: Prompt) -> bool:
        """Say whether the prompt is the party's or a filled player seat's, and not the referee's."""
        return prompt.role == PARTY or prompt.role in self._player_seats

    def at_random(self, prompt: Prompt) -> Answer | None:
        """Pick a kind of answer at random, and then one of that kind. Prompts that do not block are mostly passed."""
        answers = [option.answer for option in prompt.open_options]
        if not answers or (not prompt.blocking and self.rng.random() > 0.02):
            return self.game.bot(self.state, prompt, frozenset()) if prompt.blocking else None
        kind = self.rng.choice(list(dict.fromkeys(map(type, answers))))
        return self.rng.choice([answer for answer in answers if type(answer) is kind])

    def moves(self) -> Iterator[Move]:
        """Play until the game is over, nobody has an answer, or `MAX_ANSWERS` have been given."""
        dice = Random(self.seed)
        self.state = new_state(self.game, self.opening())
        for _ in range(MAX_ANSWERS):
            if self.is_over() or not (move := self._next_move(dice)):
                return
            yield Move(*move, self.game.apply(self.state, *move))

    def _next_move(self, dice: Random) -> tuple[Prompt, Answer] | None:
        game, state = self.game, self.state
        if (prompt := game.roll(state)) and prompt.roll:
            return prompt, roll_dice(prompt.roll, dice)
        roles = game.roles(state)
        self._empty_seats = {role.id for role in roles if role.empty}
        self._player_seats = {role.id for role in roles if role.kind == "player" and not role.empty}
        if self.fights_sensibly and not self.people and isinstance(game, HasFastPath):
            playing = frozenset({PARTY, *(role.id for role in roles if not role.empty)})
            if move := game.shortcut(state, playing, dice):
                return move
        # At a table, the bots have answered before a person can.
        for prompt in sorted(game.prompts(state), key=lambda prompt: (prompt.blocking, prompt.role in self.people)):
            standing_answer = prompt.standing_answer if prompt.role in self.people else None
            if (answer := standing_answer or self.answer(prompt)) is not None:
                return prompt, answer
        return None


class Result(NamedTuple):
    wins: tuple[bool, ...]
    finished: bool
    deaths: int


def strategies_of(game: str) -> dict[str, type[Strategy]]:
    return import_module(f"benchmarks.strategies_{game}").STRATEGIES


def play(game: str, name: str, sensibly: bool, seed: int) -> Result:
    """Play a strategy once or, with `sensibly`, the sensible play that it is compared with."""
    strategy = strategies_of(game)[name]
    kind = (strategy.baseline or import_module(f"benchmarks.strategies_{game}").Sensible) if sensibly else strategy
    player = kind(seed, strategy.setup, strategy.people)
    if sensibly:
        player.fights_sensibly = True
    deaths = sum(map(player.deaths, player.moves()))
    return Result(player.wins(), player.is_over(), deaths)


def paired_difference(tried: Sequence[bool], sensible: Sequence[bool]) -> tuple[float, float, float]:
    """Return the difference in win rate, and the ends of its 95% interval by Agresti and Min's method for pairs."""
    gained = sum(ours and not theirs for ours, theirs in zip(tried, sensible, strict=True))
    lost = sum(theirs and not ours for ours, theirs in zip(tried, sensible, strict=True))
    pairs = len(tried) + 2
    middle = (gained - lost) / pairs
    margin = Z95 * sqrt(gained + lost + 1 - (gained - lost) ** 2 / pairs) / pairs
    return (gained - lost) / len(tried), max(-1, middle - margin), min(1, middle + margin)


def row(name: str, about: str, results: list[Result], sensible: list[Result] | None = None) -> str:
    wins, difference = [won for result in results for won in result.wins], " | "
    if sensible:
        games = zip(results, sensible, strict=True)
        pairs = [pair for ours, theirs in games for pair in zip(ours.wins, theirs.wins, strict=False)]
        points, low, high = (100 * end for end in paired_difference(*zip(*pairs, strict=True)))
        difference = f"{points:+.0f} | {low:+.0f} to {high:+.0f}".replace("-", "−")
    deaths = sum(result.deaths for result in results) / len(wins)
    unfinished = sum(not result.finished for result in results)
    return f"| {name} | {about} | {len(wins)} | {fmean(wins):.0%} | {difference} | {deaths:.2f} | {unfinished} |"


def table(game: str, names: Sequence[str], seeds: range, map_seeds: Any = map) -> Iterator[str]:
    """Yield the table's lines. Each setup's sensible play comes first, and is played once."""

    def results(name: str, sensibly: bool) -> list[Result]:
        needed = seeds[: ceil(len(seeds) / strategies_of(game)[name].adventures_a_game)]
        return list(map_seeds(play, *zip(*((game, name, sensibly, seed) for seed in needed), strict=True)))

    yield "| Strategy | Play | Runs | Wins | Points gained | 95% interval | Deaths | Unfinished |"
    yield f"| --- | --- |{' ---: |' * 6}"
    strategies, groups = strategies_of(game), {}
    for name in names:
        groups.setdefault((strategies[name].setup, strategies[name].people), []).append(name)
    for (setup, people), group in groups.items():
        sensible = results(group[0], sensibly=True)
        seated = "The bots play, and a person takes every suggestion." if people else "The bots play."
        yield row(f"**Sensible, {setup}**", seated, sensible)
        for name in group:
            about = (getdoc(strategies[name]) or "").partition("\n")[0]
            yield row(f"`{name}`", about, results(name, sensibly=False), sensible)


def main(command_line: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("game", nargs="?", choices=GAMES, help="default: both")
    parser.add_argument("strategies", nargs="*", metavar="strategy", help="default: all of the game's")
    parser.add_argument("--runs", type=int, default=200, help="adventures for each row (default: 200)")
    parser.add_argument("--jobs", type=int, default=1, help="processes (default: 1)")
    parser.add_argument("--seed", type=int, default=0, help="the first seed (default: 0)")
    arguments = parser.parse_args(command_line)
    if min(arguments.runs, arguments.jobs) < 1:
        parser.error("--runs and --jobs must be at least 1")
    for name in arguments.strategies:
        if name not in (known := strategies_of(arguments.game)):
            parser.error(f"there is no strategy called '{name}'. Choose from: {', '.join(known)}")
    seeds = range(arguments.seed, arguments.seed + arguments.runs)
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for game in [arguments.game] if arguments.game else GAMES:
            names = arguments.strategies or list(strategies_of(game))
            print(f"\n### {strategies_of(game)[names[0]].game.title}\n")
            for line in table(game, names, seeds, pool.map if arguments.jobs > 1 else map):
                print(line, flush=True)


if __name__ == "__main__":
    main()
