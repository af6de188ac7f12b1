"""This module makes and changes the saga's cards, and files each of them in the campaign book."""

from itertools import count

from delve.kernel.cards import Card, CardFiled, CardKind, by_name
from delve.kernel.seats import EVERYONE
from delve.story.entries import TEMPERS, CardChange, CastRole, Pronoun
from delve.story.events import StoryNote
from delve.story.rules import Play, content_of, rules_for, saga_of
from delve.story.saga import CardFacts, Saga

MAX_STANDING = 3
RETIRED, MOURNED = "retired", "mourned"
ESTRANGED = "estranged"
SPOKEN_TO = ("person", "creature", "faction")
_STATUS_NOTES = {"fled": "At large.", "captive": "Held captive.", "missing": "Missing.", "dead": "Dead."}


def remember(saga: Saga, facts: CardFacts) -> str:
    """Add a card, or if the saga has one of that kind and name, give it the tags too. Return its id."""
    id = by_name(facts.kind, facts.name)
    known = saga.cards.setdefault(id, facts)
    known.tags += [tag for tag in facts.tags if tag not in known.tags]
    return id


def is_estranged(card: CardFacts) -> bool:
    """Say whether the party has so wronged somebody that they will neither talk to it nor ask for its help."""
    return ESTRANGED in card.tags and "wronged" in card.tags


def file_in_book(play: Play, id: str, text: str = "", note: str = "") -> None:
    facts = saga_of(play).cards[id]
    play.emit((), CardFiled(Card(id, facts.kind, facts.name, text), known=True, note=note))


def make(play: Play, role: CastRole, needs_pronoun: bool) -> str:
    """Make a card for a role that nobody fits. Its description is filed once the rest of the cast is known."""
    assert role.kind not in ("hero", "companion")
    kind = role.kind
    pronoun = role.pronoun or (
        saga_of(play).rng().choice(("he", "she")) if kind == "person" and not role.name else None
    )
    if pronoun is None and (needs_pronoun or kind != "person"):
        pronoun = "it"
    standing = {"any": 0, "friend": 1, "enemy": -1}[role.standing]
    name = role.name or unused_name(play, kind, pronoun)
    facts = CardFacts(name, kind, pronoun, list(role.tags), role.status[0], standing, boss=role.boss)
    return remember(saga_of(play), facts)


def unused_name(play: Play, kind: CardKind, pronoun: Pronoun | None) -> str:
    """Draw a name that no card has. When the lists run out, names come round again with a number."""
    saga, which = saga_of(play), "places" if kind == "place" else "she" if pronoun == "she" else "he"
    names = [name for names in content_of(play).name_lists.values() for name in getattr(names, which)] or ["Stranger"]
    rounds = ([name if number == 1 else f"{name} {number}" for name in names] for number in count(1))
    unused = ([name for name in listed if by_name(kind, name) not in saga.cards] for listed in rounds)
    return saga.rng().choice(next(filter(None, unused)))


def name_companion(play: Play, id: str, role: str) -> None:
    saga = saga_of(play)
    card, taken = saga.cards.pop(id), {card.name.split()[0] for card in saga.cards.values()}
    drawn = [unused_name(play, "person", pronoun).split()[0] for pronoun in ("he", "she") * 3]
    kind, name = card.name, min(saga.rng().sample(drawn, len(drawn)), key=taken.__contains__)
    # One who went by another's name with a number, such as "Ez 2", has no kind to be called after.
    numbered = kind[-1].isdigit()
    card.name = name if numbered else f"{name} the {kind}"
    named = remember(saga, card)
    for call in saga.calls:
        # A Hero who retired with no name may have a part in a call, and shares a card with a newcomer of that kind.
        call.cast = {part: named if played_by == id else played_by for part, played_by in call.cast.items()}
    rules_for(play.content).rename(play, role, card.name)
    who = "The newcomer" if numbered else f"The {kind}"
    play.emit(EVERYONE, StoryNote(f"{who} turns out to have a name: {card.name}.", good=True))


def change(play: Play, id: str, how: CardChange, note: str = "", read: bool = False) -> None:
    card = saga_of(play).cards[id]
    # Only the rules of the game decide what becomes of a Hero, and nothing brings back the dead.
    if how.status and not card.hero and card.status != "dead":
        card.status = how.status
        note = note or _STATUS_NOTES.get(how.status, "")
    card.standing = max(-MAX_STANDING, min(MAX_STANDING, card.standing + how.standing))
    card.tags = [tag for tag in dict.fromkeys((*card.tags, *how.tags)) if tag not in how.untag]
    if how.standing and card.kind in SPOKEN_TO and card.status != "dead":
        feeling = "better" if how.standing > 0 else "worse"
        play.emit(EVERYONE, StoryNote(f"The party stands {feeling} with {card.name}.", how.standing > 0, read))
    if note:
        file_in_book(play, id, note=note)


def meet_party(play: Play) -> dict[str, str]:
    """Bring the Heroes' cards up to date, and return the role of each living one by its card's id.

    A newcomer gets the temper that the party has least of. Whoever has left the party alive has retired.
    """
    saga, roles = saga_of(play), {}
    members = {by_name("person", member.name): member for member in rules_for(play.content).members(play)}
    for id, card in saga.cards.items():
        if card.hero and id not in members and card.status != "dead":
            card.hero, card.standing, card.tags = False, MAX_STANDING, [*card.tags, RETIRED]
    for id, member in members.items():
        card = saga.cards[remember(saga, CardFacts(member.name, "person", tags=list(member.tags), met=saga.number))]
        card.hero, card.status = True, "well" if member.alive else "dead"
        card.tags = [tag for tag in card.tags if not (member.alive and tag in (RETIRED, MOURNED))]
        if card.temper is None:
            taken = [other.temper for key, other in saga.cards.items() if key in members]
            card.tags.append(min(saga.rng().sample(TEMPERS, len(TEMPERS)), key=taken.count))
        if member.alive and member.role:
            roles[id] = member.role
    return roles
