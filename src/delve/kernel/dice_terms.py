"""A dice expression is a tree of terms. This module has their types, their limits and their notation."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from operator import add, floordiv, mul, sub

MAX_LENGTH = 500
MAX_TERMS = 50
MAX_NESTING = 20
MAX_DICE = 1_000
MAX_SIDES = 10_000
MAX_REPEATS = 20
MAX_TOTAL = 10**15
"""The limit is below 2**53, so that a browser reads every total exactly."""

OPERATIONS: dict[str, Callable[[int, int], int]] = {"+": add, "-": sub, "*": mul, "/": floordiv}


class DiceError(ValueError):
    """These dice cannot be rolled or worked out. The message is for the player."""


@dataclass(frozen=True)
class Pool:
    """A pool is dice of one kind. Those that show a face in `rerolls` are rolled once more, and then some are kept."""

    count: int
    sides: int
    rule: str = ""
    """The rule is `kh`, `kl`, `dh` or `dl`, and applies to `number` dice. With no rule, all are kept."""
    number: int = 0
    rerolls: tuple[range, ...] = ()

    @property
    def kept(self) -> int:
        return self.number if self.rule.startswith("k") else self.count - self.number

    @property
    def highest(self) -> bool:
        return self.rule not in ("kl", "dh")

    @property
    def notation(self) -> str:
        rerolls = "".join(
            f"ro{faces[0]}" if len(faces) == 1 else f"ro<={faces[-1]}" if faces[0] == 1 else f"ro>={faces[0]}"
            for faces in self.rerolls
        )
        return f"{self.count}d{self.sides}{rerolls}{self.rule}{self.number if self.rule else ''}"

    def is_rerolled(self, face: int) -> bool:
        return any(face in faces for faces in self.rerolls)


@dataclass(frozen=True)
class Negative:
    inner: "Term"


@dataclass(frozen=True)
class Brackets:
    inner: "Term"


@dataclass(frozen=True)
class Operation:
    left: "Term"
    sign: str
    right: "Term"


@dataclass(frozen=True)
class Labeled:
    inner: "Term"
    label: str


Term = int | Pool | Negative | Brackets | Labeled | Operation


@dataclass(frozen=True)
class Expression:
    term: Term
    comment: str = ""
    repeats: int = 1

    @property
    def notation(self) -> str:
        return f"{self.repeats}#{write(self.term)}" if self.repeats > 1 else write(self.term)


def parts(term: Term) -> list[Term]:
    """Return the term and every term inside it."""
    match term:
        case Negative(inner) | Brackets(inner) | Labeled(inner):
            return [term, *parts(inner)]
        case Operation(left, _, right):
            return [term, *parts(left), *parts(right)]
    return [term]


def pools(term: Term) -> list[Pool]:
    return [part for part in parts(term) if isinstance(part, Pool)]


def with_pools(term: Term, change: Callable[[Pool], Term]) -> Term:
    match term:
        case Pool():
            return change(term)
        case Negative() | Brackets() | Labeled():
            return replace(term, inner=with_pools(term.inner, change))
        case Operation(left, sign, right):
            return Operation(with_pools(left, change), sign, with_pools(right, change))
    return term


def scaled(term: Term, sign: str, number: int) -> Term:
    """Multiply or divide the whole of a term."""
    return Operation(Brackets(term) if isinstance(term, Operation) else term, sign, number)


def bounds(term: Term) -> tuple[int, int]:
    """Return the least and the greatest total, or refuse a term that could pass `MAX_TOTAL` at any step."""
    match term:
        case int():
            ends = [term]
        case Pool():
            ends = [term.kept, term.kept * term.sides]
        case Negative(inner):
            ends = [-end for end in bounds(inner)]
        case Brackets(inner) | Labeled(inner):
            return bounds(inner)
        case Operation(left, sign, right):
            lefts, rights = bounds(left), bounds(right)
            if sign == "/" and rights[0] <= 0 <= rights[1]:
                raise DiceError(f"Dividing by {write(right)} could mean dividing by zero.")
            ends = [OPERATIONS[sign](a, b) for a in lefts for b in rights]
    if max(map(abs, ends)) > MAX_TOTAL:
        raise DiceError(f"The numbers in that roll get too big: the limit is {MAX_TOTAL:,}.")
    return min(ends), max(ends)


def write(term: Term, write_pool: Callable[[Pool], str] = lambda pool: pool.notation) -> str:
    match term:
        case int():
            return str(term)
        case Pool():
            return write_pool(term)
        case Negative(inner):
            return f"-{write(inner, write_pool)}"
        case Brackets(inner):
            return f"({write(inner, write_pool)})"
        case Labeled(inner, label):
            return f"{write(inner, write_pool)} [{label}]"
        case Operation(left, sign, right):
            return f"{write(left, write_pool)} {sign} {write(right, write_pool)}"
