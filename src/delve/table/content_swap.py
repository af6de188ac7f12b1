"""This module swaps the content under a running game."""

from itertools import islice
from random import Random
from typing import Any

from msgspec.structs import astuple, replace

from delve.kernel.autoplay import play_out
from delve.kernel.prompts import Refusal
from delve.kernel.seats import REFEREE, Seat
from delve.table.record import HOST, KnownHomebrew
from delve.table.registry import GAMES
from delve.table.table import Draft, Table

MOVES_REHEARSED = 60


def render_all(table: Table) -> None:
    """Build everything that a screen shows, for any seat. Raise whatever the game does."""
    _ = table.summary
    table.seen_from(Seat())
    view = table.seen_from(Seat(frozenset({REFEREE, *table.seating.roles})))
    for prompt in table.prompts:
        table.game.describe_prompt(table.state, view, prompt)


def change_content(table: Table, person: str, content: Any, known: KnownHomebrew | None = None) -> Draft:
    """Return a draft with other content.

    With `known`, which says whose the new homebrew is, the host may do it at a guest's table too.
    """
    if person != table.seating.referee_or_host and not (known and person == HOST):
        raise Refusal(
            f"Only {table.record.person(table.seating.referee_or_host).name} can change this table's content."
        )
    game = GAMES[table.game.id].bind(content)
    draft, removed = Draft(table, game), _removed(table.game.content, content)
    try:
        render_all(Table(table.id, game, table.version, draft.record, draft.decode(table.snapshot)))
    except Exception as error:
        raise Refusal(
            _why_not_swap(error, removed) or "The game in progress would not work with that content."
        ) from error
    try:
        # A screen may not yet mention what the next few moves will.
        list(islice(play_out(game, draft.decode(table.snapshot), Random(0)), MOVES_REHEARSED if removed else 0))
    except Exception as error:
        if reason := _why_not_swap(error, removed):
            raise Refusal(reason) from error
    draft.record.steps, draft.record.proposal, draft.record.faulted = [], None, False
    draft.record.repacks += 1
    if known:
        draft.record.homebrew = replace(known, met=(draft.record.homebrew or known).met)
    draft.remark(f"{table.record.person(person).name} changes the table's content. Undo stops here.", "spell-book")
    return draft


def _removed(old: Any, new: Any) -> dict[str, str]:
    """Return the names of the entries that are gone, by id."""
    kinds = ((before, after) for before, after in zip(astuple(old), astuple(new), strict=True) if type(before) is dict)
    return {key: getattr(before[key], "name", key) for before, after in kinds for key in before.keys() - after.keys()}


def _why_not_swap(error: Exception, removed: dict[str, str]) -> str:
    name = removed.get(str(error.args[0])) if isinstance(error, KeyError) and error.args else None
    return f"The game in progress still uses {name}, which that content lacks." if name else ""
