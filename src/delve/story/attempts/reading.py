"""This module matches a typed sentence to a verb and a target, by word lists and stems.

The first verb in the sentence wins, so "I threaten to burn the mill" is a threat. A longer phrase beats a shorter one
that starts at the same word, and a verb that suits what is named beats one that does not.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from delve.story.attempts import targets
from delve.story.attempts.entries import Verb
from delve.story.attempts.rules import ANYTHING, OBSTACLE, PERSON, PLACE, Target

GAP = 3
"""This many other words may come between two words of a phrase, as in "talk the old guard into"."""
_DETERMINERS = frozenset({"a", "an", "the", "my", "our", "his", "their", "its", "your", "this", "that", "some"})
_REFUSALS = frozenset({"not", "t", "never", "dont", "wont", "refuse"})
_SOMEBODY = frozenset({"him", "her", "them", "he", "she", "they", "his"})
_FILLERS = _DETERMINERS | {"of", "in", "on", "at", "to", "and", "old", "s", "itself", "something", "else", "place"}


class Match(NamedTuple):
    verb: Verb | None = None
    target: Target | None = None
    inside: Target | None = None


class _Found(NamedTuple):
    weak: bool
    start: int
    shortness: int
    verb: Verb


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    # The library loads every language, so it is left until a sentence is read. A stemmer is not safe to share.
    import snowballstemmer  # type: ignore[import-untyped]

    return str(snowballstemmer.stemmer("english").stemWord(word))


@lru_cache(maxsize=8192)
def _stems(phrase: str) -> tuple[str, ...]:
    return tuple(map(stem, targets.words_in(phrase)))


def _continues(stems: list[str], at: int, rest: tuple[str, ...]) -> bool:
    following = range(at + 1, min(len(stems), at + GAP + 2))
    return not rest or any(stems[later] == rest[0] and _continues(stems, later, rest[1:]) for later in following)


def _verbs(words: list[str], stems: list[str], verbs: Iterable[Verb]) -> Iterator[_Found]:
    for verb in verbs:
        for weak, phrases in ((False, verb.words), (True, verb.hints)):
            for phrase in filter(None, map(_stems, phrases)):
                for at in (at for at, first in enumerate(stems) if first == phrase[0]):
                    if _continues(stems, at, phrase[1:]):
                        noun = at > 0 and words[at - 1] in _DETERMINERS
                        yield _Found(weak or noun, at, -len(phrase), verb)


def _mentions(stems: list[str], here: list[Target], verb_at: int) -> list[tuple[int, Target]]:
    """Return the targets that the sentence names, with where. Those after the verb come first, and a name beats a
    synonym.
    """
    found = []
    for target in here:
        own = {stem(word) for word in targets.words_in(target.name) if word not in _FILLERS}
        others = {stem(word.casefold()) for word in target.words}
        for at, word in enumerate(stems):
            if at != verb_at and (word in own or word in others):
                owns = stems[at + 1 : at + 2] == ["s"]
                found.append(((at < verb_at, PLACE in target.tags, owns, at, word not in own), at, target))
    return [(at, target) for _, at, target in sorted(found, key=lambda mention: mention[0])]


def _unnamed(words: list[str], at: int, verb: Verb, here: list[Target]) -> Target | None:
    """Return the target of a sentence that names none, if only one can be meant."""
    suited = [target for target in here if targets.suits(verb, target) and targets.CARRIED not in target.tags]
    people = [target for target in suited if PERSON in target.tags and targets.CROWD not in target.tags]
    if len(people) == 1 and not _SOMEBODY.isdisjoint(words):
        return people[0]
    for tag in (OBSTACLE, PLACE, ANYTHING):
        if len(tagged := [target for target in suited if tag in target.tags]) == 1:
            return tagged[0]
    names_something = not _DETERMINERS.isdisjoint(words[at:])
    if "around" in words:
        suited = [target for target in suited if targets.CROWD in target.tags]
    return suited[0] if len(suited) == 1 and not names_something else None


def match(text: str, verbs: Iterable[Verb], here: list[Target], verb: Verb | None = None) -> Match:
    """Read a sentence. With `verb`, the player has already said which is meant."""
    words = targets.words_in(text)
    stems = [stem(word) for word in words]
    found = sorted(_verbs(words, stems, [verb] if verb else verbs), key=lambda found: found[:3])
    at = found[0].start if found else -1
    named = _mentions(stems, here, at)
    rivals = [verb] if verb else [other.verb for other in found if other[:3] == found[0][:3]]
    if not rivals or (not verb and not _REFUSALS.isdisjoint(words[max(0, at - 3) : at])):
        return Match(None, named[0][1] if named else None)
    for _, target in named:
        if suited := next((rival for rival in rivals if targets.suits(rival, target)), None):
            return Match(suited, target, _inside(words, named, target))
    if named and PLACE not in named[0][1].tags:
        return Match(rivals[0], named[0][1])
    guesses = (Match(rival, _unnamed(words, max(at, 0), rival, here)) for rival in rivals)
    return next((guess for guess in guesses if guess.target), Match(rivals[0]))


def _inside(words: list[str], named: list[tuple[int, Target]], target: Target) -> Target | None:
    """Return the person in "with Maud inside", or "while Maud is still in it"."""
    for at, other in named:
        follows = {"inside", "in", "within", "indoors"}.intersection(words[at + 1 : at + 6])
        if other is not target and PERSON in other.tags and follows and {"with", "while"}.intersection(words[:at]):
            return other
    return None
