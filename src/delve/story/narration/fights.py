"""This module tells a fight in a few lines: who was in it, the turning point, who fell, and how it ended."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from delve.kernel.display import Line
from delve.kernel.english import listed, midsentence, sentence
from delve.kernel.game import Outcome
from delve.story.narration import phrases
from delve.story.narration.phrases import Phrasebook, number

QUICK, LONG = 1, 6
"""A fight of so many rounds is remarked on."""
MAX_COLOR = 2
"""A fight has at most this many lines of what the foes get up to."""
_OWN_NAME = re.compile(r"^The | the | of |['’]s ")
_PLURALS = (
    (r"(?<=it)us$", "i"),
    (r"(?<![Hh]u)(?<![Ss]ha)man$", "men"),
    (r"(?<=l)f$|(?<=[Tt]hie)f$", "ves"),
    (r"(?<=[^aeiou])y$", "ies"),
)


def kind_of(name: str) -> str:
    """Return a creature's name without the number that tells it from its fellows."""
    return re.sub(r" \d+$", "", name)


def plural(noun: str) -> str:
    for ending, replacement in _PLURALS:
        if re.search(ending, noun):
            return re.sub(ending, replacement, noun)
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def weapon_words(name: str) -> str:
    """Return "the dagger" for "Dagger". A weapon with a name of its own keeps it."""
    return f"the {name.removeprefix('The ') if _OWN_NAME.search(name) else name.lower()}"


def told(text: str) -> Line:
    return Line(sentence(text), "story", story=True)


class Blow(NamedTuple):
    hero: str
    foe: str
    means: str
    """This is a weapon with its article, or the name of a spell."""
    weight: int = 0


