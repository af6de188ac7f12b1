"""Whole adventures, in which the party also tries verbs on targets at random."""

from random import Random

import msgspec
import pytest

from benchmarks import strategies_adventurers, strategies_multiverse
from delve.kernel.frames import Play
from delve.story.attempts import preview
from delve.story.attempts.trying import Try


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("sensible", [strategies_adventurers.Sensible, strategies_multiverse.Sensible])
def test_whatever_a_reading_offers_is_taken_saved_and_played_on_from(sensible, seed):
    rng, tried = Random(seed), []

    class Meddling(sensible):
        def answer(self, prompt):
            if Try not in prompt.forms or rng.random() > (0.5 if prompt.blocking else 0.02):
                return super().answer(prompt)
            play = Play(self.state.world, self.state.stack, self.game.content, read_only=True)
            picks = {}
            for name in ("target", "verb"):
                fields = preview.read(play, {prompt.role}, preview.AttemptRequest("", **picks)).fields
                choices = next(field.choices for field in fields if field.name == name)
                picks[name] = rng.choice(choices).value if choices else None
            answer = preview.read(play, {prompt.role}, preview.AttemptRequest("", **picks)).answer
            if not answer:
                return super().answer(prompt)
            tried.append(answer)
            return msgspec.convert(answer, Try)

    player = Meddling(seed, sensible.setup, frozenset())
    player.fights_sensibly = False
    for count, move in enumerate(player.moves()):
        if isinstance(move.answer, Try):
            saved = msgspec.json.encode(player.state)
            assert msgspec.json.encode(msgspec.json.decode(saved, type=player.game.state_type)) == saved
        assert not any("{" in line.text for notice in move.notices if (line := _line(player.game, notice)))
        if count == 400:
            break
    assert tried and (count == 400 or player.is_over())


def _line(game, notice):
    return notice.audience and game.describe_event(notice.event)
