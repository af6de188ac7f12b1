"""This module runs the stack. It does the work that `adventure.requests` ask for, and other frames run themselves."""

from delve.games.multiverse.adventure.requests import ApplyConsequence, EnterScene, StartEncounter
from delve.games.multiverse.campaign import consequences, encounter_start, scenes
from delve.games.multiverse.model.world import Play
from delve.kernel.frames import Frame


def run_until_prompt(play: Play) -> None:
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
