"""Dice notation as people type it, such as `4d6kh3 + 2 for might`. What is not understood is refused."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from operator import add, mul, sub
from random import Random

MAX_LENGTH = 500
MAX_TERMS = 50
MAX_NESTING = 20
MAX_DICE = 1_000
MAX_SIDES = 10_000
MAX_TOTAL = 10**15
"""Below 2**53, so that a browser reads every total exactly."""

OPERATIONS: dict[str, Callable[[int, int], int]] = {"+": add, "-": sub, "*": mul}


class DiceError(ValueError):
    """Dice that cannot be rolled or worked out. The message is for the player."""


@dataclass(frozen=True)
class Pool:
    """Dice of one kind, of which the `kept` highest or lowest count."""

    notation: str
    count: int
    sides: int
    kept: int
    highest: bool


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


Term = int | Pool | Negative | Brackets | Operation


@dataclass(frozen=True)
class Expression:
    term: Term
    comment: str = ""

    @property
    def notation(self) -> str:
        return _write(self.term, lambda pool: pool.notation)


@dataclass(frozen=True)
class Die:
    face: int
    kept: bool


@dataclass(frozen=True)
class Result:
    expression: Expression
    total: int
    pools: tuple[tuple[Die, ...], ...]

    @property
    def dice(self) -> list[int]:
        """Every face in the order rolled, dropped ones too."""
        return [die.face for pool in self.pools for die in pool]


def parse(text: str) -> Expression:
    """Read notation and a trailing comment. After a `#`, the comment may say anything."""
    if len(text) > MAX_LENGTH:
        raise DiceError(f"That roll is too long: the limit is {MAX_LENGTH} characters.")
    text = " ".join(text.split())
    if re.search(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]", text):
        raise DiceError("That roll holds a character that cannot be printed.")
    notation, _, note = text.partition("#")
    if not notation:
        raise DiceError("There is nothing to roll. Try something like 2d6 + 3.")
    reader = _Reader(notation.rstrip())
    term = reader.sum(0)
    comment = reader.comment()
    bounds(term)
    return Expression(term, f"{comment} {note.strip()}".strip())


def roll(expression: Expression, generator: Random) -> Result:
    pools: list[tuple[Die, ...]] = []

    def value(term: Term) -> int:
        match term:
            case int():
                return term
            case Pool():
                faces = [generator.randint(1, term.sides) for _ in range(term.count)]
                kept = set(sorted(range(term.count), key=faces.__getitem__, reverse=term.highest)[: term.kept])
                pools.append(tuple(Die(face, place in kept) for place, face in enumerate(faces)))
                return sum(faces[place] for place in kept)
            case Negative(inner):
                return -value(inner)
            case Brackets(inner):
                return value(inner)
            case Operation(left, sign, right):
                return OPERATIONS[sign](value(left), value(right))

    total = value(expression.term)
    return Result(expression, total, tuple(pools))


def describe(result: Result) -> str:
    """The working, without the comment: `4d6kh3 [6, 5, (1), 3] + 2 = 16`."""
    pools = iter(result.pools)

    def with_faces(pool: Pool) -> str:
        faces = ", ".join(str(die.face) if die.kept else f"({die.face})" for die in next(pools))
        return f"{pool.notation} [{faces}]"

    return f"{_write(result.expression.term, with_faces)} = {result.total}"


def bounds(term: Term) -> tuple[int, int]:
    """The least and the greatest total. Refuses a term that could pass `MAX_TOTAL` at any step."""
    match term:
        case int():
            ends = [term]
        case Pool():
            ends = [term.kept, term.kept * term.sides]
        case Negative(inner):
            ends = [-end for end in bounds(inner)]
        case Brackets(inner):
            return bounds(inner)
        case Operation(left, sign, right):
            lefts, rights = bounds(left), bounds(right)
            ends = [OPERATIONS[sign](a, b) for a in lefts for b in rights]
    if max(map(abs, ends)) > MAX_TOTAL:
        raise DiceError(f"The numbers in that roll get too big: the limit is {MAX_TOTAL:,}.")
    return min(ends), max(ends)


def _write(term: Term, write_pool: Callable[[Pool], str]) -> str:
    match term:
        case int():
            return str(term)
        case Pool():
            return write_pool(term)
        case Negative(inner):
            return f"-{_write(inner, write_pool)}"
        case Brackets(inner):
            return f"({_write(inner, write_pool)})"
        case Operation(left, sign, right):
            return f"{_write(left, write_pool)} {sign} {_write(right, write_pool)}"


_SIGNS = str.maketrans("−–×", "--*")
_POOL = re.compile(
    r"([0-9]*) ?d ?([0-9]+|%)"
    # The lookahead leaves "kick" and "Khan's" to the comment.
    r"(?: ?([kd][hl]|k(?= ?[0-9]))(?: ?([0-9]+)|(?![\w'’])))?",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"[0-9]+")
_COMMENT = re.compile(r"""[,:;]? ([("'“‘\[¿¡]?(?:[^\W\d_]|[\u2600-\u27bf\U0001f300-\U0001faff]).*)""")
_MEANT_AS_NOTATION = re.compile(
    r"""
      (?<![^\W\d]) (?: d[\d%] | [kd][hl]\d* \b | k\d | x\ ?\d ) | \d\ ?d\ \d
    | [+*<>=÷^] | (?<!\w)- | -\ ?\d | /\ ?\d
    | \b (?: plus | minus | times | divided\ by ) \ \d
    | ^\W? (?: [^\W\d]{1,3}\d | (?: [dkrex] | df | ro | rr ) (?![\w'’.-]) | (?: min | max ) \ \d )
    | ^\W? (?: plus | minus | times | reroll | explode | exploding ) \b
    """,
    re.IGNORECASE | re.VERBOSE,
)
_ASKS_TO_KEEP = re.compile(
    r"^\W?(with )?((dis)?adv(antage)?|dis)\b|\b(keep|drop) (the )?(\d|(high|low)(est|er)?\b|best|worst)",
    re.IGNORECASE,
)
_HINTS = (
    (r"\)", "That bracket was never opened."),
    (r"[.,][0-9]", "Use whole numbers, without dots or commas."),
    (r"(?![0-9])\d", "Write numbers with the digits 0 to 9."),
    (r"[/÷]", "Division is not supported."),
    (r"!|explod", "Exploding dice are not supported."),
    (r"r[or]?[\d<>]|reroll", "Rerolls are not supported."),
    (r"[<>=]", "Comparing and counting successes are not supported."),
    (r"x ?\d", "To multiply, use *."),
    (r"(k[hl]?|d[hl])(\d|\b)", "Keep or drop once, straight after the dice, as in 4d6kh3."),
    (r"d(?:f\b|\W|$)", "A die needs a number of sides, as in d6."),
    (r"[0-9(]|d[0-9]", "Put +, - or * between the parts of a roll, or # before a comment."),
)


class _Reader:
    def __init__(self, text: str) -> None:
        # The signs map one to one, so a place in `text` is the same place in what was typed.
        self.typed = text
        self.text = text.translate(_SIGNS)
        self.place = 0
        self.terms = 0
        self.dice = 0
        self.keeps = False

    def sum(self, depth: int) -> Term:
        term = self.product(depth)
        while sign := self.take("+-"):
            term = Operation(term, sign, self.product(depth))
        return term

    def product(self, depth: int) -> Term:
        term = self.factor(depth)
        while sign := self.take("*"):
            term = Operation(term, sign, self.factor(depth))
        return term

    def factor(self, depth: int) -> Term:
        if depth > MAX_NESTING:
            raise DiceError(f"Brackets and signs are nested too deeply: the limit is {MAX_NESTING}.")
        if sign := self.take("+-"):
            inner = self.factor(depth + 1)
            return Negative(inner) if sign == "-" else inner
        if self.take("("):
            inner = self.sum(depth + 1)
            if self.take(")"):
                return Brackets(inner)
            if self.place == len(self.text):
                raise DiceError("A bracket is opened and never closed.")
            raise self.not_understood("Close the bracket before any comment.")
        self.terms += 1
        if self.terms > MAX_TERMS:
            raise DiceError(f"That roll has too many parts: the limit is {MAX_TERMS}.")
        self.place = self.ahead()
        if found := _POOL.match(self.text, self.place):
            self.place = found.end()
            return self.pool(found)
        if found := _NUMBER.match(self.text, self.place):
            self.place = found.end()
            return int(found[0])
        if self.place == len(self.text):
            raise DiceError(f"The roll ends at “{self.typed[-1]}”. A number or dice must follow it.")
        raise DiceError(
            f"Expected dice such as 2d6, or a number in the digits 0 to 9, at “{self.typed[self.place :]}”."
        )

    def pool(self, found: re.Match[str]) -> Pool:
        count, sides = int(found[1] or 1), 100 if found[2] == "%" else int(found[2])
        self.dice += count
        if not count:
            raise DiceError(f"“{found[0]}” rolls no dice. Roll at least one.")
        if not sides:
            raise DiceError("A die needs at least one side.")
        if self.dice > MAX_DICE:
            raise DiceError(f"That is too many dice: the limit is {MAX_DICE:,} in one roll.")
        if sides > MAX_SIDES:
            raise DiceError(f"That die has too many sides: the limit is {MAX_SIDES:,}.")
        if not found[3]:
            return Pool(f"{count}d{sides}", count, sides, count, highest=True)
        self.keeps = True
        rule, number = found[3].lower().ljust(2, "h"), int(found[4] or 1)
        kept = number if rule[0] == "k" else count - number
        if kept > count:
            raise DiceError(f"“{found[0]}” keeps more dice than it rolls.")
        if kept < 1:
            raise DiceError(f"“{found[0]}” leaves no dice to count.")
        return Pool(f"{count}d{sides}{rule}{number}", count, sides, kept, highest=rule in ("kh", "dl"))

    def comment(self) -> str:
        if self.place == len(self.text):
            return ""
        found = _COMMENT.fullmatch(self.text, self.place)
        # The pattern's idea of a letter takes in "½" and "²".
        if not found or found[1][0].isnumeric() or _MEANT_AS_NOTATION.search(found[1]):
            raise self.not_understood("If it is a comment, put # before it.")
        if not self.keeps and _ASKS_TO_KEEP.search(found[1]):
            raise self.not_understood("Keep dice with 2d20kh1 or 2d20kl1, or put # before a comment.")
        return self.typed[found.start(1) :]

    def ahead(self) -> int:
        return self.place + self.text.startswith(" ", self.place)

    def take(self, signs: str) -> str:
        place = self.ahead()
        if not self.text.startswith(tuple(signs), place):
            return ""
        self.place = place + 1
        return self.text[place]

    def not_understood(self, advice: str) -> DiceError:
        rest = self.typed[self.ahead() :]
        hints = [hint for pattern, hint in _HINTS if re.match(pattern, rest, re.IGNORECASE)]
        return DiceError(f"Cannot read “{rest}” after “{self.typed[: self.place]}”. {(hints or [advice])[0]}")
