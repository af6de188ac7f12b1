"""This module fills the cast of an arc, a call or a storylet from the saga's cards.

Some roles are filled already: an arc's and a call's last while they do, and a moment may bring its own, such as the
Hero who fell. An entry that names one of those gets that card or does not come up. Any other role goes to a card that
has not been on stage lately, and among those to the one with the strongest feelings about the party.
"""

from typing import NamedTuple

from delve.story import cards, templates
from delve.story.entries import CastRole, Scripted
from delve.story.rules import Play, saga_of
from delve.story.saga import CardFacts, Cast, Saga

MOMENT_ROLES = {"death": "fallen", "scar": "hero", "epilogue": "hero"}
"""A storylet of each of these slots is about one Hero, who plays this role."""


class Casting(NamedTuple):
    """A casting is a cast that has not yet been put to use. The `missing` roles need new cards."""

    cast: Cast
    missing: dict[str, bool]
    """This says for each role whether its pronouns are used."""


def fits(saga: Saga, card: CardFacts, role: CastRole, needs_pronoun: bool) -> bool:
    if role.kind in ("hero", "companion"):
        right_kind = card.hero and (card.voiced or role.kind == "hero")
    else:
        right_kind = card.kind == role.kind and not card.hero
    return right_kind and _suits(saga, card, role, needs_pronoun)


def _suits(saga: Saga, card: CardFacts, role: CastRole, needs_pronoun: bool) -> bool:
    return (
        card.status in role.status
        and (card.pronoun is not None or not needs_pronoun)
        and (not role.returning or 0 < card.met < saga.number)
        and {"any": True, "friend": card.standing > 0, "enemy": card.standing < 0}[role.standing]
        and all(tag in card.tags for tag in role.tags)
        and not any(tag in card.tags for tag in role.without)
    )


def find(saga: Saga, entry: Scripted, given: Cast, busy: frozenset[str] = frozenset()) -> Casting | None:
    """Return who would play each role, or None if one cannot be filled. The `busy` cards take no new role."""
    named = templates.named_roles(entry)
    cast, missing = {role: given[role] for role in named if role in given}, {}
    for name, id in cast.items():
        card, role = saga.cards[id], entry.cast.get(name, CastRole(status=("dead",) if name == "fallen" else ("well",)))
        if not _suits(saga, card, role, named[name]) or (role.kind == "companion" and not card.voiced):
            return None
    for name in [name for name in named if name not in cast]:
        if name not in entry.cast:
            return None
        role, taken = entry.cast[name], {*busy, *given.values(), *cast.values()}
        able = [
            id
            for id, card in saga.cards.items()
            if (id not in taken or (card.hero and id not in cast.values())) and fits(saga, card, role, named[name])
        ]
        # A finale is given its villain, and has to be offered whoever asks.
        if name == "patron" and "villain" not in given:
            able = [id for id in able if not cards.is_estranged(saga.cards[id])]
        if able:
            cast[name] = min(able, key=lambda id: _claim(saga, saga.cards[id]))
        elif role.new and not any(card.name == role.name for card in saga.cards.values()):
            missing[name] = named[name]
        else:
            return None
    return Casting(cast, missing)


def _claim(saga: Saga, card: CardFacts) -> tuple[int, int, int]:
    if card.hero and card.status == "dead":
        # The freshest grief comes first.
        return 0, 0, -card.seen
    lately = max(0, card.seen + 2 - saga.number) if card.seen else 0
    return lately, 0 if card.hero else -abs(card.standing), card.seen


def complete(play: Play, entry: Scripted, casting: Casting) -> Cast:
    """Make the cards that the cast lacks, and file them in the book."""
    cast = casting.cast | {name: cards.make(play, entry.cast[name], used) for name, used in casting.missing.items()}
    for name in casting.missing:
        cards.file_in_book(play, cast[name], templates.fill(saga_of(play), cast, entry.cast[name].new))
    return cast


def is_returning(saga: Saga, id: str) -> bool:
    """Say whether somebody from an earlier adventure is coming back. The party and its home never went away."""
    card = saga.cards[id]
    return card.kind in cards.SPOKEN_TO and not card.hero and 0 < card.met < saga.number


def bring_on(saga: Saga, cast: Cast) -> None:
    """Note that these cards have a part in the present adventure."""
    for id in cast.values():
        card = saga.cards[id]
        if saga.chapter and is_returning(saga, id) and card.status != "dead":
            saga.chapter.returning = list(dict.fromkeys((*saga.chapter.returning, card.name)))
        card.met, card.seen = card.met or saga.number, saga.number
