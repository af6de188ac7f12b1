"""Every arc, call and storylet that comes with a game can come up, and reads whole when it does."""

from copy import deepcopy
from functools import cache

import msgspec
import pytest
from msgspec.structs import replace

from delve.kernel import frames
from delve.kernel.game import prompt_for
from delve.story import results, selection, telling
from delve.story.entries import Call, Storylet
from delve.story.events import StoryTold
from delve.table.registry import new_game
from tests.story.histories import Histories

GAMES = pytest.mark.parametrize("game", ["adventurers", "multiverse"])
IMPOSSIBLE = {
    "a tag that nothing gives": {"cast": {"who": {"tags": ["unicorn"]}}},
    "tags that no one card gets": {"cast": {"who": {"tags": ["nemesis", "kind"]}}},
    "a flag that only it sets": {"needs": ["loop"], "result": {"flags": ["loop"]}},
    "a flag that is set too late": {"needs": ["victory"]},
    "two stages at once": {"needs": ["early", "late"]},
}


@cache
def histories(game):
    plain = {"name": "Never", "source": "house", "slot": "road", "text": "Never."}
    never = [
        msgspec.convert(plain | {"id": f"never_{at}"} | more, Storylet) for at, more in enumerate(IMPOSSIBLE.values())
    ]
    return Histories(new_game(game), never)


def copy_of(play, **entries):
    return frames.Play(deepcopy(play.world), [], replace(play.content, **entries))


def check_what_was_told(play, dead):
    told = [notice.event for notice in play.notices if isinstance(notice.event, StoryTold)]
    assert not [line for line in told if {"{", "}"} & set(line.text) or line.speaker in dead]
    return told


def the_dead(play):
    return {card.name for card in play.world.saga.cards.values() if card.status == "dead"}


@GAMES
def test_everything_can_be_reached_but_what_needs_an_impossible_history(game):
    found = histories(game)
    unreached = [entry.id for entry in found.entries if (type(entry), entry.id) not in found.reached]
    assert unreached == [f"never_{at}" for at in range(len(IMPOSSIBLE))]


@GAMES
def test_every_storylet_is_told_with_each_of_its_choices_and_both_ends_of_each_roll(game):
    found = histories(game)
    for (kind, id), history in found.reached.items():
        if kind is not Storylet:
            continue
        storylet = found.content.storylets[id]
        ways = [(choice, passes) for choice in storylet.choices for passes in (True, False)[: 1 + bool(choice.skill)]]
        for choice, passes in ways or [(None, True)]:
            play = copy_of(history, storylets={id: storylet})
            play.world.coin, play.world.will_pass, dead = 9, passes, the_dead(play)
            if choice:
                assert all(flag in found.flags or not flag.startswith(("won_", "lost_")) for flag in choice.needs), id
                play.world.saga.flags += choice.needs
            assert telling.tell(play, storylet.slot, history.hero), id
            if choice:
                answer = telling.Choose(play.top(telling.Choosing).choices.index(choice))
                play.answer(prompt_for(play.prompts(), "party", answer), answer)
            assert check_what_was_told(play, dead), id


@GAMES
def test_every_call_is_cast_and_tells_each_of_its_endings(game):
    found = histories(game)
    for (kind, id), history in found.reached.items():
        call = found.content.calls.get(id)
        for ending in (call.won, call.failed, call.lost) if kind is Call else ():
            play = copy_of(history)
            _, cast = selection.choose(play, "calls", [call], history.given, repeat=True)
            cast = history.given | cast
            for text in (call.name, call.text, call.prize, call.worse):
                results.narrate(play, cast, text)
            results.apply(play, ending, cast)
            assert check_what_was_told(play, the_dead(history)), id
