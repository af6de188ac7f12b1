"""This module stages fights in the Adventurer's Guide for the simulator. It fits `SimAdapter`."""

from collections.abc import Sequence
from typing import Any

import msgspec

from delve.games.adventurers.combat.fleeing import end_fight
from delve.games.adventurers.core import effects, strength
from delve.games.adventurers.expedition import dungeon, leaving, lobby
from delve.games.adventurers.expedition.encounters import stock
from delve.games.adventurers.expedition.exploring import Exploring
from delve.games.adventurers.game import Adventurers, GameState
from delve.games.adventurers.model.entries import Content, PreparedFight
from delve.games.adventurers.model.record_sheet import RecordSheet
from delve.games.adventurers.model.world import SLOTS, Play
from delve.games.adventurers.quick_start import DEFAULT_PARTY
from delve.games.adventurers.referee import staged_fights
from delve.kernel.display import Choice
from delve.kernel.events import Notice
from delve.kernel.prompts import Answer
from delve.kernel.strength import Sides
from delve.workshop.games.adventurers import showcase
from delve.workshop.games.adventurers.scoring import AdventurersScorer
from delve.workshop.simulator.scenario import Calibration, Foe, MarginLine, Setup, unknown

POOL = "AP"
PARTY_KIND = "profiles"
FIGHT_KINDS: tuple[str, ...] = ("encounters", "themes", "bosses")
NEEDED_KINDS: tuple[str, ...] = ("monsters", "bosses")
suggest = showcase.suggest
scorer = AdventurersScorer
TOP_LEVEL = 10
CALIBRATION = Calibration(5.2, 1.65, MarginLine(29, 6.6, 25, 15), MarginLine(-43, 4.8, 24, 22))


def ready_party(content: Content) -> list[Choice]:
    return [Choice(profile.id, profile.name, icon=profile.icon) for profile in content.profiles.values()]


def default_party() -> Sequence[str]:
    return DEFAULT_PARTY


def encounters(content: Content, state: GameState) -> list[Choice]:
    """List the fights on offer. A boss's id stands for its lair, and a theme's for a room stocked with monsters."""
    world = state.world
    found = [Choice("", f"{world.area.name}, from here on", "Now", "crossed-swords")] if world.fight else []
    found += (
        Choice(prepared_fight.id, prepared_fight.name, "Prepared", prepared_fight.icon)
        for prepared_fight in content.encounters.values()
    )
    quests = [world.own_quest or content.quests[world.quest]] if world.quest else content.quests.values()
    for theme in (content.themes[id] for id in dict.fromkeys(quest.theme for quest in quests)):
        found.append(Choice(theme.id, f"A room of monsters in {theme.name}", "Rooms", theme.icon))
    for boss in (content.bosses[id] for id in dict.fromkeys(quest.boss for quest in quests)):
        found.append(Choice(boss.id, f"{boss.name}, with guards", "Lairs", boss.icon))
    return found


def level_of(content: Content, encounter: str) -> int | None:
    return None


def foes(content: Content) -> dict[str, Foe]:
    found = {}
    for kind in (*content.monsters.values(), *content.bosses.values()):
        boss = content.bosses.get(kind.id) if kind.id not in content.monsters else None
        company = {kind.id, *(boss.guards if boss else ())}
        kin = frozenset(theme.id for theme in content.themes.values() if company & set(theme.monsters))
        note, most = ("Boss", 1) if boss else (kind.rank.title(), effects.MAX_MONSTERS)
        found[kind.id] = Foe(kind.name, kind.icon, note, kin, most)
    return found


def threat(content: Content, foe: str) -> float:
    boss = foe not in content.monsters
    return strength.of_monster(content.bosses[foe] if boss else content.monsters[foe], boss)


def sides(game: Adventurers, state: GameState) -> Sides:
    return strength.sides(state.world)


def health(state: GameState) -> tuple[int, int]:
    world = state.world
    return sum(who.health for who in world.living), sum(monster.health for monster in world.area.monsters)


