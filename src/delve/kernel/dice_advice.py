"""This module finds the rolls that a refused line may have meant.

A rewrite turns one habit of other dice rollers, or of speech, into our notation. The first rewrite that fits is applied
until the line can be read, so the advice is always a whole roll that works. Where a habit has two meanings, both are
followed.
"""

import re
from collections.abc import Callable
from dataclasses import replace

from delve.kernel import dice_comments as comments
from delve.kernel.dice_comments import DICE, NUMBER, NUMBER_WORDS, number_in, pattern, unquoted
from delve.kernel.dice_notation import SIGNS, read_notation
from delve.kernel.dice_terms import (
    Brackets,
    DiceError,
    Expression,
    Operation,
    Pool,
    Term,
    pools,
    scaled,
    with_pools,
    write,
)

MAX_TRIES = 30
MAX_MEANINGS = 3
_WORD_FOR_A_NUMBER = rf"\b((?a:{'|'.join(NUMBER_WORDS)}))\b"
_Replacement = str | Callable[[re.Match[str]], str]


def meanings(text: str, read: Callable[[str], Expression]) -> list[str]:
    """Return the rolls that the text may mean, likeliest first. `read` raises `DiceError` for what it refuses."""
    found: list[str] = []
    lines = [text]
    for _ in range(MAX_TRIES):
        if not lines:
            break
        line = " ".join(lines.pop(0).split())
        try:
            expression = read(line)
        except DiceError:
            lines[:0] = _rewritten(line)
        else:
            if pools(expression.term):
                found.append(_tidy(expression, read) or line)
    return list(dict.fromkeys(found))[:MAX_MEANINGS]


def _tidy(expression: Expression, read: Callable[[str], Expression]) -> str:
    match expression.term:
        case Brackets(inner):
            expression = replace(expression, term=inner)
        case Operation(Brackets(Pool() as pool), sign, right):
            expression = replace(expression, term=Operation(pool, sign, right))
    for joint in (" ", " # "):
        line = f"{expression.notation}{joint}{expression.comment}".strip()
        try:
            if read(line).notation == expression.notation:
                return line
        except DiceError:
            continue
    return ""


def _rewritten(line: str) -> list[str]:
    repeats = found[0] if (found := re.match(r"[0-9]+ ?# ?", line)) else ""
    line = line.removeprefix(repeats)
    for habit, *replacements in _HABITS:
        if found := habit.search(unquoted(line)):
            before, after = line[: found.start()], line[found.end() :]
            texts = [found.expand(new) if isinstance(new, str) else new(found) for new in replacements]
            return [repeats + before + text + after for text in texts]
    try:
        term, rest = read_notation(line)
    except DiceError:
        return []
    return [repeats + text for text in _instruction_followed(term, rest) or _joined(term, rest)]


def _sided(found: re.Match[str]) -> str:
    return f"{number_in(found['count'] or '1')}d{number_in(found['sides'])}"


def _rounded_up(found: re.Match[str]) -> str:
    return f"(({found[1]} + {int(found[2]) - 1}) / {found[2]})"


def _never_a_one(found: re.Match[str]) -> str:
    """Rerolling ones until none is left is the same as rolling dice with one side fewer, and adding one to each."""
    count, number = int(found["count"] or 1), int(found["number"] or 1)
    kept = {"": count, "k": number, "d": count - number}[found["keep"][:1].lower()]
    return f"({count}d{int(found['sides']) - 1}{found['keep']} + {kept})"


