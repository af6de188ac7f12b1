"""This module reads the notation at the start of a roll, and stops where the comment begins."""

import re

from delve.kernel.dice_terms import (
    MAX_DICE,
    MAX_NESTING,
    MAX_SIDES,
    MAX_TERMS,
    Brackets,
    DiceError,
    Labeled,
    Negative,
    Operation,
    Pool,
    Term,
    pools,
)

SIGNS = str.maketrans("−–×÷", "--*/")
_REROLL = r" ?ro ?(<=|>=|=?) ?([0-9]+)"
_POOL = re.compile(
    rf"(?P<count>[0-9]*) ?d ?(?P<sides>[0-9]+|%)(?P<rerolls>(?:{_REROLL})*)"
    # The lookaheads leave "kick" and "Khan's" to the comment. A bare d drops dice only where it touches them.
    r"(?:(?P<rule> ?[kd][hl]| ?k(?= ?[0-9])|d(?=[0-9]))(?: ?(?P<number>[0-9]+)|(?![\w'’])))?",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"[0-9]+")
_LABEL = re.compile(r" ?\[ ?([^\[\]=]*?) ?\]")
_HINTS = (
    (r"\)", "That bracket was never opened."),
    (r"[.,][0-9]", "Use whole numbers, without dots or commas."),
    (r"(?![0-9])\d", "Write numbers with the digits 0 to 9."),
    (r"!|explod|(?:e|ie|xo)\d*\b|x(?:[<>=]|$)", "Exploding dice are not supported."),
    (r"ro ?[<>]\d", "Rerolls with < or > differ from one program to another, so write <= or >=."),
    (r"r[or]?(?:[\d<>=]|$)", "Rerolls happen once, and are written with ro before any keeping."),
    (r"[<>=]|c[sf][<>=\d]|[tf]\d", "Comparing and counting successes are not supported."),
    (r"(?:min?|max?) ?\d", "A least or greatest face is not supported."),
    (r"x ?\d", "To multiply, use *. To roll several times, start with the number and #."),
    (r"(?:k[hl]?|d[hl])(?:\d|\b)", "Keep or drop once, straight after the dice."),
    (r"d(?:f\b|\W|$)", "A die needs a number of sides."),
    (r"[0-9]|\([0-9d]|d[0-9]", "Put +, -, * or / between the parts of a roll."),
)


def read_notation(text: str) -> tuple[Term, str]:
    """Return the term that the text starts with, and the rest of the text."""
    reader = _Reader(text)
    term = reader.sum(0)
    return term, text[reader.place :]


def hint_for(rest: str) -> str:
    """Say what is wrong with notation that could not be read, if it is of a known kind."""
    return next((hint for pattern, hint in _HINTS if re.match(pattern, rest.lstrip(), re.IGNORECASE)), "")


def _is_fraction(term: Term) -> bool:
    match term:
        case Brackets(inner) | Negative(inner) | Labeled(inner):
            return _is_fraction(inner)
        case Operation(int(above), "/", int(below)):
            return below > 0 and above % below > 0
    return False


class _Reader:
    def __init__(self, text: str) -> None:
        # The signs map one to one, so a place in `text` is the same place in what was typed.
        self.typed = text
        self.text = text.translate(SIGNS)
        self.place = 0
        self.terms = 0
        self.dice = 0
        self.has_labels = False

    def sum(self, depth: int) -> Term:
        term = self.product(depth)
        while sign := self.take("+-"):
            term = Operation(term, sign, self.product(depth))
        return term

    def product(self, depth: int) -> Term:
        term = self.labeled(depth)
        while sign := self.take("*/"):
            right = self.labeled(depth)
            has_fraction = _is_fraction(term) or _is_fraction(right)
            if (has_fraction and (pools(term) or pools(right))) or (sign == "/" and term == 1 and pools(right)):
                raise DiceError("Division rounds down at once, so a fraction is lost. Divide after the dice.")
            term = Operation(term, sign, right)
        return term

    def labeled(self, depth: int) -> Term:
        term = self.factor(depth)
        found = _LABEL.match(self.text, self.place)
        if not found or not found[1]:
            return term
        # A lone label at the end of a roll is its comment.
        if not (self.has_labels or self.text[found.end() :].lstrip().startswith(tuple("+-*/)"))):
            return term
        self.place, self.has_labels = found.end(), True
        return Labeled(term, self.typed[found.start(1) : found.end(1)])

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
            rest = self.typed[self.ahead() :]
            hint = hint_for(rest) or "Close the bracket before any comment."
            raise DiceError(f"Cannot read “{rest}” after “{self.typed[: self.place]}”. {hint}")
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
        if self.place == len(self.text) or self.text[self.place] == "#":
            if not (before := self.typed[: self.place].rstrip()):
                raise DiceError("There is nothing to roll. Try something like 2d6 + 3.")
            raise DiceError(f"The roll ends at “{before[-1]}”. A number or dice must follow it.")
        raise DiceError(f"Expected dice, or a number in the digits 0 to 9, at “{self.typed[self.place :]}”.")

    def pool(self, found: re.Match[str]) -> Pool:
        count, sides = int(found["count"] or 1), 100 if found["sides"] == "%" else int(found["sides"])
        self.dice += count
        if not count:
            raise DiceError(f"“{found[0]}” rolls no dice. Roll at least one.")
        if not sides:
            raise DiceError("A die needs at least one side.")
        if self.dice > MAX_DICE:
            raise DiceError(f"That is too many dice: the limit is {MAX_DICE:,} in one roll.")
        if sides > MAX_SIDES:
            raise DiceError(f"That die has too many sides: the limit is {MAX_SIDES:,}.")
        rerolls = []
        for comparison, digits in re.findall(_REROLL, found["rerolls"], re.IGNORECASE):
            if not 1 <= (face := int(digits)) <= sides:
                raise DiceError(f"“{found[0]}” rerolls {face}, which is not a face of that die.")
            rerolls.append(range(1 if comparison == "<=" else face, (sides if comparison == ">=" else face) + 1))
        rule = (found["rule"] or "").strip().lower()
        rule = {"k": "kh", "d": "dl"}.get(rule, rule)
        pool = Pool(count, sides, rule, int(found["number"] or 1) if rule else 0, tuple(rerolls))
        if pool.kept > count:
            raise DiceError(f"“{found[0]}” keeps more dice than it rolls.")
        if pool.kept < 1:
            raise DiceError(f"“{found[0]}” leaves no dice to count.")
        return pool

    def ahead(self) -> int:
        return self.place + self.text.startswith(" ", self.place)

    def take(self, signs: str) -> str:
        place = self.ahead()
        if not self.text.startswith(tuple(signs), place):
            return ""
        self.place = place + 1
        return self.text[place]
