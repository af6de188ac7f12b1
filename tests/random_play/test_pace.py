"""Keep it moving: how often a turn of Adventurers waits for somebody."""

from random import Random

from msgspec.structs import replace

from delve.games.adventurers.combat.plans import KeepPlan
from delve.games.adventurers.core import effects
from delve.games.adventurers.game import Adventurers, GameState
from delve.games.adventurers.model.entries import built_in
from delve.games.adventurers.quick_start import opening
from delve.kernel.game import prompt_for, roll_dice

GAME = Adventurers(built_in())
MAX_PROMPTS = 16


def four_against_three(rng: Random) -> GameState:
    state, content = GAME.start(), GAME.content
    for role, answer in opening(content, rng.sample(list(content.profiles), 4)):
        GAME.apply(state, prompt_for(GAME.prompts(state), role, answer), answer)
    shuffle = GAME.prompts(state)[0]
    assert shuffle.roll
    GAME.apply(state, shuffle, roll_dice(shuffle.roll, rng))
    world = state.world
    world.area.safe, world.area.broken_ground, world.ap, world.hazard = False, rng.random() < 0.5, 12, 12
    play = GAME.play(state)
    effects.spawn(play, rng.choices(list(content.monsters.values()), k=3))
    play.run_until_prompt()
    return state


def prompts_in_each_turn(seed: int) -> list[int]:
    """Anyone may narrate, Assist and use their sheet. Turns in which more monsters turn up are left out."""
    rng = Random(seed)
    state = four_against_three(rng)
    world = state.world
    asked: dict[int, int] = {}
    crowded, reviewed = set(), set()
    while world.fight and world.fight.turn <= 5:
        turn, prompts = world.fight.turn, GAME.prompts(state)
        if len(world.area.monsters) > 3:
            crowded.add(turn)
        asides = [p for p in prompts if p.kind in ("narrate", "hand_over", "assist", "sheet") and p.open_options]
        prompt = rng.choice(asides if asides and rng.random() < 0.2 else [p for p in prompts if p.blocking])
        if prompt.roll:
            GAME.apply(state, prompt, roll_dice(prompt.roll, rng))
        elif prompt.standing_answer:
            GAME.apply(state, prompt, prompt.standing_answer)
        elif prompt.kind == "review":
            # Only a gamemaster who changes an intention causes this, and then once a turn for each adventurer.
            assert (turn, prompt.role) not in reviewed
            reviewed.add((turn, prompt.role))
            GAME.apply(state, prompt, KeepPlan())
        else:
            option = rng.choice(prompt.open_options)
            asked[turn] = asked.get(turn, 0) + (prompt.blocking and option.on is None)
            GAME.apply(state, prompt, option.answer)
    return [count for turn, count in asked.items() if turn not in crowded]


def test_a_turn_of_four_adventurers_against_three_monsters_blocks_on_sixteen_prompts_at_most() -> None:
    counts = [count for seed in range(40) for count in prompts_in_each_turn(seed)]
    assert len(counts) > 100
    assert 0 < max(counts) <= MAX_PROMPTS


def test_the_count_rises_when_standing_orders_no_longer_answer(monkeypatch) -> None:
    usual, prompts = sum(sum(prompts_in_each_turn(seed)) for seed in range(5)), Adventurers.prompts
    monkeypatch.setattr(
        Adventurers, "prompts", lambda *game: [replace(prompt, standing_answer=None) for prompt in prompts(*game)]
    )
    assert sum(sum(prompts_in_each_turn(seed)) for seed in range(5)) > usual
