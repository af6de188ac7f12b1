"""The words around a roll are obeyed or refused if they would change it. They are never passed over.

Advantage, disadvantage and halving are obeyed. Other instructions, and dice or numbers that may be part of the roll,
are refused, and `dice_advice` then looks for the roll that was meant. Words in double quotes are only words.
"""

import re
from dataclasses import replace

from delve.kernel.dice_notation import SIGNS, hint_for
from delve.kernel.dice_terms import DiceError, Labeled, Operation, Pool, Term, parts, pools, scaled, with_pools

NUMBER_WORDS = (
    "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
)  # fmt: skip
NUMBER = rf"(?:[0-9]+|(?a:{'|'.join(NUMBER_WORDS)})(?=e?s?\b))"
DICE = r"(?<![^\W\d_])[0-9]*d(?:[0-9]+|%)"
CLAUSE_START = r"(?:^\W*|(?<=[,;:(\[#] )|(?<=[,;:(\[#]))"
CLAUSE_END = r"(?= ?(?:$|[,;:.!?)\]#]|(?:and|then)\b))"


def pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


# This takes in slips such as "advantge", and leaves out "advance" and "adventure".
_ADV = r"adv(?:[aen]{1,3}t?[ae]{0,2}ge?)?"
ADVANTAGE = pattern(
    r"(?:\b(?:with|at|w/) ?(?:an? )?)?(?<![^\W\d_])(?<!non-)"
    rf"(?:(?P<worse>dis+-?{_ADV}|disad|dadv|dis)|{_ADV})(?![\w'’]|-[^\W\d]| of\b)"
)
DOUBTFUL_ADVANTAGE = pattern(
    r"\b(?:no|not|non|without|w/o|never|if|unless|lose|ignor\w+|cancel\w*|negat\w+|gain\w*|giv\w+|grant\w*|impos\w+)"
    rf"(?: \w+){{0,2}} {ADVANTAGE.pattern}"
)
HALF = pattern(
    r"(?<![\w-])(?:half|halve[ds]?)(?![\w'’-])"
    r"(?! (?:orc|elf|elves|giant|ogre|dragon|cover|plate|asleep|dead|an?|way|speed|prof\w*)\b)"
)
PLAIN_HALF = pattern(
    rf"{HALF.pattern}(?: (?:it|\w+ damage|damage|dmg))?"
    rf"(?: round(?:ed|ing)? down)?(?: for resist\w+)?{CLAUSE_END}"
)
DOUBTFUL_HALF = pattern(r"\b(?:sav(?:e|es|ing)|or|if|no|not|unless|success|my|his|her|their|other|first|second|in)\b")
KEEP = pattern(
    r"(?:\b(?:(?P<keep>keep(?:ing)?|tak(?:e|ing)|us(?:e|ing)|pick|choose)"
    r"|(?P<drop>drop(?:ping)?|discard|remove|ignore|minus|less|without|no)) (?:only )?(?:the )?)?"
    rf"\b(?:(?P<before>{NUMBER}) )?"
    r"(?:(?P<high>high(?:est|er)?|best|better|top|largest|biggest|(?<=take )max|(?<=keep )max)"
    r"|low(?:est|er)?|worst|worse|bottom|smallest|(?<=take )min|(?<=keep )min)\b"
    rf"(?: (?P<after>{NUMBER})\b(?! times))?(?: (?:out )?of (?P<among>{NUMBER}))?(?: (?:die|dice|rolls?|results?)\b)?"
)
KEEP_SOME = pattern(
    rf"\b(?:keep(?:ing)?|take(?= (?:[0-9]|\w+$))|(?P<drop>drop(?:ping)?|discard)) (?:the )?(?P<number>{NUMBER})\b"
    r"(?! (?:eye|hand|foot)\b)(?: dice| die)?"
)
REROLL = pattern(
    r"\bre-?roll(?:ing|s)? (?:(?:any|all|the|on|an?|natural|nat) )*"
    rf"(?P<faces>{NUMBER}(?:['’e]?s)?(?:(?:,| and| or| ?&| ?/) ?{NUMBER}(?:['’e]?s)?)*)\b"
    r"(?P<lower> (?:or|and) (?:less|lower|under|below))?(?: once)?"
)
ARITHMETIC = pattern(
    r"\b(?:(?P<add>plus|add(?:ing)?)|(?P<subtract>minus|subtract(?:ing)?|sub|less)"
    rf"|(?P<multiply>times|multipl(?:y|ied) by)|divided? by) (?:an? (?=d[0-9]))?(?={NUMBER}|{DICE})"
)
MULTIPLE = pattern(
    rf"\b(?:doubled?|(?P<triple>tripled?)|(?P<quarter>quarter(?:ed)?))(?: damage| dmg| it)?"
    rf"(?:{CLAUSE_END}|(?= for\b))"
)
CRITICAL = pattern(rf"\b(?:crit(?:ical)?(?: hit| damage)?|double (?:the )?dice){CLAUSE_END}")
REPEAT = pattern(rf"\b(?:roll(?:ed)? )?(?:(?P<twice>twice)|thrice|(?P<number>{NUMBER}) times)\b")
ROUND_UP = pattern(r"\bround(?:ed|ing)? up\b(?! the)")
THREE_DICE = pattern(rf"\b(?:(?:super|double|triple) adv(?:antage)?|elven accuracy)\b|{CLAUSE_START}ea{CLAUSE_END}")
UNSUPPORTED = pattern(
    rf"{CLAUSE_START}(?:plus|minus|times|add|subtract|explod(?:e|es|ing))\b"
    rf"|{CLAUSE_START}(?:max|min|maximum|minimum|average|avg|each|kh|kl|dh|dl){CLAUSE_END}"
    rf"|\b(?:explod(?:e|es|ing)|acing)(?: on\b| dice| {NUMBER}|{CLAUSE_END})"
    r"|\bmax(?:imum)? (?:damage|dmg)|\bmaximi[sz]ed?\b"
    r"|\bcount(?:ing)? (?:the )?(?:successes|hits|sixes)"
    rf"|(?:{CLAUSE_START}|\b(?:keep|take) (?:the )?)(?:middle|median)(?: die| one)?{CLAUSE_END}"
    r"|\b(?:ones|twos|sixes)\b (?:count|are|as)\b|\b(?:ignor|drop|discard)\w* (?:the |all )?(?:ones|twos|sixes)\b"
    r"|\bre-?roll(?:ing)? (?:the )?(?:low|high|und|bel|if|once|any|all)"
    r"|\b(?:plus|add|minus) (?:my |the )?(?:str|dex|con|int|wis|cha|prof|mod|bonus|might)"
    rf"|\b(?:min|max|minimum|maximum|at least|at most) (?:of )?{NUMBER}\b"
)
SPELLED_BONUS = pattern(rf"(?:^ ?(?:and )?|\b(?:with an? )?(?:bonus|modifier) (?:of )?)({NUMBER})$")
_QUOTED = re.compile(r'["“„][^"“”]*["”“]')
_COMMENT = re.compile(r"""[,:;]? [("'“„‘\[¿¡]?(?:[^\W\d_]|[\u2600-\u27bf\U0001f300-\U0001faff])|[,:;]? ?["“„\[]""")
_NOTATION = pattern(
    rf"{DICE}|\d ?d \d|(?<![^\W\d])(?:[kd][hl]\d*\b|k\d|x ?\d)|[+*<>=^]|(?<!\w)-|[-/] ?\d"
    r"|^\W*(?:(?![ad]c\d)[^\W\d]{1,3}\d|(?:[dkrex]|df|ro|rr)(?![\w'’.-]))"
)
# Such a number names a target or a thing, and is no part of the total.
_NAMING_NUMBER = pattern(
    r"\b(?:dc|ac|tn|vs|versus|against|mark|difficulty|defense|level|lvl|round|turn|room|day|floor)[.:]? ?\d+\b"
    r"|\b\d+(?:st|nd|rd|th| ?(?:ft|feet|foot)|-[^\W\d]{3,})\b|(?<=[^\W\d]{4})\d+\b"
)
_JOINED = pattern(
    rf"(?:[+*]|(?<!\w)[-/]|\bx) ?\(?(?:[0-9]+\b|{DICE})|(?:[-/,;&#]|\band|\bwith) ?{DICE}|^ ?(?:[kd][hl]|k|ro)[0-9]"
)
_LEADING_FORMULA = pattern(rf"^ {DICE}(?: ?[-+*/] ?(?:{DICE}|[0-9]+))*")


