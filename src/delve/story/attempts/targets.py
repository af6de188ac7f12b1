"""This module finds what can be acted on: a place's obstacles and people, and the scenery that its words name."""

import re
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from delve.kernel.cards import CardKind, by_name
from delve.kernel.english import midsentence, sentence
from delve.story.attempts import ledger
from delve.story.attempts.entries import Scenery, Verb
from delve.story.attempts.rules import (
    ANYTHING,
    OBSTACLE,
    PERSON,
    PLACE,
    RUINED,
    THING,
    Described,
    Surroundings,
    Target,
    entries_of,
)
from delve.story.entries import Pronoun
from delve.story.rules import Play
from delve.story.saga import CardFacts

CARRIED, ROOFED, CROWD, ANIMAL = "carried", "roofed", "crowd", "animal"
HERE = Target("This place", (PLACE,), ("room", "area", "around", "here", "ahead", "surroundings", "ground", "floor"))
SOMETHING_ELSE = Target("Something else", (ANYTHING,))
_WORD = re.compile(r"[^\W\d_]+")
_CLAUSE = re.compile(r"[.,;:!?]")
_ABSENT = frozenset({"no", "not", "nor", "without", "like", "as"})
"""A noun that closely follows one of these is missing, or is only a comparison."""
_SELDOM_NOUNS = frozenset({"well", "post", "spring", "watch", "hold", "stall", "bear", "cook", "stand", "press"})
_ARTICLES = frozenset({"a", "an", "the", "old", "dry"})
_PRONOUNS: dict[str, Pronoun] = {"he": "he", "his": "he", "she": "she", "her": "she"}


