"""This module decides what one target is to be told now, and when it may next have something to be told.

It reads only the waits, who is looking and what a watcher has heard, so no secret changes a notice or its time.
"""

from typing import NamedTuple

from msgspec.structs import replace

from delve.server.notices.wording import Call, Wording, fits
from delve.store.notices import CHANNEL, Ledger, Nudge
from delve.table.awaiting import HOUR
from delve.table.record import Record, Wait

SETTLE_SECONDS = 5
"""A wait is left for this long, so that those which begin together are told together."""
LEFT_SECONDS = 15
"""Somebody who has not looked for this long has left, and is not just reloading the page."""
LOOK_SECONDS = 4
MAX_STORY_LINES = 200
SKIPPED = "(Part of the story is left out here. It is all at the table.)"


class Plan(NamedTuple):
    body: str
    """This is empty if there is nothing to send now."""
    ledger: Ledger
    """This is the ledger once the body has been sent."""
    next_look: float | None = None


def reminder_time(record: Record, wait: Wait) -> float | None:
    """Return the time when a quarter of the time to answer is left, or a day if that is less."""
    return None if wait.until is None else wait.until - min(record.deadline_hours / 4, 24) * HOUR


def plan(
    wording: Wording, person: str, before: Ledger, nudges: dict[str, Nudge], looking: frozenset[str], told: list[str]
) -> Plan:
    """Plan for a person's topic, or for the channel. `told` is the story that is new since the ledger's version."""
    record, now = wording.heading.record, wording.now
    standing = {wait.id for wait in (*record.waits, *(wait for wait, _ in record.interrupted))}
    ledger = replace(
        before,
        told=[wait_id for wait_id in before.told if wait_id in standing],
        reminded=[wait_id for wait_id in before.reminded if wait_id in standing],
        nudged=dict(before.nudged),
        looked={who: at for who, at in before.looked.items() if now - at < LEFT_SECONDS},
    )
    calls, later = [], []
    for wait in record.waits:
        if not wait.person or person not in (CHANNEL, wait.person):
            continue
        if call := _call(record, wait, ledger, nudges.get(wait.person), now):
            if wait.person in looking:
                ledger.looked[wait.person] = now
            if wait.person in ledger.looked:
                later.append(now + LOOK_SECONDS)
            else:
                calls.append(call)
        elif wait.id not in ledger.reminded and (reminder := reminder_time(record, wait)) is not None:
            later.append(reminder)
    ripe = min((call.wait.since + SETTLE_SECONDS for call in calls), default=None)
    if ripe is not None and ripe > now:
        return Plan("", ledger, ripe)
    story = [*ledger.story, *told]
    if not calls and not story:
        return Plan("", ledger, min(later, default=None))
    if len(story) > MAX_STORY_LINES:
        story = [SKIPPED, *story[-MAX_STORY_LINES:]]
    while len(calls) > 1 and not fits(wording.body(calls, [])):
        calls.pop()
    count = 0
    while count < len(story) and fits(wording.body(calls, story[: count + 1])):
        count += 1
    ledger.story = story[count:]
    if ledger.story_version is not None:
        ledger.story_version = wording.heading.version
    for call in calls:
        _note_told(record, call, ledger, nudges, now)
    return Plan(wording.body(calls, story[:count]), ledger)


def _call(record: Record, wait: Wait, ledger: Ledger, nudge: Nudge | None, now: float) -> Call | None:
    if nudge and nudge.wait == wait.id and ledger.nudged.get(wait.person) != nudge.at:
        return Call(wait, nudger=nudge.by)
    if wait.id not in ledger.told:
        return Call(wait)
    return Call(wait, is_reminder=True) if wait.id not in ledger.reminded and _is_late(record, wait, now) else None


def _is_late(record: Record, wait: Wait, now: float) -> bool:
    reminder = reminder_time(record, wait)
    return reminder is not None and reminder <= now


def _note_told(record: Record, call: Call, ledger: Ledger, nudges: dict[str, Nudge], now: float) -> None:
    wait = call.wait
    if wait.id not in ledger.told:
        ledger.told.append(wait.id)
    if _is_late(record, wait, now) and wait.id not in ledger.reminded:
        ledger.reminded.append(wait.id)
    if call.nudger:
        ledger.nudged[wait.person] = nudges[wait.person].at
