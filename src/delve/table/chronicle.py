"""The log in words, and the story so far as Markdown."""

import logging
import re
from collections.abc import Iterable

from delve.kernel.display import Line
from delve.kernel.events import Event
from delve.kernel.game import Game
from delve.kernel.seats import Seat
from delve.table.record import Entry


def lines(game: Game, entries: Iterable[Entry], seat: Seat) -> list[Line]:
    return [one for entry in entries if seat.hears(entry.audience) and (one := line(game, entry))]


def line(game: Game, entry: Entry) -> Line | None:
    if not isinstance(entry.body, Event):
        return entry.body if isinstance(entry.body, Line) else None
    try:
        return game.tell(entry.body)
    except Exception:
        logging.getLogger(__name__).exception("An event could not be worded.")
        return Line("Something happened here that the program cannot put into words.", "aside")


def story(log: Iterable[Line]) -> list[Line]:
    kept: list[Line] = []
    for line in log:
        struck = [index for index, earlier in enumerate(kept) if earlier.text == line.retracts] if line.retracts else []
        if struck:
            del kept[struck[-1]]
        if line.story:
            kept.append(line)
    return kept


def _plain(text: str) -> str:
    """Whatever people typed stays text, on one line."""
    text = re.sub(r"[\\`*_\[\]<>#|~&$]", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", text)


def markdown(title: str, log: Iterable[Line]) -> str:
    blocks, flowing = [f"# {_plain(title)}"], False
    for line in story(log):
        text = _plain(line.text)
        if line.tone == "heading":
            blocks += [text] if line.speaker == title else [f"## {_plain(line.speaker)}", text]
        elif line.speaker:
            blocks.append(f"> **{_plain(line.speaker)}:** {text}")
        elif flowing and len(blocks[-1]) < 400:
            blocks[-1] += f" {text}"
        else:
            blocks.append(text)
        flowing = line.tone != "heading" and not line.speaker
    return "\n\n".join(filter(None, blocks)) + "\n"
