"""How the bots fare in the Adventurer's Guide game, by party, profile and quest, as Markdown."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import count, islice
from random import Random

from delve.games.adventurers.game import Adventurers
from delve.games.adventurers.model.entries import Length, built_in
from delve.games.adventurers.model.events import Became, Scene, TurnBegan
from delve.games.adventurers.quick_start import DEFAULT_PARTY, opening, with_companions
from delve.kernel.autoplay import new_state, play_out

PARTIES: tuple[tuple[Sequence[str], Length], ...] = (
    (DEFAULT_PARTY, "short"),
    (("elf", "dwarf", "viking"), "short"),
    (("wizard", "thief", "knight"), "short"),
    (("ranger", "berserker", "bard"), "short"),
    (("dwarf", "elf", "viking", "bard", "wizard", "knight"), "short"),
    (("ranger", "berserker", "thief", "necromancer", "shieldmaiden", "swashbuckler"), "short"),
    (DEFAULT_PARTY, "evening"),
)


def expedition(game: Adventurers, party: Sequence[str], length: Length, seed: int) -> tuple[str, Counter[str]]:
    """The quest that was drawn, and a tally of what happened."""
    state = new_state(game, opening(game.content, party, length))
    tally = Counter(runs=1)
    for move in play_out(game, state, Random(seed)):
        for notice in move.notices:
            match notice.event:
                case TurnBegan(turn=turn):
                    tally.update(turns=1, fights=int(turn == 1))
                case Became(change="dies", monster=False):
                    tally["deaths"] += 1
                case Scene(what="camp"):
                    tally["camps"] += 1
    tally["wins"] += game.outcome(state) == "victory"
    assert state.world.quest
    return game.content.quests[state.world.quest].name, tally


def heading(title: str) -> None:
    print(f"\n| {title} | Runs | Wins | Deaths | Fights | Turns a fight | Camps |\n| --- |{' ---: |' * 6}")


def row(name: str, tally: Counter[str]) -> None:
    runs = tally["runs"]
    print(
        f"| {name} | {runs} | {tally['wins'] / runs:.0%} | {tally['deaths'] / runs:.2f} | {tally['fights'] / runs:.1f} "
        f"| {tally['turns'] / max(1, tally['fights']):.1f} | {tally['camps'] / runs:.1f} |",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200, help="expeditions for each party (default: 200)")
    runs = parser.parse_args().runs
    if runs < 1:
        parser.error("--runs must be at least 1")
    game, seeds = Adventurers(built_in()), count()
    quests: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def measure(name: str, party: Sequence[str], length: Length) -> None:
        total: Counter[str] = Counter()
        for seed in islice(seeds, runs):
            quest, tally = expedition(game, party, length, seed)
            total.update(tally)
            if length == "short":
                quests[quest].update(tally)
        row(name, total)

    heading("Party")
    for party, length in PARTIES:
        measure(f"{', '.join(party).title()} ({length})", party, length)
    heading("Profile, with two companions")
    for profile in game.content.profiles.values():
        measure(profile.name, with_companions(profile.id), "short")
    heading("Quest, over all the short runs above")
    for quest, tally in sorted(quests.items()):
        row(quest, tally)


if __name__ == "__main__":
    main()
