"""This module lets the party decide where to go between encounters (A10, A11, A40)."""

from collections.abc import Iterator

from delve.games.adventurers.combat import traps
from delve.games.adventurers.combat.turns import begin_fight
from delve.games.adventurers.core import dungeon_map, effects, health, loot, pools, sketches
from delve.games.adventurers.core.clues import find_clue, quest_of
from delve.games.adventurers.expedition import dungeon, encounters, mission_actions, story_moments
from delve.games.adventurers.expedition.camping import camp_option
from delve.games.adventurers.expedition.leaving import Leave, end
from delve.games.adventurers.model.effect_types import SuppliesEffect
from delve.games.adventurers.model.entries import Feature, Row
from delve.games.adventurers.model.events import Described, PassageFound, PrizeTaken, Returned
from delve.games.adventurers.model.world import Area, Frame, Play
from delve.kernel.prompts import Answer, Option, Prompt
from delve.kernel.seats import EVERYONE, PARTY
from delve.story.attempts.trying import Try

FORCED: dict[Feature, Row] = {
    "corridor": Row(label="A corridor", kind="hall", safety="safe"),
    "chamber": Row(label="A chamber", kind="chamber", safety="dangerous", holds=("monsters", "hoard")),
    "major_chamber": Row(
        label="A major chamber", kind="chamber", safety="dangerous", holds=("elite", "hoard", "treasure", "clue")
    ),
}
SUPPLIES_FOUND = SuppliesEffect(amount=2)


class Exploring(Frame, tag="exploring", frozen=True):
    """This frame lies at the bottom of the stack in the dungeon.

    It resolves what the area holds, then asks the party.
    """

    def waits(self, play: Play) -> bool:
        world, area = play.world, play.world.area
        unsettled = area.monsters or area.trap or area.finds or not area.cleared
        standing = [who.standing for who in world.conscious]
        ready = not unsettled and bool(standing) and all(standing) and not story_moments.has_unmourned(world)
        return ready and not (
            dungeon.needs_a_way_on(play) or mission_actions.is_unsettled(world) or story_moments.due(play)
        )

    def run(self, play: Play) -> None:
        world, area = play.world, play.world.area
        health.collapse(play)
        if not world.conscious:
            return end(play, "defeat")
        play.push(self)
        story_moments.note_losses(play)
        if area.monsters:
            begin_fight(play)
        elif trap := area.trap:
            area.trap = None
            traps.spring(play, trap)
        elif not area.cleared:
            area.cleared = True
        elif mission_actions.is_unsettled(world):
            mission_actions.settle(play)
        elif slot := story_moments.due(play):
            story_moments.tell(play, slot)
        elif area.finds:
            _find(play, area.finds.pop())
        elif dungeon.needs_a_way_on(play):
            dungeon.open_a_way_on(play)

    def prompts(self, play: Play) -> Iterator[Prompt]:
        world, here = play.world, play.world.area
        options = list(mission_actions.options(play))
        if world.mission and world.mission.chased:
            yield Prompt(PARTY, "explore", here.id, tuple(options))
            return
        options += [
            Option(
                PushAhead(way.id), barred=mission_actions.why_not_open_last_door(world) if way.way == "lair" else None
            )
            for area in reversed(world.areas.values())
            if not area.monsters
            for way in dungeon_map.unexplored(area)
        ]
        if here.wonder:
            options += traps.approaches(play, here.wonder)
        options += _forcing(play, here)
        options.append(camp_option(play))
        options.append(Option(Leave(), barred=mission_actions.why_not_leave(world)))
        options += [Option(Travel(area.id)) for area in world.areas.values() if area is not here]
        yield Prompt(PARTY, "explore", here.id, tuple(options), (Try,))


def is_exploring(play: Play) -> bool:
    """Say whether the party is choosing where to go."""
    return bool(play.stack) and isinstance(play.stack[-1], Exploring)


def _find(play: Play, find: str) -> None:
    if find == "clue":
        find_clue(play)
    elif find == "note":
        if room := sketches.room_at(play.world, sketches.cell_of(play.world.area)):
            play.emit(EVERYONE, Described(room.found, ""))
    elif find == "supplies":
        effects.apply(play, [SUPPLIES_FOUND], None, None, "")
    elif play.world.mission:
        mission_actions.take_prize(play)
    else:
        play.world.prize = True
        play.emit(EVERYONE, PrizeTaken(quest_of(play).prize))
        effects.trigger_omens(play, "prize")


def forcing_cost(play: Play, feature: Feature) -> int:
    return play.content.house.forcing[feature] + max(play.world.area.depth - 1, 0)


def _forcing(play: Play, here: Area) -> Iterator[Option]:
    full = dungeon.FULL if dungeon.level_is_full(play, here.depth) else None
    passages = [way for way in dungeon_map.unexplored(here) if way.way == "passage"]
    for way in passages:
        for feature in FORCED:
            yield pools.priced(play, Force(feature, way.id), forcing_cost(play, feature), full)
    # What is barred must not depend on the sketch, which the party cannot see.
    drawn = play.world.drawn_ahead
    barred = None if drawn else full
    if (here.kind not in ("room", "chamber") and not drawn) or dungeon_map.unexplored(here):
        barred = "A secret door can be forced only in a room with no way left to explore."
    elif "secret_door" in here.spent or (not drawn and dungeon_map.is_hemmed_in(play.world, here)):
        barred = "These walls hide nothing more."
    yield pools.priced(play, Force("secret_door"), forcing_cost(play, "secret_door"), barred)


def _walk_to(play: Play, area: Area) -> None:
    world = play.world
    loot.share_out(play)
    if area.id != world.here:
        world.here, world.narrations = area.id, []
        play.emit(EVERYONE, Returned(area.name))


class Travel(Answer, tag="travel", frozen=True):
    area: str

    def apply(self, play: Play, role: str) -> None:
        _walk_to(play, play.world.areas[self.area])
        encounters.regroup(play)


class PushAhead(Answer, tag="push_ahead", frozen=True):
    exit: str

    def apply(self, play: Play, role: str) -> None:
        area, way = dungeon_map.locate(play.world, self.exit)
        _walk_to(play, area)
        if way.way == "passage":
            play.push(dungeon.NextArea(way.id))
        else:
            dungeon.take_known_way(play, way)


class Force(Answer, tag="force", frozen=True):
    """The party pays AP to force what lies ahead (A11). On the last level, the major chamber is the boss's lair."""

    feature: Feature
    exit: str | None = None

    def apply(self, play: Play, role: str) -> None:
        world, here = play.world, play.world.area
        pools.spend(play, forcing_cost(play, self.feature), self.feature)
        if self.exit is None:
            here.spent.append("secret_door")
            if keyed := sketches.secret_doors(world, here):
                for door in keyed:
                    sketches.uncover(play, door)
                return None
            way = dungeon.add_exit(play, here, door="a secret door")
            return play.emit(EVERYONE, PassageFound(way.door, here.name))
        loot.share_out(play)
        _, way = dungeon_map.locate(world, self.exit)
        at_the_bottom = here.depth == dungeon.last_level(play) and not dungeon_map.goal(world, here.depth)
        sketches.make_way_for_forced(world, way)
        if self.feature == "major_chamber" and at_the_bottom and not (sketches.lair(world) or world.mission):
            return dungeon.enter_lair(play, way)
        return dungeon.enter_row(play, way, FORCED[self.feature])
