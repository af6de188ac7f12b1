"""This module lists the types of damage."""

from typing import Literal

DamageType = Literal[
    "slam", "pierce", "slash", "fire", "cold", "electricity", "toxin", "necrotic", "psychic", "radiant"
]
