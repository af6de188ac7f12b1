"""Damage for a sound file: to its bytes, or to the values in it, which gets past the first parser."""

import os
import signal
from contextlib import contextmanager, suppress
from copy import deepcopy

from hypothesis import strategies as st

HANG_SECONDS = 60
LONG_EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 200))
REPEATABLE = "FUZZ_EXAMPLES" not in os.environ
"""Every run draws the same examples, so that a failure can be repeated, unless a number of them is asked for."""
ODD = [0, -1, 1, 7, 61, 10**4, 2**31, 2**63 - 1, -(2**63), 0.5, 1e-300, 1e308, -1e308, True, False]
ODD += ["", " ", "\0", "\n", "x" * 5_000, "9" * 5_000, "9999d9999", "1d0", "1/0", "(" * 400, "Żółw ²٣", "%s{0}", [], {}]
VALUES = st.recursive(
    st.sampled_from(ODD) | st.integers(-100, 100) | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=4,
)
SCRAPS = st.binary(max_size=4) | st.sampled_from([b"[" * 2_000, b"{" * 2_000, b"a." * 2_000, b"9" * 5_000, b'"', b"\n"])


def _places(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])


def mangled(draw, document):
    """A copy with a few values dropped, replaced, or swapped for others from the same document."""
    document = deepcopy(document)
    rng = draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.integers(1, 3))):
        if not (places := list(_places(document))):
            break
        (parent, key), (elsewhere, other) = rng.choice(places), rng.choice(places)
        match rng.choice(["drop", "borrow", "replace", "alike", "alike"]):
            case "drop":
                del parent[key]
            case "borrow":
                parent[key] = deepcopy(elsewhere[other])
            case "alike" if alike := [odd for odd in ODD if type(odd) is type(parent[key])]:
                parent[key] = deepcopy(rng.choice(alike))
            case _:
                parent[key] = deepcopy(draw(VALUES))
    return document


def mistyped(document):
    """The document itself, with each value in turn replaced by one of every other type."""
    for parent, key in list(_places(document)):
        sound = parent[key]
        for wrong in (7, 0.5, True, "x", ["x"], {"x": "x"}):
            if type(wrong) is not type(sound):
                parent[key] = wrong
                yield document
        parent[key] = sound


def scratched(draw, file):
    start = draw(st.integers(0, len(file)))
    return file[:start] + draw(SCRAPS) + file[start + draw(st.sampled_from([0, 1, 4, 50, len(file)])) :]


def damaged(draw, file, decode, encode):
    return scratched(draw, file) if draw(st.integers(0, 3)) == 3 else encode(mangled(draw, decode(file)))


@contextmanager
def taken_or_refused(*refusals):
    """Any other error fails, and so does a minute of the processor's time."""

    def hung(*_):
        raise AssertionError("It hangs.")

    before = signal.signal(signal.SIGVTALRM, hung)
    signal.setitimer(signal.ITIMER_VIRTUAL, HANG_SECONDS)
    try:
        with suppress(*refusals):
            yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
