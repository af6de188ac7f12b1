"""This module stocks an area with what the dungeon table, or whoever forced the area, says is there."""

from collections.abc import Iterable

from msgspec.structs import replace

from delve.games.adventurers.core import alarm, effects, loot, pools
from delve.games.adventurers.core.clues import boss_of, theme_of
from delve.games.adventurers.core.strength import of_monster
from delve.games.adventurers.expedition import story_moments
from delve.games.adventurers.model.characters import Adventurer, Monster
from delve.games.adventurers.model.entries import Holding, MonsterKind, Special
from delve.games.adventurers.model.world import Play

STRONGEST_MINION = 1.2
FIT_FOR_AN_ELITE = 4
"""An elite leads only a fight of this strength or more."""
SPECIAL_WORTH: dict[Special, int] = {"tough": 3, "strong": 3, "nightsight": 1, "regenerate": 2, "burst": 2, "sneak": 2}
"""A Special is worth this much in a long fight, in points of Health or Defense."""
AVERAGE_WORTH = 14.4
BROKEN_GROUND = 0.2
MAX_HEALTH = 40
"""A saved monster can have this much Health at most."""


def weight(kind: MonsterKind) -> int:
    """Return what a monster takes from a fight's strength. That is about 1 for a minion, 2 for a regular and 4 or 5
    for an elite, but it follows from the monster's numbers and not from its rank.
    """
    strength = of_monster(kind)
    return 1 if strength < STRONGEST_MINION else max(2, round(strength))


def weight_of_guards(play: Play, boss: Monster) -> int:
    """Return the weight of those who stand with the boss, without what the depth has added to their attacks."""
    kinds = (monster.kind for monster in play.world.area.monsters if monster is not boss)
    return sum(weight(play.content.monsters.get(kind.id, kind)) for kind in kinds)


def party_strength(play: Play) -> float:
    """Return the party's worth in average adventurers. Treasure does not count, so finding it is always a gain."""
    return sum(map(_worth, play.world.living)) / AVERAGE_WORTH


def _worth(who: Adventurer) -> int:
    """Rate one adventurer. The weights are fitted to the results of `benchmarks/balance.py`."""
    deadly = who.traits["shoot"] >= 5 or who.traits["strike"] >= 6
    health, defense = who.full_health, who.traits["defense"]
    # Each point of a high Defense is worth more than the last.
    hard_to_hit = max(0, defense - 3) * min(defense - 2, 3) if health >= 3 else 0
    lasting = health + defense + hard_to_hit - (3 if health == 1 else 0)
    return 6 + lasting + (2 if deadly else 0) + sum(SPECIAL_WORTH.get(special, 0) for special in who.specials)


def fair_strength(play: Play) -> int:
    """Return a fair fight's strength: a little over one regular monster for each adventurer, and more on
    deeper levels.
    """
    usual = party_strength(play) * (2.1 + 0.3 * max(1, play.world.area.depth))
    return max(1, round(usual * play.content.house.room_strength / 100))


