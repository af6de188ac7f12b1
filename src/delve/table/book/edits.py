"""An edit is one change to the book. A draft lists its edits, and the store applies them as it saves the draft.

Each function here takes a card as the book has it, and returns it as the edit leaves it.
"""

from msgspec import Struct
from msgspec.structs import replace

from delve.kernel.cards import Card, CardFiled
from delve.kernel.prompts import Refusal
from delve.table.book.cards import EVERYBODY, NO_SUCH_CARD, KeptCard, checked, clipped, tidied

WORDS = ("name", "text", "secret", "picture")
TYPABLE = (*WORDS, "rules")
CHANGED_ELSEWHERE = "That card was changed somewhere else after you opened it. Nothing has been overwritten."


class WriteCard(Struct, frozen=True):
    """A person writes the whole of a card."""

    card: Card
    version: int = 0
    """This is the version that they began from, or 0 for a new card."""
    shown: tuple[str, ...] = ()
    """A new card is shown to these people."""


class ShowCard(Struct, frozen=True):
    id: str
    to: tuple[str, ...]
    """These are people's ids, or `EVERYBODY`."""
    only: bool = False
    """The card is also hidden from everybody else."""


class HideAgain(Struct, frozen=True):
    """Undo takes back the step that showed a card to everybody."""

    id: str
    shown: tuple[str, ...]
    """These people knew the card before that step."""


class DeleteCard(Struct, frozen=True):
    id: str
    deleted: bool = True
    """False brings a deleted card back."""


class EraseCard(Struct, frozen=True):
    """A deleted card is removed for good."""

    id: str


Edit = CardFiled | WriteCard | ShowCard | HideAgain | DeleteCard | EraseCard


def written(kept: KeptCard | None, edit: WriteCard) -> KeptCard:
    card = checked(edit.card)
    if kept is None:
        return KeptCard(card, shown=edit.shown, typed=tuple(field for field in TYPABLE if getattr(card, field)))
    if kept.deleted:
        raise Refusal("That card has been deleted. Bring it back from Deleted cards first.")
    if card == kept.card:
        # A second tap on Save changes nothing, and is no conflict.
        return kept
    if edit.version != kept.version:
        raise Refusal(CHANGED_ELSEWHERE)
    typed = tuple(
        field for field in TYPABLE if field in kept.typed or getattr(card, field) != getattr(kept.card, field)
    )
    return replace(kept, card=card, version=kept.version + 1, typed=typed)


def filed(kept: KeptCard | None, event: CardFiled) -> KeptCard:
    new = checked(event.card) if event.typed else clipped(tidied(event.card))
    kept = kept or KeptCard(Card(new.id, new.kind, ""), version=0)
    old = kept.card
    words = {field: getattr(new, field) for field in WORDS if getattr(new, field) and field not in kept.typed}
    card = replace(
        old,
        **words,
        tags=old.tags + new.tags,
        # A link that the referee has made secret stays so.
        links=old.links + tuple(link for link in new.links if link not in old.secret_links),
        secret_links=old.secret_links + new.secret_links,
        rules=old.rules if "rules" in kept.typed else new.rules or old.rules,
    )
    if event.note not in card.text:
        card = replace(card, text=f"{card.text}\n\n{event.note}")
    card = checked(clipped(tidied(card)))
    return replace(
        kept,
        card=card,
        version=kept.version + (1 if card != old else 0),
        shown=EVERYBODY if event.known else kept.shown,
        typed=(*kept.typed, *words) if event.typed else kept.typed,
    )


def shown(kept: KeptCard | None, edit: ShowCard) -> KeptCard:
    if kept is None or kept.deleted:
        raise Refusal(NO_SUCH_CARD)
    people = {*edit.to, *(() if edit.only else kept.shown)}
    return replace(kept, shown=EVERYBODY if people.issuperset(EVERYBODY) else tuple(sorted(people)))


def deleted(kept: KeptCard | None, edit: DeleteCard) -> KeptCard:
    if kept is None:
        raise Refusal(NO_SUCH_CARD)
    return replace(kept, deleted=edit.deleted)
