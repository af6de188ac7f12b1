"""A balanced fight as a page of a pack."""

import re
from itertools import chain, count
from typing import Any

import msgspec
import tomli_w

from delve.kernel.words import listed
from delve.workshop.simulator.balancing import Balanced
from delve.workshop.simulator.fights import ARENAS


def page(game: Any, found: Balanced, name: str = "") -> tuple[str, str]:
    """The encounter's id, which the game does not have yet, and the TOML. Players see its name and text."""
    trial, arena = found.trial, ARENAS[game.id]
    leader = next(iter(trial.setup.foes))
    name = " ".join(name.split()) or f"{arena.foes(game.content)[leader].name} encounter"
    stem = "_".join(re.findall("[a-z][a-z0-9]*", name.lower())) or leader
    taken = {one.value for one in arena.encounters(game.content, game.start())}
    id = next(one for one in chain([stem], (f"{stem}_{number}" for number in count(2))) if one not in taken)
    entry = arena.entry(game, trial.setup, id, name, f"Measured for {listed(trial.party)}.")
    return id, tomli_w.dumps({"encounters": [msgspec.to_builtins(entry)]}, multiline_strings=True)
