"""This module puts the log into words, and sets the story so far as a book, in paragraphs and as Markdown."""

import logging
import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, Protocol, runtime_checkable

from msgspec.structs import replace

from delve.kernel.display import Line, Span
from delve.kernel.events import Event
from delve.kernel.game import Game
from delve.kernel.seats import Seat
from delve.story.narration.narrator import Narrator, Prose
from delve.table.record import Entry
from delve.table.writing.markup import markup, plain_text

_MARKED = re.compile(r"[*_`~#>|<\[\\\n]|^(?:[-+]|\d+[.)]\s)")
PARAGRAPH = 500
"""A paragraph that has this many characters takes no more lines."""


@runtime_checkable
class Narrated(Protocol):
    """A game with a narrator has its log retold. The chronicle of any other is its lines that are marked `story`."""

    def narrator(self) -> Narrator: ...


class Block(Line, frozen=True, omit_defaults=True):
    """A block is a heading, a paragraph or a speech. A `part` is a tale, or what comes between two tales."""

    kind: Literal["part", "scene", "paragraph", "speech", "typed"] = "paragraph"


def lines(game: Game, entries: Iterable[Entry], seat: Seat) -> list[Line]:
    return [other_line for entry in entries if seat.hears(entry.audience) and (other_line := line(game, entry))]


def retold(game: Game, entries: Iterable[Entry], seat: Seat) -> list[Line]:
    """Return what a seat has heard as a book tells it, with fights in a few lines and no bookkeeping."""
    heard = [(entry.body, said) for entry in entries if seat.hears(entry.audience) and (said := line(game, entry))]
    if isinstance(game, Narrated):
        try:
            return game.narrator().read((body if isinstance(body, Event) else None, said) for body, said in heard)
        except Exception:
            logging.getLogger(__name__).exception("The log could not be retold, so the chronicle has it as it is.")
    return [said for _, said in heard]


def line(game: Game, entry: Entry) -> Line | None:
    if not isinstance(entry.body, Event):
        return entry.body if isinstance(entry.body, Line) else None
    try:
        return game.describe_event(entry.body)
    except Exception:
        logging.getLogger(__name__).exception("An event could not be worded.")
        return Line("Something happened here that the program cannot put into words.", "aside")


def formatted(line: Line) -> Line:
    """Return a line as it is sent. If somebody typed it with Markdown, it has the spans that draw it."""
    return (
        replace(line, spans=markup(line.text)) if line.person and not line.icon and _MARKED.search(line.text) else line
    )


def story(log: Iterable[Line]) -> list[Line]:
    """Return the lines of the story. Only the headings that do begin a tale still have `opens`."""
    kept: list[Line] = []
    under_way = None
    for line in log:
        if line.opens and under_way:
            line = replace(line, opens=None)
        under_way = None if line.closes and line.closes == under_way else under_way or line.opens
        struck = [index for index, earlier in enumerate(kept) if _retracts(line, earlier)] if line.retracts else []
        if struck:
            del kept[struck[-1]]
        if line.story:
            kept.append(line)
    return kept


def _retracts(line: Line, earlier: Line) -> bool:
    return earlier.text == line.retracts and not earlier.person


