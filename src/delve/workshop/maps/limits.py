"""What an import accepts."""

from delve.kernel.prompts import Refusal

MOST_BYTES = 100 * 1024 * 1024
MOST_PIXELS = 16_384
MOST_MEMORY = 4 * MOST_PIXELS**2
"""Decoding a picture may take so many bytes, which is what the largest PNG takes."""
MOST_VALUES = 1_000_000
MOST_WALLS = 10_000
MOST_FITTED_WALLS = 2 * MOST_WALLS
"""A map may have so many pieces of wall once its passages are widened and its cracks closed."""
MOST_PORTALS = 1_000
MOST_LIGHTS = 1_000
MOST_NAME = 60


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise Refusal(f"The file is larger than {MOST_BYTES >> 20} MB. Export it with fewer pixels to a square.")


def check_count(count: int, most: int, things: str) -> None:
    if count > most:
        raise Refusal(f"The map has more than {most:,} {things}. Export a smaller part of it.")
