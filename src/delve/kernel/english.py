"""These functions write the small pieces of English that every game's wording needs."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache


@lru_cache(maxsize=256)
def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def percent(chance: Fraction) -> int:
    """Return a chance as a whole percentage. Only a certainty reads as 0 or 100."""
    ways, every = chance.as_integer_ratio()
    return 100 * ways if every == 1 else min(99, max(1, round(100 * ways / every)))


def listed(names: Iterable[str]) -> str:
    *first, last = list(names) or [""]
    return f"{', '.join(first)} and {last}" if first else last


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def midsentence(name: str) -> str:
    return name[0].lower() + name[1:] if name.startswith(("The ", "A ", "An ")) else name


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