def _plain(text: str) -> str:
    """Escape Markdown, so that whatever people typed stays text, on one line."""
    text = re.sub(r"[\\`*_\[\]<>#|~&$]", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", text)


def title_of(told: Iterable[Line], untitled: str) -> str:
    """Name a story after its one tale, or else after its first and last."""
    tales = [line.speaker for line in told if line.opens]
    if len(tales) > 1:
        return f"The chronicle, from {tales[0]} to {tales[-1]}"
    return tales[0] if tales else untitled


def blocks(log: Iterable[Line]) -> list[Block]:
    """Set the story in paragraphs. A scene in which nothing is told has no heading."""
    told: list[Block] = []
    in_tale = under_heading = False
    for line in story(log):
        last = told[-1] if told else Block("", kind="part")
        if line.tone == "heading":
            if last.kind == "scene":
                told.pop()
            is_part = line.opens or not in_tale
            told.append(
                Block("", "heading", speaker=line.speaker, opens=line.opens, kind="part" if is_part else "scene")
            )
            in_tale = bool(line.opens) or (in_tale and not line.closes)
            told += [_paragraph(line)] if line.text else []
        elif line.person or line.private:
            typed = formatted(line)
            told.append(Block(**{name: getattr(typed, name) for name in Line.__struct_fields__}, kind="typed"))
        elif line.speaker and last.kind == "speech" and last.speaker == line.speaker:
            told[-1] = replace(last, text=f"{last.text} {line.text}")
        elif line.speaker:
            told.append(Block(line.text, "story", speaker=line.speaker, kind="speech"))
        elif last.kind == "paragraph" and not under_heading and _continues(last, line):
            spans = (*last.spans, Span(text=" "), *_paragraph(line).spans)
            told[-1] = replace(last, text=f"{last.text} {line.text}", spans=spans)
        else:
            told.append(_paragraph(line))
        under_heading = line.tone == "heading"
    return told


def _paragraph(line: Line) -> Block:
    return Block(line.text, "story", spans=(Span("em" if isinstance(line, Prose) and line.italic else "", line.text),))


def _continues(paragraph: Block, line: Line) -> bool:
    """What comes of a deed stays with it, however long the paragraph."""
    after_deed = paragraph.text.endswith(":") or any(span.tag for span in paragraph.spans[-3:])
    begins = isinstance(line, Prose) and line.begins_paragraph
    return not begins and (after_deed or len(paragraph.text) < PARAGRAPH)


class Book(NamedTuple):
    title: str
    blocks: list[Block]

    @property
    def has_several_tales(self) -> bool:
        return sum(bool(block.opens) for block in self.blocks) > 1

    @property
    def body(self) -> list[Block]:
        """Return the blocks without a first heading that would only repeat the title."""
        first = next((block for block in self.blocks if block.tone == "heading"), None)
        repeats = first and first.speaker == self.title and not self.has_several_tales
        return [block for block in self.blocks if not (repeats and block is first)]

    @property
    def markdown(self) -> str:
        """Each of several tales is a section, with its scenes as subsections."""
        written = _written(self.body, "##", "###" if self.has_several_tales else "##")
        return "\n\n".join((f"# {_plain(self.title)}", *filter(None, written))) + "\n"


def book(untitled: str, log: Iterable[Line], campaign: str = "") -> Book:
    """Return the story as a book, which has its campaign's name if there is one."""
    told = blocks(log)
    return Book(campaign or title_of(told, untitled), told)


def markdown(untitled: str, log: Iterable[Line]) -> str:
    return book(untitled, log).markdown


def markdown_by_tale(log: Iterable[Line]) -> str:
    """Write the story out with no title, and with each tale under a heading of the first level."""
    return "\n\n".join(filter(None, _written(blocks(log), "#", "##"))) + "\n"


def words_of(block: Block) -> str:
    """Return a block's words without the marks of whatever Markdown was typed in it."""
    return (plain_text(block.spans) if block.kind == "typed" else "") or block.text


def _written(told: Iterable[Block], tale: str, scene: str) -> Iterator[str]:
    """Yield the Markdown of each block, given the marks for a tale's heading and a scene's."""
    for block in told:
        if block.tone == "heading":
            yield f"{tale if block.opens else scene if block.kind == 'scene' else '##'} {_plain(block.speaker)}"
        elif block.kind == "paragraph":
            runs = (f"*{_plain(span.text)}*" if span.tag else _plain(span.text) for span in block.spans)
            yield " ".join(filter(None, runs))
        else:
            secret = f"*(Secret. {_plain(block.private)}.)* " if block.private else ""
            speaker = f"> **{_plain(block.speaker)}:** " if block.speaker else ""
            yield speaker + secret + _plain(words_of(block))
