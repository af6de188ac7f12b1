"""Rates the built-in encounters, classes, profiles, Specials and talents by bots' play, as Markdown."""

import argparse
from collections import Counter, defaultdict
from math import sqrt
from random import Random
from statistics import fmean, stdev

from msgspec.structs import replace

from delve.games.adventurers.expedition.encounters import weight
from delve.games.adventurers.model import record_sheet
from delve.games.adventurers.model.entries import SPECIALS
from delve.games.adventurers.model.events import PointsMoved
from delve.games.multiverse.entries.heroes import TOP_LEVEL
from delve.games.multiverse.heroes import hero_rules
from delve.games.multiverse.model.events import Used
from delve.games.multiverse.model.world import SLOTS
from delve.games.multiverse.party import lobby
from delve.kernel.autoplay import new_state
from delve.table.registry import new_game
from delve.workshop.games.multiverse import showcase
from delve.workshop.registry import sim_adapter
from delve.workshop.simulator import fights
from delve.workshop.simulator.scenario import Setup
from delve.workshop.simulator.totals import Z95

MULTIVERSE, ADVENTURERS = new_game("multiverse"), new_game("adventurers")
PARTY = 4


def table(*headings):
    print(f"\n| {' | '.join(headings)} |\n| --- |{' ---: |' * (len(headings) - 1)}")


def row(*cells):
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def encounters(runs):
    """Each for the default party, at the level that it is written for."""
    for game in (MULTIVERSE, ADVENTURERS):
        table(game.title, "Level", "Wins", "95% interval", "A death", "Rounds")
        for choice in sim_adapter(game.id).encounters(game.content, game.start()):
            level = sim_adapter(game.id).level_of(game.content, choice.value) or 1
            scenario = fights.prepare(game, fights.make_party(game, level=level), Setup(choice.value))
            found = fights.play(scenario, 1, range(runs)).figures()
            low, high = found.win_interval
            rates = f"{found.win_rate:.0%}", f"{100 * low:.0f}–{high:.0%}", f"{found.death_rate:.0%}"
            row(f"`{choice.value}`", level, *rates, f"{found.rounds.mean:.1f}")


class Opposition:
    """Random foes, made stronger after a win and weaker after a loss, since an even fight shows the most."""

    def __init__(self, game, level=1):
        self.game, self.level = game, level
        self.budget = 8.0 + 6 * level if game is MULTIVERSE else 11.0

    def draw(self, rng):
        content, foes = self.game.content, sim_adapter(self.game.id).foes(self.game.content)
        if self.game is MULTIVERSE:
            kinds = map(content.creatures.get, foes)
            costs = {kind.id: kind.points for kind in kinds if self.level - 1 <= kind.level <= self.level + 2}
        else:
            theme = content.themes[rng.choice(list(content.themes))]
            costs = {monster: weight(content.monsters[monster]) for monster in theme.monsters}
        lineup, left = Counter(), self.budget
        while (fitting := [cost for cost in costs if costs[cost] <= left]) and lineup.total() < 10:
            foe = rng.choice(fitting)
            if sim_adapter(self.game.id).why_not_stage(self.game, Setup(foes=dict(lineup + Counter([foe])))):
                break
            lineup[foe] += 1
            left -= costs[foe]
        return Setup(foes=dict(lineup), style=rng.choice(("ruin", "cave", "field")), dark=rng.random() < 0.15)

    def learn(self, wins):
        self.budget = max(4, self.budget * (1 + 0.06 * (fmean(wins) - 0.5)))


def fight(game, state, setup, seed):
    """Whether the party won, and how often it used each talent or paid for each Special."""
    result, uses = fights.Fight(fights.prepare(game, state, setup), seed, 0), Counter()
    party = sim_adapter(game.id).names(state)
    for notices in result.steps():
        for event in (notice.event for notice in notices):
            if isinstance(event, Used) and event.name in party:
                uses[event.name, event.talent] += 1
            elif isinstance(event, PointsMoved) and event.to == "hazard":
                uses[event.reason] += 1
    return result.result.ending == "victory", uses


def effects(title, gains, uses=None):
    """Print the gains that stand further from zero than their own margin."""
    table(title, "Seeds", "Win rate, points", "95% margin", *([] if uses is None else ["Uses a fight"]))
    for name, seen in sorted(gains.items(), key=lambda pair: -fmean(pair[1])):
        if len(seen) < 2:
            continue
        gain, margin = round(100 * fmean(seen)), round(100 * Z95 * stdev(seen) / sqrt(len(seen)))
        if abs(gain) > margin:
            used = [] if uses is None else [f"{fmean(uses[name]):.2f}" if uses[name] else "passive"]
            row(name, len(seen), f"{gain:+}".replace("-", "−"), f"±{margin}", *used)


def random_hero(calling, level, rng):
    """Any legal picks, with none favored."""
    content = MULTIVERSE.content
    ready = [hero for hero in content.heroes.values() if hero.calling == calling]
    hero = rng.choice(ready or [showcase.of_class(content, calling)])
    hero = replace(hero, level=level, talents={}, spells=(), raised=(), name=f"Hero {rng.randrange(10**6)}")
    while hero_rules.raises_due(hero):
        hero = replace(hero, raised=(*hero.raised, hero_rules.favorite_raise(content, hero)))
    for slot in (*[None] * hero_rules.spells_due(content, hero), *hero_rules.slots(content, hero)):
        offered = hero_rules.on_offer(content, hero, slot)
        held = hero_rules.talent_ids(content, hero)
        if able := [
            talent.id
            for talent in offered
            if talent.id not in held and not hero_rules.why_not_learn(content, hero, slot, talent)
        ]:
            pick = rng.choice(able)
            hero = (
                replace(hero, talents={**hero.talents, slot: pick})
                if slot
                else replace(hero, spells=(*hero.spells, pick))
            )
    return hero