def number_in(word: str) -> int:
    return int(word) if word.isdecimal() else NUMBER_WORDS.index(word.casefold()) + 1


def unquoted(words: str) -> str:
    """Blank out whatever is in double quotes, so that the rest keeps its place."""
    return _QUOTED.sub(lambda found: '"' * len(found[0]), words).translate(SIGNS)


def with_advantage_last(text: str) -> str:
    """Move an `adv` or `dis` that stands before or among the notation to the end, where it is part of the comment."""
    for found in ADVANTAGE.finditer(unquoted(text)):
        before, after = text[: found.start()], text[found.end() :]
        if not before.strip():
            return f"{after.lstrip(' :,')} {found[0]}"
        if re.search(r"[0-9%)\]] ?$", before) and re.match(r" ?(?:[-+*/]|\) ?[-+*/])", after.translate(SIGNS)):
            return f"{before.rstrip()}{after} {found[0]}"
        if re.search(r"[0-9%]$", before):
            return f"{before} {found[0]}{after}"
    return text


def keeping_asked(term: Term, words: str) -> re.Match[str] | None:
    """Find words that say which dice to keep. "Take the high road" and "do my best" do not."""
    several = any(pool.count > 1 for pool in pools(term))
    for found in KEEP.finditer(words):
        has_verb, ends = found["keep"] or found["drop"], re.match(CLAUSE_END, words[found.end() :])
        stands_alone = not re.search(r"\w ?$", words[: found.start()])
        if found["among"] or (has_verb and (ends or (several and "est" in found[0].lower()))):
            return found
        if several and (found["before"] or found["after"] or (ends and (stands_alone or "hest" in found[0].lower()))):
            return found
        if several and "lowest" in found[0].lower():
            return found
    return None


