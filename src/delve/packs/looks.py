"""This module holds the `look` that a pack gives to a place, and finds a setting for a place that has none."""

import re
from functools import lru_cache
from typing import Annotated
from zlib import crc32

from msgspec import Meta
from msgspec.structs import asdict, replace

from delve.kernel.looks import Hour, LookLight, LookSetting, LookView, Weather
from delve.packs.loading import Part

COLOR_PATTERN = "^#[0-9a-fA-F]{6}$"
Color = Annotated[str, Meta(pattern=COLOR_PATTERN)]

# The first setting with a word in the name is taken, so a Drowned Abbey is flooded and an Ice Cave is ice.
_WORDS: dict[LookSetting, str] = {
    "sewer": "sewer drain sluice cistern culvert pipe",
    "ice": "ice icy frozen frost glacier snow snowy tundra winter",
    "foundry": "foundry forge furnace smithy cinder works factory volcano lava anvil gear engine",
    "mine": "mine mining quarry shaft colliery digging",
    "flooded": "drowned flooded sunken submerged tidal",
    "crypt": "crypt tomb tombstone barrow grave graveyard catacomb ossuary mausoleum necropolis coffin cemetery",
    "ship": "ship galleon boat sailboat deck barge harbor harbour dock wharf",
    "observatory": "observatory spire stargazer wizard library academy orrery laboratory",
    "temple": "temple shrine chapel church abbey cathedral minster monastery sanctum altar",
    "cave": "cave cavern grotto warren den burrow cleft tunnel hollow",
    "ruin": "ruin ruined rubble",
    "keep": "keep castle fort fortress tower citadel dungeon prison stronghold vault cellar",
    "garden": "garden orchard hedge grove arbor picnic",
    "marsh": "marsh marshes swamp fen bog mire river ford ferry lake",
    "desert": "desert dune sand oasis gorge canyon waste pyramid",
    "forest": "forest wood woodland jungle thicket glade tree",
    "mountain": "mountain peak crag cliff ridge summit",
    "hall": "inn tavern alehouse house manor hall barn shop palace",
    "town": "town city market street square alley gate",
    "village": "village hamlet farm mill windmill cottage",
    "field": "field meadow moor heath hill downs plain road grass camp",
}
SETTLED: tuple[LookSetting, ...] = ("town", "village")


class Look(Part, kw_only=True, frozen=True):
    """How a place is drawn. It changes no rule. Whatever is left out comes from the setting."""

    setting: LookSetting | None = None
    """If it is left out, one is chosen that fits the place."""
    light: LookLight | None = None
    """If it is left out, a place under the sky follows the time of day."""
    weather: Weather | None = None
    floor: Color | None = None
    """The color of the ground, such as #8a7a5c."""
    wall: Color | None = None
    """The color of walls and rock."""
    glow: Color | None = None
    """The color of fires and lamps."""


@lru_cache(maxsize=512)
def fitted(look: Look | None, name: str, icon: str, usual: LookSetting, among: tuple[LookSetting, ...] = ()) -> Look:
    """Return a look that has a setting: its own, one that the name or the icon suggests, or else the usual one.

    Only what players are shown is read, so the choice tells them nothing about the rest of a place.
    """
    if look and look.setting:
        return look
    suggested = (setting for text in (name, icon) for setting in _suggested(text) if not among or setting in among)
    return replace(look or Look(), setting=next(suggested, usual))


def _suggested(text: str) -> list[LookSetting]:
    words = {form for word in re.findall("[a-z]+", text.lower()) for form in (word, word.removesuffix("s"))}
    return [setting for setting, signs in _WORDS.items() if not words.isdisjoint(signs.split())]


def over(look: Look | None, base: Look) -> Look:
    """Return a look with its gaps filled from another. One with a setting of its own takes nothing."""
    if look is None or look.setting:
        return look or base
    return replace(base, **{name: value for name, value in asdict(look).items() if value})


@lru_cache(maxsize=512)
def shown(look: Look, place: str, hour: Hour = "day") -> LookView:
    """Return the view of a look that has a setting."""
    assert look.setting
    seed = crc32(place.encode(errors="replace")) % 1_000_000
    return LookView(look.setting, seed, hour, look.light, look.weather, look.floor, look.wall, look.glow)