class Fight:
    """A fight is told what happens as it happens, and keeps the lines that it is given in their order."""

    def __init__(self, words: Phrasebook, is_kind: Callable[[str], bool]) -> None:
        self._words, self._is_kind = words, is_kind
        self._foes = Counter[str]()
        self._beats: list[Line | Blow | list[str] | None] = []
        """None is the place for the foes, and a list holds those who went down after the first."""
        self._descriptions: list[Line] = []
        self._down: list[str] = []
        self._down_too: list[str] = []
        self._color = 0
        self._last_blow: Blow | None = None
        self._fled, self._yielded = Counter[str](), Counter[str]()

    def meet(self, name: str, count: int = 1) -> None:
        self._foes[kind_of(name)] += count

    def is_foe(self, name: str) -> bool:
        return kind_of(name) in self._foes

    def join_battle(self) -> None:
        """Mark the place at which the foes are named, which is after whatever is said before the first blow."""
        if None not in self._beats:
            self._beats.append(None)

    def describe(self, name: str, text: str) -> bool:
        """Describe anybody with a name, and one kind of creature. Say whether this one will be."""
        if self._descriptions and self._is_kind(kind_of(name)):
            return False
        lead = self._words.say(phrases.CLOSER_LOOK, foe=self.the(name))
        self._descriptions.append(told(f"{lead} {text}"))
        return True

    def keep(self, line: Line) -> None:
        self._beats.append(line)

    def add_color(self, line: Line) -> bool:
        """Keep a line if there is room for it, and say whether there was."""
        self.join_battle()
        self._color += 1
        if self._color <= MAX_COLOR:
            self.keep(line)
        return self._color <= MAX_COLOR

    def strike(self, blow: Blow) -> None:
        self.join_battle()
        self._beats.append(blow)

    def fell(self, foe: str, blow: Blow | None) -> None:
        """Note that a foe has fallen, to this blow if it is known. The fall of anybody with a name is always told."""
        self._last_blow = blow
        if not self._is_kind(kind_of(foe)) and self._foes[kind_of(foe)] == 1:
            self._last_blow = None
            self._beats = [
                beat for beat in self._beats if not (isinstance(beat, Blow) and blow and beat[:3] == blow[:3])
            ]
            self.keep(told(f"{self._blow(phrases.LAST_BLOWS, blow)}." if blow else f"{foe} falls."))

    def rout(self, name: str, yields: bool) -> None:
        (self._yielded if yields else self._fled)[kind_of(name)] += 1

    def lose(self, hero: str, foe: str = "") -> None:
        """Note that one of the party is down. Only the first gets a sentence to themselves."""
        if hero in self._down:
            return
        self._down.append(hero)
        if len(self._down) == 1:
            self.keep(told(self._words.say(phrases.DOWNED_BY if foe else phrases.DOWNED, hero=hero, foe=self.one(foe))))
            return
        if not self._down_too:
            self._beats.append(self._down_too)
        self._down_too.append(hero)

    def kill(self, hero: str, foe: str = "") -> None:
        self.keep(told(self._words.say(phrases.KILLED_BY, hero=hero, foe=self.one(foe)) if foe else f"{hero} dies."))

    def lines(self, outcome: Outcome | None, rounds: int | None = None) -> Iterator[Line]:
        """Tell the fight. With no outcome, it is still going on or the game has words of its own for the end."""
        last = self._last_blow if outcome == "victory" else None
        blows = [beat for beat in self._beats if isinstance(beat, Blow) and not (last and beat.foe == last.foe)]
        turn = max(blows, key=lambda blow: blow.weight, default=None)
        for beat in self._beats if None in self._beats else (None, *self._beats):
            if beat is None and self._foes:
                yield told(self._words.say(phrases.FOES, foes=self._counted(self._foes)))
                yield from self._descriptions
            elif isinstance(beat, Line):
                yield beat
            elif isinstance(beat, list):
                go, are = ("go", "are") if len(beat) > 1 else ("goes", "is")
                yield told(self._words.say(phrases.DOWNED_TOO, heroes=listed(beat), go=go, are=are))
            elif turn and beat is turn:
                frames = phrases.VAIN_TURNS if outcome in ("defeat", "retreat") else phrases.TURNS
                yield told(self._words.say(frames, blow=self._blow(phrases.BLOWS, turn)))
        yield from map(told, self._ending(outcome, rounds, last))

    def _ending(self, outcome: Outcome | None, rounds: int | None, last: Blow | None) -> Iterator[str]:
        words, routed = self._words, self._fled or self._yielded
        if rounds == 0 and outcome == "victory":
            yield words.say(phrases.BLOODLESS)
            return
        if last and routed:
            yield f"{self._blow(phrases.LAST_BLOWS, last)}."
        for pool, foes in ((phrases.ESCAPES, self._fled), (phrases.SURRENDERS, self._yielded)):
            if foes:
                yield words.say(pool, foes=self._counted(foes, known=True))
        if outcome in ("retreat", "defeat"):
            yield words.say(phrases.RETREATS if outcome == "retreat" else phrases.DEFEATS)
        elif outcome and not routed:
            quick, long = rounds == QUICK and not self._down, (rounds or 0) >= LONG
            close = words.clause(phrases.WON_QUICKLY if quick else phrases.WON_AT_LAST if long else phrases.WON)
            yield f"{self._blow(phrases.LAST_BLOWS, last)}, and {close}." if last else f"{close}."

    def _blow(self, pool: tuple[str, ...], blow: Blow) -> str:
        return self._words.clause(pool, hero=midsentence(blow.hero), foe=self.one(blow.foe), means=blow.means)

    def the(self, name: str) -> str:
        kind = kind_of(name)
        return f"the {kind}" if self._is_kind(kind) else midsentence(kind)

    def one(self, name: str) -> str:
        """Name one foe, as "a Wolf" if there are several, and else as "the Wolf"."""
        return _article(kind_of(name)) if self._foes[kind_of(name)] > 1 else self.the(name)

    def with_articles(self, text: str) -> str:
        """Return a text that says "a Wolf" where it said "Wolf 2"."""
        names = {kind.removeprefix("The "): kind for kind in self._foes}
        if not names:
            return text
        pattern = rf"(?<![Tt]he )\b({'|'.join(map(re.escape, names))})(?: \d+)?\b"
        named = re.sub(pattern, lambda found: self.one(names[found[1]]), text)
        return re.sub(r"(?<=[.!?] )(?:an?|the) ", lambda found: sentence(found[0]), named)

    def _counted(self, foes: Counter[str], known: bool = False) -> str:
        def words(kind: str) -> str:
            if foes[kind] > 1:
                return f"{number(foes[kind])} {plural(kind)}"
            if known and self._foes[kind] > 1:
                return f"one {kind}"
            return self.the(kind) if known or not self._is_kind(kind) else _article(kind)

        return listed(map(words, sorted(foes, key=self._is_kind)))


def _article(noun: str) -> str:
    return f"{'an' if noun.startswith(tuple('AEIOUaeiou')) else 'a'} {noun}"


def kinds_among(names: Iterable[str]) -> Callable[[str], bool]:
    """Return a test of whether a name is that of a kind of creature. "Grak the Foul" is somebody's own."""
    return frozenset(name for name in names if not _OWN_NAME.search(name)).__contains__
