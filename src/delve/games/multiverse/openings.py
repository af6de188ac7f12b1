"""Quick starts, and what anyone may know before sitting down."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from delve.games.multiverse.bots.choices import COMPANIONS
from delve.games.multiverse.encounters import Bring, Choose
from delve.games.multiverse.entries import Content, Term
from delve.games.multiverse.ground import TERRAINS
from delve.games.multiverse.wording.blocks import Block, block
from delve.games.multiverse.world import SLOTS
from delve.kernel.display import Choice
from delve.kernel.prompts import Answer, Refusal
from delve.kernel.seats import PARTY

DEFAULT_PARTY = ("brumtha", "ez", "ilsabet", "odrun")


class QuickFight(Struct, forbid_unknown_fields=True):
    hero: str
    companions: Annotated[int, Meta(ge=0, le=4)] = 3
    encounter: str = "skirmish"


class Compendium(Struct):
    heroes: list[Choice]
    encounters: list[Choice]
    blocks: dict[str, Block]
    glossary: dict[str, Term]
    terrains: dict[str, Choice]


def compendium(content: Content) -> Compendium:
    return Compendium(
        [
            Choice(one.id, f"{one.name}, {one.people.lower()} {one.calling}", one.text, one.icon)
            for one in content.heroes.values()
        ],
        [Choice(one.id, one.name, one.text, one.icon) for one in content.encounters.values()],
        {talent.id: block(content, talent) for talent in content.talents.values()},
        content.terms,
        {sign: Choice(sign, one.name, one.text, one.icon) for sign, one in TERRAINS.items()},
    )


def with_companions(hero: str, count: int) -> list[str]:
    return [hero, *[other for other in COMPANIONS if other != hero][:count]]


def opening(content: Content, party: Sequence[str], encounter: str) -> list[tuple[str, Answer]]:
    """Who answers what, to put this party on the map."""
    if not 1 <= len(party) <= len(SLOTS):
        raise Refusal(f"A party has 1 to {len(SLOTS)} Heroes, not {len(party)}.")
    wants = [
        *(("Hero", list(content.heroes), hero) for hero in party),
        ("encounter", list(content.encounters), encounter),
    ]
    for kind, entries, wanted in wants:
        if wanted not in entries:
            raise Refusal(f"There is no {kind} called '{wanted}'. Choose from: {', '.join(entries)}.")
    joins: list[tuple[str, Answer]] = [(slot, Bring(hero)) for slot, hero in zip(SLOTS, party, strict=False)]
    return [*joins, (PARTY, Choose(encounter))]
