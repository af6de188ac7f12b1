"""This module gives the scenes of a generated adventure their looks. It draws nothing at random."""

from delve.games.multiverse.entries.combat import Style
from delve.games.multiverse.entries.motifs import Motif, Setting
from delve.kernel.looks import LookSetting
from delve.packs.looks import SETTLED, Look, fitted

_LAIRS: dict[Style, LookSetting] = {"cave": "cave", "field": "forest", "ruin": "keep"}


def of_lair(lair: Setting, enemy: Motif) -> Look:
    return fitted(lair.look, lair.name, lair.icon, _LAIRS[enemy.style])


def of_road(road: Setting | None) -> Look:
    return fitted(road.look, road.name, road.icon, "field") if road else Look(setting="field")


def of_town(name: str) -> Look:
    return fitted(None, name, "", "village", SETTLED)