def make_party(game: Adventurers, party: Sequence[Any], level: int | None) -> GameState:
    """Return a state with this party in it. Whoever is below `level` gains Levels as a bot would choose."""
    state = game.start()
    play, world = game.play(state), state.world
    for slot, member in zip(SLOTS, party, strict=False):
        _joining(game.content, member).apply(play, slot)
        who = world.adventurer(slot)
        while who.level < (level or 1):
            who.may_level, world.ap = True, 1
            prompt = next(leaving.level_prompts(play))
            (game.bot(state, prompt, frozenset()) or leaving.GainLevel("health")).apply(play, slot)
    return state


def _joining(content: Content, member: Any) -> Answer:
    if not isinstance(member, str):
        return lobby.Enlist(msgspec.convert(msgspec.to_builtins(member), RecordSheet))
    if member not in content.profiles:
        raise unknown("adventurer", member, content.profiles)
    return lobby.Bring(member)


def names(state: GameState) -> tuple[str, ...]:
    return tuple(who.name for who in state.world.living) if state.world.conscious else ()


def why_not_stage(game: Adventurers, setup: Setup) -> str | None:
    if setup.encounter:
        return "Pick either an encounter or foes. This game has no maps to put other foes on."
    return staged_fights.why_not_stage(game.content, setup.foe_ids)


def stage(game: Adventurers, state: GameState, setup: Setup) -> list[Notice]:
    play, world, content = game.play(state), state.world, game.content
    if not setup.foes and not setup.encounter:
        return []
    if world.phase == "delving":
        end_fight(play)
        world.tests, world.narrations = [], []
    else:
        _set_out(play, setup)
    state.stack[:] = [Exploring()]
    play.notices.clear()
    if setup.foes:
        staged_fights.start_fight(play, setup.foe_ids)
    elif setup.encounter in content.encounters:
        staged_fights.start_fight(play, staged_fights.foe_ids(content.encounters[setup.encounter]))
    elif setup.encounter in content.bosses:
        world.area.depth = max(world.area.depth, dungeon.last_level(play))
        dungeon.enter_lair(play, dungeon.add_exit(play, world.area, "lair"))
    else:
        staged_fights.go_in(play)
        stock(play, ["monsters"])
    play.run_until_prompt()
    return play.notices


def _set_out(play: Play, setup: Setup) -> None:
    """Put the party in a dungeon, with the pools of one that has pushed ahead once. Omens count only in their quest's
    lair.
    """
    world, content = play.world, play.content
    prepared = content.encounters.get(setup.encounter)
    wanted = {setup.encounter, *setup.foes, *(staged_fights.foe_ids(prepared) if prepared else ())}
    quest = max(
        content.quests.values(),
        key=lambda other_quest: (
            other_quest.boss in wanted,
            other_quest.theme in wanted,
            bool(wanted & {*content.themes[other_quest.theme].monsters}),
        ),
    )
    world.phase, world.outcome, world.quest, world.areas = "delving", None, quest.id, {}
    world.own_quest, world.keyed_rooms, world.keyed_doors = None, (), ()
    if quest.boss != setup.encounter:
        world.used |= {f"omen {number}": omen.times for number, omen in enumerate(quest.omens)}
    dungeon.enter_new(play, None, "room", "entry", safe=True).depth = setup.depth
    world.hazard = len(world.party)
    world.ap = world.hazard + dungeon.push_ap(play, setup.depth)


def is_fixed(setup: Setup) -> bool:
    return True


def entry(game: Adventurers, setup: Setup, id: str, name: str, text: str) -> PreparedFight:
    content = game.content
    monsters = tuple(foe for foe in setup.foe_ids if foe in content.monsters)
    boss = next((foe for foe in setup.foe_ids if foe not in content.monsters), None)
    icon = content.bosses[boss].icon if boss else content.monsters[monsters[0]].icon
    return PreparedFight(id=id, name=name, source="house", icon=icon, text=text, monsters=monsters, boss=boss)


def answer(content: Content, setup: Setup) -> staged_fights.StageFight:
    (first, ones), (second, twos), (third, threes) = [*setup.foes.items(), ("", 0), ("", 0)][:3]
    return staged_fights.StageFight(
        first=first, first_count=ones, second=second, second_count=twos, third=third, third_count=threes
    )