def words_in(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def _nouns(text: str) -> dict[str, str]:
    """Map each word that may name something, and what would be its singular, to the word as it is written."""
    found: dict[str, str] = {}
    for words in map(words_in, _CLAUSE.split(text)):
        for at, word in enumerate(words):
            before = words[max(0, at - 2) : at]
            present = _ABSENT.isdisjoint(before) and words[at + 1 : at + 2] != ["s"]
            if present and (word not in _SELDOM_NOUNS or _ARTICLES.intersection(before[-1:])):
                plain = word.removesuffix("es") if word.endswith(("ches", "shes", "xes", "sses")) else word
                for form in (word, plain if plain != word else word.removesuffix("s")):
                    found.setdefault(form, word)
    return found


def _named(scenery: Iterable[Scenery], text: str) -> Iterator[tuple[Scenery, str]]:
    nouns = _nouns(text)
    for entry in scenery:
        yield from ((entry, nouns[word]) for word in map(str.casefold, entry.words) if word in nouns)


def _person(play: Play, person: Described) -> Target:
    folk = [entry for entry in entries_of(play).scenery.values() if PERSON in entry.tags and CROWD not in entry.tags]
    # What follows a description's first few words is as likely to be about somebody else.
    kinds = [entry for entry, _ in _named(folk, f"{person.name}. {' '.join(person.text.split()[:4])}")]
    pronoun = next((_PRONOUNS[word] for word in words_in(person.text) if word in _PRONOUNS), None)
    card = by_name("person", person.name)
    known = play.world.saga and play.world.saga.cards.get(card)
    kinds += [entry for entry in folk if known and not set(known.tags).isdisjoint(set(entry.tags) & set(entry.words))]
    tags = (PERSON, *(tag for entry in kinds for tag in entry.tags))
    words = tuple(word for entry in kinds for word in entry.words)
    return Target(person.name, tags, words, card, person.name, "person", pronoun)


def _piece(entry: Scenery, name: str, place: Surroundings) -> Target:
    alive = PERSON in entry.tags or ANIMAL in entry.tags
    target = Target(name, entry.tags if alive else (*entry.tags, THING), entry.words, keeper=entry.keeper)
    if CARRIED in entry.tags or not (place.setting == "settlement" or ROOFED in entry.tags):
        return target
    kind: CardKind = "place" if ROOFED in entry.tags else "thing"
    if PERSON in entry.tags:
        kind = "faction" if CROWD in entry.tags or name.endswith("s") else "person"
    card_name = f"{name} at {midsentence(place.name)}"[:80]
    return replace(target, card=by_name(kind, card_name), card_name=card_name, kind=kind)


def _scenery(play: Play, place: Surroundings, people: list[Target]) -> Iterator[Target]:
    taken = {word for target in (*people, *place.fixtures) for word in target.words}
    every = [entry for entry in entries_of(play).scenery.values() if taken.isdisjoint(entry.words)]
    # A dungeon's descriptions speak of people who are long gone, and any place may speak of a crowd that is elsewhere.
    absent = {CARRIED, CROWD, *([PERSON] if place.setting == "indoors" else [])}
    every = [
        entry for entry in every if PERSON not in absent or PERSON not in entry.tags or "indoors" in entry.found_in
    ]
    fixed = [entry for entry in every if absent.isdisjoint(entry.tags)]
    text = f"{place.name}. {place.text}"
    named = list(_named(fixed, text))
    yield from (_piece(entry, f"The {word}", place) for entry, word in named)
    nouns, trades = _nouns(text), {tag for person in people for tag in person.tags}
    for entry in (entry for entry in every if all(entry is not other for other, _ in named)):
        implied = entry.keeper in trades or any(word.casefold() in nouns for word in entry.implied_by)
        if implied or place.setting in entry.found_in or CARRIED in entry.tags:
            yield _piece(entry, entry.name, place)


def _from_cards(play: Play, place: Surroundings) -> Iterator[Target]:
    """Yield what players have written into this place, and at home, what the party has rebuilt."""
    if not (saga := play.world.saga):
        return
    ids = list(ledger.read(play).written.get(place.key, ()))
    if "home" in saga.cast and saga.cards[saga.cast["home"]].name == place.name:
        ids += [id for id, card in saga.cards.items() if "building" in card.tags]
    for id in ids:
        card: CardFacts = saga.cards[id]
        kinds = [entry for entry, _ in _named(entries_of(play).scenery.values(), card.name)]
        usual = {"person": (PERSON,), "place": (THING, ROOFED, "flammable")}.get(card.kind, (THING, "breakable"))
        tags = (*usual, *(tag for entry in kinds if (PERSON in entry.tags) == (PERSON in usual) for tag in entry.tags))
        yield Target(card.name, tags, (), id, card.name, card.kind)


def facts_of(play: Play, place: str, target: Target) -> CardFacts | None:
    """Return what has been recorded of a target, if anything has."""
    if target.card:
        return play.world.saga.cards.get(target.card) if play.world.saga else None
    return ledger.read(play).changed.get(key_of(place, target))


def key_of(place: str, target: Target) -> str:
    where = place if target.square is None else f"{place}/{target.square}"
    return target.name if CARRIED in target.tags else f"{where}/{target.name}"


def find(play: Play, place: Surroundings) -> list[Target]:
    """Return the targets here as they now are. One that a sentence more likely means comes earlier."""
    scenery = entries_of(play).scenery.values()
    obstacles = [
        Target(sentence(name), (OBSTACLE,), tuple(word for _, word in _named(scenery, text)))
        for name, text in place.obstacles
    ]
    people = [_person(play, person) for person in place.people]
    found: dict[str, Target] = {}
    every = (*obstacles, *people, *place.fixtures, *_from_cards(play, place), *_scenery(play, place, people), HERE)
    for target in (*every, *([SOMETHING_ELSE] if place.refereed else [])):
        facts = facts_of(play, place.key, target)
        if facts and facts.status == "ruined":
            marks = (CARRIED, "used_up") if CARRIED in target.tags else (RUINED,)
            found.setdefault(target.name, replace(target, tags=marks))
        elif not facts or facts.status != "dead":
            found.setdefault(target.name, replace(target, tags=(*target.tags, *(facts.tags if facts else ()))))
    return [target for target in found.values() if "used_up" not in target.tags]


def suits(verb: Verb, target: Target) -> bool:
    tags = set(target.tags)
    return ANYTHING in tags or (not tags.isdisjoint(verb.on) and tags.isdisjoint(verb.without))


def owner_of(target: Target, place: Surroundings, here: list[Target]) -> Target | None:
    """Return who minds what is done to a thing: its keeper, or else in a settlement the first person there."""
    people = [other for other in here if PERSON in other.tags and other.card]
    if PERSON in target.tags or CARRIED in target.tags or target.tags in (HERE.tags, SOMETHING_ELSE.tags):
        return None
    keepers = (person for person in people if target.keeper in person.tags)
    return next(keepers, people[0] if people and place.setting == "settlement" else None)
