"""This module runs the stack. It does the work that `adventure.requests` ask for, and other frames run themselves.

It brings what the party sees up to date before the first frame and after each one, so a rule never has to. A rule that
changes who sees what, and then goes on to tell of something, puts that second half in a frame of its own.
"""

from delve.games.multiverse.adventure import meetings
from delve.games.multiverse.adventure.requests import ApplyConsequence, EnterScene, StartEncounter
from delve.games.multiverse.campaign import consequences, encounter_start, mishaps, reinforcements, scenes, sites
from delve.games.multiverse.encounter import lingering, objective_setup
from delve.games.multiverse.model.world import Play
from delve.games.multiverse.party.talents_between_fights import Tend
from delve.games.multiverse.stats import vision
from delve.kernel.frames import Frame
from delve.kernel.prompts import Answer


def apply_answer(play: Play, answer: Answer, role: str) -> None:
    """Apply an answer, run on to the next question, and add any foes who have joined the fight."""
    if isinstance(answer, Tend):  # It may leave its user Unconscious, or give away one who was sneaking.
        play.push(mishaps.Recovering(), sites.Exposed())
    answer.apply(play, role)
    run_until_prompt(play)
    if play.world.dormant and play.world.phase != "ended":
        encounter_start.wake(play)
        vision.update_visibility(play)
    if play.world.journey and play.world.phase in ("setup", "fighting"):
        if reinforcements.arrive(play):
            vision.update_visibility(play)
        objective_setup.set_up_for_a_band(play)
    meetings.file_what_is_met(play)


def run_until_prompt(play: Play) -> None:
    vision.update_visibility(play)
    play.run_until_prompt(_run)
    if not play.stack and lingering.is_due(play):
        play.push(mishaps.Recovering())
        play.run_until_prompt(_run)


def _run(frame: Frame[Play], play: Play) -> None:
    if isinstance(frame, ApplyConsequence):
        consequences.apply(play, frame)
    elif isinstance(frame, EnterScene):
        scenes.enter(play, frame.scene)
    elif isinstance(frame, StartEncounter):
        encounter_start.meet(play, frame.band, frame.by_chance)
    else:
        frame.run(play)
    vision.update_visibility(play)
