"""This module takes the party from the lobby to an encounter that belongs to no adventure, and back."""

from typing import ClassVar

from delve.games.multiverse.combat import conditions
from delve.games.multiverse.encounter import lifecycle, lingering, objective_setup, placement
from delve.games.multiverse.entries.combat import Encounter, Placing, Style
from delve.games.multiverse.model.world import CALLS, Play, RollFrame
from delve.kernel.prompts import Answer, Roll
from delve.kernel.salt import SALT


class Choose(Answer, tag="choose", frozen=True):
    sets_out: ClassVar[bool] = True
    encounter: str

    def apply(self, play: Play, role: str) -> None:
        play.push(SetupRoll(self.encounter))


class SetupRoll(RollFrame, tag="arranging", frozen=True):
    encounter: str | None
    style: Style = "ruin"
    dark: bool = False
    foes: tuple[str, ...] = ()

    def dice(self, play: Play) -> tuple[str, Roll]:
        return CALLS, SALT

    def on_rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        play.world.salt, play.world.ledger = faces[0], None
        if self.encounter:
            set_up(play, play.content.encounters[self.encounter])
        else:
            lifecycle.announce(play, f"A fight in the {self.style}", "")
            placement.generate(play, self.style, self.dark, [Placing(creature=foe) for foe in self.foes])


def set_up(play: Play, encounter: Encounter) -> None:
    lifecycle.announce(play, encounter.name, encounter.text)
    placement.lay_out(play, encounter)
    objective_setup.set_up(play, encounter.objective, encounter)


def return_to_lobby(play: Play) -> None:
    lifecycle.stand_down(play)
    placement.clear_away(play)
    play.world.phase = "gathering"
    play.push(lingering.RunCourse(), lingering.RoundPasses(conditions.LONG_AFTER))
