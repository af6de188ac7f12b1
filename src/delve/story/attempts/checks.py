"""This module finds the mistakes in verbs and scenery that their types do not show."""

from collections.abc import Iterable, Iterator

from delve.packs.loading import Entry, parts
from delve.packs.mistakes import FieldError, Mistake, in_entry, nearest, suggestion
from delve.story import templates
from delve.story.attempts import plans, targets
from delve.story.attempts.entries import Scenery, Verb
from delve.story.attempts.rules import OBSTACLE, PERSON, PLACE, RUINED, THING, AttemptContent
from delve.story.entries import CardChange

AMONG = dict.fromkeys(
    ("Verb.on", "Verb.without", "Verb.easier", "Verb.harder", "Scenery.tags", "Scenery.keeper"), "new"
)
NAMES = ("hero", "target", "person")


def check(content: AttemptContent, entries: Iterable[tuple[str, Entry]]) -> Iterator[Mistake]:
    for kind, entry in entries:
        if isinstance(entry, Verb):
            yield from in_entry(kind, entry.id, _verb_faults(content, entry))
        elif isinstance(entry, Scenery):
            yield from in_entry(kind, entry.id, _scenery_faults(entry))


def _verb_faults(content: AttemptContent, verb: Verb) -> Iterator[FieldError]:
    tags = {PLACE, PERSON, THING, OBSTACLE, RUINED, *(tag for entry in content.scenery.values() for tag in entry.tags)}
    tags.update(tag for _, change in parts(content.verbs, CardChange) for tag in change.tags)
    for tag in (tag for tag in verb.on if tag not in tags):
        advice = suggestion(nearest(tag, tags), (), "Give it to some scenery.")
        yield FieldError(("on",), f"Nothing has the tag '{tag}'.", advice)
    for field in ("words", "hints"):
        for at, word in enumerate(getattr(verb, field)):
            if not targets.words_in(word):
                yield FieldError((field, at), "It has no letters, so no sentence has it.", "Write a word or a phrase.")
    for path, text in parts(verb, str):
        unknown = any(name not in NAMES or pronoun for name, pronoun in templates.PLACEHOLDER.findall(text))
        if unknown or {"{", "}"} & set(templates.PLACEHOLDER.sub("", text)):
            yield FieldError(path, "A brace is not part of a name.", "Write {hero}, {target} or {person}.")
    if plans.is_gain(verb.failure):
        yield FieldError(("failure",), "Failing would pay.", "Move what is gained to `success`.")


def _scenery_faults(scenery: Scenery) -> Iterator[FieldError]:
    for field in ("words", "implied_by"):
        for at, word in enumerate(getattr(scenery, field)):
            if targets.words_in(word) != [word.casefold()]:
                yield FieldError((field, at), "Scenery is found by single words.", "Keep the noun, in the singular.")
