"""Bots bring every fight to an end, and never give an answer that would be refused."""

from random import Random

import pytest
from msgspec.structs import replace

from benchmarks import tactics
from delve.games.multiverse.campaign.encounter_start import Improvise
from delve.games.multiverse.combat.humanoid import Drag
from delve.games.multiverse.game import GameState, Multiverse
from delve.games.multiverse.quick_start import opening
from delve.games.multiverse.validation.vocabulary import built_in
from delve.kernel.autoplay import play_out
from delve.kernel.game import prompt_for
from tests.multiverse.kit import Placed, creature, hero, scene

GAME = Multiverse(built_in())
LONG_FIGHT = 20
"""Well before a party of bots gives a fight up."""
sitting_duck = creature("duck", hits=4, gear=[], speeds={"land": 0}, might=0)


def finish(game: Multiverse, state: GameState, seed: int) -> None:
    """At every question, a suggestion for a person, which is made without the toggles, must be allowed too."""
    for move in play_out(game, state, Random(seed)):
        for prompt in game.prompts(state) if move.prompt.kind == "claim" else ():
            plain = replace(prompt, options=tuple(option for option in prompt.options if option.on is None))
            if not prompt.roll and (suggested := game.bot(state, plain, frozenset({prompt.role}))):
                plain.check(suggested)
    assert state.world.outcome and state.world.round < LONG_FIGHT


def seated(rng: Random, encounter: str, instead: Improvise | None = None) -> GameState:
    party = rng.sample(sorted(GAME.content.heroes), rng.randint(1, 5))
    state, (*joins, (role, choice)) = GAME.start(), opening(GAME.content, party, encounter)
    for who, answer in (*joins, (role, instead or choice)):
        GAME.apply(state, prompt_for(GAME.prompts(state), who, answer), answer)
    return state


@pytest.mark.parametrize("encounter", GAME.content.encounters)
def test_any_party_finishes_any_encounter(encounter):
    finish(GAME, seated(Random(encounter), encounter), 1)


@pytest.mark.parametrize("foe", GAME.content.creatures)
def test_any_creature_can_be_fought_on_generated_ground(foe):
    rng = Random(foe)
    fight = Improvise(style=rng.choice(("ruin", "cave", "field")), dark=rng.random() < 0.5, first=foe, first_count=2)
    finish(GAME, seated(rng, "skirmish", fight), 1)


AWKWARD = {
    "across water": "A . ~ ~ ~ ~ ~ . g",
    "across a gap": "A . . ! . . g",
    "behind doors": "A . + . . + . + g",
    "behind a barricade": "A . . x . . g",
    "past a trap": "A . t . . . g",
    "Hidden": "A . . . . . . . . . . . . h",
    "round corners": "A . . . .\n# # # # .\n. . . . .\n. # # # #\n. . . . g",
}


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize("drawing", AWKWARD.values(), ids=AWKWARD)
def test_a_hero_gets_to_a_foe_who_will_not_come_out(drawing, dark):
    content = GAME.content
    cast = {"x": content.creatures["barricade"], "t": content.hazards["toxic_spores"]}
    cast |= {"g": sitting_duck, "h": Placed(sitting_duck, hidden=True), "A": hero(gear=["sword", "torch"], hits=60)}
    fight = scene(drawing, dark=dark, charted=False, **cast)
    for trap in fight.world.traps:
        trap.found = True
    finish(fight.game, fight.state, 1)
    assert fight.world.outcome == "victory"


@pytest.mark.parametrize("hole", "_!")
def test_a_foe_in_a_hole_climbs_out_to_fight(hole):
    fight = scene(f"A g {hole} .", A=hero(talents=["heave"], hits=60), g=creature(hits=30))
    fight.use("A", "heave", "g")
    finish(fight.game, fight.state, 1)
    assert fight.world.outcome == "victory"


def test_a_foe_with_no_way_to_the_party_gives_up():
    fight = scene("A . . # # # # g . >")
    finish(fight.game, fight.state, 1)
    assert fight["g"].fate == "fled"


def blocked(drawing, fallen, foe):
    fight = scene(
        drawing, g=foe, h=foe, **{letter: hero(letter.lower(), hits=90) for letter in "ABC" if letter in drawing}
    )
    for letter in fallen:
        fight.set(letter, hits=0)
        fight.give(letter, "unconscious")
    return fight


@pytest.mark.parametrize(
    ("drawing", "fallen"),
    [("> . A B g h", "B"), ("> C A B g h", "B"), ("> . . A B C g h", "BC"), ("A B g h . . >", "B")],
    ids=["one body", "a friend behind", "two bodies", "only the foes have room"],
)
def test_whoever_has_room_drags_the_fallen_out_of_a_narrow_way_and_fights_on(drawing, fallen):
    fight = blocked(drawing, fallen, creature(hits=8))
    finish(fight.game, fight.state, 1)
    assert (fight.world.outcome, fight["g"].fate, fight["h"].fate) == ("victory", "dead", "dead")


def test_beasts_who_cannot_get_past_the_fallen_go_home():
    fight = blocked("A B g h . . >", "B", creature("wolf", humanoid=False))
    finish(fight.game, fight.state, 1)
    assert (fight["g"].fate, fight["h"].fate) == ("fled", "fled")


def test_a_foe_that_runs_away_lets_go_of_the_hero_that_it_was_dragging():
    fight = blocked("A B g . . >\n# # h # # #", "B", creature(nerve=100))
    fight.do("g", Drag(fight.ids["B"]))
    fight.set("g", hits=1)
    finish(fight.game, fight.state, 1)
    assert (fight["g"].fate, fight["B"].fate) == ("fled", None)


def test_the_bots_beat_one_that_walks_up_and_strikes():
    swords = tactics.LINE_UPS["Swords only"]
    ours = [tactics.SIDES[seed % 2] for seed in range(20)]
    assert sum(tactics.duel(GAME, swords, side, seed) == side for seed, side in enumerate(ours)) >= 13