_POOL = r"(?P<count>[0-9]*)d(?P<sides>[0-9]+)"
_KEEP = r"(?:[kd][hl]?[0-9]+|[kd][hl])"
_FORMULA = rf"{DICE}{_KEEP}?(?: ?[-+] ?(?:{DICE}|[0-9]+))*"
_HABITS: list[tuple[re.Pattern[str], *tuple[_Replacement, ...]]] = [
    # These are the commands and wrappers of other programs.
    (pattern(rf"^[!/.]?rr ([0-9]+) (?={DICE})"), r"\1#"),
    (pattern(r"^(?:[!/.]?(?:roll|r)\b ?(?:an? )?|an? )(?=\S)"), ""),
    (pattern(r"\[\[([^\[\]]+)\]\]|^`([^`]+)`"), r"\1\2"),
    (pattern(r"^\{(?P<die>1?d(?P<sides>[0-9]+)), ?(?P=die)\}(?=k)"), r"2d\g<sides>"),
    (pattern(rf"[{{(]({DICE})[}})] ?(?=[kd][hl0-9])"), r"\1"),
    (pattern(r"\bmax\(1?d([0-9]+), ?1?d\1\)"), r"2d\1kh1"),
    (pattern(r"\bmin\(1?d([0-9]+), ?1?d\1\)"), r"2d\1kl1"),
    (pattern(r"\bfloor(?=\((?:[^()/]|\([^()/]*\))+/ ?[0-9]+\))"), ""),
    (pattern(r"\bceil\(([^()/+-]+|\([^()/]*\)) ?/ ?([0-9]+)\)"), _rounded_up),
    (pattern(r" ?(?://|\\| ! | - |--)(?= ?[^\W\d_]{3})(?! ?(?:str|dex|con|int|wis|cha|lowest|highest)\b)"), " # "),
    # These are other names for dice.
    (
        pattern(rf"\b(?:(?P<count>{NUMBER}) )?(?P<sides>{NUMBER})[- ]?(?:sided|sides?|faced)\b(?: dice| die)?"),
        _sided,
    ),
    (pattern(rf"^(?P<count>{NUMBER}) (?:dice|die) (?:with|of) (?P<sides>{NUMBER}) sides"), _sided),
    (pattern(rf"^(?P<count>{NUMBER}) (?:dice|die)\b"), lambda found: f"{number_in(found['count'])}d6"),
    (pattern(rf"{_WORD_FOR_A_NUMBER} (?=d[0-9])"), lambda found: str(number_in(found[1]))),
    (pattern(r"^([0-9]*)[wtкд]([0-9]+)"), r"\1d\2"),
    (pattern(r"^([0-9]*) ?df\b"), lambda found: f"{found[1] or 1}d3 - {2 * int(found[1] or 1)}"),
    (pattern(r"^1 ?(?:-|to) ?([0-9]+)$"), r"1d\1"),
    (pattern(r"^(?:percentile(?: dice)?|1?d00)\b"), "1d100"),
    (pattern(rf"({DICE})(?:['’]?s|s[ad])\b"), r"\1"),
    # These halve, multiply and repeat.
    (pattern(rf"^(?:half(?: of)? |(?:\(1/2\)|1/2|0?\.5) ?\*? ?)({_FORMULA})"), r"(\1) / 2"),
    (pattern(r"\* ?(?:0?\.5\b|\(1/2\))"), "/ 2"),
    (pattern(r"\* ?1\.5\b"), "* 3 / 2"),
    (pattern(r"^([0-9]+) ?x ?(?=\(?[0-9]*d[0-9])"), r"\1#", r"\1 * "),
    (pattern(r" \(?(?:1/2|½|50%)\)?(?= |$)"), " half"),
    (pattern(r"^([0-9]+) (?=[0-9]+d[0-9])"), r"\1#"),
    (pattern(rf"^([0-9]+) ?(?=\({DICE})"), r"\1 * ", r"\1#"),
    # These reroll and keep.
    (pattern(rf"({DICE})({_KEEP}) ?(r[or]?[<>=]*[0-9]+)"), r"\1\3\2"),
    (pattern(r"(?<=[0-9]) ?ro? ?<([0-9]+)"), r"ro<=\1", lambda found: f"ro<={int(found[1]) - 1}"),
    (pattern(r"(?<=[0-9]) ?ro? ?>([0-9]+)"), r"ro>=\1", lambda found: f"ro>={int(found[1]) + 1}"),
    (pattern(rf"{_POOL} ?rr=?1(?![0-9r])(?P<keep>[kd][hl]?(?P<number>[0-9]*)|)"), _never_a_one),
    (pattern(r"(?<=[0-9]) ?r=?1?(?![0-9r])(?=[kd][hl0-9]|[-+*/]|$|(?<=1) )"), "ro1", "rr1"),
    (pattern(r"(?<=[0-9]) ?r(?=(?:<=|>=|=)?[0-9])"), "ro"),
    (pattern(r"(?<=[0-9])ro(?![0-9<>=])(?! ?[0-9<>=])"), "ro1"),
    (pattern(rf"({DICE}) ?- ?([lh])\b"), r"\1d\2"),
    (pattern(rf"({DICE})(?:p([lh])|(?= d1\b) d(?=1))"), lambda found: f"{found[1]}d{found[2] or 'l'}"),
    (pattern(rf"({DICE})b(?=[0-9])"), r"\1kh"),
    (pattern(rf"({DICE})w(?=[0-9])"), r"\1kl"),
    (pattern(rf"({DICE})k(?![\w'’]| [0-9])"), r"\1kh1"),
    (pattern(rf"^({DICE})((?: ?[-+] ?[0-9]+)+) ?({_KEEP})\b"), r"\1\3\2"),
    (pattern(r"^([0-9]d[0-9]+)(d(?:4|6|8|10|12|20))\b"), r"\1 + \2"),
    (pattern(r" ?[-+]+ ?(?=(?:dis)?adv|dis\b)"), " "),
    (pattern(r"(?<=d20)a\b"), " adv"),
    (pattern(r"(?<=d20)d\b"), " dis"),
    (pattern(r"(?<=d20)(?:c[sf][<>=]*[0-9]+)+"), ""),
    (pattern(r"^(1?d(?:20|100)(?: ?[-+] ?[0-9]+)*) ?[<>]=? ?([0-9]+)"), r"\1 vs \2"),
    # A comment comes after its roll.
    (pattern(rf"^([^\W\d_]+(?:[ '’][^\W\d_]+){{0,3}})[:,]? (?<!half )({_FORMULA})(?= |$)"), r"\2 \1"),
]


