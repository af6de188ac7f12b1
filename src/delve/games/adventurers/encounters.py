"""Stocking an area with what the dungeon table, or whoever forced it, says is there."""

from collections.abc import Iterable

from msgspec.structs import replace

from delve.games.adventurers import effects, loot, pools
from delve.games.adventurers.clues import boss_of, theme_of
from delve.games.adventurers.entries import Holding, MonsterKind
from delve.games.adventurers.world import Play

WEIGHT = {"minion": 1, "regular": 2, "elite": 4}
"""In halves of an adventurer."""
BROKEN_GROUND = 0.2


def stock(play: Play, holds: Iterable[Holding]) -> None:
    world, area = play.world, play.world.area
    strength = 2 * len(world.living)
    for holding in holds:
        match holding:
            case "strays":
                unleash(play, band(play, max(1, strength // 2)))
            case "monsters" | "elite":
                area.broken_ground = world.luck().random() < BROKEN_GROUND
                leader = [_draw(play, ("elite",))] if holding == "elite" and strength >= WEIGHT["elite"] else []
                unleash(play, leader + band(play, strength - len(leader) * (WEIGHT["elite"] - 1)))
            case "trap" | "wonder":
                traps = play.content.traps
                fitting = [t for t in theme_of(play).traps if (traps[t].victims == "wonder") == (holding == "wonder")]
                area.trap = traps[world.fresh(fitting)]
            case "treasure":
                loot.scatter(play, 1 + (strength > 8))
            case "hoard":
                loot.scatter(play, 2 + (strength > 8))
            case "clue" | "supplies":
                area.finds.append(holding)
    if area.monsters and not area.loot:
        area.bounty = 1 + (strength > 8)


def band(play: Play, strength: int) -> list[MonsterKind]:
    """Monsters of one or two kinds that add up to about this strength."""
    kinds = [_draw(play, ("regular",)), _draw(play, ("minion", "regular"))]
    group: list[MonsterKind] = []
    while strength > 0:
        kind = kinds[len(group) % 2]
        if WEIGHT[kind.rank] > strength:
            kind = _draw(play, ("minion",))
        group.append(kind)
        strength -= WEIGHT[kind.rank]
    return sorted(group, key=lambda kind: kind.id)


def _draw(play: Play, ranks: tuple[str, ...]) -> MonsterKind:
    monsters = play.content.monsters
    ids = theme_of(play).monsters
    fitting = [one for one in ids if monsters[one].rank in ranks]
    return monsters[play.world.fresh(fitting or [one for one in ids if monsters[one].rank == "regular"])]


def unleash(play: Play, kinds: list[MonsterKind], boss: bool = False) -> None:
    """Those that can Sneak start unseen, for a Hazard point each."""
    sneaks = [kind for kind in kinds[boss:] if "sneak" in kind.specials]
    others = kinds[:boss] + [kind for kind in kinds[boss:] if "sneak" not in kind.specials]
    unseen = 0 if effects.spotter(play) else min(len(sneaks), play.world.hazard)
    pools.spend_hazard(play, unseen, "sneak")
    effects.spawn(play, others + sneaks, unseen, boss)


def stock_lair(play: Play) -> None:
    """The boss grows with the party's numbers and Levels, and keeps a guard for each adventurer but one."""
    world, boss = play.world, boss_of(play)
    party = world.living
    seasoning = sum(who.level - 1 for who in party)
    health = max(1, (boss.health * len(party) + 1) // 3 + seasoning + world.boss_growth)
    guards = [play.content.monsters[boss.guards[number % len(boss.guards)]] for number in range(len(party) - 1)]
    world.area.finds.append("prize")
    world.area.bounty = len(party)
    loot.scatter(play, 2)
    unleash(play, [replace(boss, health=health), *guards], boss=True)
