"""These limits say what a map import accepts."""

from delve.kernel.prompts import Refusal

MAX_BYTES = 100 * 1024 * 1024
MAX_PIXELS = 16_384
MAX_MEMORY = 4 * MAX_PIXELS**2
"""Decoding a picture may take this many bytes, which is what the largest PNG takes."""
SMALL_FILE = 16 * 1024 * 1024
"""A file of up to this many bytes fits in memory beside the largest picture."""
MAX_VALUES = 1_000_000
MAX_WALLS = 10_000
MAX_FITTED_WALLS = 2 * MAX_WALLS
"""A map may have this many pieces of wall once its passages are widened and its cracks closed."""
MAX_PORTALS = 1_000
MAX_LIGHTS = 1_000
MAX_NAME = 60


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal(f"The file is larger than {MAX_BYTES >> 20} MB. Export it with fewer pixels to a square.")


def memory_to_decode(file_size: int) -> int:
    """Return the bytes that decoding may take. The file is in memory too, and may be there twice."""
    return MAX_MEMORY - 2 * max(0, file_size - SMALL_FILE)


def check_count(count: int, most: int, things: str) -> None:
    if count > most:
        raise Refusal(f"The map has more than {most:,} {things}. Export a smaller part of it.")
