"""A human Delve Master steers the story and time with these answers (M61).

They may follow, bend or leave the script.
"""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from delve.games.multiverse.adventure import conclusion, learning, meetings
from delve.games.multiverse.adventure.requests import EnterScene
from delve.games.multiverse.campaign import encounter_start, scenes, timekeeping, unscripted
from delve.games.multiverse.entries.adventures import Ending
from delve.games.multiverse.entries.card_rules import PlaceRules
from delve.games.multiverse.model.world import Play
from delve.games.multiverse.party import advancement, party_log, rations
from delve.games.multiverse.referee.staging import places
from delve.kernel.english import counted
from delve.kernel.game import Outcome
from delve.kernel.names import tidy_name
from delve.kernel.prompts import Answer, Name, Option, Prompt, Prose, Refusal
from delve.kernel.seats import REFEREE


class Freeform(Answer, tag="freeform", frozen=True):
    sets_out: ClassVar[bool] = True

    def apply(self, play: Play, role: str) -> None:
        play.push(scenes.Embarking(None, unscripted.BLANK))


class Cut(Answer, tag="cut", frozen=True):
    scene: str

    def apply(self, play: Play, role: str) -> None:
        play.push(EnterScene(self.scene))


class Stage(Answer, tag="stage", frozen=True, kw_only=True):
    """This stages a new scene: a story, a settlement with every activity and common item, or an encounter's map to
    explore.
    """

    name: Name
    text: Prose = ""
    setting: str = "story"

    def apply(self, play: Play, role: str) -> None:
        name, encounter = tidy_name(self.name), self.setting.removeprefix("map/")
        if not name:
            raise Refusal("A scene needs a name.")
        if self.setting in ("story", "settlement"):
            rules = PlaceRules(setting="story" if self.setting == "story" else "settlement")
        elif encounter in play.content.encounters:
            rules = PlaceRules(encounter=encounter)
        else:
            raise Refusal("Pick one of the listed settings.")
        scene = places.new_scene(play.content, name, self.text.strip(), rules)
        play.push(EnterScene(places.add_scene(play, scene)))
        meetings.file_place(play, scene, rules, typed=True)


class Reveal(Answer, tag="reveal", frozen=True):
    clue: str

    def apply(self, play: Play, role: str) -> None:
        learning.learn(play, self.clue)


class MoveClock(Answer, tag="wind", frozen=True):
    clock: str
    by: Literal[-1, 1]

    def apply(self, play: Play, role: str) -> None:
        play.push(timekeeping.TickClock(self.clock, self.by))


class LetTimePass(Answer, tag="elapse", frozen=True):
    hours: Annotated[int, Meta(ge=1, le=240)]

    def apply(self, play: Play, role: str) -> None:
        party_log.log_note(play, "waits", thing=counted(self.hours, "hour"))
        play.push(timekeeping.PassTime(self.hours * timekeeping.HOUR))


class Award(Answer, tag="award", frozen=True):
    experience: Annotated[int, Meta(ge=0, le=700)] = 0
    food: Annotated[int, Meta(ge=-100, le=100)] = 0

    def apply(self, play: Play, role: str) -> None:
        if not (self.experience or self.food):
            raise Refusal("Give some experience, or give or take some food.")
        rations.change_food(play, self.food)
        advancement.earn(play, self.experience)


class LeaveScript(Answer, tag="unscript", frozen=True):
    """This leaves the script, or takes it up again. Off it, the adventure offers nothing, and clocks and random
    encounters stop.
    """

    def apply(self, play: Play, role: str) -> None:
        play.world.current_adventure.scripted = not play.world.current_adventure.scripted


class Finish(Answer, tag="finish", frozen=True):
    outcome: Outcome
    text: Prose = ""

    def apply(self, play: Play, role: str) -> None:
        conclusion.conclude(play, Ending(name="The end", text=self.text.strip(), outcome=self.outcome))


def prompt(play: Play) -> Prompt:
    journey = play.world.current_adventure
    adventure = journey.adventure
    options = [
        Option(LeaveScript()),
        *(Option(Cut(scene)) for scene in adventure.scenes if scene != journey.at),
        *(Option(Reveal(clue)) for clue in adventure.clues if clue not in journey.clues),
        *(Option(MoveClock(clock, by)) for clock in adventure.clocks if clock not in journey.flags for by in (-1, 1)),
    ]
    forms = (unscripted.Narrate, Stage, encounter_start.Improvise, LetTimePass, Award, Finish)
    return Prompt(REFEREE, "mastering", options=tuple(options), forms=forms, blocking=False)
