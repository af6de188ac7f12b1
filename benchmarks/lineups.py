"""Random parties and foes, on which the estimate of a fight is fitted and tested.

A held-out case has a member whom no fitted case has, and homebrew foes of its own. A third of all parties are wounded.
"""

from collections import Counter
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from delve.games.multiverse.entries.combat import Attack
from delve.table.registry import GAMES, new_game
from delve.workshop.games.multiverse.showcase import of_class
from delve.workshop.registry import sim_adapter
from delve.workshop.simulator import fights
from delve.workshop.simulator.scenario import FightResult, Scenario, Setup

HELD_OUT = {"multiverse": ("craw", "minstrel"), "adventurers": ("ranger", "thief", "shieldmaiden", "wizard")}


class Case(NamedTuple):
    game: Any
    state: Any
    ground: Setup
    kinds: list[str]

    def setup(self, count: int) -> Setup:
        """Return this many foes, of each kind in turn. A boss comes once."""
        most = {id: foe.most for id, foe in sim_adapter(self.game.id).foes(self.game.content).items()}
        foes = Counter(self.kinds[number % len(self.kinds)] for number in range(count))
        return replace(self.ground, foes={id: min(many, most[id]) for id, many in foes.items()})

    def fits(self, count: int) -> bool:
        return 1 <= count <= 12 and not sim_adapter(self.game.id).why_not_stage(self.game, self.setup(count))

    def scenario(self, count: int) -> Scenario:
        return fights.prepare(self.game, self.state, self.setup(count))


def case(name: str, number: int, held_out: bool) -> Case:
    rng = Random(f"{name}/{number}/{held_out}")
    return (_multiverse if name == "multiverse" else _adventurers)(rng, held_out)


def contested(drawn: Case, seed: int) -> tuple[int, dict[int, list[FightResult]]]:
    """Look for a number of foes against which three fights do not all end alike. Return it, and all that was played."""
    size, played = len(sim_adapter(drawn.game.id).names(drawn.state)), {}
    count = size + (drawn.game.id == "adventurers") + (size > 2)
    while count > 1 and not drawn.fits(count):
        count -= 1
    while True:
        played[count] = [fights.Fight(drawn.scenario(count), seed, run).finish() for run in range(3)]
        wins = sum(result.ending == "victory" for result in played[count])
        following = count + max(1, count // 3) if wins == 3 else count if wins else count - max(1, count // 4)
        if following in played or not drawn.fits(following) or len(played) == 4:
            return count, played
        count = following


def _party(rng: Random, name: str, everyone: list[str], held_out: bool) -> list[str]:
    party = rng.sample([id for id in everyone if id not in HELD_OUT[name]] * 2, rng.choice((1, 2, 2, 3, 3, 4, 4, 4, 5)))
    return [rng.choice(HELD_OUT[name]), *party[1:]] if held_out else party


def _multiverse(rng: Random, held_out: bool) -> Case:
    content, level = new_game("multiverse").content, rng.choice((1, 1, 2, 3, 4, 5))
    party = _party(rng, "multiverse", [*content.heroes, "minstrel"], held_out)
    top = level + len(party) // 2
    able = [content.creatures[id] for id in sim_adapter("multiverse").foes(content)]
    kinds = rng.sample([kind for kind in able if top - 3 <= kind.level <= top], rng.choice((1, 2, 2, 3)))
    for index, kind in enumerate(kinds):
        if (held_out and index == 0) or rng.random() < 0.25:
            dice = f"{1 + rng.randint(0, 1 + kind.level) // 2}d{rng.choice((4, 6, 8, 10))}"
            attack = Attack(name="Homebrew", dice=dice, type="slash", range=rng.choice((None, None, 10)))
            kinds[index] = replace(
                kind, id=f"homebrew_{index}", hits=max(1, round(kind.hits * 2 ** rng.uniform(-1, 1))),
                attacks=(attack,), armor=rng.randint(11, 16) + kind.level // 2,
                talents=rng.choice(able[:15] + [kind] * 15).talents,
            )  # fmt: skip
    game = GAMES["multiverse"].bind(replace(content, creatures=content.creatures | {kind.id: kind for kind in kinds}))
    state = fights.make_party(game, [id if id in content.heroes else of_class(content, id) for id in party], level)
    if rng.random() < 1 / 3:
        for hero in state.world.heroes:
            hero.hits, hero.essence = max(1, round(hero.hits * rng.uniform(0.3, 1))), rng.randint(0, hero.essence)
    return Case(game, state, Setup(style=rng.choice(("ruin", "cave", "field"))), [kind.id for kind in kinds])


def _adventurers(rng: Random, held_out: bool) -> Case:
    content = new_game("adventurers").content
    party = _party(rng, "adventurers", list(content.profiles), held_out)
    kinds = rng.sample(list(content.monsters.values()), rng.choice((1, 2, 2, 3)))
    for index, kind in enumerate(kinds):
        if (held_out and index == 0) or rng.random() < 0.25:
            kinds[index] = replace(
                kind, id=f"homebrew_{index}", health=max(1, kind.health + rng.randint(-2, 3)),
                defense=max(0, kind.defense + rng.randint(-2, 2)), quirks=rng.choice(kinds).quirks,
                attacks={weapon: max(1, rating + rng.randint(-2, 2)) for weapon, rating in kind.attacks.items()},
            )  # fmt: skip
    game = GAMES["adventurers"].bind(replace(content, monsters=content.monsters | {kind.id: kind for kind in kinds}))
    state = fights.make_party(game, party, rng.choice((1, 1, 1, 2, 3, 5)))
    if rng.random() < 1 / 3:
        for who in state.world.party:
            who.health = rng.randint((who.health + 2) // 3, who.health)
    boss = [rng.choice(list(content.bosses))] if len(party) > 2 and rng.random() < 0.25 else []
    return Case(game, state, Setup(depth=rng.choice((1, 1, 2, 3))), [*boss, *(kind.id for kind in kinds)])
