"""This module works out whom a table that plays by post is waiting for, and until when.

The waits are kept in the record, and the store indexes them. They follow only from what every screen shows, so no
secret step starts, ends or extends one. Their times are on the running clock, which stops while no server is up.
"""

from collections.abc import Iterator
from typing import NamedTuple

from delve.kernel.english import listed
from delve.kernel.prompts import Prompt
from delve.kernel.seats import PARTY, REFEREE
from delve.table import plot_lock, voting
from delve.table.record import Record, Wait, WaitKind
from delve.table.table import Draft, Table, token

HOUR = 3600
BOTS_SECONDS = 30
"""If the bots are still to move after this long, their server has stopped, and another takes the table up."""
INTERRUPTION_SECONDS = 1800
"""A wait that somebody else's turn interrupts for no longer than this goes on afterwards, with the time it had left."""


class _Wanted(NamedTuple):
    person: str
    kind: WaitKind
    subject: str
    what: str
    timed: bool


def concerns(record: Record) -> bool:
    """Say whether `update` has anything to do. At a live table that is not locked, it has not."""
    return record.tempo == "post" or record.plot_locked or bool(record.waits)


def update(draft: Draft, table: Table, now: float) -> None:
    """Bring the record of a finished draft up to date. A wait that goes on keeps its id and its deadline."""
    record = table.record
    if record.plot_locked:
        plot_lock.note_downtime(draft, table)
    if record.tempo == "live":
        record.waits = []
        return
    round_now = plot_lock.absence_rules(table).round_of(table.state)
    if record.stand_in_round != round_now or (round_now is None and plot_lock.asks_the_party(table)):
        record.stood_in_for = []
    earlier = {_key(wait): wait for wait in record.waits}
    # Everybody has the same deadline for one vote, even somebody who has only now sat down.
    vote_ends = {wait.subject: wait.until for wait in record.waits if wait.kind == "vote"}
    interrupted = {_key(wait): (wait, at) for wait, at in record.interrupted if now - at < INTERRUPTION_SECONDS}
    record.waits = []
    for wanted in _wanted(table, round_now):
        if wanted[:3] in interrupted:
            wait, at = interrupted.pop(wanted[:3])
            wait.until = wait.until and wait.until + now - at
        elif wanted[:3] in earlier:
            wait = earlier.pop(wanted[:3])
        else:
            wait = Wait(token(), *wanted[:4], since=now)
        fresh = now + (BOTS_SECONDS if wait.kind == "bots" else record.deadline_hours * HOUR)
        wait.what = wanted.what
        wait.until = (wait.until or vote_ends.get(wait.subject) or fresh) if wanted.timed else None
        record.waits.append(wait)
    unanswered = (wait for wait in earlier.values() if wait.kind == "turn" and wait.subject and wait.until)
    record.interrupted = [
        (wait, at)
        for wait, at in (*interrupted.values(), *((wait, now) for wait in unanswered))
        if wait.subject == str(round_now) and wait.person not in record.missed
    ]


def _key(wait: Wait) -> tuple[str, WaitKind, str]:
    return wait.person, wait.kind, wait.subject


def restart(record: Record, now: float) -> None:
    """Give every deadline its full length again, for a table that has been brought back."""
    for wait in record.waits:
        if wait.until is not None and wait.kind != "bots":
            wait.until = now + record.deadline_hours * HOUR


def awaited_person(table: Table, prompt: Prompt) -> str | None:
    return table.seating.reserved_for(prompt) or table.seating.holder(prompt.role)


def _may_be_missed(table: Table, prompt: Prompt) -> bool:
    """Say whether this is part of a turn. A lasting choice is not, and nor is a referee's part outside a fight."""
    if prompt.lasting or prompt.role in (PARTY, REFEREE) or table.record.plot_locked:
        return False
    return not table.seating.is_referees(prompt) or plot_lock.absence_rules(table).round_of(table.state) is not None


def is_stood_in_for(table: Table, prompt: Prompt) -> bool:
    """Say whether the table answers this prompt, because its person has missed their turn."""
    return (
        table.seating.holds_up_play(prompt)
        and awaited_person(table, prompt) in table.record.stood_in_for
        and _may_be_missed(table, prompt)
        and prompt.kind not in plot_lock.absence_rules(table).verdicts
        and bool(prompt.roll or prompt.open_options)
    )


def _wanted(table: Table, round_now: int | None) -> Iterator[_Wanted]:
    record, seating = table.record, table.seating
    blocking = [
        prompt
        for prompt in table.prompts
        # Downtime is never waited for, so the party's choice counts as locked even if part of it is open.
        if prompt.blocking and not (record.plot_locked and (prompt.role == PARTY or plot_lock.holds_all(table, prompt)))
    ]
    held = [prompt for prompt in blocking if seating.holds_up_play(prompt) and not is_stood_in_for(table, prompt)]
    votes = list(_votes(table))
    yield from votes
    for person in record.people:
        own = [prompt for prompt in held if prompt.role != PARTY and awaited_person(table, prompt) == person.id]
        if own:
            timed = not record.resting and person.id not in record.stood_in_for
            timed = timed and any(_may_be_missed(table, prompt) for prompt in own)
            yield _Wanted(
                person.id, "turn", "" if round_now is None else str(round_now), _turn_words(table, own), timed
            )
    party = next((prompt for prompt in held if prompt.role == PARTY), None)
    if party and not record.proposal:
        playing = seating.deciders & {seating.holder(role) for role in seating.people}
        for decider in sorted(playing or seating.deciders):
            yield _Wanted(decider, "party", table.id_of(party), "choose what the party does", timed=False)
    stood_in = any(is_stood_in_for(table, prompt) for prompt in blocking) if record.stood_in_for else False
    if not record.faulted and ((blocking and not held) or stood_in or (record.proposal and not votes)):
        yield _Wanted("", "bots", "", "", timed=True)


def _votes(table: Table) -> Iterator[_Wanted]:
    if (proposal := table.record.proposal) is None:
        return
    silent = sorted(voting.waits(table.seating, proposal, frozenset()))
    for person in silent:
        yield _Wanted(person, "vote", proposal.id, f"vote on “{proposal.label}”", timed=not proposal.overdue)
    if silent and proposal.overdue:
        what = f"go ahead with “{proposal.label}”, or withdraw it"
        yield _Wanted(proposal.agreed[0], "vote", proposal.id, what, timed=False)


def _turn_words(table: Table, prompts: list[Prompt]) -> str:
    """Say what a person is awaited for, without naming which of the referee's jobs it is."""
    roles = [table.seating.role(role) for role in dict.fromkeys(prompt.role for prompt in prompts)]
    names = [role.name for role in roles if role.kind == "player"]
    return f"play {listed(names)}" if names else f"make the {table.game.referee}'s move"