def _line(term: Term, comment: str) -> str:
    comment = re.sub(r"\( ?\)|\[ ?\]", "", comment)
    comment = re.sub(r"^(?:[ ,;:]|and\b|then\b)+|(?:[ ,;:#]|\band|\bthen)+$", "", comment, flags=re.IGNORECASE)
    return f"{write(term)} {comment}"


def _quoted(term: Term, rest: str) -> str:
    words = re.sub(r'["“”„]', "", rest).strip(" ,;:#")
    return f'{write(term)} "{words}"'


def _without(rest: str, found: re.Match[str]) -> str:
    return f"{rest[: found.start()].rstrip(' ,;')} {rest[found.end() :]}"


def _main_pool_changed(term: Term, change: Callable[[Pool], Pool]) -> Term:
    """An instruction is about the first pool with the most dice."""
    main = max(pools(term), key=lambda pool: pool.count)
    return with_pools(term, lambda pool: change(pool) if pool is main else pool)


def _instruction_followed(term: Term, rest: str) -> list[str]:
    if not pools(term):
        return []
    words = unquoted(rest)
    unsupported = comments.UNSUPPORTED.search(words)
    if not (unsupported and "roll" in unsupported[0].lower()) and (asked := comments.keeping_asked(term, words)):
        kept = _main_pool_changed(term, lambda pool: comments.kept_as_asked(pool, asked))
        if all(pool.count == 1 for pool in pools(term)):
            return [_line(kept, comments.REPEAT.sub("", _without(rest, asked)))]
        if kept != term:
            return [_line(kept, _without(rest, asked))]
    if found := comments.KEEP_SOME.search(words):
        rule, number = "dl" if found["drop"] else "kh", number_in(found["number"])
        kept = _main_pool_changed(term, lambda pool: replace(pool, rule=rule, number=number))
        return [_line(kept, _without(rest, found))]
    if found := comments.REROLL.search(words):
        faces = map(number_in, re.findall(NUMBER, found["faces"], re.IGNORECASE))
        rerolls = tuple(range(1 if found["lower"] else face, face + 1) for face in faces if face)
        return [_line(with_pools(term, lambda pool: replace(pool, rerolls=rerolls)), _without(rest, found))]
    if found := comments.THREE_DICE.search(words):
        best = with_pools(term, lambda pool: replace(pool, count=3, rule="kh", number=1) if pool.sides == 20 else pool)
        return [_line(best, _without(rest, found))]
    if found := comments.REPEAT.search(words):
        repeats = number_in(found["number"] or ("2" if found["twice"] else "3"))
        return [f"{repeats}#{_line(term, _without(rest, found))}"]
    if found := re.search(r"(?<![^\W\d])x ?([0-9]+)\b|\b([0-9]+)x\b", words, re.IGNORECASE):
        number, comment = int(found[1] or found[2]), _without(rest, found)
        return [_line(scaled(term, "*", number), comment), f"{number}#{_line(term, comment)}"]
    if found := comments.MULTIPLE.search(words):
        product = scaled(term, "/", 4) if found["quarter"] else scaled(term, "*", 3 if found["triple"] else 2)
        return [_line(product, _without(rest, found))]
    if comments.is_critical(term, words) and (found := comments.CRITICAL.search(words)):
        doubled = with_pools(term, lambda pool: Operation(pool, "+", pool) if pool.rule else _doubled(pool))
        return [_line(doubled, _without(rest, found)), _quoted(term, rest)]
    if found := comments.ROUND_UP.search(words):
        return _rounding_up(term, _without(rest, found))
    if found := comments.ARITHMETIC.search(words):
        return _arithmetic(term, rest, found)
    if found := comments.SPELLED_BONUS.search(words):
        return [_line(Operation(term, "+", number_in(found[1])), _without(rest, found))]
    return [] if re.search(rf"[-+*/] ?[0-9(]|{DICE}", words, re.IGNORECASE) else _doubts(term, rest)


