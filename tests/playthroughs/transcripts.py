"""Writes seeded games out as text, so that any change of behavior shows as a diff.

A transcript has a line for each answer (`>`), a line for each event that followed it, and a line of digests (`=`) of
the saved state, the worded log, the open questions, and the referee's and the players' views. Bots' games pin the rules
and the bots. Random games also reach the referee's tools and the moves that no bot makes.
"""

from functools import partial
from hashlib import sha256
from itertools import islice
from pathlib import Path
from random import Random

import msgspec

from delve.kernel.autoplay import new_state, play_out
from tests.random_play.adapters import ADAPTERS
from tests.random_play.walk import walk

FOLDER = Path(__file__).parent / "kept"
RENEW = "python -m scripts.renew_playthroughs"
ADAPTER = {adapter.name: adapter for adapter in ADAPTERS}
DIGEST_EVERY = 5
"""Bots' games are long, and building every screen takes most of their time."""


def _json(value):
    return msgspec.json.encode(value, order="deterministic").decode()


def _digest(value):
    return sha256(_json(value).encode()).hexdigest()[:8]


def _digests(adapter, state, notices):
    game = adapter.game
    referee, players = (game.view(state, seat) for seat in adapter.seats(state))
    parts = {
        "state": state,
        "log": [game.describe_event(notice.event) for notice in notices],
        "questions": [game.describe_prompt(state, referee, prompt) for prompt in game.prompts(state)],
        "referee": referee,
        "players": players,
    }
    return "= " + " ".join(f"{name}:{_digest(part)}" for name, part in parts.items())


def _answer_lines(move):
    yield f"> {move.prompt.role} {move.prompt.kind} {_json(move.answer)}"
    for notice in move.notices:
        yield f"  {','.join(notice.audience)} {_json(notice.event)}"


def by_bots(name, setup, seed, answers):
    adapter = ADAPTER[name]
    game = adapter.game
    state = new_state(game, game.opening(msgspec.convert(setup, game.setup_type)))
    notices = []
    for count, move in enumerate(islice(play_out(game, state, Random(seed)), answers), start=1):
        yield from _answer_lines(move)
        notices += move.notices
        if count % DIGEST_EVERY == 0:
            yield _digests(adapter, state, notices)
            notices = []
    yield _digests(adapter, state, notices)


def at_random(name, seed):
    adapter = ADAPTER[name]
    for step in walk(adapter, seed):
        yield from _answer_lines(step)
        yield _digests(adapter, step.after, step.notices)


PLAYTHROUGHS = {
    "adventurers-bots": partial(by_bots, "adventurers", {"profile": "dwarf", "companions": 3}, 1, 900),
    "adventurers-random": partial(at_random, "adventurers", 0),
    "multiverse-skirmish-bots": partial(by_bots, "multiverse", {"hero": "brumtha"}, 1, 400),
    "multiverse-fights-random": partial(at_random, "multiverse", 0),
    "multiverse-adventure-bots": partial(by_bots, "multiverse", {"hero": "ez", "adventure": "generated"}, 1, 900),
    "multiverse-campaign-random": partial(at_random, "campaign", 0),
}