def kept_as_asked(pool: Pool, asked: re.Match[str]) -> Pool:
    rule = ("d" if asked["drop"] else "k") + ("h" if asked["high"] else "l")
    count = number_in(asked["among"]) if asked["among"] and pool.count == 1 else max(pool.count, 2)
    return replace(pool, count=count, rule=rule, number=number_in(asked["before"] or asked["after"] or "1"))


def is_critical(term: Term, words: str) -> bool:
    """Say whether the words ask for a critical hit. A d20 or d100 is no damage roll, so its "crit" only says what the
    roll is for.
    """
    return bool(CRITICAL.search(words)) and all(pool.sides not in (20, 100) for pool in pools(term))


def read_comment(term: Term, notation: str, rest: str) -> tuple[Term, str]:
    """Return the term as the words in its labels and after it change it, and the comment to show."""
    plain, hash_mark, note = unquoted(rest).partition("#")
    labels = [unquoted(part.label) for part in parts(term) if isinstance(part, Labeled)]
    words = ", ".join(filter(None, [*labels, unquoted(rest).strip()]))
    if not words:
        return term, ""

    def refusal(why: str) -> DiceError:
        return DiceError(f"Cannot read “{rest.strip()}” after “{notation}”. {why}" if rest else why)

    if plain.strip(" ,:;.") and not re.match(r" [0-9]+(?:st|nd|rd|th)\b", plain):
        if (hint := hint_for(plain)) and not _starts_with_a_word(plain):
            raise refusal(hint)
        if not _COMMENT.match(rest) or plain.lstrip(" ,:;([")[:1].isnumeric():
            raise refusal("It is neither notation nor a comment, which starts with a space and a word.")
    if instruction := _instruction_in(term, words):
        raise refusal(hint_for(instruction) or f"“{instruction}” would change the roll, so it cannot be a comment.")
    if any(re.search(DICE, label, re.IGNORECASE) or not re.search(r"[^\W\d]", label) for label in labels):
        raise DiceError("A label in square brackets holds words, not dice or a bare number.")
    for satisfied in (_NAMING_NUMBER, KEEP, pattern(r"\bw/")):
        plain = satisfied.sub("n", plain)
    if _NOTATION.search(plain) or any(map(str.isnumeric, plain)) or _hides_notation(term, note):
        raise refusal(hint_for(rest) or "A comment cannot hold dice or numbers that may be part of the roll.")
    if SPELLED_BONUS.search(plain):
        raise refusal("A comment cannot hold a number that may be part of the roll.")
    if isinstance(term, int):
        raise refusal("That rolls no dice.")
    shown, shown_note = rest[: len(rest) - len(note) - 1], rest[len(rest) - len(note) :]
    comment = f"{shown.strip()} {shown_note.strip()}" if hash_mark else rest
    return _halved(_with_advantage(term, words), words), comment.strip().lstrip(",:;.").strip()


