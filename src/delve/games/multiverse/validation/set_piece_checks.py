"""This module finds the mistakes in bosses and objectives."""

from collections.abc import Iterator

from delve.games.multiverse.entries.adventures import Adventure, Site
from delve.games.multiverse.entries.bosses import Boss
from delve.games.multiverse.entries.combat import Encounter, Placing
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.motifs import Motif
from delve.games.multiverse.entries.objectives import BaseObjective, RescueObjective
from delve.packs.loading import Entry, parts
from delve.packs.mistakes import FieldError


def faults(content: Content, entry: Entry) -> Iterator[FieldError]:
    if not isinstance(entry, Boss | Encounter | Adventure | Motif):
        return
    if isinstance(entry, Boss):
        yield from _phase_faults(entry)
    for path, placing in parts(entry, Placing):
        if placing.boss and not placing.creature:
            yield FieldError((*path, "creature"), "A boss needs a creature's numbers.", "Name a creature.")
        if placing.boss and placing.side != "adversaries":
            yield FieldError((*path, "side"), "A boss is an adversary.", "Take the side out.")
    for path, goal in parts(entry, BaseObjective):
        drawings = _maps(entry, str(path[1]) if len(path) > 1 else "")
        if goal.at and not (drawings and all(drawing.count(goal.at) == 1 for drawing in drawings)):
            problem = f"'{goal.at}' must be on the fight's map once." if drawings else "This fight has no drawn map."
            yield FieldError((*path, "at"), problem, "Put it there once, or take it out to have a place picked.")
        captive = content.creatures.get(goal.creature) if isinstance(goal, RescueObjective) else None
        if captive and (captive.nature == "object" or not any(captive.speeds.values())):
            yield FieldError((*path, "creature"), f"{captive.name} could never get clear.", "Pick one that can move.")


def _maps(entry: Entry, band: str) -> list[str]:
    """Return the maps on which an encounter, or one of an adventure's bands, is fought."""
    if isinstance(entry, Encounter):
        return [entry.map]
    sites = (
        (scene for scene in entry.scenes.values() if isinstance(scene, Site)) if isinstance(entry, Adventure) else ()
    )
    return [site.map for site in sites if any(placing.band == band for placing in site.key.values())]


def _phase_faults(boss: Boss) -> Iterator[FieldError]:
    for number, phase in enumerate(boss.phases):
        path = "phases", number
        if number == 0 and phase.percent != 100:
            yield FieldError((*path, "percent"), "The first phase begins with the fight.", "Make it 100.")
        if number and phase.percent >= (before := boss.phases[number - 1].percent):
            yield FieldError(
                (*path, "percent"), "Each phase begins at fewer Hits than the last.", f"Make it less than {before}."
            )
        least = {"ring": 2, "aura": 1, "cross": 1, "line": 1}.get(phase.attack.shape, 0) if phase.attack else 0
        if phase.attack and phase.attack.size < least:
            problem = f"This {phase.attack.shape} is too small to be one."
            yield FieldError((*path, "attack", "size"), problem, f"Make it {least} or more.")
        for index, placing in enumerate(phase.summons):
            if not placing.creature:
                yield FieldError((*path, "summons", index, "creature"), "This is missing.", "Name a creature.")
            if placing.boss:
                yield FieldError((*path, "summons", index, "boss"), "A boss cannot be summoned.", "Take this out.")
