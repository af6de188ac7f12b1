"""Each rule is taught when it first matters."""

from random import Random

import pytest

from delve.games.adventurers.game import Adventurers
from delve.games.adventurers.model.entries import built_in
from delve.games.adventurers.quick_start import opening
from delve.games.adventurers.wording.hints import TEXTS
from delve.kernel.autoplay import new_state, play_out
from delve.kernel.seats import Seat
from tests.adventurers.kit import delve, fight, room


def hints(game, state):
    """The hints of the first question of each kind that holds up play, the most pressing first."""
    view = game.view(state, Seat())
    asked = [
        game.describe_prompt(state, view, prompt)
        for prompt in game.prompts(state)
        if prompt.blocking and not prompt.roll
    ]
    return {question.kind: [hint.id.split("/")[1] for hint in question.hints] for question in reversed(asked)}


def test_the_first_door_teaches_pushing_ahead_and_nothing_else():
    table = delve("knight")
    assert hints(table.game, table.state) == {"explore": ["push"]}


def test_camping_is_taught_once_somebody_is_hurt():
    table = room("knight")
    assert "camp" not in hints(table.game, table.state)["explore"]
    table["knight"].health -= 1
    assert "camp" in hints(table.game, table.state)["explore"]


def test_only_a_caster_is_told_of_spells_and_only_the_frail_of_staggering():
    for who, told in (("wizard", {"spell", "staggered"}), ("knight", set())):
        table = fight(f"{who} goblin")
        assert {"spell", "staggered"} & set(hints(table.game, table.state)["plan"]) == told


def test_a_roll_teaches_the_two_dice_and_then_its_own_rule():
    table = fight("knight goblin")
    table.go()
    table.roll(3)
    table.roll(1, 1)
    assert hints(table.game, table.state)["keep"][:2] == ["dice", "defense"]


def test_every_hint_is_one_short_line():
    assert max(map(len, TEXTS.values())) <= 110


@pytest.mark.long
def test_every_hint_comes_up_in_play():
    game, untaught = Adventurers(built_in()), set(TEXTS)
    for seed in range(100):
        state = new_state(game, opening(game.content, ["bard", "wizard", "viking"] if seed % 2 else ["wizard", "bard"]))
        for _ in play_out(game, state, Random(seed)):
            untaught = untaught.difference(*hints(game, state).values())
        if not untaught:
            break
    assert not untaught
