"""This module chooses the look of a scene, of a drawn map and of generated ground."""

from delve.games.multiverse.entries.adventures import Scene, Settlement, Site
from delve.games.multiverse.entries.combat import Encounter, Style
from delve.kernel.looks import LookSetting
from delve.packs.looks import SETTLED, Look, fitted

# Generated ground of each style can be drawn in these settings. The first is for when the scene has none of them.
_SUITED: dict[Style, tuple[LookSetting, ...]] = {
    "cave": ("cave", "mine", "ice", "sewer", "crypt", "foundry"),
    "ruin": ("ruin", "town", "village", "keep", "hall", "temple", "crypt", "foundry", "flooded", "observatory"),
}


def of_place(place: Scene | Encounter) -> Look:
    if isinstance(place, Settlement):
        return fitted(place.look, place.name, place.icon, "village", SETTLED)
    if isinstance(place, Site | Encounter):
        return of_map(place.look, place.name, place.icon, place.dark)
    return fitted(place.look, place.name, place.icon, "field")


def of_map(look: Look | None, name: str, icon: str, dark: bool) -> Look:
    return fitted(look, name, icon, "keep" if dark else "ruin")


def of_generated(style: Style, scene: Scene | None) -> Look:
    """Return the look of the scene in which a fight breaks out, if it suits the ground. Open ground suits any."""
    around = of_place(scene) if scene else None
    if around and (style not in _SUITED or around.setting in _SUITED[style]):
        return around
    return Look(setting=style)
