"""Cards are staged and edited at random moments of a game that bots play."""

from itertools import islice
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from delve.kernel.autoplay import play_out
from delve.kernel.cards import Card, CardFiled
from delve.kernel.prompts import Prompt, Refusal
from delve.kernel.seats import REFEREE, Seat
from delve.table.registry import new_game

SECRET = "zzsecretzz"
TALK = {"talk": [{"question": "Why?", "answer": "Because."}]}
MARTA = Card("marta", "person", "Marta", "An innkeeper.", SECRET, rules=TALK)
TAM = Card("tam", "person", "Tam")
CARDS = [
    MARTA,
    Card("town", "place", "Millbrook", "A town.", SECRET, rules={"rumors": ["It sinks."]}),
    Card("vexa", "creature", "Vexa", "", SECRET),
    Card("key", "thing", "Key", "", SECRET),
    Card("debt", "thread", "The debt", "It is due.", SECRET),
]
STARTS = [
    ("multiverse", {"hero": "brumtha", "adventure": "generated"}),
    ("multiverse", {"hero": "brumtha", "adventure": "shimmer"}),
    ("multiverse", {"hero": "brumtha"}),
    ("adventurers", {"profile": "viking"}),
]


def play_with_cards(game_id, quick, seed, rounds):
    game, rng = new_game(game_id), Random(seed)
    state = game.start()
    for role, answer in game.opening(msgspec.convert(quick, game.setup_type)):
        game.apply(state, Prompt(role, "", forms=(type(answer),)), answer)
    cards, staged = {card.id: card for card in CARDS}, set()
    for number in range(rounds):
        for move in islice(play_out(game, state, rng), rng.choice((1, 3, 40))):
            filed = (notice.event.card for notice in move.notices if isinstance(notice.event, CardFiled))
            cards |= {card.id: card for card in filed if card.rules}
        card = rng.choice(list(cards.values()))
        if rng.random() < 0.3:
            cards[card.id] = replace(card, name=f"{card.name[:20]} {number}", text="Changed.")
            answer = game.revise_card(state, card, cards[card.id])
        else:
            answer = None if game.why_not_stage(state, card) else game.stage_card(state, card, (MARTA, TAM), None)
        trial = msgspec.json.decode(msgspec.json.encode(state), type=game.state_type)
        if answer is None:
            continue
        assert msgspec.json.decode(msgspec.json.encode(answer), type=game.answer_type) == answer
        try:
            game.apply(trial, Prompt(REFEREE, "book", forms=(type(answer),)), answer)
        except Refusal as refusal:
            assert "room" in str(refusal) or "at most" in str(refusal) or "carry" in str(refusal)
            continue
        saved = msgspec.json.encode(trial)
        assert SECRET.encode() not in saved
        state = msgspec.json.decode(saved, type=game.state_type)
        view, prompts = game.view(state, Seat(frozenset({REFEREE}))), game.prompts(state)
        assert any(prompt.blocking for prompt in prompts)
        for prompt in prompts:
            game.describe_prompt(state, view, prompt)
        staged.add(card.kind)
    return staged


@pytest.mark.parametrize(("game", "quick"), STARTS)
def test_play_goes_on_whatever_is_staged(game, quick):
    assert play_with_cards(game, quick, seed=1, rounds=60)
