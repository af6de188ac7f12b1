"""This module hands out clues, which tell of the boss and mark the way on."""

from delve.games.adventurers.core import dungeon_map, sketches
from delve.games.adventurers.model.entries import Boss, Quest, Theme
from delve.games.adventurers.model.events import ClueFound
from delve.games.adventurers.model.world import Play
from delve.kernel.seats import EVERYONE

ALL_CLUES = 3


def quest_of(play: Play) -> Quest:
    assert play.world.quest
    return play.world.own_quest or play.content.quests[play.world.quest]


def theme_of(play: Play) -> Theme:
    return play.content.themes[quest_of(play).theme]


def boss_of(play: Play) -> Boss:
    return play.content.bosses[quest_of(play).boss]


def find_clue(play: Play) -> None:
    world = play.world
    text = trail = ""
    if world.clues < ALL_CLUES:
        text = boss_of(play).clues[world.clues]
        world.clues += 1
    depth = world.area.depth
    ways = dungeon_map.ways_on(world, depth)
    if sketches.lair(world):
        marked = sketches.mark_trail(play)
        trail = marked.door if marked else ""
    elif depth and ways and not dungeon_map.goal(world, depth):
        way = next((way for way in ways if way.trail), ways[-1])
        way.trail, trail = True, way.door
    play.emit(EVERYONE, ClueFound(world.draw_least_used(theme_of(play).signs), text, trail))
