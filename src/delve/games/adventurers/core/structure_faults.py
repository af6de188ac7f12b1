"""This module finds the mistakes in a structure that its types do not show."""

from collections.abc import Iterator

from delve.games.adventurers.model.entries import Goal, Moment, Structure
from delve.packs.loading import parts
from delve.packs.mistakes import FieldError
from delve.story.checks import ARC_ROLES, CALL_ROLES
from delve.story.templates import PLACEHOLDER

MOMENTS: dict[Goal, tuple[Moment, ...]] = {
    "recovery": ("snatched", "rearguard", "decoy"),
    "rescue": ("freed", "cared_for", "hurry", "late"),
    "hunt": ("bolted", "winded", "slipped", "barred"),
    "sealing": ("shut", "shut_slowly", "botched", "hurry", "late", "held"),
}
_ALWAYS: tuple[Moment, ...] = ("prize", "won", "lost")
_NAMES = ", ".join(f"{{{name}}}" for name in (*CALL_ROLES, *ARC_ROLES, "prize", "seal"))


def faults(structure: Structure) -> Iterator[FieldError]:
    goal = structure.goal
    for moment in (*_ALWAYS, *MOMENTS[goal]):
        if not structure.lines.get(moment):
            yield FieldError(("lines", moment), f"A {goal} tells this, and it is missing.", "Write at least one line.")
    if goal in ("rescue", "sealing") and not structure.rooms:
        yield FieldError(("rooms",), f"A {goal} needs rooms of its own.", "Write at least one.")
    if structure.areas[0] > structure.areas[1]:
        yield FieldError(("areas",), "The least number of areas is more than the most.", "Put the smaller first.")
    for path, text in parts(structure, str):
        rest = PLACEHOLDER.sub(lambda found: "" if found[1] in (*CALL_ROLES, *ARC_ROLES) else found[0], text)
        if {"{", "}"} & set(rest.replace("{prize}", "").replace("{seal}", "")):
            yield FieldError(path, "This names something that a call may not have.", f"Use {_NAMES}.")
