"""Bots play every seat of a saved table, the party's too."""

from delve.games.multiverse.campaign.resting import Rest
from delve.kernel.game import automatic_answer
from delve.kernel.seats import PARTY
from delve.table.record import HOST
from delve.table.table import Draft


def next_draft(table):
    """The answers of the host's seats are steps that undo can take back."""
    draft, roles = Draft(table), table.seating.bots | frozenset(table.record.seats)
    # Only the party can end a standoff.
    morale = [prompt for prompt in table.prompts if prompt.kind == "morale"]
    move = automatic_answer(table.game, table.state, morale, frozenset({PARTY}), frozenset())
    move = move or automatic_answer(table.game, table.state, table.prompts, roles, frozenset())
    move = move or automatic_answer(table.game, table.state, table.prompts, frozenset({PARTY}), frozenset())
    prompt, answer = move or _a_rest(table)
    if table.seating.asks(HOST, prompt):
        draft.take_step(HOST, "A move", prompt, answer)
    else:
        draft.answer(prompt, answer, by_bot=True)
    return draft


def _a_rest(table):
    """A beaten party cannot set out again without one, which bots leave to people."""
    camp = next(prompt for prompt in table.prompts if (prompt.role, prompt.kind) == (PARTY, "camp"))
    return camp, [option.answer for option in camp.open_options if isinstance(option.answer, Rest)][-1]


def saved(store, draft):
    table = draft.finish()
    store.save(draft, table)
    return table
