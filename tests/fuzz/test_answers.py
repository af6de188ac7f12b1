"""To the API's schema an answer is any JSON, so real answers are mangled here, at the moments they were given."""

import msgspec
import pytest
from hypothesis import strategies as st

from delve.kernel.prompts import Refusal
from tests.fuzz.mangling import mangled, taken_or_refused
from tests.random_play.adapters import ADAPTERS
from tests.random_play.walk import walk


@pytest.mark.parametrize("adapter", ADAPTERS, ids=lambda adapter: adapter.name)
def test_a_damaged_answer_is_taken_or_refused_and_the_game_can_still_be_saved_and_shown(fuzz, adapter):
    game = adapter.game
    forms = {type(step.answer): step for step in walk(adapter, 1) if type(step.answer) in step.prompt.forms}
    assert len(forms) > 3

    @fuzz
    def attempt(draw):
        for step in draw(st.permutations(list(forms.values())))[:10]:
            fields = msgspec.json.decode(msgspec.json.encode(step.answer))
            fields = mangled(draw, fields) | {"type": fields["type"]}
            with taken_or_refused():
                try:
                    answer, state = msgspec.convert(fields, game.answer_type), adapter.copy(step.before)
                    game.apply(state, step.prompt, answer)
                except (Refusal, msgspec.ValidationError):
                    continue
                assert game.view(adapter.copy(state), adapter.seats(state)[0]) and game.prompts(state)
