"""This module retells Multiverse's log for the chronicle."""

import re

from msgspec.structs import replace

from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.model import campaign_events as between
from delve.games.multiverse.model import events as e
from delve.games.multiverse.model import set_piece_events as set_piece
from delve.kernel.display import Line
from delve.kernel.english import midsentence, sentence
from delve.kernel.events import Event
from delve.story.narration.fights import Blow, Fight, kind_of, kinds_among, told, weapon_words
from delve.story.narration.narrator import Narrator, deed, opening
from delve.story.narration.phrases import number

_COMINGS_AND_GOINGS = ("Set out", "Go in", "Go home", "Press on")
"""The heading that follows one of these choices says all that it does."""
_TELLING = ("strikes_home", "offends")
_APPEALS = ("sways", "reasons", *_TELLING)
_PLEADING = ("You say your piece.", "You do your best.", "You talk for some time.", "You try this and that.")
_BYSTANDERS = ("captive", "barricade")
"""These creatures come into view like any foe."""
_TOLD_IN_A_FIGHT = ("revived", "rises", "frees", "rallies", "useless")
_TRIES = (
    "{name} tries:", "{name} volunteers:", "{name} has a plan:", "It falls to {name}:", "{name} steps up:",
    "{name} has a go:", "Over to {name}:",
)  # fmt: skip
_CONTESTS = (
    "You go to work on {name}.", "{name} will take some persuading.", "You make your case to {name}.",
    "There is {name} to talk around.", "You try reason on {name}.", "{name} hears you out.",
    "You have a word with {name}.", "It comes down to convincing {name}.",
)  # fmt: skip
_CLUES = (
    "This much comes out:", "You learn something:", "Here is a thing worth knowing:", "You are given to understand:",
    "One piece of news:", "It seems to be like this:", "You make a note:", "Something to remember:",
    "For what it is worth:", "You come away with this:", "So far as you can tell:", "A useful scrap:",
)  # fmt: skip
_GOALS = (
    "{name} has lived up to a goal: {goal}.", "That is what {name} came for: {goal}.",
    "{name} stands a little taller. The goal was {goal}.", "“{goal},” {name} once swore, and has.",
)  # fmt: skip
_SPRUNG = ("{name} finds the {hazard} the hard way.", "{name} sets off the {hazard}.", "The {hazard} gets {name}.")
_SPOTTED = ("You spot the {hazard}.", "You notice the {hazard}.", "You mark the {hazard}.")
_DOORS = ("You find a secret door.", "A wall turns out to open.", "There is a hidden door.", "One wall sounds hollow.")
_DAYS = ("{days} days go by.", "{days} days pass.", "That takes {days} days.", "It is {days} days later.")


