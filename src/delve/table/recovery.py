"""This module gets a table past a fault in a rule, a pack or a bot."""

import logging
from typing import Any

from delve.kernel.prompts import Answer, Option, Prompt, Refusal
from delve.kernel.seats import REFEREE
from delve.table import answers
from delve.table.awaiting import is_stood_in_for
from delve.table.record import HOST
from delve.table.screen import screen
from delve.table.table import Draft, Table, plain_answers

logger = logging.getLogger(__name__)

MAX_TRIED = 20


class Drop(Answer, tag="drop", frozen=True):
    """Abandon unfinished work. No game offers this answer."""

    frames: int

    def apply(self, play: Any, role: str) -> None:
        del play.stack[-self.frames :]


def finish_checked(draft: Draft) -> Table:
    """Return the draft's table, once it is known that everybody at it can be shown it."""
    table = draft.finish()
    if table.snapshot != draft.before.snapshot:
        _ = table.summary
        for person in table.record.people:
            table.view(person.id)
    return table


def note(draft: Draft) -> Draft:
    """Mark the table as faulted. Any proposal is dropped too, in case it was the cause."""
    draft.record.faulted, draft.record.proposal = True, None
    return draft


def passed_proposal(table: Table, remark: str = "") -> Draft:
    try:
        draft = Draft(table)
        if remark:
            draft.remark(remark, "hourglass")
        answers.pass_proposal(draft)
        finish_checked(draft)
    except Exception:
        logger.exception("The party's answer failed.")
        return note(Draft(table))
    return draft


def automatic_move(table: Table, prompt: Prompt, answer: Answer | None) -> Draft | None:
    """Return the draft after an automatic move, or None when nothing works.

    If the rules fail on a bot's answer, a plainer one is tried.
    """
    by_bot = table.seating.asks_a_bot(prompt) or (bool(table.record.stood_in_for) and is_stood_in_for(table, prompt))
    others = [other for other in plain_answers(prompt) if other != answer] if by_bot else []
    for attempt in (answer, *others[:MAX_TRIED]):
        try:
            draft = Draft(table)
            draft.answer(prompt, attempt, by_bot)
            finish_checked(draft)
        except Exception:
            logger.exception("An automatic move failed.")
        else:
            return draft
    return None


def skip(table: Table, person: str) -> Draft:
    """Drop as little unfinished work as leaves a game that asks something. Undo takes it back."""
    if person not in (HOST, table.seating.referee_or_host):
        raise Refusal(f"Only the host or the {table.game.referee} can skip a step.")
    if not any(screen(table, npc.id, frozenset()).faulted for npc in table.record.people):
        raise Refusal("Nothing has gone wrong, so there is nothing to skip.")
    for frames in range(1, MAX_TRIED):
        draft, drop = Draft(table), Drop(frames)
        try:
            draft.remark(f"{table.record.person(person).name} skips a step that the program could not play.", "cancel")
            draft.take_step(person, "Skip", Prompt(REFEREE, "skip", options=(Option(drop),)), drop)
            if any(prompt.blocking for prompt in finish_checked(draft).prompts):
                return draft
        except Exception:
            logger.exception("Skipping did not get past the fault.")
    raise Refusal("Skipping does not get past this. Undo, and then try something else.")
