"""This module cuts Markdown notes into nested sections of blocks.

Notes are looser than CommonMark. A line that is only a label ("Rumors:") is a heading here, and so is a bold line where
a word processor's user has no heading styles. In notes with neither, so is a line of a few words.
"""

import re
from dataclasses import dataclass, field

from delve.workshop.notes import secrets
from delve.workshop.notes.vocabulary import PUBLIC_ASPECT, RUMORS, kind_grouped

GROUP_LEVEL, NAME_LEVEL, PART_LEVEL = 7, 8, 9
"""Headings that Markdown does not mark as such nest below its six levels, in this order."""
ITEM = re.compile(r"(?:[-*+•·▪◦]|\d{1,3}[.)])[ \t]+(?:\[[ x]\] )?")
_HEADING = re.compile(r" {0,3}(#{1,6})(?:[ \t]+(\S.*)|(?<=##)(\w.*))")
_RULE = re.compile(r"(?:[-=*_] ?){3,}")
_BOLD_LINE = re.compile(r"(\*\*|__)[^*_.!?]{1,70}\1:?")
_PLAIN_HEADING = re.compile(r"(?![a-z])[^\W\d_][\w'’-]{0,30}(?: [\w'’-]{1,30}){0,4} ?")
_HANDOUT = re.compile(r"[*_]{0,2}handout(?: #?\d+)?[*_]{0,2} ?[:—–-].{1,80}", re.IGNORECASE)


@dataclass
class Block:
    """A block is a paragraph, a quotation, or one item of a list with all that is nested in it."""

    lines: list[str]
    tight: bool = False
    """No blank line comes before it."""

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    @property
    def is_item(self) -> bool:
        return bool(ITEM.match(self.lines[0]))


@dataclass
class Section:
    title: str
    level: int
    blocks: list[Block] = field(default_factory=list)
    children: list["Section"] = field(default_factory=list)
    secret: bool = False
    """A marker outside the section makes all of it secret."""


def bare(title: str) -> str:
    """Return a heading's words, without emphasis, brackets, numbering or a closing colon."""
    title = re.sub(r"\[\[(?:[^\[\]|]*\|)?([^\[\]]*)\]\]|\[([^\[\]]*)\]\([^()]*\)", r"\1\2", title)
    title = re.sub(r"\{#[^{}]*\}|[*`]|(?<!\w)_+|(?<!_)_++(?!\w)|\\(?=\W)", "", title)
    return re.sub(r"^\d{1,3}[.)] +", "", title.strip()).rstrip(" :#")


def outline(text: str) -> Section:
    """Return the notes as an untitled section, with their headings inside it."""
    lines = text.split("\n")
    if not any(_HEADING.fullmatch(line) or _BOLD_LINE.fullmatch(line) or line.startswith("===") for line in lines):
        lines = [f"**{line.strip()}**" if _PLAIN_HEADING.fullmatch(line) else line for line in lines]
    path, blank = [Section("", 0)], True
    marked_until, to_the_end = _enclosed_by_markers(lines), False
    for number, line in enumerate(lines):
        stripped, section = line.strip(), path[-1]
        if not stripped or _RULE.fullmatch(stripped) or secrets.is_closing(stripped):
            if stripped and secrets.is_closing(stripped) and section.level == PART_LEVEL:
                path.pop()
            blank = True
        elif heading := _heading(line, lines[number + 1] if number + 1 < len(lines) else "", blank, path):
            # A marker with nothing after it is about the heading that follows.
            announced = section.level == PART_LEVEL and not section.blocks and secrets.is_label(section.title)
            heading.secret = announced or to_the_end or number in marked_until
            to_the_end |= secrets.is_label(heading.title) and bool(re.search("below|from here", line, re.IGNORECASE))
            while path[-1].level >= heading.level:
                path.pop()
            path[-1].children.append(heading)
            path.append(heading)
            blank = True
        else:
            _add(section.blocks, line.rstrip(), blank)
            blank = False
    return path[0]


def _enclosed_by_markers(lines: list[str]) -> set[int]:
    """Return the numbers of the lines between a marker and a line that closes it."""
    enclosed: set[int] = set()
    opened = None
    for number, line in enumerate(lines):
        if secrets.is_closing(line.strip()):
            enclosed.update(range(number if opened is None else opened, number))
            opened = None
        elif opened is None and secrets.is_label(line) and not _HEADING.fullmatch(line):
            opened = number
    return enclosed


def _heading(line: str, following: str, blank: bool, path: list[Section]) -> Section | None:
    if marked := _HEADING.fullmatch(line):
        return Section(marked[2] or marked[3], len(marked[1]))
    if len(line) > 100 or line[0] in " \t>|#" or ITEM.match(line):
        return None
    line, underline = line.rstrip(), following.strip()
    title = bare(line)
    if blank and len(underline) > 2 and set(underline) in ({"="}, {"-"}) and line[-1] not in ".!?\0":
        return Section(line, 1 if "=" in underline else 2)
    if secrets.is_label(line):
        return Section(line, PART_LEVEL)
    if _HANDOUT.fullmatch(line) and not line.endswith((".", '"', "”", "!", "?")):
        return Section(line, NAME_LEVEL)
    bold = bool(_BOLD_LINE.fullmatch(line))
    if bold or line.rstrip("*_").endswith(":") or (blank and " " not in title and title.istitle()):
        if kind_grouped(title) or RUMORS.fullmatch(title.casefold()):
            return Section(line, GROUP_LEVEL)
        if PUBLIC_ASPECT.fullmatch(title.casefold()):
            return Section(line, PART_LEVEL)
    above = next(section for section in reversed(path) if section.level <= GROUP_LEVEL)
    if bold and (above.level in (0, GROUP_LEVEL) or kind_grouped(bare(above.title))):
        return Section(line, NAME_LEVEL)
    return None


def _add(blocks: list[Block], line: str, blank: bool) -> None:
    last = blocks[-1] if blocks else None
    if last and last.is_item and line[0] in " \t":
        last.lines += ["", line] if blank else [line]
        return
    line = re.sub(r"^[•·▪◦]", "-", line.lstrip())
    starts = ITEM.match(line) or (last and line[0] in ">|" and last.lines[0][0] != line[0])
    if last is None or blank or starts:
        blocks.append(Block([line], tight=not blank))
    else:
        last.lines.append(line)


def outline_blocks(text: str) -> list[Block]:
    """Return the blocks of a text in which nothing counts as a heading."""
    blocks: list[Block] = []
    lines = text.split("\n")
    for before, line in zip(["", *lines], lines, strict=False):
        if line.strip():
            _add(blocks, line.rstrip(), not before.strip())
    return blocks
