"""A look says how a place is drawn. It has no bearing on any rule, and the client holds the pictures."""

from typing import Literal

from msgspec import Struct

LookSetting = Literal[
    "village", "town", "field", "forest", "marsh", "mountain", "desert", "ice", "garden", "ship", "ruin",
    "keep", "hall", "temple", "crypt", "cave", "mine", "foundry", "flooded", "sewer", "observatory",
]  # fmt: skip
LookLight = Literal["day", "dusk", "night", "torches"]
Weather = Literal["clear", "rain", "snow", "mist", "leaves", "dust", "embers", "drips", "sparkles"]
Hour = Literal["day", "dusk", "night"]


class LookView(Struct, frozen=True):
    """Whatever is None is left to the setting."""

    setting: LookSetting
    seed: int
    """This comes from the place's name, so a place is always drawn the same, and unlike its neighbors."""
    hour: Hour = "day"
    """A setting under the sky takes its light from the hour, unless it is given a `light`."""
    light: LookLight | None = None
    weather: Weather | None = None
    floor: str | None = None
    wall: str | None = None
    glow: str | None = None
