"""Sums, dice and durations in words."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from delve.games.multiverse.events import Part
from delve.kernel.words import signed


def dice(sides: Iterable[int]) -> str:
    return " + ".join(f"{count}d{die}" for die, count in Counter(sides).items())


def breakdown(parts: Iterable[Part]) -> tuple[str, ...]:
    return tuple(map(_part, parts))


@lru_cache(maxsize=1024)
def _part(part: Part) -> str:
    amounts = [f"+{dice(part.dice)}"] * bool(part.dice) + [signed(part.amount)] * bool(part.amount or not part.dice)
    kind = f" ({part.type})" if part.type else ""
    return f"{' '.join(amounts)} {part.label}{kind}{', outranked' * part.outranked}"


def duration(rounds: int | None) -> str:
    named = {
        None: "until it is ended",
        1: "to the end of this round",
        2: "to the end of the next round",
        6: "for a minute",
    }
    return named.get(rounds, f"for {rounds} rounds")


def edges(crit_from: int, fumble_to: int) -> str:
    crit = "No crit" if crit_from > 20 else "Crit on 20" if crit_from == 20 else f"Crit on {crit_from}–20"
    return (
        f"{crit}, {'no fumble' if not fumble_to else 'fumble on 1' if fumble_to == 1 else f'fumble on 1–{fumble_to}'}"
    )
