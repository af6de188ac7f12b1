"""The catalog holds what anyone may know before sitting down. Bosses and monsters are not in it."""

from msgspec import Struct

from delve.games.adventurers.model.entries import Content, Profile, SpecialEntry, Term, built_in


class QuestOffer(Struct):
    id: str
    name: str


class Catalog(Struct):
    profiles: list[Profile]
    specials: dict[str, SpecialEntry]
    terms: dict[str, Term]
    quests: list[QuestOffer]


def catalog(content: Content) -> Catalog:
    quests = [QuestOffer(quest.id, quest.name) for quest in content.quests.values()]
    # A table keeps the packs that it began with, which may be older than some of the rules that it is played by.
    terms = built_in().terms | content.terms
    return Catalog(list(content.profiles.values()), content.specials, terms, quests)
