"""This module puts sums, dice and durations into words."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from delve.games.multiverse.model.events import Part
from delve.games.multiverse.stats.resolutions import Resolution
from delve.kernel.display import Button, Odds
from delve.kernel.english import percent, signed


def dice(sides: Iterable[int]) -> str:
    return " + ".join(f"{count}d{die}" for die, count in Counter(sides).items())


def breakdown(parts: Iterable[Part]) -> tuple[str, ...]:
    return tuple(map(_part, parts))


@lru_cache(maxsize=1024)
def _part(part: Part) -> str:
    amounts = [f"+{dice(part.dice)}"] if part.dice else []
    if part.amount or not part.dice:
        amounts.append(signed(part.amount))
    kind = f" ({part.type})" if part.type else ""
    outranked = ", outranked" if part.outranked else ""
    return f"{' '.join(amounts)} {part.label}{kind}{outranked}"


def duration(rounds: int | None) -> str:
    named = {
        None: "until it is ended",
        1: "to the end of this round",
        2: "to the end of the next round",
        6: "for a minute",
    }
    return named.get(rounds, f"for {rounds} rounds")


def crit_and_fumble_text(crit_from: int, fumble_to: int) -> str:
    crit = "No crit" if crit_from > 20 else "Crit on 20" if crit_from == 20 else f"Crit on {crit_from}–20"
    return (
        f"{crit}, {'no fumble' if not fumble_to else 'fumble on 1' if fumble_to == 1 else f'fumble on 1–{fumble_to}'}"
    )


@lru_cache(maxsize=1024)
def odds(resolution: Resolution) -> tuple[Odds, ...]:
    chances = resolution.odds()
    hit = "Hit" if resolution.attack else "Success"
    return (
        Odds("Crit", percent(chances["crit"])),
        Odds(hit, percent(chances["success"])),
        Odds("Fumble", percent(chances["fumble"])),
    )


@lru_cache(maxsize=1024)
def explained(made: Resolution) -> tuple[str, tuple[str, ...]]:
    """Return what the die must show, and the breakdown that says why."""
    least = next((die for die in range(1, 21) if made.result(die) in ("success", "crit")), None)
    needed = f"{signed(made.modifier)} against {made.mark}: {f'{least} or more' if least else 'it cannot succeed'}"
    return needed, (
        f"Modifier {signed(made.modifier)}:",
        *breakdown(made.parts),
        f"Mark {made.mark}:",
        *breakdown(made.mark_parts),
        crit_and_fumble_text(21 - made.crit_range, made.fumble_range),
    )


def with_odds(button: Button, made: Resolution, who: str) -> Button:
    button.breakdown = explained(made)[1]
    chances = made.odds()
    button.odds = (Odds("Success", percent(chances["crit"] + chances["success"])),)
    button.note = f"{who} {signed(made.modifier)} against {made.mark}. {button.note}".strip()
    return button
