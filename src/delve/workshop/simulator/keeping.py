"""Foes that were simulated, as a pack with one encounter."""

import re
from itertools import chain, count
from typing import Any, NamedTuple

import msgspec

from delve.kernel.names import tidy_name
from delve.kernel.prompts import Refusal
from delve.kernel.words import listed
from delve.workshop import drafts, homebrew
from delve.workshop.simulator.fights import ARENAS
from delve.workshop.simulator.trials import Trial


class Page(NamedTuple):
    id: str
    name: str
    text: str


def page(game: Any, trial: Trial, name: str = "", beside: Any = None) -> Page:
    """Its id is new to the game, and to the one that it is to stand `beside`. Players see its name and text."""
    arena = ARENAS[game.id]
    if not trial.setup.foes or not arena.is_fixed(trial.setup):
        raise Refusal("Only foes on a map of their own can be kept as an encounter.")
    leader = trial.setup.roll_call[0]
    name = tidy_name(name) or f"{arena.foes(game.content)[leader].name} encounter"
    stem = "_".join(re.findall("[a-z][a-z0-9]*", name.lower()))[:40] or leader
    taken = {one.value for rules in (game, beside or game) for one in arena.encounters(rules.content, rules.start())}
    id = next(one for one in chain([stem], (f"{stem}_{number}" for number in count(2))) if one not in taken)
    entry = arena.entry(game, trial.setup, id, name, f"Measured for {listed(trial.party)}.")
    rows = _homebrew_needed(game, entry) | {"encounters": [entry]}
    return Page(id, name, drafts.as_toml(msgspec.json.decode(msgspec.json.encode(rows))))


def _homebrew_needed(game: Any, entry: object) -> dict[str, list[Any]]:
    """A pack must stand alone, so it takes along each homebrew entry whose id it mentions, and theirs in turn."""
    built_in = homebrew.vocabulary(game.id).built_in()
    spare = {
        (kind, id): one
        for kind in ("creatures", "monsters", "bosses", "talents", "items", "hazards", "classes")
        for id, one in getattr(game.content, kind, {}).items()
        if getattr(built_in, kind).get(id) != one
    }
    needed: dict[str, list[Any]] = {}
    fresh = [entry]
    while fresh:
        mentioned = set(re.findall(r'"(\w+)"(?!:)', msgspec.json.encode(fresh.pop()).decode()))
        for kind, id in [key for key in spare if key[1] in mentioned]:
            fresh.append(spare.pop((kind, id)))
            needed.setdefault(kind, []).append(fresh[-1])
    return needed
