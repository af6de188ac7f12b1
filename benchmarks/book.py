"""A table with a large book beside its twin with none, as Markdown.

Run it from the checkout, as `python -m benchmarks.book`. Both tables are on real servers in this process, and bots give
them the same answers, in turn. A move is its draft, its save and the screens of the referee and a player. A search is a
whole request over HTTP. Times are this process's CPU time, so a search includes its client's.
"""

import argparse
import logging
import tempfile
from io import BytesIO
from pathlib import Path
from random import Random
from statistics import median
from time import process_time
from typing import get_args

from PIL import Image

from delve.kernel.cards import Card, CardKind
from delve.server.live.room import Viewer
from delve.server.security.rate_limits import TokenBucket
from delve.store.gallery import table_pictures
from delve.store.pictures import digest_of
from delve.table.book.edits import WriteCard
from delve.table.table import Table
from tests.server.book.kit import Campaign
from tests.server.kit import InThread
from tests.store.kit import QUICK
from tests.store.playing import next_draft

SYLLABLES = [start + end for start in "bdfghklmnprstvw" for end in ("a", "en", "ir", "o", "ul", "ath")]
SIDE_WORDS = 120


def words(rng: Random, count: int) -> str:
    return " ".join("".join(rng.choices(SYLLABLES, k=rng.randint(1, 3))) for _ in range(count))


def picture(rng: Random) -> bytes:
    noise = Image.frombytes("RGB", (400, 400), rng.randbytes(400 * 400 * 3))
    noise.save(file := BytesIO(), "WEBP", method=0)
    return file.getvalue()


def fill(campaign: Campaign, count: int, pictures: list[bytes]) -> None:
    """Writes cards with two sides and three links each. The players know every second one."""
    rng, kinds = Random(0), get_args(CardKind)
    for number in range(0, count, 100):
        edits, own = [], pictures[number : number + 100]
        for place in range(number, min(count, number + 100)):
            digest = digest_of(pictures[place]) if place < len(pictures) else ""
            sides = words(rng, SIDE_WORDS), words(rng, SIDE_WORDS)
            links = tuple(f"card{rng.randrange(count)}" for _ in range(3))
            card = Card(f"card{place}", rng.choice(kinds), words(rng, 2).title(), *sides, digest, links=links)
            edits.append(WriteCard(card, shown=("*",) if place % 2 else ()))

        def add_pictures(db, own=own):
            for body in own:
                table_pictures.add(db, campaign.id, table_pictures.NOBODY, body)

        campaign.server.run(campaign.room.change(lambda draft, edits=edits: draft.cards.extend(edits), add_pictures))


async def timed_move(campaign: Campaign) -> float:
    room, began = campaign.room, process_time()
    async with room._lock:
        await room._commit(next_draft(room.table))
    for viewer in campaign.viewers:
        await room._update(viewer, discard)
    return (process_time() - began) * 1000


async def discard(_: bytes) -> None:
    return None


def twins(bare: InThread, full: InThread, game: str) -> list[Campaign]:
    first, second = (Campaign(server, game, quick=QUICK[game]) for server in (bare, full))
    model = first.room.table

    def same_game(draft):
        draft.state = draft.decode(model.snapshot)
        draft.record.seed, draft.record.rolls = model.record.seed, model.record.rolls
        draft.record.automatic = [role.id for role in model.roles if role.kind == "duty"]

    for campaign in (first, second):
        campaign.server.run(campaign.room.change(same_game))
        campaign.viewers = [Viewer(campaign.people[name], takes_patches=True) for name in ("Host", "Ann")]
    return [first, second]


def search_times(campaign: Campaign, who: str, count: int) -> list[float]:
    """Searches for nothing, for a letter that every card has, and for one word and two."""
    rng, times = Random(1), []
    for number in range(count):
        sought, began = ("", "a", words(rng, 1), words(rng, 2))[number % 4], process_time()
        campaign.send("GET", "/cards", who, params={"q": sought}).raise_for_status()
        times.append((process_time() - began) * 1000)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=2000)
    parser.add_argument("--pictures", type=int, default=300)
    parser.add_argument("--moves", type=int, default=400)
    parser.add_argument("--searches", type=int, default=60)
    arguments, rng = parser.parse_args(), Random(0)
    logging.disable(logging.INFO)
    # The benchmark makes every move itself, and asks faster than a person may.
    Table.automatic = lambda *_: None
    TokenBucket.take = lambda *_: True
    pictures = [picture(rng) for _ in range(arguments.pictures)]
    print("| Game | Move, no book | Move, large book | Ratio | Referee's search | Player's search |")
    print("| --- |" + " ---: |" * 5)
    for game in QUICK:
        with (
            tempfile.TemporaryDirectory() as folder,
            InThread(Path(folder, "bare")) as bare,
            InThread(Path(folder, "full")) as full,
        ):
            pair = twins(bare, full, game)
            fill(pair[1], arguments.cards, pictures)
            times = {campaign: [] for campaign in pair}
            for turn in range(arguments.moves):
                # Whichever goes second finds the same position in the caches.
                for campaign in pair if turn % 2 else reversed(pair):
                    times[campaign].append(campaign.server.run(timed_move(campaign)))
            assert pair[0].room.table.snapshot == pair[1].room.table.snapshot
            without, with_book = (median(times[campaign]) for campaign in pair)
            searches = (search_times(pair[1], who, arguments.searches) for who in ("Host", "Ann"))
            cells = " | ".join(f"{median(taken):.0f} ms ({max(taken):.0f})" for taken in searches)
            print(
                f"| {game} | {without:.2f} ms | {with_book:.2f} ms | {with_book / without:.2f} | {cells} |", flush=True
            )


if __name__ == "__main__":
    main()
