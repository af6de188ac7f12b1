"""This module retells the Guide's log for the chronicle."""

import re
from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from delve.games.adventurers.model import events as e
from delve.games.adventurers.model.entries import Content
from delve.games.adventurers.wording import prices
from delve.games.adventurers.wording.log_lines import fill
from delve.kernel.display import Line
from delve.kernel.english import listed
from delve.kernel.events import Event
from delve.story.narration.fights import Blow, kinds_among, told, weapon_words
from delve.story.narration.narrator import Narrator, opening
from delve.story.narration.phrases import number

_FINDS = (
    "Along the way you have picked up {shares}.", "The dungeon has given up {shares}.", "The finds were {shares}.",
    "There has been treasure, too: {shares}.", "The sharing out has meant {shares}.", "It has been worth {shares}.",
    "Nobody grudges the finds: {shares}.", "The dark corners have yielded {shares}.",
    "Your trouble has been repaid with {shares}.", "Rummaging has turned up {shares}.",
)  # fmt: skip
_HAULS = (
    "Your treasure comes to {gold} gold.", "You are worth {gold} gold.", "It all adds up to {gold} gold.",
    "The packs hold {gold} gold's worth.", "Counted twice, it makes {gold} gold.", "Call it {gold} gold, all told.",
)  # fmt: skip
_LIKEWISE = ("So it goes for {names}.", "Likewise {names}.", "The same goes for {names}.", "So, too, {names}.")
_RETURNS = ("You go back to the {name}.", "Back to the {name}.", "Here is the {name} again.")
_UPPER_HAND = (
    "They get the upper hand.", "It starts to go their way.", "They are gaining on you.", "You are pushed hard.",
    "They smell an advantage.", "They press in.",
)  # fmt: skip
MAX_FINDS = 3
"""An expedition's other treasures are only counted."""
_ENDS_A_FIGHT = ("flee", "truce", "leave")


