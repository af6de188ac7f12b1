"""How the bots fare in Delve Multiverse's adventures, by the party's size and level, as Markdown."""

import argparse
from collections import Counter
from random import Random
from statistics import median
from typing import Any

from delve.games.multiverse.adventure import conclusion
from delve.games.multiverse.campaign import scenes
from delve.games.multiverse.game import Multiverse
from delve.games.multiverse.model.events import Ended
from delve.games.multiverse.party import advancement
from delve.games.multiverse.party.lobby import Retire
from delve.games.multiverse.quick_start import DEFAULT_PARTY, GENERATED, embarking
from delve.games.multiverse.validation.vocabulary import built_in
from delve.kernel.autoplay import Stalled, play_out
from delve.kernel.game import prompt_for
from delve.kernel.prompts import Answer
from delve.kernel.seats import PARTY

SIZES, LEVELS = (1, 2, 4, 6), (1, 3, 5)
LONGEST_CAMPAIGN = 15


def say(game: Multiverse, state: Any, role: str, answer: Answer) -> None:
    game.apply(state, prompt_for(game.prompts(state), role, answer), answer)


def embarked(game: Multiverse, party: list[str], adventure: str, level: int) -> Any:
    state = game.start()
    state.world.experience = advancement.THRESHOLDS[level - 1]
    for role, answer in embarking(game.content, party, adventure):
        say(game, state, role, answer)
    return state


def played(game: Multiverse, state: Any, dice: Random) -> Counter[str]:
    tally, began = Counter(runs=1), state.world.minutes
    try:
        for move in play_out(game, state, dice):
            for event in (notice.event for notice in move.notices if isinstance(notice.event, Ended)):
                tally.update(fights=int(event.rounds > 0), parleys=int(event.rounds == 0))
        tally[str(game.outcome(state))] += 1
    except Stalled:
        tally["stalled"] += 1
    tally["deaths"] = sum(member.hero and member.corpse for member in state.world.party)
    tally["minutes"] = state.world.minutes - began
    return tally


def row(game: Multiverse, adventure: str, size: int, level: int, runs: int, seed: int) -> None:
    """Four Heroes are the usual party. Any other number is drawn from the ready Heroes."""
    tally = Counter[str]()
    for run in range(runs):
        dice = Random(f"{seed}/{adventure}/{size}/{level}/{run}")
        drawn = dice.sample(list(game.content.heroes), len(game.content.heroes)) * 2
        party = list(DEFAULT_PARTY) if size == len(DEFAULT_PARTY) else drawn[:size]
        tally += played(game, embarked(game, party, adventure, level), dice)
    name = game.content.adventures[adventure].name if adventure != GENERATED else "Generated"
    shares = (f"{tally[key] / runs:.0%}" for key in ("victory", "retreat", "defeat"))
    means = (f"{tally[key] / runs:.1f}" for key in ("deaths", "fights", "parleys"))
    cells = (name, size, level, runs, *shares, tally["stalled"], *means, f"{tally['minutes'] / runs / 1440:.1f}")
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def campaign(game: Multiverse, dice: Random) -> int:
    """The adventures that a new party takes to reach level 5: the written ones, and then generated ones."""
    written = list(game.content.adventures)
    state = embarked(game, list(DEFAULT_PARTY), written.pop(0), 1)
    for count in range(1, LONGEST_CAMPAIGN):
        played(game, state, dice)
        if advancement.party_level(state.world) == len(advancement.THRESHOLDS):
            return count
        say(game, state, PARTY, conclusion.ReturnHome())
        for hero in (member for member in state.world.party if member.hero and member.fate):
            slot = hero.role
            say(
                game,
                state,
                *next(step for step in embarking(game.content, DEFAULT_PARTY, GENERATED) if step[0] == slot),
            )
            say(game, state, PARTY, Retire(state.world.actors[hero.id].role))
        say(game, state, PARTY, scenes.Embark(written.pop(0) if written else None))
    return LONGEST_CAMPAIGN


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=24, help="adventures for each row (default: 24)")
    parser.add_argument("--seed", type=int, default=1)
    arguments, game = parser.parse_args(), Multiverse(built_in())
    columns = "Heroes", "Level", "Runs", "Won", "Gave up", "Lost", "Stalled", "Deaths", "Fights", "Parleys won", "Days"
    print(f"| Adventure | {' | '.join(columns)} |\n| --- |{' ---: |' * len(columns)}")
    rows = [(id, size, 1) for id in game.content.adventures for size in SIZES]
    for adventure, size, level in (*rows, *((GENERATED, size, level) for size in SIZES for level in LEVELS)):
        row(game, adventure, size, level, arguments.runs, arguments.seed)
    lengths = [campaign(game, Random(f"{arguments.seed}/{run}")) for run in range(max(1, arguments.runs // 3))]
    print(
        f"\nIn {len(lengths)} campaigns, four Heroes got to level 5 in {min(lengths)} to {max(lengths)} adventures, "
        f"with a median of {median(lengths):g}."
    )


if __name__ == "__main__":
    main()
