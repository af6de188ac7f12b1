"""This module ends an adventure.

`Concluding` or `Abandon` calls `conclude`, which records the ending and awards experience. `ReturnHome` then puts the
adventure away.
"""

from delve.games.multiverse.adventure import reputation, story_moments
from delve.games.multiverse.combat import conditions, health
from delve.games.multiverse.encounter import placement
from delve.games.multiverse.entries.adventures import Ending
from delve.games.multiverse.model.campaign_events import Concluded
from delve.games.multiverse.model.world import Frame, Play
from delve.games.multiverse.party import advancement
from delve.kernel.prompts import Answer
from delve.kernel.seats import EVERYONE
from delve.story import campaign

FALLEN = Ending(
    name="The party falls", text="The tale stops here, and others will have to finish it.", outcome="defeat"
)
ABANDONED = Ending(name="The party turns back", text="Some things are left for another day.", outcome="retreat")
EXPERIENCE = {"victory": 80, "retreat": 10, "defeat": 10}
GOAL_EXPERIENCE = 15


class Concluding(Frame, tag="concluding", frozen=True):
    ending: str

    def run(self, play: Play) -> None:
        conclude(play, play.world.current_adventure.adventure.endings[self.ending])


def conclude(play: Play, ending: Ending) -> None:
    world, journey = play.world, play.world.current_adventure
    if ending is FALLEN or ending is ABANDONED:
        ending = story_moments.own_ending(play, fallen=ending is FALLEN) or ending
    play.stack.clear()
    placement.clear_away(play)
    conditions.expire_timed(play)
    world.phase, journey.ending = "scene", ending
    for hero in (*world.party, *world.bench):
        hero.cards, hero.stowed, hero.errands = (), (), []
        hero.conditions = tuple(condition for condition in hero.conditions if condition.state)
        health.heal(play, hero, 1 - hero.hits)
    play.emit(EVERYONE, Concluded(ending.name, ending.text, ending.outcome))
    story_moments.close(play, ending)
    reputation.judge(play, ending.outcome == "victory")
    if ending.outcome == "victory":
        world.finished.append(journey.adventure.id)
        for hero in (hero for hero in world.heroes if hero.id in journey.set_out):
            hero.brought = None
    # Setting out and turning straight back teaches nothing.
    if ending.outcome == "victory" or journey.adventure.bands.keys() & set(journey.flags):
        advancement.earn(play, EXPERIENCE[ending.outcome] + GOAL_EXPERIENCE * len(journey.rewarded))


class Abandon(Answer, tag="abandon", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        conclude(play, ABANDONED)


class ReturnHome(Answer, tag="homeward", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        play.world.journey, play.world.phase = None, "gathering"
        play.push(campaign.ComeHome())