def stock(play: Play, holds: Iterable[Holding]) -> None:
    world, area = play.world, play.world.area
    strength, crowd = fair_strength(play), len(world.living) > 4
    for holding in holds:
        match holding:
            case "strays":
                spawn_for_depth(play, draw_monsters(play, max(1, strength // 2)))
            case "monsters" | "elite":
                area.broken_ground = world.rng().random() < BROKEN_GROUND
                leader = [_draw(play, ("elite",))] if holding == "elite" and strength >= FIT_FOR_AN_ELITE else []
                spawn_for_depth(play, leader + draw_monsters(play, strength - sum(weight(kind) - 1 for kind in leader)))
            case "trap" | "wonder":
                traps = play.content.traps
                fitting = [t for t in theme_of(play).traps if (traps[t].victims == "wonder") == (holding == "wonder")]
                if area.trap and area.trap.victims == "wonder":
                    # A door's hint has added a trap, which must not cost the area its wonder.
                    area.wonder = area.trap
                area.trap = traps[world.draw_least_used(fitting)]
            case "treasure":
                loot.scatter(play, 1 + crowd)
            case "hoard":
                loot.scatter(play, 2 + crowd)
            case "clue" | "supplies":
                area.finds.append(holding)
    if area.monsters and not area.cleared:
        area.sized_for = strength
    if area.monsters and not area.loot:
        area.bounty = 1 + crowd


def draw_monsters(play: Play, strength: int) -> list[MonsterKind]:
    """Draw monsters of one or two kinds that add up to about this strength."""
    kinds = [_draw(play, ("regular",)), _draw(play, ("minion", "regular"))]
    group: list[MonsterKind] = []
    while strength > 0:
        kind = kinds[len(group) % 2]
        if weight(kind) > strength:
            kind = _draw(play, ("minion",))
        group.append(kind)
        strength -= weight(kind)
    return sorted(group, key=lambda kind: kind.id)


def _draw(play: Play, ranks: tuple[str, ...]) -> MonsterKind:
    monsters = play.content.monsters
    ids = (*theme_of(play).monsters, *story_moments.later_monsters(play))
    fitting = [entry_id for entry_id in ids if monsters[entry_id].rank in ranks]
    return monsters[
        play.world.draw_least_used(fitting or [entry_id for entry_id in ids if monsters[entry_id].rank == "regular"])
    ]


def _fiercer(kind: MonsterKind, by: int) -> MonsterKind:
    return replace(kind, attacks={weapon: rating + max(0, by) for weapon, rating in kind.attacks.items()})


def spawn_for_depth(play: Play, kinds: list[MonsterKind], boss: bool = False) -> None:
    """Spawn monsters, which attack at +1 for each level below the first.

    Those that Sneak start unseen, for a Hazard point each.
    """
    kinds = kinds[:boss] + [_fiercer(kind, play.world.area.depth - 1) for kind in kinds[boss:]]
    sneaks = [kind for kind in kinds[boss:] if "sneak" in kind.specials]
    others = kinds[:boss] + [kind for kind in kinds[boss:] if "sneak" not in kind.specials]
    unseen = 0 if effects.party_sees_hidden(play) else min(len(sneaks), play.world.hazard)
    pools.spend_hazard(play, unseen, "sneak")
    effects.spawn(play, others + sneaks, unseen, boss)


def _lair_might(play: Play) -> float:
    """Return the party's strength at the lair. A party that is deeper or larger brings more treasure and more AP."""
    world = play.world
    usual = party_strength(play) * (1 + 0.12 * max(0, world.area.depth - 2) + 0.1 * max(0, len(world.living) - 4))
    return usual * story_moments.boss_strength(play)


def guard_strength(play: Play) -> int:
    usual = 3 * _lair_might(play) * play.content.house.guard_strength / 100
    return round(usual * (1 + alarm.percent_stronger(play) / 100)) - 1


def guards(play: Play, strength: int) -> list[MonsterKind]:
    """Pick the boss's guards from its own kinds, in turn, for as long as one fits within this strength."""
    kinds = [play.content.monsters[guard_id] for guard_id in boss_of(play).guards]
    group: list[MonsterKind] = []
    while fitting := [kind for kind in kinds if weight(kind) <= strength]:
        group.append(fitting[len(group) % len(fitting)])
        strength -= weight(group[-1])
    return sorted(group, key=lambda kind: kind.id)


def _guards_on_duty(play: Play, strength: int, others: int) -> list[MonsterKind]:
    """Return guards to stand with so many others. If there is no room for them all, the best come, at +1 to attack."""
    wanted = guards(play, strength)
    crowded = others + len(wanted) > effects.MAX_MONSTERS
    return [_fiercer(kind, 1) for kind in wanted] if crowded else wanted


def _boss_health(play: Play) -> int:
    """Return the boss's Health, which grows with the party's strength and Levels, the depth and the alarm."""
    world = play.world
    seasoning = sum(who.level - 1 for who in world.living) // 2
    for_three = boss_of(play).health * play.content.house.boss_health / 100
    health = round(for_three * _lair_might(play) / 3) + seasoning + world.boss_growth
    alarmed = max(world.alarm, round(health * alarm.percent_stronger(play) / 100))
    return min(max(1, health + alarmed), MAX_HEALTH)


def stock_lair(play: Play, keyed_guard: Iterable[MonsterKind] = ()) -> None:
    world = play.world
    world.area.finds.append("prize")
    world.area.bounty = len(world.living)
    loot.scatter(play, 2)
    grown = replace(boss_of(play), health=_boss_health(play))
    spawn_for_depth(play, [grown, *(list(keyed_guard) or _guards_on_duty(play, guard_strength(play), 1))], boss=True)


def regroup(play: Play) -> None:
    """Ready the monsters that the party ran from for its return, as the party is now.

    A boss replaces its fallen guards. Other monsters send for help only if the party has grown.
    """
    area = play.world.area
    boss = next((monster for monster in area.monsters if monster.boss), None)
    if boss and area.setting == "lair":
        boss.kind = replace(boss.kind, health=max(boss.full_health, _boss_health(play)))
        boss.health = boss.full_health
        present = weight_of_guards(play, boss)
        spawn_for_depth(play, _guards_on_duty(play, guard_strength(play) - present, len(area.monsters)))
    elif area.monsters and 0 < area.sized_for < (strength := fair_strength(play)):
        spawn_for_depth(play, draw_monsters(play, strength - area.sized_for))
        area.sized_for = strength
