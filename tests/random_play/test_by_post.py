"""Players by post come and go at random, give any orders, and change the tempo. Play never stalls or leaks."""

import os
from contextlib import suppress
from random import Random

import msgspec
import pytest

from delve.kernel.prompts import Refusal
from delve.table.screen import screen
from tests.table.visits import PLAYERS, Club

SETUPS = [
    ("multiverse", {"hero": "odrun", "companions": 3, "encounter": "goblin_cave"}),
    ("multiverse", {"hero": "ilsabet", "companions": 2, "encounter": "ferry"}),
    ("multiverse", {"hero": "craw", "companions": 2, "adventure": "shimmer"}),
    ("adventurers", {"profile": "bard", "companions": 3}),
    ("adventurers", {"profile": "wizard", "companions": 2, "foe": "pale_abbot"}),
]
ORDERS = ("standing_orders", "next_turn", "failed_orders", "change_plan", "ready", "assist_now")
SEEDS = int(os.environ.get("RANDOM_PLAY_SEEDS", "1"))


def give_any_order(club, person, rng):
    questions = [question for question in screen(club.table, person, club.present).questions if question.kind in ORDERS]
    if club.table.game.id == "multiverse" and person != "referee":
        unseen = (
            actor for actor in club.world.present if actor.role == "creatures" and actor.id not in club.world.seen
        )
        assert not any(f'"{actor.id}"'.encode() in msgspec.json.encode(questions) for actor in unseen)
    for question in questions:
        answers = [msgspec.to_builtins(button.answer) for button in question.buttons if not button.barred]
        for form in question.forms:
            answers.append(
                {"type": form.type, **{field.name: rng.choice(field.choices).value for field in form.fields}}
            )
        if rng.random() < (0.9 if question.kind == "next_turn" else 0.3):
            with suppress(Refusal):  # An earlier answer may have moved the game on.
                club.reply(person, question.id, rng.choice(answers))


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize(("game", "setup"), SETUPS)
def test_play_by_post_goes_on_whatever_is_ordered(game, setup, seed, caplog):
    rng = Random(seed)
    seats = PLAYERS | ({"referee": "referee"} if seed % 3 == 2 else {})
    club, people = Club(game, setup, seed=seed, seats=seats), list(seats.values())
    for _ in range(120):
        if club.table.game.outcome(club.table.state):
            break
        if rng.random() < 0.1:
            club.change(lambda draft: setattr(draft.record, "tempo", rng.choice(["live", "post", "post", "post"])))
        person = rng.choice(people)
        club.come(person)
        for _ in range(rng.randrange(4)):
            club.play(person)
        give_any_order(club, person, rng)
        assert any(map(club.table.seating.holds_up_play, club.table.prompts))
    assert club.rounds
    assert not caplog.records
