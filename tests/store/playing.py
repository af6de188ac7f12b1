"""Bots play every seat of a saved table, the party's too."""

from delve.kernel.game import automatic_answer
from delve.kernel.seats import PARTY
from delve.table.record import HOST
from delve.table.table import Draft


def next_draft(table):
    """The answers of the host's seats are steps that undo can take back."""
    draft, roles = Draft(table), table.seating.bots | frozenset(table.record.seats)
    move = automatic_answer(table.game, table.state, table.prompts, roles, frozenset())
    prompt, answer = move or automatic_answer(table.game, table.state, table.prompts, frozenset({PARTY}), frozenset())
    if table.seating.asks(HOST, prompt):
        draft.take_step(HOST, "A move", prompt, answer)
    else:
        draft.answer(prompt, answer, by_bot=True)
    return draft


def saved(store, draft):
    table = draft.finish()
    store.save(draft, table)
    return table
