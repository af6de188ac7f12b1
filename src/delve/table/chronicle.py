"""This module puts the log into words, and writes the story so far as Markdown."""

import logging
import re
from collections.abc import Iterable

from msgspec.structs import replace

from delve.kernel.display import Line
from delve.kernel.events import Event
from delve.kernel.game import Game
from delve.kernel.seats import Seat
from delve.table.record import Entry
from delve.table.writing.markup import markup, plain_text

_MARKED = re.compile(r"[*_`~#>|<\[\\\n]|^(?:[-+]|\d+[.)]\s)")


def lines(game: Game, entries: Iterable[Entry], seat: Seat) -> list[Line]:
    return [other_line for entry in entries if seat.hears(entry.audience) and (other_line := line(game, entry))]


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


def markdown(untitled: str, log: Iterable[Line]) -> str:
    """Write the story out. Each of several tales is a section, with its scenes as subsections."""
    told = story(log)
    title, several = title_of(told, untitled), sum(bool(line.opens) for line in told) > 1
    blocks, flowing = [f"# {_plain(title)}"], False
    first_heading = next((line for line in told if line.tone == "heading"), None)
    for line in told:
        text = _plain(plain_text(formatted(line).spans) or line.text)
        if line.private:
            text = f"*(Secret. {_plain(line.private)}.)* {text}"
        if line is first_heading and line.speaker == title:
            blocks.append(text)
        elif line.tone == "heading":
            blocks += [f"{'###' if several and not line.opens else '##'} {_plain(line.speaker)}", text]
        elif line.speaker:
            blocks.append(f"> **{_plain(line.speaker)}:** {text}")
        elif flowing and not line.person and len(blocks[-1]) < 400:
            blocks[-1] += f" {text}"
        else:
            blocks.append(text)
        flowing = line.tone != "heading" and not (line.speaker or line.person)
    return "\n\n".join(filter(None, blocks)) + "\n"
