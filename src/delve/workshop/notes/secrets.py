"""This module finds the passages of a referee's notes that are not for players. Where in doubt, a passage is secret.

An enclosed passage, such as a comment, may span headings, so `Enclosed` takes those out before the notes are cut into
sections. A marker, such as "GM only", makes the rest of its paragraph secret.
"""

import re

from delve.workshop.notes.vocabulary import SECRET_ASPECT

_REFEREE = r"(?:gm|dm|referee|ref|(?:game|dungeon|delve) ?master)(?:['’]?s)?"
_PHRASE = (
    rf"{_REFEREE}[ _-]*(?:eyes[ _-]*)?(?:only|notes?|info(?:rmation)?|secrets?|section)"
    rf"|(?:only )?for (?:the )?{_REFEREE}"
    r"|not for (?:the )?(?:players|party)|(?:do not|don['’]t|never) (?:tell|show|share|reveal|read)"
    r"(?: (?:this|it|to|with|the))* (?:players|party|pcs|aloud|out)|behind the screen"
    r"|(?:players|party|pcs) (?:do not|don['’]t|doesn['’]t|does not|must not|mustn['’]t) know"
    r"|(?:unknown to|hidden from) (?:the )?(?:players|party|pcs)"
)
_LABEL = rf"{_PHRASE}|{_REFEREE}|secrets?|hidden|private|spoilers?|(?:the )?truth|twist|confidential"
_START, _END = r"(?<![^\W_])", r"(?![^\W_])"
_MARKER = (
    rf"{_START}(?:{_PHRASE}){_END}|{_START}(?:{_LABEL})(?: \(?#?\w{{1,12}}\)?)?[*_ ]{{0,5}}(?::|[—–]|-\s)"
    rf"|[(\[{{*_](?:{_LABEL})[.!]?[)\]}}*_]|#(?:{_LABEL}){_END}|[🔒🤫]"
)
MARKER = re.compile(_MARKER, re.IGNORECASE)
HINT = re.compile(
    rf"{_MARKER}|{_START}(?:secret(?:s|ly)?|spoilers?|unbeknownst){_END}|{_START}(?:{SECRET_ASPECT.pattern})[*_]{{0,2}}:",
    re.IGNORECASE,
)
"""In a description, even the word "secretly" or a label such as "Goal:" is enough."""
_ONLY_A_LABEL = re.compile(
    rf"[\W_]{{0,40}}(?:(?:the|his|her|their|dark|\w+['’]s) )?(?:{_LABEL})"
    rf"(?:[\W_]{{1,8}}(?:{_LABEL}|below|from here|follows?|notes?|info|and|clues|stuff|begins?|start))*[\W_]{{0,40}}",
    re.IGNORECASE,
)
_BRACKETED = re.compile(r"\([^()\n]{1,600}\)|(?<!\[)\[[^\[\]\n]{1,600}\](?![\](])")
_SENTENCE_START = re.compile(r"\n|(?<=[.!?])[\"”’*_)]{0,3} +")
_LINK = re.compile(r"\[\[[^\[\]\n]{1,300}\]\]")
_ENCLOSED = re.compile(
    r"%%(?P<comment>.*?)(?:%%|\Z)|<!--(?P<html>.*?)(?:-->|\Z)|<details\b(?P<folded>.*?)(?:</details>|\Z)"
    r"|<(?P<tag>\w{1,12})\b[^<>\n]{0,200}?(?:secret|hidden|spoiler|gm-?only)[^<>\n]{0,200}>(?P<tagged>.*?)(?:</(?P=tag)>|\Z)"
    r"|<(?:secret|gm|spoiler)>(?P<named>.*?)(?:</(?:secret|gm|spoiler)>|\Z)"
    r"|^ {0,3}(?P<fence>```|~~~|:::)[`~:]*(?P<fenced>.*?)(?:^ {0,3}(?P=fence)[`~:]*|\Z)"
    r"|\|\|(?P<spoiler>[^|]{1,4000})\|\||\^\[(?P<aside>(?:[^\[\]]|\[\[[^\[\]]{1,300}\]\]){1,4000})\]"
    r"|^\[\^\w{1,20}\]:(?P<footnote>[^\n]*(?:\n+[ \t]+[^\n]*)*)|(?P<embed>!\[\[[^\[\]\n]{1,300}\]\])",
    re.DOTALL | re.MULTILINE | re.IGNORECASE,
)
_PLACEHOLDER = re.compile(r" ?\0(\d+)\0")
_CLOSING = re.compile(r"[\W_]{0,40}(?:/|end(?: of)?\b)(.{1,60})", re.IGNORECASE)


def is_label(text: str) -> bool:
    """Say whether the text only announces a secret, as "**GM only:**" does."""
    return len(text) < 100 and bool(_ONLY_A_LABEL.fullmatch(text))


def is_closing(text: str) -> bool:
    """Say whether a line ends a secret passage, as "End of GM only" or "[/GM]" does."""
    return bool((closing := _CLOSING.fullmatch(text)) and is_label(closing[1]))


def split(block: str, marker: re.Pattern[str] = HINT) -> tuple[str, str]:
    """Return the public and the secret part of a paragraph or a list's item."""
    asides: list[str] = []

    def take_aside(bracketed: re.Match[str]) -> str:
        if is_label(bracketed[0]) or not marker.search(bracketed[0]):
            return bracketed[0]
        asides.append(bracketed[0][1:-1])
        return "\1"

    rest = re.sub(" ?\1", "", _BRACKETED.sub(take_aside, block))
    # A card's name is no marker, even if it is "The Secret Garden".
    found = marker.search(_LINK.sub(lambda link: "x" * len(link[0]), rest))
    if not found:
        return rest, "\n\n".join(asides)
    start = max((end.end() for end in _SENTENCE_START.finditer(rest, 0, found.start())), default=0)
    own_line = rest[start:].partition("\n")[0]
    # A marker with nothing of its own to say is about the words before it.
    if found[0][0] in "([{#" or (is_label(own_line) and not rest[start + len(own_line) :].strip()):
        start = 0
    return rest[:start].rstrip(), "\n\n".join([*asides, rest[start:]])


class Enclosed:
    """This holds the enclosed passages that have been taken out of some notes, each leaving a placeholder."""

    def __init__(self) -> None:
        self._passages: list[str] = []

    def taken_from(self, text: str) -> str:
        def take(found: re.Match[str]) -> str:
            passage = found[found.lastgroup or 0].removeprefix(">").strip()
            if is_label(passage) or is_closing(passage):
                return f"({passage})"
            return self.placeholder(passage)

        return _ENCLOSED.sub(take, text)

    def placeholder(self, passage: str) -> str:
        self._passages.append(passage)
        return f"\0{len(self._passages) - 1}\0"

    def pulled_from(self, text: str) -> tuple[str, list[str]]:
        """Return the text without its placeholders, and the passages that they stood for."""
        return _PLACEHOLDER.sub("", text), [self._passages[int(number)] for number in _PLACEHOLDER.findall(text)]

    def put_back(self, text: str) -> str:
        return _PLACEHOLDER.sub(lambda found: f" {self._passages[int(found[1])]}", text).strip()
