"""This module words notices. Whatever a person may have typed goes through `defused`."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple

from delve.kernel.display import Line
from delve.kernel.english import listed
from delve.server.notices.addresses import mentioning
from delve.store.notices import Heading
from delve.table.record import Wait
from delve.table.writing.markup import markup, plain_text

MAX_CHARACTERS = 1800
"""Discord takes 2,000 characters, the title among them."""
MAX_BYTES = 3600
"""ntfy makes an attachment of a message of over 4,096 bytes."""
STORY_LINE = 400
_LOOKALIKES = str.maketrans("@<>|[]`\\", "＠‹›¦()'＼")
_LINK_KEY = re.compile(r"#\w+=[\w-]+")


class Call(NamedTuple):
    """A call is one wait that a notice tells of."""

    wait: Wait
    is_reminder: bool = False
    nudger: str = ""


def defused(text: str, most: int | None = None) -> str:
    """Return text on one line, with no key from a link, and nothing that a service or Apprise reads as a mention.

    For Slack, Apprise makes a mention of `!channel` with no bracket before it, and of `&lt;` as if it were one.
    """
    text = "".join(filter(str.isprintable, " ".join(text.split())))
    text = _LINK_KEY.sub("", text).translate(_LOOKALIKES)
    text = re.sub(r"&(?=[\w#])", "＆", re.sub(r"!(?=\w)", "！", text))
    return text if most is None or len(text) <= most else f"{text[: most - 1]}…"


def title(heading: Heading) -> str:
    return defused(heading.record.campaign or heading.title, 80)


def fits(body: str) -> bool:
    return len(body) <= MAX_CHARACTERS and len(body.encode()) <= MAX_BYTES


def story_lines(lines: Iterable[Line]) -> list[str]:
    """Return the story in pieces, any of which fits in a message."""
    pieces = []
    for line in lines:
        text = plain_text(markup(line.text)) if line.person else line.text
        pieces += textwrap.wrap(defused(": ".join(filter(None, (line.speaker, text)))), STORY_LINE)
    return pieces


class Wording(NamedTuple):
    """This words the notices for one target. `now` and `lost` are the running clock's."""

    heading: Heading
    link: str
    now: float
    lost: float
    service: str
    mentions: dict[str, str]
    is_private: bool

    def body(self, calls: list[Call], story: list[str]) -> str:
        alike = defaultdict(list)
        for wait, is_reminder, nudger in calls:
            opening = "Reminder: waiting" if is_reminder else "Waiting"
            opening = f"A nudge from {defused(nudger)}: waiting" if nudger else opening
            alike[opening, f"{defused(wait.what, 200)}{self._until(wait)}"].append(self._name(wait.person))
        awaited = [f"{opening} for {listed(names)} to {what}." for (opening, what), names in alike.items()]
        return "\n\n".join(filter(None, ("\n".join(story), "\n".join([*awaited, self.link]))))

    def _name(self, person: str) -> str:
        if self.is_private:
            return "you"
        name = defused(self.heading.record.person(person).name)
        mention = mentioning(self.mentions.get(person, ""), self.service)
        return f"{name} {mention}".rstrip()

    def _until(self, wait: Wait) -> str:
        if wait.until is None:
            return ""
        end = round(wait.until + self.lost)
        if self.service == "Discord":
            # Discord shows this in each reader's own time.
            return f", until <t:{end}:f>"
        local = datetime.fromtimestamp(end, UTC).astimezone()
        return f", until {local:%a} {local.day} {local:%b %H:%M %Z} ({_span(wait.until - self.now)} from now)"


def _span(seconds: float) -> str:
    minutes = max(2, round(seconds / 60))
    if minutes < 120:
        return f"{minutes} minutes"
    return f"{round(minutes / 60)} hours" if minutes < 72 * 60 else f"{round(minutes / 1440)} days"
