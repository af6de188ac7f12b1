"""The referee keeps the book: names the campaign, and puts cards on the stage."""

import operator
from contextlib import suppress
from typing import Any, Protocol, runtime_checkable

from delve.kernel.cards import Card, Placement
from delve.kernel.names import tidy_name
from delve.kernel.prompts import Answer, Prompt, Refusal
from delve.kernel.seats import REFEREE
from delve.table import knowledge
from delve.table.book.cards import Reader
from delve.table.record import HOST
from delve.table.table import Draft, Table


@runtime_checkable
class StagesCards(Protocol):
    """A game that has these methods can put cards on its stage. Any other game has a book all the same."""

    def why_not_stage(self, state: Any, card: Card) -> str | None:
        """Return "" if the card can be staged now, the reason if it cannot, or None if such a card never can."""

    def stage_card(self, state: Any, card: Card, linked: tuple[Card, ...], placement: Placement | None) -> Answer:
        """Return the referee's answer that stages the card. `linked` are those openly linked to or from it."""

    def revise_card(self, state: Any, old: Card, new: Card) -> Answer | None:
        """Return the referee's answer that shows an edit on the stage, or None if the card is not there."""

    def place_on_stage(self, state: Any) -> tuple[str, ...]:
        """Return the link that ties somebody who is new to the place where the party is, if that has a card."""


def reader_of(table: Table, person: str) -> Reader:
    return Reader(person, person == table.seating.referee, person == table.seating.referee_or_host)


def why_not_stage(table: Table, person: str, card: Card) -> str | None:
    if person != table.seating.referee or not isinstance(table.game, StagesCards):
        return None
    return table.game.why_not_stage(table.state, card)


def require_referee(table: Table, person: str) -> None:
    if person != table.seating.referee:
        raise Refusal(f"Only the {table.game.referee} can stage a card.")


def stage(draft: Draft, person: str, card: Card, linked: tuple[Card, ...], placement: Placement | None = None) -> None:
    table, game = draft.before, draft.game
    reason = why_not_stage(table, person, card)
    if reason != "" or not isinstance(game, StagesCards):
        raise Refusal(reason or f"“{card.name}” is not something that can be put on the stage.")
    answer = _as_known_to(table, person).stage_card(table.state, card, linked, placement)
    _give(draft, person, f"Stage {card.name}", answer)


def show_edit(draft: Draft, person: str, old: Card, new: Card) -> None:
    """Make the stage agree with a card that the referee has edited. Rules with a mistake wait until it is mended."""
    table = draft.before
    staged_parts = ((card.name, card.text, card.rules) for card in (old, new))
    if person != table.seating.referee or old.kind != new.kind or operator.eq(*staged_parts):
        return
    if isinstance(table.game, StagesCards):
        with suppress(Refusal):
            if answer := _as_known_to(table, person).revise_card(table.state, old, new):
                _give(draft, person, f"Show the changes to {new.name}", answer)


def _as_known_to(table: Table, person: str) -> StagesCards:
    """Return the game without the homebrew that a card could only name by guessing."""
    game = knowledge.game_known_to(table, person)
    assert isinstance(game, StagesCards)
    return game


def _give(draft: Draft, person: str, label: str, answer: Answer) -> None:
    """No open prompt takes a card's answer, so it costs a move nothing and nobody can send one of their own making."""
    draft.take_step(person, label, Prompt(REFEREE, "book", forms=(type(answer),), blocking=False), answer)


def name_campaign(draft: Draft, person: str, name: str) -> None:
    if person not in (HOST, draft.before.seating.referee):
        raise Refusal(f"Only the host or the {draft.game.referee} can name the campaign.")
    draft.record.campaign = tidy_name(name)