class AdventurersNarrator(Narrator):
    def __init__(self, content: Content) -> None:
        super().__init__(kinds_among(monster.name for monster in content.monsters.values()))
        self._titles = {role.name for call in content.calls.values() for role in call.cast.values()}
        wonders = [trap for trap in content.traps.values() if trap.victims == "wonder"]
        self._wonders = {text: trap.text for trap in wonders for text in (trap.success_text, trap.failure_text)}
        """A wonder waits until the party tries it, so it is described together with what comes of that."""
        self._party: tuple[str, ...] = ()
        self._back_at, self._camped = "", False
        self._finds: list[e.Took] = []
        self._fates: dict[str, list[e.Told]] = {}
        """These wait to be told together, by their words, for all whom one trap treats alike."""
        self._first_names: dict[str, str] = {}
        self._kinds = "|".join(re.escape(profile.name) for profile in content.profiles.values())
        self._authored: set[str] = set()
        self._last_blows: dict[str, Blow] = {}
        self._hurt_by: dict[str, str] = {}

    def read(self, log: Iterable[tuple[Event | None, Line]]) -> list[Line]:
        """After a heading has named "Ida the Viking", the story calls her Ida. What people wrote stays as it is."""
        lines = super().read(log)
        names = [name for name, first in self._first_names.items() if [*self._first_names.values()].count(first) == 1]
        if not names:
            return lines
        short = partial(re.compile("|".join(map(re.escape, names))).sub, lambda found: self._first_names[found[0]])
        return [
            line
            if line.opens or line.person or line.text in self._authored
            else replace(line, text=short(line.text), speaker=short(line.speaker))
            for line in lines
        ]

    def add(self, line: Line) -> None:
        if line.story:
            back_at, self._back_at, self._camped = self._back_at, "", False
            if back_at and line.tone != "heading":
                super().add(opening(told(self.words.say(_RETURNS, name=back_at))))
        super().add(line)

    def settle(self) -> None:
        fates, self._fates = self._fates, {}
        for text, (first, *others) in fates.items():
            self.add(told(fill(text, name=first.name)))
            if others:
                self.say(_LIKEWISE, names=listed(other.name for other in others))
        super().settle()

    def finish(self) -> None:
        super().finish()
        self._tell_finds()

    def _named(self, monster: str) -> str:
        """Return "The Pale Abbot" for "Pale Abbot", if that is what the story calls him."""
        return f"The {monster}" if f"The {monster}" in self._titles else monster

    def _tell_finds(self) -> None:
        finds, self._finds = self._finds, []
        shares = [f"the {find.item.removeprefix('The ')} for {find.name}" for find in finds[:MAX_FINDS]]
        if more := len(finds[MAX_FINDS:]):
            shares.append(f"{number(more)} more thing{'s' if more > 1 else ''}")
        if shares:
            self.add(opening(told(self.words.say(_FINDS, shares=listed(shares)))))

    def retell(self, event: Event, line: Line) -> None:
        if line.tone == "heading":
            self.end_fight(None)
        if not self._of_a_fight(event, line):
            self._of_the_dungeon(event, line)

    def _of_the_dungeon(self, event: Event, line: Line) -> None:
        match event:
            case e.Embarked():
                same, self._party = event.party == self._party, event.party
                named = (re.fullmatch(rf"(\w+) the (?:{self._kinds})", name) for name in event.party)
                self._first_names |= {found[0]: found[1] for found in named if found}
                self.add(replace(line, text=f"{event.hook} {event.twist}".strip()) if same else line)
            case e.Entered():
                self.add(replace(line, text=event.text if self.is_new(event.text) else ""))
            case e.Returned():
                self._back_at = event.name
            case e.Told() if event.text in self._wonders.values():
                pass
            case e.Told() if event.text in self._wonders:
                self.add(opening(told(self._wonders[event.text])))
                self.add(line)
            case e.Told(again=False) if event.name:
                self._fates.setdefault(event.text, []).append(event)
            case e.Told():
                self.add(opening(line))
            case e.GreySettled() | e.ClueFound(text="") | e.Became(change="wakes"):
                pass
            case e.Narrated() | e.Described():
                self._authored.add(line.text)
                self.add(line)
            case e.ClueFound():
                sign = event.sign if self.is_new(event.sign) else ""
                self.add(told(f"{sign} {event.text}".strip()))
            case e.AlarmRaised():
                rumor, self._back_at = prices.ALARM_LINES[event.line % len(prices.ALARM_LINES)], ""
                if self.is_new(rumor):
                    self.add(told(rumor))
            case e.Scene() if event.what in _ENDS_A_FIGHT:
                self._back_at = ""
                self.add(line)
            case e.Used():
                self.add(told(f"{event.name} uses the {event.item.removeprefix('The ')}."))
            case e.PassageFound():
                self.add(told(f"You find {event.door}."))
            case e.Scene(what="camp"):
                if not self._camped:
                    self.add(line)
                self._camped = True
            case e.Took(giver=""):
                self._finds.append(event)
            case e.Leveled():
                self.note_level(event.name, str(event.level))
            case e.Carried() if not self.is_new(line.text):
                pass
            case e.Ended():
                self._tell_finds()
                haul = self.words.say(_HAULS, gold=str(event.gold)) if event.text and event.gold else ""
                self.add(replace(line, text=f"{event.text} {haul}") if haul else line)
            case _:
                self.add(line)

    def _of_a_fight(self, event: Event, line: Line) -> bool:
        """Pass an event to the fight, and say whether it was part of one."""
        if isinstance(event, e.Appeared):
            if not self.fight:
                self._last_blows, self._hurt_by = {}, {}
            self.begin_fight().meet(self._named(event.name), event.count)
            self.introduce(self._named(event.name), event.text)
            return True
        if not (fight := self.fight):
            return isinstance(event, e.Tallied)
        if isinstance(event, e.BlowResolved | e.Became):
            fight.join_battle()
        match event:
            case e.BlowResolved(by="defense"):
                self._hurt_by[event.name] = "" if event.success else self._named(event.foe)
            case e.BlowResolved(success=True):
                means = "a spell" if event.by == "magic" else weapon_words(event.weapon)
                self._last_blows[event.foe] = Blow(event.name, self._named(event.foe), means)
            case e.Became(change="dies" | "defeated" | "beaten", monster=True):
                blow = self._last_blows.get(event.name)
                if blow:
                    fight.strike(blow._replace(weight=int(event.notable)))
                fight.fell(self._named(event.name), blow)
            case e.Became(change="unconscious", monster=False):
                fight.lose(event.name, self._hurt_by.get(event.name, ""))
            case e.Became(change="flees", monster=True):
                fight.rout(self._named(event.name), yields=False)
            case e.Told(name=name) if fight.is_foe(self._named(name)):
                self.add_color(told(fill(event.text, name=fight.one(self._named(name)))), event.text)
            case e.Told(again=False) if event.name:
                self._of_the_dungeon(replace(event, text=fight.with_articles(event.text)), line)
            case e.Scene(what="upper_hand"):
                fight.add_color(told(self.words.say(_UPPER_HAND)))
            case e.Scene(what="fight_won"):
                self.end_fight("victory")
            case e.Scene() if event.what in _ENDS_A_FIGHT:
                self.end_fight(None)
                return False
            case e.Used():
                pass
            case _:
                return False
        return True
