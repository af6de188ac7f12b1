"""This module stages a fight of the gamemaster's own making, in a new room beyond the current one."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from delve.games.adventurers.core import effects, loot
from delve.games.adventurers.expedition import dungeon
from delve.games.adventurers.expedition.encounters import spawn_for_depth
from delve.games.adventurers.expedition.exploring import is_exploring
from delve.games.adventurers.model.entries import Content, PreparedFight
from delve.games.adventurers.model.world import Play
from delve.kernel.prompts import Answer, Refusal

Headcount = Annotated[int, Meta(ge=0, le=effects.MAX_MONSTERS)]


def why_not_stage(content: Content, foes: Sequence[str]) -> str | None:
    if not foes or not all(foe in content.monsters or foe in content.bosses for foe in foes):
        return "Pick at least one monster from the list."
    if len(foes) > effects.MAX_MONSTERS:
        return f"An area holds {effects.MAX_MONSTERS} monsters at most."
    return "A fight has one boss at most." if sum(foe not in content.monsters for foe in foes) > 1 else None


def go_in(play: Play) -> None:
    loot.share_out(play)
    dungeon.enter_new(play, dungeon.add_exit(play, play.world.area), "room", "room", safe=False)


def start_fight(play: Play, foes: Sequence[str]) -> None:
    content = play.content
    bosses = [content.bosses[foe] for foe in foes if foe not in content.monsters]
    go_in(play)
    spawn_for_depth(
        play, [*bosses, *(content.monsters[foe] for foe in foes if foe in content.monsters)], boss=bool(bosses)
    )


def _stage(play: Play, foes: Sequence[str]) -> None:
    if reason := why_not_stage(play.content, foes):
        raise Refusal(reason)
    start_fight(play, foes)


def foe_ids(fight: PreparedFight) -> tuple[str, ...]:
    return (fight.boss, *fight.monsters) if fight.boss else fight.monsters


class StagePrepared(Answer, tag="stage_prepared", frozen=True):
    encounter: str

    def apply(self, play: Play, role: str) -> None:
        if self.encounter not in play.content.encounters:
            raise Refusal("There is no such encounter.")
        _stage(play, foe_ids(play.content.encounters[self.encounter]))


class StageFight(Answer, tag="stage_fight", frozen=True, kw_only=True):
    """The gamemaster stages a fight with up to three kinds of monster, one of which may be a boss."""

    first: str
    first_count: Headcount
    second: str = ""
    second_count: Headcount = 0
    third: str = ""
    third_count: Headcount = 0

    def apply(self, play: Play, role: str) -> None:
        foes = (*[self.first] * self.first_count, *[self.second] * self.second_count, *[self.third] * self.third_count)
        _stage(play, foes)


def forms(play: Play) -> tuple[type[Answer], ...]:
    if not is_exploring(play):
        return ()
    return (StageFight, StagePrepared) if play.content.encounters else (StageFight,)