def enlisted(heroes):
    """Unlike the simulator's `make_party`, this leaves open choices open."""
    return new_state(MULTIVERSE, zip(SLOTS, map(lobby.Enlist, heroes), strict=False))


def classes(seeds):
    """On each seed, every class in turn is the fourth Hero of one random party. Its gain is over their mean."""
    content, gains = MULTIVERSE.content, defaultdict(list)
    foes = [Opposition(MULTIVERSE, level) for level in range(1, TOP_LEVEL + 1)]
    for seed in range(seeds):
        rng, against = Random(seed), foes[seed % TOP_LEVEL]
        others = [
            random_hero(class_id, against.level, rng) for class_id in rng.sample(list(content.classes), PARTY - 1)
        ]
        setup = against.draw(rng)
        parties = {
            calling.name: [random_hero(id, against.level, rng), *others] for id, calling in content.classes.items()
        }
        wins = {name: fight(MULTIVERSE, enlisted(party), setup, seed)[0] for name, party in parties.items()}
        _against_their_mean(wins, gains, against)
    effects("Class", gains)


def profiles(seeds):
    """As for classes."""
    content, gains, against = ADVENTURERS.content, defaultdict(list), Opposition(ADVENTURERS)
    for seed in range(seeds):
        rng = Random(seed)
        others, setup = rng.sample(list(content.profiles), PARTY - 1), against.draw(rng)
        wins = {
            profile.name: fight(ADVENTURERS, fights.make_party(ADVENTURERS, [id, *others]), setup, seed)[0]
            for id, profile in content.profiles.items()
        }
        _against_their_mean(wins, gains, against)
    effects("Profile", gains)


def _against_their_mean(wins, gains, against):
    for name, won in wins.items():
        gains[name].append(won - fmean(wins.values()))
    against.learn(wins.values())


def talents(seeds):
    """Each seed is played twice. A coin puts each pick in one of the two fights, so every pair measures them all."""
    content, gains, uses = MULTIVERSE.content, defaultdict(list), defaultdict(list)
    foes = [Opposition(MULTIVERSE, level) for level in range(1, TOP_LEVEL + 1)]
    for seed in range(seeds):
        rng, against = Random(seed), foes[seed % TOP_LEVEL]
        heroes = [random_hero(class_id, against.level, rng) for class_id in rng.sample(list(content.classes), PARTY)]
        coin = {id: rng.randrange(2) for id in content.talents}
        picks = {hero.name: (*hero.talents.values(), *hero.spells) for hero in heroes}
        # What another pick builds on stays in both fights.
        fixed = {earlier for ids in picks.values() for id in ids for earlier in content.talents[id].after}
        setup, results = against.draw(rng), []
        for side in (0, 1):
            kept = {id for id in coin if coin[id] == side} | fixed
            party = [
                replace(
                    hero,
                    talents={slot: id for slot, id in hero.talents.items() if id in kept},
                    spells=tuple(id for id in hero.spells if id in kept),
                )
                for hero in heroes
            ]
            results.append(fight(MULTIVERSE, enlisted(party), setup, seed))
        for id, owner in {id: owner for owner, ids in picks.items() for id in ids if id not in fixed}.items():
            talent, (won, used) = content.talents[id], results[coin[id]]
            gains[talent.name].append(won - results[1 - coin[id]][0])
            uses[talent.name] += [used[owner, talent.name]] * (talent.kind in ("action", "reaction"))
        against.learn([won for won, _ in results])
    effects("Talent or spell", gains, uses)


def specials(seeds, improved=False):
    """As for talents. All are dealt out, with Spellcasting and Reach going to whoever they suit best."""
    content, gains, uses = ADVENTURERS.content, defaultdict(list), defaultdict(list)
    against = Opposition(ADVENTURERS)
    for seed in range(seeds):
        rng = Random(seed)
        sheets = [record_sheet.of_profile(content.profiles[id]) for id in rng.sample(list(content.profiles), PARTY)]
        owners = {special: rng.choice(sheets) for special in SPECIALS}
        owners["spellcasting"] = max(sheets, key=lambda sheet: sheet.traits["magic"])
        owners["reach"] = max(sheets, key=lambda sheet: sheet.traits["strike"])
        coin = {special: rng.randrange(2) for special in SPECIALS}
        setup, results = against.draw(rng), []
        for side in (0, 1):
            held = [special for special in SPECIALS for _ in range(improved + (coin[special] == side))]
            party = [
                replace(who, overruled=True, specials=tuple(special for special in held if owners[special] is who))
                for who in sheets
            ]
            results.append(fight(ADVENTURERS, fights.make_party(ADVENTURERS, party), setup, seed))
        for special, side in coin.items():
            gains[special.title()].append(results[side][0] - results[1 - side][0])
            uses[special.title()] += [results[side][1][special]] * (special not in ("nightsight", "regenerate"))
        against.learn([won for won, _ in results])
    effects("Improved, over the plain Special" if improved else "Special", gains, uses)


PARTS = {
    "encounters": (encounters, 30),
    "classes": (classes, 150),
    "talents": (talents, 750),
    "profiles": (profiles, 50),
    "specials": (specials, 300),
    "improved": (lambda seeds: specials(seeds, improved=True), 200),
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the number of fights")
    options = parser.parse_args()
    if not set(options.parts) <= set(PARTS) or options.scale <= 0:
        parser.error("Name parts from the list, and a scale above 0.")
    for part in options.parts or PARTS:
        measure, size = PARTS[part]
        measure(max(2, round(size * options.scale)))
