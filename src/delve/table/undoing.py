"""Undo goes back to the snapshot before a person's latest answer."""

from hashlib import blake2s

from delve.kernel.display import Line
from delve.kernel.prompts import Refusal
from delve.kernel.seats import REFEREE_ONLY
from delve.table.record import Entry, Step
from delve.table.table import STALE, Draft, Table, new_seed

UNDO_ICON = "anticlockwise-rotation"


def step_id(table: Table, step: Step) -> str:
    """Opaque, since a version number would betray how much has happened in secret."""
    return blake2s(f"{table.record.seed}/{step.version}".encode(), digest_size=6).hexdigest()


def last_known(table: Table, person: str) -> Step | None:
    """The latest step, as far as this person can tell."""
    for step in reversed(table.record.steps):
        if not step.secret or person in (step.person, table.seating.referee):
            return step
    return None


def barred(table: Table, person: str, step: Step) -> str:
    arbiter = table.seating.arbiter
    if person == arbiter or (step.person == person and not step.seen_roll and not step.final):
        return ""
    why = "Dice have been rolled" if step.seen_roll else "The game has moved on"
    why = why if step.person == person else "Somebody else acted last"
    return f"{why}, so only {table.record.person(arbiter).name} can undo this."


def last_step(table: Table, person: str, which: str) -> Step:
    steps = table.record.steps
    if not steps or step_id(table, steps[-1]) != which:
        raise Refusal(STALE)
    if reason := barred(table, person, steps[-1]):
        raise Refusal(reason)
    return steps[-1]


def undo(draft: Draft, person: str, snapshot: bytes) -> None:
    record = draft.record
    step = record.steps.pop()
    draft.state, draft.undone_after = draft.decode(snapshot), step.version
    record.rolls, record.seats = step.rolls, step.vacated | record.seats
    record.undos, record.faulted = record.undos + 1, False
    name = record.person(person).name
    if step.secret and not (step.final or step.seen_roll):
        # Nobody saw it done, so nobody sees it undone: the players' questions stand.
        own = draft.before.seating.seat(person).roles
        record.prompt_ids = {one.key: draft.before.id_of(one) for one in draft.before.prompts if one.role not in own}
        return draft.entries.append(Entry(REFEREE_ONLY, Line(f"{name} undoes a secret choice.", "secret", UNDO_ICON)))
    record.prompt_ids, record.proposal = {}, None
    if step.seen_roll:
        record.seed = new_seed()
        text = f"{name} turns the game back past a roll. The dice will fall afresh."
    elif step.final or step.person != person:
        text = f"{name} turns the game back a step."
    else:
        text = f"{name} undoes their last choice."
    return draft.remark(text, UNDO_ICON)
