"""This module gives the first answers of a game that starts without a lobby."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from delve.games.adventurers.bots.adventurer import COMPANIONS
from delve.games.adventurers.expedition.lobby import Bring, Embark, SetLength
from delve.games.adventurers.model.entries import Content, Length
from delve.games.adventurers.model.world import SLOTS
from delve.games.adventurers.referee.staged_fights import StageFight, StagePrepared
from delve.kernel.prompts import Answer, Refusal
from delve.kernel.seats import PARTY, REFEREE

DEFAULT_PARTY = ("dwarf", "elf", "viking", "bard")


class QuickStart(Struct, forbid_unknown_fields=True):
    profile: str
    companions: Annotated[int, Meta(ge=0, le=5)] = 2
    length: Length = "short"
    quest: str | None = None
    dungeon: str | None = None
    foe: str | None = None
    encounter: str | None = None
    """The party walks straight into a fight with the monster or boss `foe`, or into this prepared one."""


def quick(content: Content, setup: QuickStart) -> list[tuple[str, Answer]]:
    answers = opening(
        content, with_companions(setup.profile, setup.companions), setup.length, setup.quest, setup.dungeon
    )
    if setup.encounter:
        return [*answers, (REFEREE, StagePrepared(setup.encounter))]
    return [*answers, (REFEREE, StageFight(first=setup.foe, first_count=1))] if setup.foe else answers


def with_companions(profile: str, count: int = 2) -> list[str]:
    return [profile, *[other for other in COMPANIONS if other != profile][:count]]


def opening(
    content: Content,
    party: Sequence[str],
    length: Length = "short",
    quest: str | None = None,
    dungeon: str | None = None,
) -> list[tuple[str, Answer]]:
    """Return the roles and answers that put this party in the first room."""
    if not 1 <= len(party) <= len(SLOTS):
        raise Refusal(f"A party has 1 to {len(SLOTS)} adventurers, not {len(party)}.")
    for profile in party:
        if profile not in content.profiles:
            raise Refusal(f"There is no adventurer called '{profile}'. Choose from: {', '.join(content.profiles)}.")
    if quest is not None and quest not in content.quests:
        raise Refusal(f"There is no quest called '{quest}'. Choose from: {', '.join(content.quests)}.")
    if dungeon is not None and (quest or dungeon not in content.dungeons):
        raise Refusal(
            "Pick a quest or a dungeon, and not both." if quest else f"There is no dungeon called '{dungeon}'."
        )
    joins: list[tuple[str, Answer]] = [(slot, Bring(profile)) for slot, profile in zip(SLOTS, party, strict=False)]
    return [*joins, (PARTY, SetLength(length)), (PARTY, Embark(quest, dungeon))]
