"""How the Delve Multiverse bots fare against a naive bot with equal sides, as Markdown."""

import argparse
from collections import Counter
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from delve.games.multiverse.bots.positioning import Positioning
from delve.games.multiverse.combat import forecast, humanoid, reactions, rounds, talents, targeting
from delve.games.multiverse.combat.endings import PlayOn
from delve.games.multiverse.combat.movement import Move
from delve.games.multiverse.encounter.lifecycle import Begin
from delve.games.multiverse.encounter.lone_encounter import set_up
from delve.games.multiverse.entries.combat import SQUARES, Placing, Side
from delve.games.multiverse.game import GameState, Multiverse
from delve.games.multiverse.model.stat_block import stat_block
from delve.games.multiverse.model.world import Actor, Play, TalentUse
from delve.games.multiverse.stats import states
from delve.games.multiverse.validation.vocabulary import built_in
from delve.kernel.game import roll_dice
from delve.kernel.prompts import Answer, Prompt
from delve.workshop.simulator.totals import wilson

LINE_UPS = {
    "Gnolls": ("gnoll_raider", "gnoll_raider", "gnoll_bouda", "gnoll_hunter"),
    "Goblins": ("goblin", "goblin", "goblin", "goblin_archer", "goblin_archer"),
    "Gang": ("tough", "pikeman", "cutthroat", "imp"),
    "Undead": ("ghoul", "ghoul", "zombie", "necromancer"),
    "Swords only": ("tough", "tough", "tough", "tough"),
}
WEST = """
##########
#.........
#...=..#..
>......#..
>....=.+..
>......#..
>.........
>.......=.
>...::....
>...::.##.
#.........
##########
""".split()  # noqa: SIM905
"""The east is its mirror image. Each side starts within the same three columns of its own half."""
LAST_ROUND = 30
SIDES: tuple[Side, Side] = ("adversaries", "heroes")
"""In turn order. Nobody on either side is a Hero."""


def mirror_match(game: Multiverse, line_up: Sequence[str], rng: Random) -> GameState:
    rows, key = [list(row + row[::-1]) for row in WEST], {}
    places = rng.sample([(x, y) for x in range(1, 4) for y in range(1, len(WEST) - 1)], len(line_up))
    for letter, creature, (x, y) in zip("abcdefgh", line_up, places, strict=False):
        assert SQUARES[game.content.creatures[creature].size] == 1
        for sign, column, side in ((letter, x, SIDES[0]), (letter.upper(), -1 - x, SIDES[1])):
            rows[y][column], key[sign] = sign, Placing(creature=creature, side=side)
    # A map needs a place for a party to start, though none comes. This one is walled off.
    rows[0][0] = "@"
    state = game.start()
    encounter = replace(game.content.encounters["skirmish"], map="\n".join(map("".join, rows)), key=key)
    set_up(game.play(state, read_only=False), encounter)
    game.apply(state, game.prompts(state)[0], Begin())
    return state


def naive(play: Play, prompt: Prompt) -> Answer:
    """Walk to the nearest foe, and Strike with the best weapon for as long as actions last. Never refuse a free hit."""
    answers = [option.answer for option in prompt.open_options]
    if prompt.kind != "turn":
        return next((answer for answer in answers if isinstance(answer, reactions.React)), answers[0])
    actor = play.world.actors[prompt.subject]
    feet = Positioning(play, actor)
    foes = {foe.id: feet.actor_of(foe) for foe in feet.foes}

    def nearest_then_hardest(deed: TalentUse) -> tuple[int, float]:
        foe = foes[deed.target or ""]
        return actor.distance(foe), -forecast.forecast_use(play, actor, deed, foe).odds.mean

    if rising := [answer for answer in answers if isinstance(answer, humanoid.StandUp | humanoid.Climb)]:
        return rising[0]
    uses = (answer.deed for answer in answers if isinstance(answer, talents.Use))
    if strikes := [deed for deed in uses if deed.talent == "strike" and deed.target in foes]:
        return talents.Use(min(strikes, key=nearest_then_hardest))
    weapons = targeting.variants(stat_block(play, actor), play.content.talents["strike"], None)
    in_range = feet.around_foes(max(targeting.distance(stat_block(play, actor), deed) for deed in weapons))
    onward = feet.head_for(in_range) if in_range else None
    if isinstance(onward, Move) or (onward and onward in answers):
        return onward
    return humanoid.Escape() if humanoid.Escape() in answers else rounds.Pass()


def _standing(actor: Actor) -> bool:
    return actor.fate is None and bool(actor.hits or not states.is_unconscious(actor))


def duel(game: Multiverse, line_up: Sequence[str], ours: Side | None, seed: int) -> Side | None:
    """The side that is left, if one is. The naive bot plays every side but `ours`."""
    dice = Random(seed)
    state = mirror_match(game, line_up, dice)
    world = state.world
    while len(left := {actor.side for actor in world.actors.values() if _standing(actor)}) > 1:
        if world.round > LAST_ROUND:
            return None
        play = game.play(state)
        prompt = next(iter(play.prompts()))
        about = world.actors.get(prompt.subject.split("/")[0])
        answer: Answer | None
        if prompt.roll:
            answer = roll_dice(prompt.roll, dice)
        elif prompt.kind == "ending":
            answer = PlayOn()
        elif about and about.side != ours and prompt.kind in ("turn", "react"):
            answer = naive(play, prompt)
        else:
            answer = game.bot(state, prompt, frozenset())
        assert answer
        game.apply(state, prompt, answer)
    return next(iter(left), None)


def against_the_naive_bot(game: Multiverse, fights: int) -> None:
    print("| Line-up | Fights | Wins | 95% interval | Going first | Going second | Undecided |")
    print(f"| --- |{' ---: |' * 6}")
    tallies: dict[str, Counter[str]] = {name: Counter() for name in (*LINE_UPS, "All")}
    for seed in range(fights):
        name, ours = list(LINE_UPS)[seed // 2 % len(LINE_UPS)], SIDES[seed % 2]
        winner = duel(game, LINE_UPS[name], ours, seed)
        for tally in (tallies[name], tallies["All"]):
            tally.update({"runs": 1, ours: winner == ours, "undecided": winner is None})
    for name, tally in tallies.items():
        first, second, runs = tally[SIDES[0]], tally[SIDES[1]], tally["runs"]
        if runs:
            halves = f"{first:d} of {(runs + 1) // 2} | {second:d} of {runs // 2}"
            low, high = wilson(first + second, runs)
            rate = f"{(first + second) / runs:.0%} | {100 * low:.0f}–{high:.0%}"
            print(f"| {name} | {runs} | {rate} | {halves} | {tally['undecided']:d} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fights", type=int, default=500, help="in all (default: 500)")
    against_the_naive_bot(Multiverse(built_in()), parser.parse_args().fights)
