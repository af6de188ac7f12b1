"""This module writes foes that were simulated as a pack with one encounter."""

import re
from itertools import chain, count
from typing import Any, NamedTuple

import msgspec

from delve.kernel.english import listed
from delve.kernel.names import tidy_name
from delve.kernel.prompts import Refusal
from delve.workshop.homebrew import drafts, pack_files
from delve.workshop.registry import sim_adapter
from delve.workshop.simulator.scenario import Scenario


class EncounterFile(NamedTuple):
    id: str
    name: str
    text: str


def encounter_file(game: Any, scenario: Scenario, name: str = "", beside: Any = None) -> EncounterFile:
    """Return a scenario's foes as a pack. Players see the encounter's name and text.

    Its id is new to `game`, and to the game that it is to stand `beside`.
    """
    adapter = sim_adapter(game.id)
    if not scenario.setup.foes or not adapter.is_fixed(scenario.setup):
        raise Refusal("Only foes on a map of their own can be kept as an encounter.")
    leader = scenario.setup.foe_ids[0]
    name = tidy_name(name) or f"{adapter.foes(game.content)[leader].name} encounter"
    stem = "_".join(re.findall("[a-z][a-z0-9]*", name.lower()))[:40] or leader
    taken = {
        choice.value for rules in (game, beside or game) for choice in adapter.encounters(rules.content, rules.start())
    }
    id = next(
        candidate for candidate in chain([stem], (f"{stem}_{number}" for number in count(2))) if candidate not in taken
    )
    entry = adapter.entry(game, scenario.setup, id, name, f"Measured for {listed(scenario.party)}.")
    rows = _homebrew_needed(game, entry) | {"encounters": [entry]}
    return EncounterFile(id, name, drafts.as_toml(msgspec.json.decode(msgspec.json.encode(rows))))


def _homebrew_needed(game: Any, entry: object) -> dict[str, list[Any]]:
    """Return each homebrew entry whose id this one mentions, and theirs in turn, since a pack must stand alone."""
    built_in = pack_files.vocabulary(game.id).built_in()
    spare = {
        (kind, id): other_entry
        for kind in sim_adapter(game.id).NEEDED_KINDS
        for id, other_entry in getattr(game.content, kind).items()
        if getattr(built_in, kind).get(id) != other_entry
    }
    needed: dict[str, list[Any]] = {}
    fresh = [entry]
    while fresh:
        mentioned = set(re.findall(r'"(\w+)"(?!:)', msgspec.json.encode(fresh.pop()).decode()))
        for kind, id in [key for key in spare if key[1] in mentioned]:
            fresh.append(spare.pop((kind, id)))
            needed.setdefault(kind, []).append(fresh[-1])
    return needed
