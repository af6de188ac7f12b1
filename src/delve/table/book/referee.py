"""The referee keeps the book: names the campaign, and puts cards on the stage."""

from typing import Any, Protocol, runtime_checkable

from delve.kernel.cards import Card
from delve.kernel.names import tidy_name
from delve.kernel.prompts import Answer, Refusal
from delve.table import knowledge
from delve.table.book.cards import Reader
from delve.table.record import HOST
from delve.table.table import Draft, Table


@runtime_checkable
class StagesCards(Protocol):
    """A game that has these methods can put cards on its stage. Any other game has a book all the same."""

    def why_not_stage(self, state: Any, card: Card) -> str | None:
        """Return "" if the card can be staged now, the reason if it cannot, or None if such a card never can."""

    def stage_card(self, state: Any, card: Card, linked: tuple[Card, ...]) -> Answer:
        """Return the referee's answer that stages the card. `linked` are those openly linked to or from it."""


def reader_of(table: Table, person: str) -> Reader:
    return Reader(person, person == table.seating.referee, person == table.seating.referee_or_host)


def why_not_stage(table: Table, person: str, card: Card) -> str | None:
    if person != table.seating.referee or not isinstance(table.game, StagesCards):
        return None
    return table.game.why_not_stage(table.state, card)


def require_referee(table: Table, person: str) -> None:
    if person != table.seating.referee:
        raise Refusal(f"Only the {table.game.referee} can stage a card.")


def stage(draft: Draft, person: str, card: Card, linked: tuple[Card, ...]) -> None:
    table, game = draft.before, draft.game
    reason = why_not_stage(table, person, card)
    if reason != "" or not isinstance(game, StagesCards):
        raise Refusal(reason or f"“{card.name}” is not something that can be put on the stage.")
    answer = game.stage_card(table.state, card, linked)
    for prompt in table.prompts:
        takes = type(answer) in prompt.forms or any(option.answer == answer.bare() for option in prompt.options)
        if takes and table.seating.asks(person, prompt):
            knowledge.check(table, person, prompt, answer)
            return draft.take_step(person, f"Stage {card.name}", prompt, answer)
    raise Refusal(f"“{card.name}” cannot be staged now, or a bot has that part of the {game.referee}'s job.")


def name_campaign(draft: Draft, person: str, name: str) -> None:
    if person not in (HOST, draft.before.seating.referee):
        raise Refusal(f"Only the host or the {draft.game.referee} can name the campaign.")
    draft.record.campaign = tidy_name(name)
