"""How the ready Heroes fare against random foes that cost so many points a Hero, as Markdown."""

import argparse
from collections import Counter
from random import Random
from statistics import mean
from typing import NamedTuple

from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.game import GameState, Multiverse
from delve.games.multiverse.quick_start import DEFAULT_PARTY
from delve.games.multiverse.validation.vocabulary import built_in
from delve.workshop.simulator import fights
from delve.workshop.simulator.scenario import Setup
from delve.workshop.simulator.totals import wilson

BUDGETS = {1: (2, 3, 4), 3: (4, 6, 7), 5: (6, 8, 9)}
"""Points a Hero at each party level: easy, hard and deadly."""
MOST_FOES, MOST_OF_A_KIND = 8, 4


class Fought(NamedTuple):
    won: bool
    hits_lost: float
    deaths: int


def line_up(content: Content, level: int, points: int, rng: Random) -> Counter[str]:
    """Up to three kinds, none more than two levels above the party, for exactly these points."""
    friends = {talent.companion for talent in content.talents.values()}
    kinds = [
        creature
        for creature in content.creatures.values()
        if creature.gear and creature.level <= level + 2 and creature.id not in friends
    ]
    while True:
        foes = Counter(
            {creature.id: rng.randint(1, MOST_OF_A_KIND) for creature in rng.sample(kinds, rng.randint(1, 3))}
        )
        if (
            foes.total() <= MOST_FOES
            and sum(content.creatures[element].points for element in foes.elements()) == points
        ):
            return foes


def fight(game: Multiverse, party: GameState, foes: Counter[str], rng: Random) -> Fought:
    setup = Setup(foes=dict(foes), style=rng.choice(("ruin", "cave", "field")))
    played = fights.Fight(fights.prepare(game, party, setup), rng.randrange(10**6), 0)
    result = played.finish()
    heroes = [actor for actor in played.state.world.party if actor.hero]
    left = sum(hero.hits for hero in heroes) / sum(hero.kind.hits for hero in heroes)
    return Fought(result.ending == "victory", 1 - left, result.deaths)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=60, help="for each row (default: 60)")
    runs, game = parser.parse_args().runs, Multiverse(built_in())
    print("| party level | points a Hero | won | 95% interval | Hits lost | deaths a fight |\n" + "| --- " * 6 + "|")
    for level, budgets in BUDGETS.items():
        party = fights.make_party(game, level=level)
        for budget in budgets:
            rng, points = Random(f"{level} {budget}"), budget * len(DEFAULT_PARTY)
            fought = [fight(game, party, line_up(game.content, level, points, rng), rng) for _ in range(runs)]
            won, lost, deaths = map(mean, zip(*fought, strict=True))
            low, high = wilson(round(won * runs), runs)
            print(
                f"| {level} | {budget} | {won:.0%} | {100 * low:.0f}–{high:.0%} | {lost:.0%} | {deaths:.2f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
