"""This module reads and rolls dice as people type them, such as `4d6kh3 + 2 for might`.

A line rolls what it says or is refused. `dice_notation` reads the notation, `dice_comments` reads the words around it,
and `dice_advice` finds what a refused line may have meant.
"""

import re
from dataclasses import dataclass
from random import Random

from delve.kernel.dice_advice import meanings
from delve.kernel.dice_comments import DICE, read_comment, unquoted, with_advantage_last
from delve.kernel.dice_notation import read_notation
from delve.kernel.dice_terms import (
    MAX_DICE,
    MAX_LENGTH,
    MAX_NESTING,
    MAX_REPEATS,
    MAX_SIDES,
    MAX_TERMS,
    MAX_TOTAL,
    OPERATIONS,
    Brackets,
    DiceError,
    Expression,
    Labeled,
    Negative,
    Operation,
    Pool,
    Term,
    bounds,
    pools,
    write,
)

__all__ = [
    "MAX_DICE", "MAX_LENGTH", "MAX_NESTING", "MAX_REPEATS", "MAX_SIDES", "MAX_TERMS", "MAX_TOTAL",
    "DiceError", "Expression", "Result", "describe", "parse", "roll",
]  # fmt: skip


@dataclass(frozen=True)
class Die:
    face: int
    kept: bool


@dataclass(frozen=True)
class Throw:
    total: int
    pools: tuple[tuple[Die, ...], ...]


@dataclass(frozen=True)
class Result:
    """A result has one throw, or one for each repeat of a roll such as `6#4d6kh3`."""

    expression: Expression
    throws: tuple[Throw, ...]

    @property
    def totals(self) -> list[int]:
        return [throw.total for throw in self.throws]

    @property
    def total(self) -> int:
        return sum(self.totals)

    @property
    def dice(self) -> list[int]:
        """Every face is listed in the order rolled, with those that were dropped or rerolled."""
        return [die.face for throw in self.throws for pool in throw.pools for die in pool]


def parse(text: str) -> Expression:
    """Read notation and a comment. A refusal gives the roll that was meant, where that can be worked out."""
    if len(text) > MAX_LENGTH:
        raise DiceError(f"That roll is too long: the limit is {MAX_LENGTH} characters.")
    text = " ".join(text.split())
    if re.search(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", text):
        raise DiceError("That roll holds a character that cannot be printed.")
    try:
        return _read(text)
    except DiceError as error:
        if meant := meanings(text, _read):
            raise DiceError(f"{error} Did you mean {' or '.join(f'‘{line}’' for line in meant)}?") from None
        if re.search(rf"{DICE}.*(?:[^-+*/( ] |[,;])(?<!by ){DICE}", unquoted(text), re.IGNORECASE):
            raise DiceError(f"{error} Make separate rolls one at a time, or join them with + for one total.") from None
        raise


def _read(text: str) -> Expression:
    repeats = 1
    if found := re.match(r"([0-9]+) ?# ?(?=.)", text):
        repeats, text = int(found[1]), text[found.end() :]
        if not 1 <= repeats <= MAX_REPEATS:
            raise DiceError(f"A roll cannot be made {repeats} times: the limit is {MAX_REPEATS}.")
    if re.fullmatch(r"1-10{2,}", text):
        raise DiceError("That rolls no dice.")
    text = with_advantage_last(text)
    term, rest = read_notation(text)
    term, comment = read_comment(term, text.removesuffix(rest), rest)
    if found and not pools(term):
        raise DiceError("That repeats a roll with no dice in it.")
    if repeats * sum(pool.count for pool in pools(term)) > MAX_DICE:
        raise DiceError(f"That is too many dice: the limit is {MAX_DICE:,} in one roll.")
    bounds(Operation(term, "*", repeats))
    return Expression(term, comment, repeats)


def roll(expression: Expression, generator: Random) -> Result:
    return Result(expression, tuple(_throw(expression.term, generator) for _ in range(expression.repeats)))


def _throw(whole: Term, generator: Random) -> Throw:
    thrown: list[tuple[Die, ...]] = []

    def value(term: Term) -> int:
        match term:
            case int():
                return term
            case Pool():
                thrown.append(_throw_pool(term, generator))
                return sum(die.face for die in thrown[-1] if die.kept)
            case Negative(inner):
                return -value(inner)
            case Brackets(inner) | Labeled(inner):
                return value(inner)
            case Operation(left, sign, right):
                return OPERATIONS[sign](value(left), value(right))

    total = value(whole)
    return Throw(total, tuple(thrown))


def _throw_pool(pool: Pool, generator: Random) -> tuple[Die, ...]:
    faces: list[int] = []
    standing = []
    for _ in range(pool.count):
        faces.append(generator.randint(1, pool.sides))
        if pool.is_rerolled(faces[-1]):
            faces.append(generator.randint(1, pool.sides))
        standing.append(len(faces) - 1)
    kept = set(sorted(standing, key=faces.__getitem__, reverse=pool.highest)[: pool.kept])
    return tuple(Die(face, place in kept) for place, face in enumerate(faces))


def describe(result: Result) -> str:
    """Give the working on one line, without the comment: `4d6kh3 [6, 5, (1), 3] + 2 = 16`."""
    thrown = (pool for throw in result.throws for pool in throw.pools)

    def with_faces(pool: Pool) -> str:
        faces = ", ".join(str(die.face) if die.kept else f"({die.face})" for die in next(thrown))
        return f"{pool.notation} [{faces}]"

    return "; ".join(f"{write(result.expression.term, with_faces)} = {total}" for total in result.totals)
