"""This module decides what monsters do when the gamemaster gives them no order."""

from zlib import crc32

from delve.games.adventurers.model.characters import Adventurer, Monster, bands
from delve.games.adventurers.model.entries import Weapon
from delve.games.adventurers.model.world import World


def in_sight(world: World) -> list[Adventurer]:
    return [adventurer for adventurer in world.party if adventurer.state == "conscious" and not adventurer.hidden]


def choose_target(monster: Monster, among: list[Adventurer]) -> Adventurer | None:
    """Return the adventurer that the monster goes for: by its order, its declared target, or else its nature.

    Only a hunter prefers to finish off the staggered.
    """
    nature = monster.kind.nature
    for adventurer in among:
        if adventurer.id == monster.target and not monster.order and adventurer.standing:
            return adventurer

    def reluctance(adventurer: Adventurer) -> tuple[bool, bool, bool, int, int]:
        if nature == "hunter":
            leaning = adventurer.health + bands(monster, adventurer)
        else:
            leaning = -1 if nature == "avenger" and adventurer.id == monster.grudge else bands(monster, adventurer)
        # The last number spreads a group's attention, the same way each turn.
        whim = crc32(f"{monster.id}{adventurer.id}".encode())
        spared = nature != "hunter" and not adventurer.standing
        return adventurer.id != monster.order, spared, adventurer.id != monster.target, leaning, whim

    return min(among, key=reluctance, default=None)


def weapon(world: World, monster: Monster) -> Weapon | None:
    """Return the monster's best attack from where it stands, or None if it has none there (A19, A23)."""
    attacks = monster.kind.attacks
    engaged = monster.place in [adventurer.place for adventurer in in_sight(world)]
    by: Weapon = "strike" if engaged else "shoot"
    if by not in attacks:
        return "magic" if "magic" in attacks else None
    return "magic" if attacks.get("magic", attacks[by]) > attacks[by] else by


def destination(world: World, monster: Monster) -> int:
    kind, seen = monster.kind, in_sight(world)
    target = choose_target(monster, seen)
    if target is None or monster.order == "wait":
        return monster.place
    ranged = max(kind.attacks.get("shoot", -1), kind.attacks.get("magic", -1))
    if monster.order is None:
        if kind.nature == "guard" and monster.health == kind.health and not monster.hidden:
            return monster.place
        if kind.nature == "skirmisher" and ranged >= 0:
            crowded = {adventurer.place for adventurer in seen}
            steps = (monster.place, monster.place + 1, monster.place - 1)
            return next((to for to in steps if 0 <= to < world.area.places and to not in crowded), monster.place)
    return monster.place if ranged > kind.attacks.get("strike", -1) else target.place


def should_flee(world: World, monster: Monster) -> bool:
    if monster.boss or monster.held or monster.order or monster.kind.nature != "coward":
        return False
    # Hidden company does not count, or its staying would give that company away.
    alone = all(other is monster or other.hidden for other in world.area.monsters) and len(world.area.names) > 1
    return alone or monster.health < monster.full_health


def attack_rating(world: World, monster: Monster, by: Weapon, target: Adventurer) -> int:
    edges = sum(amount for edge, amount in monster.kind.edges.items() if _has_edge(world, monster, edge, target))
    edges += world.fight.upper_hand if world.fight else 0
    return monster.kind.attacks[by] + edges + monster.hidden + sum(edge.amount for edge in monster.edges)


def _has_edge(world: World, monster: Monster, edge: str, target: Adventurer) -> bool:
    match edge:
        case "pack":
            return any(ally is not monster and ally.place == target.place for ally in world.foes)
        case "dark":
            return world.in_the_dark(target)
        case "wounded":
            return monster.health < monster.full_health
    return monster.moved
