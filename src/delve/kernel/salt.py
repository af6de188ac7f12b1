"""Ids and shuffles need no roll of their own, because they are all drawn from one secret salt."""

from hashlib import blake2s
from random import Random

from msgspec import Struct

from delve.kernel.prompts import Roll

SALT = Roll((2**53,), secret=True)


class Salted(Struct, kw_only=True):
    """A game's world extends this, and sets `salt` from the `SALT` roll before anything secret is made."""

    salt: int = 0
    draws: int = 0

    def new_id(self) -> str:
        """Return a new id. It is opaque, so that a gap between two ids betrays nothing."""
        self.draws += 1
        return blake2s(f"{self.salt}:{self.draws}".encode(), digest_size=5).hexdigest()

    def rng(self) -> Random:
        self.draws += 1
        return Random(f"{self.salt}/{self.draws}")


def key_of(*parts: object) -> str:
    """Return a short key that is the same whenever the parts are. It is not salted, so it must not be sent."""
    return blake2s(repr(parts).encode(), digest_size=8).hexdigest()
