"""This module holds quick starts, and what anyone may know before sitting down."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from delve.games.multiverse.bots.dispatch import COMPANIONS
from delve.games.multiverse.campaign.encounter_start import Improvise
from delve.games.multiverse.campaign.scenes import Embark
from delve.games.multiverse.combat.rounds import ACTIONS
from delve.games.multiverse.encounter.lone_encounter import Choose
from delve.games.multiverse.entries.combat import SQUARES, Size, Term
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.heroes import hero_rules
from delve.games.multiverse.map.hex_map import LANDS
from delve.games.multiverse.map.terrain import TERRAINS
from delve.games.multiverse.model.view_types import Block
from delve.games.multiverse.model.world import SLOTS
from delve.games.multiverse.party.lobby import Bring
from delve.games.multiverse.wording import campaign_buttons
from delve.games.multiverse.wording.rules_blocks import block
from delve.kernel.display import Choice
from delve.kernel.prompts import Answer, Refusal
from delve.kernel.seats import PARTY, REFEREE

DEFAULT_PARTY = ("brumtha", "ez", "ilsabet", "odrun")
GENERATED = "generated"


class QuickStart(Struct, forbid_unknown_fields=True):
    """A quick start opens an adventure if one is named, a fight with a `creature`, or else a single encounter."""

    hero: str
    companions: Annotated[int, Meta(ge=0, le=4)] = 3
    encounter: str = "skirmish"
    adventure: str | None = None
    creature: str | None = None


class Compendium(Struct):
    heroes: list[Choice]
    adventures: list[Choice]
    encounters: list[Choice]
    blocks: dict[str, Block]
    glossary: dict[str, Term]
    terrains: dict[str, Choice]
    lands: dict[str, Choice]
    actions_per_turn: int
    squares_across: dict[Size, int]
    """A creature of each size takes up so many squares on a side."""


def compendium(content: Content) -> Compendium:
    return Compendium(
        [
            Choice(hero.id, f"{hero.name}, {hero_rules.title(content, hero).lower()}", hero.text, hero.icon)
            for hero in content.heroes.values()
        ],
        [
            *(
                Choice(adventure.id, adventure.name, adventure.text, adventure.icon)
                for adventure in sorted(content.adventures.values(), key=lambda adventure: adventure.level)
                if not adventure.needs_a_human
            ),
            Choice(GENERATED, *campaign_buttons.UNTOLD),
        ],
        [
            Choice(encounter.id, encounter.name, encounter.text, encounter.icon)
            for encounter in content.encounters.values()
        ],
        {talent.id: block(content, talent) for talent in content.talents.values()},
        content.terms,
        {sign: Choice(sign, terrain.name, terrain.text, terrain.icon) for sign, terrain in TERRAINS.items()},
        {sign: Choice(sign, land.name, campaign_buttons.land_text(land), land.icon) for sign, land in LANDS.items()},
        ACTIONS,
        SQUARES,
    )


def with_companions(hero: str, count: int) -> list[str]:
    return [hero, *[other for other in COMPANIONS if other != hero][:count]]


def quick(content: Content, setup: QuickStart) -> list[tuple[str, Answer]]:
    party = with_companions(setup.hero, setup.companions)
    if setup.creature is not None:
        _require("creature", list(content.creatures), setup.creature)
        return [*_joining(content, party), (PARTY, Improvise(style="ruin", first=setup.creature, first_count=1))]
    return (
        opening(content, party, setup.encounter)
        if setup.adventure is None
        else embarking(content, party, setup.adventure)
    )


def opening(content: Content, party: Sequence[str], encounter: str) -> list[tuple[str, Answer]]:
    """Return the answers that put this party on the encounter's map, each with the role that gives it."""
    _require("encounter", list(content.encounters), encounter)
    return [*_joining(content, party), (PARTY, Choose(encounter))]


def embarking(content: Content, party: Sequence[str], adventure: str) -> list[tuple[str, Answer]]:
    _require("adventure", [*content.adventures, GENERATED], adventure)
    written = content.adventures.get(adventure)
    role = REFEREE if written and written.needs_a_human else PARTY
    return [*_joining(content, party), (role, Embark(adventure if written else None))]


def _joining(content: Content, party: Sequence[str]) -> list[tuple[str, Answer]]:
    if not 1 <= len(party) <= len(SLOTS):
        raise Refusal(f"A party has 1 to {len(SLOTS)} Heroes, not {len(party)}.")
    for hero in party:
        _require("Hero", list(content.heroes), hero)
    return [(slot, Bring(hero)) for slot, hero in zip(SLOTS, party, strict=False)]


def _require(kind: str, known: list[str], wanted: str) -> None:
    if wanted not in known:
        raise Refusal(f"There is no {kind} called '{wanted}'. Choose from: {', '.join(known)}.")
