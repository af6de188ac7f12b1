"""These are the words by which notes say what a section is about, and the guesses made when they do not."""

import re
from typing import Literal

from delve.kernel.cards import CardKind

NoteKind = CardKind | Literal["handout"]

_LABELS: dict[NoteKind, str] = {
    "person": "people|persons?|npcs?|characters?|cast|residents?|inhabitants|townsfolk|villagers|locals|folk|villains?"
    "|members|allies|contacts|dramatis personae",
    "place": "places?(?: of interest)?|locations?|towns?|villages?|city|cities|settlements?|sites?|regions?|shops?"
    "|landmarks?|dungeons?|districts?|buildings?|rooms?|points of interest|taverns?",
    "faction": "factions?|organi[sz]ations?|guilds?|groups?",
    "creature": "creatures?|monsters?|bestiary|enemies|foes|boss(?:es)?",
    "thing": "things?|items?|objects?|artifacts?|artefacts?|relics?",
    "thread": "(?:open )?threads?|quests?|(?:plot |adventure )?hooks?|plots?|myster(?:y|ies)|loose ends",
    "handout": "handouts?|letters?|props?",
}
_KINDS = {
    kind: re.compile(rf"(?:(?:the|key|notable|important|other|main|local|player|magic) )*(?:{words})(?: #?\d+)?")
    for kind, words in _LABELS.items()
}
RUMORS = re.compile(r"(?:\w+ )?(?:rumou?rs?|gossip)(?: (?:table|and|&|in|at|about|heard|\(?1?d\d).*)?")
PUBLIC_ASPECT = re.compile(
    r"description|appearance|looks?|overview|summary|introduction|personality|voice|mannerisms?|atmosphere|geography"
    r"|government|economy|culture|services|goods|market|read[- ]aloud|public|for (?:the )?players"
    r"|what (?:everyone|everybody|the party|(?:the )?players) knows?"
)
SECRET_ASPECT = re.compile(
    r"notes?|history|background|backstory|motivations?|motives?|goals?|wants|plans?|agenda|stats?|stat ?block|tactics"
    r"|treasure|loot|rewards?|traps?|clues?|encounters?|relationships|weakness(?:es)?|to ?do|prep|development"
)
"""A referee seldom writes these sections to be read out."""
JOTTINGS = re.compile(r"\b(?:notes|prep|campaign|session \d+|untitled)\b")

_LAST_WORDS: dict[NoteKind, str] = {
    "place": "inn tavern arms tower keep castle fort temple shrine chapel abbey church mill market square street road"
    " bridge gate docks harbor harbour forest woods marsh fen swamp cave caves mine mines crypt tomb ruins hall manor"
    " shop smithy forge well garden cellar library river lake hills valley pass island town village city passage room",
    "faction": "guild cult order company clan brotherhood sisterhood council gang watch league circle tribe family",
    "thing": "sword blade amulet ring crown staff key idol map book tome chalice bell mask",
    "handout": "letter note notice poster",
}
_NOUNS = {word: kind for kind, words in _LAST_WORDS.items() for word in words.split()}
_TITLE = re.compile(
    r"(?:sir|lady|lord|captain|father|mother|brother|sister|mayor|king|queen|baron|baroness|duke|elder|doctor|reeve) "
)
_PERSONAL = re.compile(
    r"\b(?:he|she|his|her|man|woman|boy|girl|\w*keeper|\w*smith|merchant|priest|priestess|captain|mayor|miller)\b"
)
_PLACE_OPENING = re.compile(
    r"[*_]*(?:[\w '’-]{1,40} is )?an? (?:(?!(?:in|of|at|from|who) )[\w-]+,? ){0,3}"
    r"(?:town|village|city|hamlet|port|tavern|inn|ruin|shop|castle)"
    r"(?:[.,;*_]|$| (?:on|in|at|of|by|with|near|where|that|run|built|known|famous)\b)"
)


def kind_labelled(label: str) -> NoteKind | None:
    """Return the kind that a label such as "NPCs" or "Location" stands for."""
    label = label.casefold().strip()
    return next((kind for kind, words in _KINDS.items() if words.fullmatch(label)), None)


def kind_grouped(title: str) -> NoteKind | None:
    """Return the kind of the cards under a heading such as "People" or "People of Greyfen"."""
    group, *where = re.split(r" (?:of|in|and|&) ", title, maxsplit=1)
    kind = kind_labelled(title) or (kind_labelled(group) if where and group.endswith(("s", "eople", "folk")) else None)
    # "The Village" is a name.
    return None if title.casefold().startswith("the ") and kind == "place" and not title.endswith("s") else kind


def guessed_kind(name: str, text: str, inside_a_card: bool) -> NoteKind:
    name, opening = name.casefold(), text[:300].casefold()
    if _TITLE.match(name):
        return "person"
    noun = _NOUNS.get(re.split(r" (?:of|from|to) ", name)[0].rpartition(" ")[2])
    personal = _PERSONAL.search(opening)
    if noun and (name.startswith(("the ", "a ")) or not personal):
        return noun
    if _PLACE_OPENING.match(opening):
        return "place"
    return "person" if personal or (inside_a_card and not name.startswith("the ")) else "place"
