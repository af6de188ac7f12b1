"""How whole campaigns go for the bots, and how much they repeat themselves, as Markdown.

Seed S is the campaign that `delve autoplay GAME --campaign --seed S` prints, and sentences are counted in that text.
A sentence counts if it has seven words or more. Names and numbers are masked before sentences are compared.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import permutations
from statistics import mean

from delve.kernel.autoplay import Stalled
from delve.table.registry import new_game
from delve.workshop import campaigns
from delve.workshop.campaigns import Campaign
from delve.workshop.openings import openings
from delve.workshop.registry import AutoplayOptions

GAMES = ("multiverse", "adventurers")
STAGES = ("1–2", "3–4", "5 on", "finale")
LEAST_WORDS = 7
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[.!?][”’)])\s+")
_NAME = r"(?:\b[Tt]he )?\b[A-Z0-9][\w'’-]*"
_NAMES = re.compile(rf"{_NAME}(?:(?: | of |, | and ){_NAME})*")


def sentences(markdown: str) -> Iterator[str]:
    """Yield the sentences that count. Any run of capitalized words or numbers is masked, even the first word."""
    for block in markdown.splitlines():
        if not block.startswith("#"):
            text = re.sub(r"^> \*\*.*?:\*\* |[\\*]", "", block)
            yield from (_NAMES.sub("_", said) for said in _SENTENCE_END.split(text) if len(said.split()) >= LEAST_WORDS)


def repeated_shares(markdown: str) -> list[float]:
    """Return for each adventure the share of its sentences that came earlier, in another adventure or in itself."""
    opening, *adventures = re.split(r"^# .*$", markdown, flags=re.MULTILINE)
    seen, shares = set(sentences(opening)), []
    for adventure in adventures:
        told = list(sentences(adventure))
        shares.append(1 - len(set(told) - seen) / len(told) if told else 0)
        seen.update(told)
    return shares


def shared(first: str, second: str) -> float:
    """Return the share of the second campaign's sentences that were in the first."""
    seen = set(sentences(first))
    return mean(sentence in seen for sentence in sentences(second))


def _spread(shares: Iterable[float]) -> str:
    listed = list(shares)
    return f"mean {mean(listed):.0%}, worst {max(listed):.0%}" if listed else "none"


def _wins(outcomes: Iterable[tuple[str, bool]], order: Iterable[str] = ()) -> str:
    by_key: dict[str, list[bool]] = {key: [] for key in order}
    for key, won in outcomes:
        by_key.setdefault(key, []).append(won)
    return ", ".join(f"{key}: {mean(wins):.0%} of {len(wins)}" for key, wins in by_key.items() if wins)


def _stage(number: int, count: int) -> str:
    return STAGES[-1 if number == count - 1 else min(2, number // 2)]


def figures(played: list[Campaign]) -> Iterator[tuple[str, str]]:
    histories, books = [campaign.saga.history for campaign in played], [campaign.markdown for campaign in played]
    staged = [(_stage(number, len(told)), chapter) for told in histories for number, chapter in enumerate(told)]
    structures = [len({chapter.structure for chapter in told}) for told in histories]
    returns = [mean(map(bool, campaign.returning)) for campaign in played]
    shares = [repeated_shares(book) for book in books]
    worst = max(zip(shares, played, strict=True), key=lambda pair: max(pair[0]))[1]
    yield "Adventures a campaign", f"{min(map(len, histories))} to {max(map(len, histories))}"
    yield "Wins by adventure", _wins(((stage, chapter.outcome == "victory") for stage, chapter in staged), STAGES)
    yield "Wins by structure", _wins(sorted((chapter.structure, chapter.outcome == "victory") for _, chapter in staged))
    yield "Structures a campaign", f"mean {mean(structures):.1f}, fewest {min(structures)}"
    yield "Adventures that bring somebody back", f"mean {mean(returns):.0%}, in the worst campaign {min(returns):.0%}"
    yield (
        "An adventure's sentences that came earlier",
        f"{_spread(share for told in shares for share in told)} (seed {worst.seed})",
    )
    yield "Campaigns with an adventure over a quarter", str(sum(max(told) > 1 / 4 for told in shares))
    yield "A campaign's sentences that are in another", _spread(shared(*pair) for pair in permutations(books, 2))
    yield "Words a campaign", f"mean {mean(len(book.split()) for book in books):,.0f}"


def most_repeated(played: list[Campaign], count: int) -> list[tuple[str, int]]:
    """Return the sentences that are most often read again within a campaign, with how often in all."""
    again = Counter[str]()
    for campaign in played:
        told = Counter(sentences(campaign.markdown))
        again += told - Counter(set(told))
    return again.most_common(count)


def report(game_id: str, seeds: range, arc: str | None, repeats: int) -> None:
    game, played, stalled = new_game(game_id), [], []
    opening = openings(game, AutoplayOptions())[0]
    for seed in seeds:
        try:
            played.append(campaigns.play(game, opening, seed, arc))
        except Stalled:
            stalled.append(seed)
    print(f"| {game_id}, seeds {seeds[0]} to {seeds[-1]} | |\n| --- | --- |")
    print(f"| Stalls | {len(stalled)}{f' (seeds {stalled})' if stalled else ''} |")
    for label, figure in figures(played) if played else ():
        print(f"| {label} | {figure} |")
    print(flush=True)
    for sentence, times in most_repeated(played, repeats):
        print(f"{times:5}  {sentence}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, help="default: both")
    parser.add_argument("--runs", type=int, default=30, help="campaigns of each game (default: 30)")
    parser.add_argument("--seed", type=int, default=1, help="the first seed (default: 1)")
    parser.add_argument("--arc", help="with --game: play only this arc")
    parser.add_argument("--repeats", type=int, default=0, metavar="N", help="list the N most repeated sentences")
    arguments = parser.parse_args()
    for game_id in [arguments.game] if arguments.game else GAMES:
        report(game_id, range(arguments.seed, arguments.seed + arguments.runs), arguments.arc, arguments.repeats)


if __name__ == "__main__":
    main()
