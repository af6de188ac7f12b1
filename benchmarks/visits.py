"""Count the visits that three players need when they are never at the table together.

    python -m benchmarks.visits [FIGHTS [ADVENTURES]]

Players choose as the bots would, and come only when the game waits for them. "together" is live play with all three
there, which the wins are compared with. With "orders", each player leaves orders to attack before going.
"""

import sys
from collections import Counter

from tests.table.visits import PLAYERS, Club, leave_orders_to_attack

FIGHTS = {
    "multiverse": [
        {"hero": hero, "companions": 2, "encounter": encounter}
        for hero in ("brumtha", "ez", "odrun", "ilsabet", "craw")
        for encounter in ("skirmish", "goblin_cave", "ogre_bridge", "crypt", "manticore", "sewers", "ferry")
    ],
    "adventurers": [
        {"profile": profile, "companions": 2, "foe": boss}
        for profile in ("dwarf", "wizard", "thief", "shieldmaiden", "swashbuckler")
        for boss in (
            "pale_abbot",
            "slag_wyrm",
            "briar_prince",
            "the_timekeeper",
            "queen_clinker",
            "old_stoke",
            "the_dog_star",
        )
    ],
}
ADVENTURES = {
    "multiverse": [{"hero": "brumtha", "companions": 2, "adventure": name} for name in ("shimmer", "low_tide")],
    "adventurers": [{"profile": profile, "companions": 2} for profile in ("dwarf", "wizard", "thief")],
}
WAYS = {
    "together": ("live", {"together": True}),
    "live": ("live", {}),
    "post": ("post", {}),
    "orders": ("post", {"before_leaving": leave_orders_to_attack}),
}


def is_over(club: Club) -> bool:
    return club.table.game.outcome(club.table.state) is not None


def won_the_fight(club: Club) -> bool:
    return club.world.outcome == "victory" if club.table.game.id == "multiverse" else not club.world.area.monsters


def measure(game: str, way: str, count: int, whole: bool) -> str:
    tempo, how = WAYS[way]
    visits, rounds, turns, wins = Counter[tuple[bool, str]](), 0, 0, 0
    for seed in range(count):
        setups = (ADVENTURES if whole else FIGHTS)[game]
        club = Club(game, setups[seed % len(setups)], tempo, seed)
        if whole:
            club.play_until(is_over, **how)
        else:
            club.play_a_fight(**how)
        visits, rounds, turns = visits + club.visits, rounds + club.rounds, turns + club.turns
        wins += club.table.game.outcome(club.table.state) == "victory" if whole else won_the_fight(club)
    fighting = sum(times for (in_a_fight, _), times in visits.items() if in_a_fight)
    line = f"{game:12}{way:10}won {wins}/{count}, {rounds / count:.1f} rounds"
    if way == "together":
        return line
    outside = (visits.total() - fighting) / len(PLAYERS) / count
    causes = ", ".join(f"{kind} {times}" for (_, kind), times in visits.most_common(6))
    return f"{line}; visits a player: {fighting / turns:.2f} a round, {outside:.1f} outside ({causes})"


def main(fights: int = 70, adventures: int = 12) -> None:
    for title, count, whole in (("Single fights", fights, False), ("Whole adventures", adventures, True)):
        print(title)
        for game in FIGHTS if count else ():
            for way in WAYS:
                print(measure(game, way, count, whole), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
