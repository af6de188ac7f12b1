"""How the ready Heroes fare against random foes that cost so many points a Hero, as Markdown."""

import argparse
from collections import Counter
from random import Random
from statistics import mean
from typing import NamedTuple

from msgspec.structs import replace

from delve.games.multiverse import building
from delve.games.multiverse.contents import Content
from delve.games.multiverse.encounters import Improvise
from delve.games.multiverse.game import Multiverse
from delve.games.multiverse.openings import DEFAULT_PARTY, opening
from delve.games.multiverse.packs import built_in
from delve.kernel.autoplay import opened, play_out

BUDGETS = {1: (2, 3, 4), 3: (4, 6, 7), 5: (6, 8, 9)}
"""Points a Hero at each party level: easy, hard and deadly."""
MOST_FOES, MOST_OF_A_KIND = 8, 4


class Fought(NamedTuple):
    won: bool
    hits_lost: float
    deaths: int


def line_up(content: Content, level: int, points: int, luck: Random) -> Counter[str]:
    """Up to three kinds, none more than two levels above the party, for exactly these points."""
    friends = {talent.companion for talent in content.talents.values()}
    kinds = [one for one in content.creatures.values() if one.gear and one.level <= level + 2 and one.id not in friends]
    while True:
        foes = Counter({one.id: luck.randint(1, MOST_OF_A_KIND) for one in luck.sample(kinds, luck.randint(1, 3))})
        if foes.total() <= MOST_FOES and sum(content.creatures[one].points for one in foes.elements()) == points:
            return foes


def fight(content: Content, level: int, foes: Counter[str], luck: Random) -> Fought:
    grown = {
        id: building.completed(content, building.at_level(content, hero, level), luck)
        for id, hero in content.heroes.items()
    }
    game = Multiverse(replace(content, heroes=grown))
    (first, ones), (second, twos), (third, threes), *_ = *foes.items(), ("", 0), ("", 0)
    ground = Improvise(
        style=luck.choice(("ruin", "cave", "field")),
        first=first, first_count=ones, second=second, second_count=twos, third=third, third_count=threes,
    )  # fmt: skip
    *joins, (role, _) = opening(game.content, DEFAULT_PARTY, "skirmish")
    state = opened(game, [*joins, (role, ground)])
    for _ in play_out(game, state, luck):
        pass
    heroes = [actor for actor in state.world.party if actor.hero]
    assert {hero.kind.level for hero in heroes} == {level}
    left = sum(hero.hits for hero in heroes) / sum(hero.kind.hits for hero in heroes)
    return Fought(state.world.outcome == "victory", 1 - left, sum(hero.corpse for hero in heroes))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=40)
    runs, content = parser.parse_args().runs, built_in()
    print("| party level | points a Hero | fights | won | Hits lost | deaths a fight |\n" + "| --- " * 6 + "|")
    for level, budgets in BUDGETS.items():
        for budget in budgets:
            luck, points = Random(f"{level} {budget}"), budget * len(DEFAULT_PARTY)
            fights = [fight(content, level, line_up(content, level, points, luck), luck) for _ in range(runs)]
            won, lost, deaths = map(mean, zip(*fights, strict=True))
            print(f"| {level} | {budget} | {runs} | {won:.0%} | {lost:.0%} | {deaths:.2f} |", flush=True)


if __name__ == "__main__":
    main()