def _starts_with_a_word(plain: str) -> bool:
    return bool(re.match(r"[,:;]? \(?(?!explod)(?:[^\W\d]{4}|[^\W\d][-'’])", plain, re.IGNORECASE))


def _hides_notation(term: Term, note: str) -> bool:
    """Say whether a comment holds part of the roll. After `# `, dice and numbers are only words, unless something joins
    them to the roll.
    """
    if note.startswith(" ") and pools(term):
        note = _LEADING_FORMULA.sub("", note)
    elif re.search(DICE, note, re.IGNORECASE):
        return True
    return bool(_JOINED.search(note))


def _instruction_in(term: Term, words: str) -> str:
    if asked := keeping_asked(term, words):
        wanted = [(pool, kept_as_asked(pool, asked)) for pool in pools(term) if pool.rule]
        if not any((pool.kept, pool.highest) == (other.kept, other.highest) for pool, other in wanted):
            return asked[0]
        words = words.replace(asked[0], "")
    refused = [KEEP_SOME, REROLL, ARITHMETIC, MULTIPLE, REPEAT, ROUND_UP, UNSUPPORTED]
    if is_critical(term, words):
        refused.append(CRITICAL)
    if all(pool.count != 3 for pool in pools(term)):
        refused.append(THREE_DICE)
    return next((found[0].strip(" ,;:#([") for kind in refused if (found := kind.search(words))), "")


def _with_advantage(term: Term, words: str) -> Term:
    if not (asked := {not found["worse"] for found in ADVANTAGE.finditer(words)}):
        return term
    if len(asked) > 1:
        raise DiceError("That asks for both advantage and disadvantage.")
    if doubt := DOUBTFUL_ADVANTAGE.search(words):
        raise DiceError(f"It is not clear whether “{doubt[0]}” changes this roll.")
    highest = asked.pop()
    candidates = [pool for pool in pools(term) if pool.sides == 20] or pools(term)
    keeping = [pool for pool in candidates if pool.kept < pool.count]
    if keeping and all(pool.highest == highest for pool in keeping):
        return term
    if [(pool.count, pool.sides) for pool in candidates] != [(1, 20)]:
        raise DiceError("Advantage and disadvantage need exactly one plain d20. For other dice, say which to keep.")
    twice = replace(candidates[0], count=2, rule="kh" if highest else "kl", number=1)
    return with_pools(term, lambda pool: twice if pool.sides == 20 else pool)


def _halved(term: Term, words: str) -> Term:
    if not HALF.search(words) or (isinstance(term, Operation) and (term.sign, term.right) == ("/", 2)):
        return term
    # A label belongs to one part of a sum.
    labeled = any(isinstance(part, Labeled) and HALF.search(part.label) for part in parts(term))
    labeled = labeled or (isinstance(term, Operation) and bool(re.search(r"\[hal[fv]", words, re.IGNORECASE)))
    if labeled or not PLAIN_HALF.search(words) or DOUBTFUL_HALF.search(words):
        raise DiceError("It is not clear whether to halve this roll.")
    return scaled(term, "/", 2)
