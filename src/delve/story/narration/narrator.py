"""This module has the part of the narrator that both games share."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec.structs import replace

from delve.kernel.display import Line
from delve.kernel.english import listed, midsentence
from delve.kernel.events import Event
from delve.kernel.game import Outcome
from delve.story.events import AFTERWARD, StoryChosen, StoryHeading, StoryTold
from delve.story.narration import phrases
from delve.story.narration.fights import Fight, told
from delve.story.narration.phrases import Phrasebook


class Prose(Line, frozen=True):
    """This is a line with directions for setting it."""

    begins_paragraph: bool = False
    italic: bool = False


def opening(line: Line) -> Line:
    """Return the line as the first of a paragraph."""
    return replace(line if isinstance(line, Prose) else Prose(**_fields(line)), begins_paragraph=True)


def _fields(line: Line) -> dict[str, Any]:
    return {name: getattr(line, name) for name in Line.__struct_fields__}


def deed(label: str) -> Line:
    """Return what the party chose to do, in the words of its button."""
    return Prose(label if label.endswith((*".!?…”",)) else f"{label}.", "story", story=True, italic=True)


def _quoted(line: Line) -> Line:
    words = line.text.translate(str.maketrans("“”", "‘’"))
    return told(f"“{words[:-1] + ',' if words.endswith('.') else words}” says {midsentence(line.speaker)}.")


class Narrator:
    """A narrator reads one log from its start. Each game's says in `retell` what becomes of that game's events."""

    def __init__(self, is_kind: Callable[[str], bool]) -> None:
        self.words, self.is_kind = Phrasebook(), is_kind
        self.fight: Fight | None = None
        self._lines: list[Line] = []
        self._described: set[str] = set()
        self._pleas: dict[str, tuple[int, str]] = {}
        """This gives the place in the book of each call that the party has left, and what came of that."""
        self._levels: dict[str, str] = {}
        self._after_passage = False
        """A storylet or a fight has just been told, so whatever else comes next begins a paragraph."""
        self._after_choice = self._awaits_result = self._in_epilogue = False

    def read(self, log: Iterable[tuple[Event | None, Line]]) -> list[Line]:
        """Return the book's lines. What a person typed, or the table said, comes with no event."""
        for event, line in log:
            if line.story and not self.words.seed:
                self.words.seed = line.speaker + line.text
            if isinstance(event, StoryChosen):
                self.put(deed(event.label))
                self._awaits_result = True
            elif isinstance(event, StoryTold) and event.background:
                self._tell_of_a_call_left(event.background, line)
            elif isinstance(event, StoryTold):
                self._tell_storylet(line)
            elif event:
                self.retell(event, line)
            else:
                self.add(line)
            if line.opens:
                self._take_up(line)
            if line.tone == "heading":
                self._in_epilogue = isinstance(event, StoryHeading) and event.name == AFTERWARD
            self._after_choice = isinstance(event, StoryChosen)
        self.finish()
        return self._lines

    def finish(self) -> None:
        self.end_fight(None)
        self.settle()

    def retell(self, event: Event, line: Line) -> None:
        self.add(line)

    def add(self, line: Line) -> None:
        """Put a line in the book, if it is part of the story or bears on it."""
        if line.story:
            self.settle()
            line = opening(line) if self._after_passage else line
            self._after_passage = self._awaits_result = False
        if line.story or line.retracts or line.closes:
            self.put(line)

    def say(self, pool: tuple[str, ...], **names: str) -> None:
        self.add(told(self.words.say(pool, **names)))

    def is_new(self, description: str) -> bool:
        """Say whether a stock description has yet to be given, and note that it now has been."""
        new = description not in self._described
        self._described.add(description)
        return new

    def begin_fight(self) -> Fight:
        if not self.fight:
            self.settle()
            self.fight = Fight(self.words, self.is_kind)
        return self.fight

    def introduce(self, name: str, description: str) -> None:
        """Describe a foe, unless that has been done before or the fight has had its fill."""
        if description and description not in self._described and self.begin_fight().describe(name, description):
            self._described.add(description)

    def add_color(self, line: Line, stock: str) -> None:
        """Tell what a foe gets up to, unless its `stock` words have been read before or the fight has had its fill."""
        if stock not in self._described and self.begin_fight().add_color(line):
            self._described.add(stock)

    def end_fight(self, outcome: Outcome | None, rounds: int | None = None) -> None:
        if fight := self.fight:
            self.settle()
            self.fight, self._after_passage = None, True
            self._lines += [opening(line) if not at else line for at, line in enumerate(fight.lines(outcome, rounds))]

    def note_level(self, hero: str, level: str) -> None:
        if not self._in_epilogue:
            self._levels[hero] = level

    def settle(self) -> None:
        """Write out whatever has been waiting to see what came next."""
        levels, self._levels = self._levels, {}
        for level in dict.fromkeys(levels.values()):
            heroes = listed(hero for hero in levels if levels[hero] == level)
            self.put(opening(told(self.words.say(phrases.LEVELS, heroes=heroes, level=level))))

    def _tell_of_a_call_left(self, plea: str, news: Line) -> None:
        self.settle()
        lead, since = (self.words.say(pool) for pool in (phrases.LEFT, phrases.SINCE))
        self._pleas[plea] = len(self._lines), news.text
        self._lines.append(opening(told(f"{lead} {plea} {since} {news.text}")))

    def _take_up(self, tale: Line) -> None:
        """Move a call that the party does answer in the end to the opening of its own chapter."""
        for plea in [plea for plea in self._pleas if plea in tale.text]:
            at, news = self._pleas.pop(plea)
            self._lines[at] = Line("")
            self.put(told(f"{self.words.say(phrases.WAITED)} {news}"))

    def _tell_storylet(self, line: Line) -> None:
        self.settle()
        if line.speaker:
            self.put(_quoted(line) if self._after_choice else line)
        else:
            self.put(line if self._awaits_result else opening(line))
            self._awaits_result = False
        self._after_passage = True

    def put(self, line: Line) -> None:
        if self.fight:
            self.fight.keep(line)
        else:
            self._lines.append(line)