def _doubled(pool: Pool) -> Pool:
    return replace(pool, count=2 * pool.count)


def _rounding_up(term: Term, comment: str) -> list[str]:
    if half := comments.PLAIN_HALF.search(comment):
        term, comment = Operation(term, "/", 2), _without(comment, half)
    match term:
        case Operation(left, "/", int(divisor)):
            inner = left.inner if isinstance(left, Brackets) else left
            return [_line(scaled(Operation(inner, "+", divisor - 1), "/", divisor), comment)]
    return []


def _arithmetic(term: Term, rest: str, found: re.Match[str]) -> list[str]:
    sign = "+" if found["add"] else "-" if found["subtract"] else "*" if found["multiply"] else "/"
    if sign in "*/" and isinstance(term, Operation):
        term = Brackets(term)
    after = pattern(f"^{_WORD_FOR_A_NUMBER}").sub(lambda word: str(number_in(word[1])), rest[found.end() :])
    return [f"{_line(term, rest[: found.start()])} {sign} {after}"]


def _doubts(term: Term, rest: str) -> list[str]:
    """Give both readings of an advantage or a halving that could not simply be obeyed."""
    words = unquoted(rest)
    if asked := list(comments.ADVANTAGE.finditer(words)):
        plain = comments.ADVANTAGE.sub("", rest)
        if len({bool(found["worse"]) for found in asked}) > 1:
            return [_line(term, plain)]
        rule = "kl" if asked[0]["worse"] else "kh"

        def with_one_more(pool: Pool) -> Pool:
            if pool.sides == 20 and pool.count > 1:
                return replace(pool, rule=rule, number=1)
            return replace(pool, count=pool.kept + 1, rule=rule, number=pool.kept)

        if comments.DOUBTFUL_ADVANTAGE.search(words):
            return [_quoted(term, rest), write(_main_pool_changed(term, with_one_more))]
        if len(pools(term)) == 1 and (pools(term)[0].count, pools(term)[0].sides) != (1, 20):
            changed = _main_pool_changed(term, with_one_more)
            if changed != term and not pools(term)[0].rule:
                return [_line(changed, plain)]
    if comments.HALF.search(words) and (comments.DOUBTFUL_HALF.search(words) or not comments.PLAIN_HALF.search(words)):
        return [_quoted(term, rest), _quoted(scaled(term, "/", 2), rest)]
    return []


def _joined(term: Term, rest: str) -> list[str]:
    """Join the dice or the number in a comment to the roll, and make a label of the words before them."""
    found = re.search(
        rf"(?P<sign>[-+*/]) ?(?=[0-9(]|{DICE})|(?:(?:\band|\bwith|&) )?(?:(?={DICE})|(?<![\w.,])(?=[0-9]+\b))",
        unquoted(rest),
        re.IGNORECASE,
    )
    if not found or not pools(term) or comments.UNSUPPORTED.search(unquoted(rest)):
        return []
    label, after = rest[: found.start()].strip(" ,;:#()[]"), rest[found.end() :].translate(SIGNS)
    if rest[: found.start()].count("(") > rest[: found.start()].count(")"):
        after = after.replace(")", "", 1)
    if "[" in rest[: found.start()] and "]" not in rest[: found.start()]:
        after = after.replace("]", "", 1)
    if re.search(r"[^\w '’,-]|\d", label) or (label and not rest.startswith(tuple(" ,;:#"))):
        return []
    if label.lower() in ("with", "with a", "and"):
        label = ""
    has_dice = re.match(DICE, after, re.IGNORECASE)
    if has_dice and not found["sign"] and any(pool.sides == 20 for pool in pools(term)):
        # An attack and its damage are two rolls, and their sum means nothing.
        return []
    if label:
        after = re.sub(r"(?<=[0-9]) ?#([^\W\d_]+)$", r" [\1]", after)
    if found["sign"] in ("*", "/") and isinstance(term, Operation):
        term = Brackets(term)
    joined = f"{write(term)}{f' [{label}]' if label else ''} {found['sign'] or '+'} {after}"
    if has_dice or (not label and (found["sign"] or after.isdecimal())):
        return [joined]
    if label and not found["sign"] and not after.isdecimal():
        return [_quoted(term, rest)]
    return [joined, _quoted(term, rest)] if found["sign"] else [_quoted(term, rest), joined]
