"""This module says what silence does at a table that plays by post.

An ordinary proposal carries, and one that cannot be taken back does not. A missed turn is played by the table, to the
end of the round, but only for the sake of somebody who is waiting. When nobody is, the table rests.
"""

import logging
from functools import partial

from msgspec.structs import replace

from delve.kernel.english import listed
from delve.kernel.prompts import Answer, Prompt, Refusal, Rolled
from delve.kernel.seats import EVERYONE
from delve.table import answers, awaiting, commands, plot_lock, recovery
from delve.table.record import HOST, Record
from delve.table.table import Draft, Table, plain_answers

logger = logging.getLogger(__name__)

ICON = "hourglass"
Move = tuple[Prompt, Answer | None]


def configure(draft: Draft, person: str, command: commands.Configure) -> None:
    """Change the tempo, the deadline or the lock. Any of those starts every deadline afresh."""
    record, before = draft.record, draft.before.record
    record.tempo, record.deadline_hours = command.tempo or record.tempo, command.deadline_hours or record.deadline_hours
    if command.plot_locked is not None:
        plot_lock.set_locked(draft, person, command.plot_locked)
    if record.tempo == "post" and (before.tempo, before.deadline_hours) != ("post", record.deadline_hours):
        draft.remark(f"The table plays by post, with {_duration(record.deadline_hours)} for each answer.", ICON)
    elif record.tempo != before.tempo:
        draft.remark("The table plays live.")
    if _settings(record) != _settings(before):
        _start_afresh(record)


def _settings(record: Record) -> tuple[object, ...]:
    return record.tempo, record.deadline_hours, record.plot_locked


def _duration(hours: int) -> str:
    if hours % 24:
        return "an hour" if hours == 1 else f"{hours} hours"
    return "a day" if hours == 24 else f"{hours // 24} days"


def _start_afresh(record: Record) -> None:
    record.missed, record.stood_in_for, record.interrupted, record.resting = [], [], [], False
    if record.proposal:
        record.proposal.overdue = False
    for wait in record.waits:
        wait.until = None


def note_command(draft: Draft, person: str, command: commands.Command) -> None:
    """Note that a person is back. Only what others can see counts, or the deadlines would betray the rest."""
    record, before = draft.record, draft.before
    took_open_step = draft.checkpoint and not record.steps[-1].secret
    told = any(entry.audience == EVERYONE for entry in draft.entries)
    seated = person == HOST or before.seating.seat(person).roles
    if draft.private or not seated or not (took_open_step or told or record.proposal != before.record.proposal):
        return
    if isinstance(command, commands.Undo):
        _start_afresh(record)
    record.missed, record.resting = [], False
    record.stood_in_for = [other for other in record.stood_in_for if other != person]
    if took_open_step and isinstance(command, commands.Reply) and before.prompt(command.prompt).blocking:
        # Somebody in the middle of their turn is not cut off.
        for wait in record.waits:
            if (wait.person, wait.kind) == (person, "turn"):
                wait.until = None


def next_due(table: Table, now: float) -> Draft | None:
    """Return the draft that meets a deadline which has passed, or None if none has."""
    due = [wait for wait in table.record.waits if wait.until is not None and wait.until <= now]
    if any(wait.kind == "vote" for wait in due):
        return _close_vote(table, [wait.person for wait in due if wait.kind == "vote"])
    late = [wait.person for wait in due if wait.kind == "turn"]
    return _miss_turns(table, late) if late else None


def _names(record: Record, people: list[str]) -> str:
    return listed(record.person(person).name for person in people)


def _close_vote(table: Table, silent: list[str]) -> Draft:
    proposal, names = table.record.proposal, _names(table.record, silent)
    assert proposal
    if not proposal.warning:
        return recovery.passed_proposal(table, f"Time is up for “{proposal.label}”, with no word from {names}.")
    draft = Draft(table)
    draft.record.proposal = replace(proposal, overdue=True)
    proposer = table.record.person(proposal.agreed[0]).name
    text = f"“{proposal.label}” cannot be taken back, so it still waits for {names}, unless {proposer} goes ahead."
    draft.remark(text, ICON)
    return draft


def _miss_turns(table: Table, late: list[str]) -> Draft:
    draft, seating = Draft(table), table.seating
    record = draft.record
    playing = {seating.holder(role) for role in seating.people} - {None}
    if set(late) & set(record.missed) or playing <= {*late, *record.missed}:
        record.resting, record.stood_in_for = True, []
        draft.remark("Nobody has answered in time, so the table rests until somebody plays or speaks.", ICON)
        return draft
    record.missed += late
    record.stood_in_for += late
    record.stand_in_round = plot_lock.absence_rules(table).round_of(table.state)
    draft.remark(f"Time is up for {_names(record, late)}. Standing orders play the turn.", ICON)
    return draft


def next_move(table: Table, prompts: list[Prompt]) -> Move | None:
    """Return the next move that needs no person, minding the lock on the plot and any missed turn."""
    if table.record.plot_locked:
        moves = (table.automatic([prompt]) for prompt in prompts if not plot_lock.holds_all(table, prompt))
        free = [move for move in moves if move and not plot_lock.holds(table, move[0], type(move[1] or Rolled(())))]
        return min(free, key=lambda move: (not move[0].roll, move[0].blocking), default=None)
    if move := table.automatic(prompts):
        return move
    for prompt in prompts if table.record.stood_in_for else ():
        if awaiting.is_stood_in_for(table, prompt):
            if prompt.roll:
                return prompt, None
            if answer := _safe_answer(table, prompt):
                return prompt, answer
    return None


def _advised(table: Table, prompt: Prompt) -> Answer | None:
    """Return the game's answer for somebody who is away, even to a question that a bot would leave to people."""
    stand_in = partial(plot_lock.absence_rules(table).stand_in, table.game, table.state)
    plain = replace(prompt, options=tuple(option for option in prompt.options if option.on is None))
    try:
        return stand_in(plain, table.seating.people - {prompt.role}) or stand_in(plain, frozenset())
    except Exception:
        logger.exception("A bot could not play a missed turn.")
        return None


def _safe_answer(table: Table, prompt: Prompt) -> Answer | None:
    """Return a bot's answer for somebody who is away, or a plainer one if that could not be taken back."""
    person = awaiting.awaited_person(table, prompt)
    assert person
    for answer in filter(None, (_advised(table, prompt), *plain_answers(prompt))):
        try:
            prompt.check(answer)
        except Refusal:
            continue
        if not answers.warning_of(table, person, prompt, answer):
            return answer
    return None
