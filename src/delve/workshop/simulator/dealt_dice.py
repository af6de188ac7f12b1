"""The simulator deals its dice so that luck evens out over a few fights. This is Latin hypercube sampling.

Fights come in sets of `SET`. Each role's first d20 is spread evenly over the fights of a set, in a random order, and so
is its second, and each of its other dice. Within one fight the dice are fair and independent, as at a table. But a set
cannot be lucky as a whole, so its win rate is nearer the truth than that of so many separate fights.
"""

from collections import Counter
from functools import lru_cache
from random import Random

from delve.kernel.prompts import Prompt, Rolled

SET = 10


class DealtDice:
    """These are the dice of one fight. They depend only on the seed and the run's number."""

    def __init__(self, seed: int | str, run: int) -> None:
        self._set, self._place = f"{seed}/{run // SET}", run % SET
        self._thrown = Counter[tuple[str, int]]()

    def __call__(self, prompt: Prompt) -> Rolled:
        assert prompt.roll
        faces = []
        for sides in prompt.roll.sides:
            count = self._thrown[prompt.role, sides] = self._thrown.get((prompt.role, sides), 0) + 1
            faces.append(_spread(self._set, prompt.role, sides, count)[self._place])
        return Rolled(tuple(faces))


@lru_cache(maxsize=2048)
def _spread(set: str, role: str, sides: int, count: int) -> list[int]:
    """Return the faces that one die shows in each fight of a set: one from each equal part of its range."""
    rng = Random(f"{set}/{role}/{sides}/{count}")
    offset = rng.randrange(sides)
    faces = [1 + (part * sides + offset) // SET for part in range(SET)]
    rng.shuffle(faces)
    return faces