class MultiverseNarrator(Narrator):
    def __init__(self, content: Content) -> None:
        super().__init__(kinds_among(creature.name for creature in content.creatures.values()))
        self._in_adventure = self._in_clues = self._found_door = False
        self._objective_ended: Line | None = None
        """This is the last word of the fight, unless the fight goes on."""
        self._awaits_outcome = self._has_opened = False
        props = [content.creatures[id] for id in _BYSTANDERS if id in content.creatures]
        self._bystanders = {words for prop in props for words in (prop.name, prop.text) if words}
        self._dawns = 0
        self._speeches: set[tuple[str, str]] = set()
        self._appeal: between.CampaignNote | None = None
        self._contest: list[tuple[between.CampaignNote | None, Line]] | None = None
        """While the party is persuading somebody, this holds each appeal with its answer."""
        self._seen: list[e.Spotted] = []
        """These have come into view, and may be about to fight."""
        self._acting: e.Used | None = None
        self._hurt_by: dict[str, e.Used | None] = {}
        self._last_words: set_piece.BossSpoke | None = None
        """These wait until the blow that caused them has been told."""
        self._friends: set[str] = set()

    def add(self, line: Line) -> None:
        if line.story:
            self._tell_contest()
            dawns, self._dawns, self._in_clues, self._awaits_outcome = self._dawns, 0, False, False
            if dawns > 1:
                self.say(_DAYS, days=number(dawns))
        super().add(line)

    def finish(self) -> None:
        self._tell_contest()
        self._tell_objective()
        super().finish()

    def _tell_contest(self) -> None:
        """Tell the appeal that mattered most and the last one, each with its answer."""
        if not self._contest:
            return
        (*earlier, last), self._contest = self._contest, []
        telling = [(appeal, answer) for appeal, answer in earlier if appeal and appeal.what in _TELLING]
        for appeal, answer in (*telling[:1], last):
            if appeal:
                how = "lays out the facts" if appeal.what == "reasons" else f"appeals to {appeal.thing}"
                self.add(told(f"{appeal.name} {how}."))
            elif (answer.speaker, answer.text) not in self._speeches and not self._awaits_outcome:
                self.say(_PLEADING)
            self._speak(answer)

    def _speak(self, line: Line) -> None:
        """Tell a speech, unless this is a second try at the same fight or talk and it has been made already."""
        if (line.speaker, line.text) not in self._speeches:
            self._speeches.add((line.speaker, line.text))
            self.add(line)

    def _what_is_new(self, description: str) -> str:
        """Return a place's description from the first sentence that has not been read before."""
        sentences = re.split(r"(?<=\.) ", description)
        new = [self.is_new(said) for said in sentences]
        return " ".join(sentences[new.index(True) :]) if any(new) else ""

    def _the(self, name: str) -> str:
        return Fight(self.words, self.is_kind).the(name)

    def retell(self, event: Event, line: Line) -> None:
        match event:
            case e.Spotted() if event.text in self._bystanders or kind_of(event.name) in self._bystanders:
                pass
            case e.Opened():
                self._tell_contest()
                self._contest = None
                self._open(event, line)
            case e.Ended():
                self._say_last_words()
                self.end_fight(None if self._objective_ended else event.outcome, event.rounds)
                self._tell_objective()
                self.add(replace(line, story=False) if self._in_adventure else line)
            case between.Arrived():
                self.end_fight(None)
                self.add(replace(line, text=self._what_is_new(event.text)) if self._in_adventure else line)
                self._in_adventure, self._found_door, self._seen = True, False, []
            case between.Concluded():
                self.end_fight(None)
                self._in_adventure, self._dawns, self._speeches = False, 0, set()
                self.add(line)
            case e.Found():
                pool = _SPRUNG if event.sprung_by else _SPOTTED
                self.say(pool, name=midsentence(event.sprung_by), hazard=event.name.removeprefix("The "))
                if event.text and self.is_new(event.text):
                    self.add(told(event.text))
            case _ if self.fight:
                self._in_a_fight(self.fight, event, line)
            case _:
                self._between_fights(event, line)

    def _open(self, event: e.Opened, line: Line) -> None:
        self.end_fight(None)
        self.add(replace(line, text=event.text if self.is_new(event.text) or not self._in_adventure else ""))
        self._acting, self._hurt_by = None, {}
        fight, seen, self._seen = self.begin_fight(), self._seen, []
        for spotted in seen:
            fight.meet(spotted.name)
            self.introduce(spotted.name, spotted.text)

    def _in_a_fight(self, fight: Fight, event: Event, line: Line) -> None:
        match event:
            case e.RoundBegan():
                self._tell_objective()
                self.settle()
                fight.join_battle()
                self._acting = None
            case e.Spotted():
                fight.meet(event.name)
                self.introduce(event.name, event.text)
            case e.Used():
                self._tell_objective()
                self._acting = event
            case e.Resolved() if self._acting and event.name != self._acting.name and event.attack:
                self._acting = None
            case e.Damaged():
                self._hurt(fight, event)
            case e.Gained(state="dying") if event.name in self._friends:
                by = self._hurt_by.get(event.name)
                fight.lose(midsentence(event.name), by.name if by else "")
            case e.Fell():
                self._fall(fight, event, line)
                self._say_last_words()
            case e.Happened() if event.what in _TOLD_IN_A_FIGHT:
                self.add(line)
            case set_piece.BossSpoke(phase=""):
                self._last_words = event
            case set_piece.BossSpoke():
                self._speak(_speech(event))
            case set_piece.AttackAnnounced():
                self._acting = None
                self.add_color(told(event.warning), event.warning)
            case set_piece.AttackLanded():
                self._acting = None
            case set_piece.ObjectiveSet():
                self.add(deed(event.name))
            case set_piece.ObjectiveEnded():
                self._objective_ended = line
            case e.Gained() | e.Healed() | e.Happened() | between.Dawned():
                pass
            case _:
                self._between_fights(event, line)

    def _tell_objective(self) -> None:
        if self._objective_ended:
            self.put(self._objective_ended)
        self._objective_ended = None

    def _say_last_words(self) -> None:
        if self._last_words:
            self.add(_speech(self._last_words))
        self._last_words = None

    def _hurt(self, fight: Fight, event: e.Damaged) -> None:
        """Credit damage to whoever last acted, if that was aimed at this creature or at nobody in particular."""
        if event.friend:
            self._friends.add(event.name)
        by = self._acting
        by = by if by and by.target in ("", event.name) and by.name != event.name else None
        self._hurt_by[event.name] = by = by if by and fight.is_foe(by.name) == event.friend else None
        if by and not event.friend:
            fight.strike(_blow(by, event.name, event.amount))

    def _fall(self, fight: Fight, event: e.Fell, line: Line) -> None:
        by = self._hurt_by.get(event.name)
        if event.friend and event.fate == "dead":
            fight.kill(midsentence(event.name), by.name if by else "")
        elif event.friend:
            if event.fate != "fled":
                self.add(line)
        elif event.fate in ("fled", "surrendered"):
            fight.rout(event.name, yields=event.fate == "surrendered")
        else:
            fight.fell(event.name, _blow(by, event.name) if by else None)

    def _between_fights(self, event: Event, line: Line) -> None:
        match event:
            case e.Spotted():
                self._seen.append(event)
            case between.Dawned():
                self._dawns += self._in_adventure
            case between.Narrated(speaker=speaker) if speaker and self._contest is not None:
                if self._appeal or self._has_opened:
                    self._contest.append((self._appeal, line))
                else:
                    self._speak(line)
                self._appeal, self._has_opened = None, True
            case between.Narrated(speaker=""):
                self.add(line if self._awaits_outcome else opening(line))
            case between.Learned():
                self.add(told(event.text if self._in_clues else f"{self.words.say(_CLUES)} {event.text}"))
                self._in_clues = True
            case between.CampaignNote():
                self._note(event, line)
            case e.Happened(what="level"):
                self.note_level(event.name, event.other)
            case e.Uncovered(door=True):
                if not self._found_door:
                    self.say(_DOORS)
                self._found_door = True
            case e.Used():
                self._acting = event
            case e.Happened(what="revived") if self._acting and self._acting.target == event.name:
                self.add(told(f"{self._acting.name} brings {midsentence(event.name)} back from the dead."))
            case e.Damaged() | e.Healed() | e.Gained() | e.RoundBegan() | between.Rested():
                pass
            case e.Fell(friend=False) | e.Fell(fate="fled") | e.Happened(what="averts" | "breaks"):
                pass
            case _:
                self.add(line)

    def _note(self, event: between.CampaignNote, line: Line) -> None:
        name = midsentence(event.name)
        match event.what:
            case "chooses" if event.thing in _COMINGS_AND_GOINGS or event.thing.startswith("Set out "):
                pass
            case "chooses":
                self.add(opening(deed(event.thing)))
                self._awaits_outcome = True
            case "asks" if event.thing.endswith("?"):
                self.add(opening(told(f"“{event.thing}” you ask {name}.")))
            case "tries":
                self.say(_TRIES, name=name)
                self.add(deed(event.thing))
                self._awaits_outcome = True
            case "contest":
                self.add(opening(told(self.words.say(_CONTESTS, name=self._the(event.name)))))
                self._contest, self._appeal, self._has_opened = [], None, False
            case what if what in _APPEALS:
                self._appeal = event
            case "wins" | "loses":
                self.add(told(line.text.replace(sentence(name), self._the(event.name), 1)))
                self._contest, self._awaits_outcome = None, True
            case "goal":
                if self.is_new(event.thing):
                    self.say(_GOALS, name=name, goal=event.thing)
            case _:
                self.add(line)


def _speech(event: set_piece.BossSpoke) -> Line:
    if spoken := re.fullmatch("“([^“”]*)”", event.text):
        return Line(spoken[1], "story", speaker=event.name, story=True)
    return told(event.text)


def _blow(used: e.Used, foe: str, weight: int = 0) -> Blow:
    return Blow(used.name, foe, weapon_words(used.item) if used.item else used.talent, weight)
