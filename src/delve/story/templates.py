"""This module fills a text's placeholders, such as `{miller}` and `{miller.his}`, with names and pronouns."""

import re

from msgspec import Struct, json

from delve.kernel.english import midsentence, sentence
from delve.packs.loading import parts
from delve.story.entries import Result, Scripted, Storylet
from delve.story.saga import Cast, Saga

PLACEHOLDER = re.compile(r"\{([a-z][a-z0-9_]*)(?:\.(he|him|his|himself))?\}")
PRONOUNS = {
    "he": {"he": "he", "him": "him", "his": "his", "himself": "himself"},
    "she": {"he": "she", "him": "her", "his": "her", "himself": "herself"},
    "it": {"he": "it", "him": "it", "his": "its", "himself": "itself"},
}
_SENTENCE_BEGINS = re.compile(r"(?:^|[.!?]”?\s+|“)$")


def fill(saga: Saga, cast: Cast, text: str) -> str:
    def word(found: re.Match[str]) -> str:
        card = saga.cards[cast[found[1]]]
        filled = PRONOUNS[card.pronoun or "it"][found[2]] if found[2] else midsentence(card.name)
        return sentence(filled) if _SENTENCE_BEGINS.search(text, 0, found.start()) else filled

    return PLACEHOLDER.sub(word, text)


def named_roles(entry: Scripted) -> dict[str, bool]:
    """Return the roles that an entry names anywhere, and for each whether it uses the role's pronouns."""
    named = dict.fromkeys(entry.cast, False)
    for _, part in parts(entry, Struct):
        if isinstance(part, Storylet):
            named |= dict.fromkeys(part.says, False)
        elif isinstance(part, Result):
            named |= dict.fromkeys(filter(None, (*part.says, *part.changes, part.ally)), False)
    for role, pronoun in PLACEHOLDER.findall(json.encode(entry).decode()):
        named[role] = named.get(role, False) or bool(pronoun)
    return named
