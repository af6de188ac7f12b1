"""A human Delve Master steers the story and time with these answers (M61).

They may follow, bend or leave the script.
"""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta
from msgspec.structs import replace

from delve.games.multiverse.adventure import conclusion, learning
from delve.games.multiverse.adventure.requests import EnterScene
from delve.games.multiverse.campaign import encounter_start, scenes, timekeeping, unscripted
from delve.games.multiverse.entries.adventures import Ending, Scene, Settlement, Site, Story
from delve.games.multiverse.model.world import Play
from delve.games.multiverse.party import advancement, party_log, rations
from delve.kernel.english import counted
from delve.kernel.game import Outcome
from delve.kernel.names import tidy_name
from delve.kernel.prompts import Answer, Name, Option, Prompt, Prose, Refusal
from delve.kernel.seats import REFEREE

MAX_SCENES = 200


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
        journey, content, name, text = (
            play.world.current_adventure,
            play.content,
            tidy_name(self.name),
            self.text.strip(),
        )
        if not name or len(journey.adventure.scenes) >= MAX_SCENES:
            raise Refusal(f"A scene needs a name, and an adventure has {MAX_SCENES} at most.")
        scene: Scene
        if self.setting == "story":
            scene = Story(name=name, text=text)
        elif self.setting == "settlement":
            market = tuple(item.id for item in content.items.values() if item.price and not item.rare)
            scene = Settlement(
                name=name, icon="village", text=text, activities=tuple(content.activities), market=market, healer=5
            )
        elif plan := content.encounters.get(self.setting.removeprefix("map/")):
            scene = Site(
                name=name,
                icon=plan.icon,
                text=text,
                map=plan.map,
                key=plan.key,
                dark=plan.dark,
                walls=plan.walls,
                portals=plan.portals,
                lights=plan.lights,
                picture=plan.picture,
            )
        else:
            raise Refusal("Pick one of the listed settings.")
        id = f"staged_{play.world.new_id()}"
        journey.adventure = replace(journey.adventure, scenes={**journey.adventure.scenes, id: scene})
        play.push(EnterScene(id))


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
