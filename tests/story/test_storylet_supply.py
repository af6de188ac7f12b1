"""There are enough built-in storylets for every call and arc, and none hides another."""

import tomllib
from collections import Counter

import pytest

from delve.games.adventurers.vocabulary import VOCABULARY as ADVENTURERS
from delve.games.multiverse.validation.vocabulary import VOCABULARY as MULTIVERSE
from delve.packs.loading import built_in_files
from delve.story import selection

GAMES = pytest.mark.parametrize("content", [ADVENTURERS.built_in(), MULTIVERSE.built_in()], ids=["guide", "multiverse"])
SLOTS = ("outset", "road", "threshold", "camp", "reversal", "dilemma", "entrance", "verdict")


def needs_no_history(storylet, villain_tags):
    def suits_villain(role):
        return not role.returning and villain_tags.issuperset(role.tags) and villain_tags.isdisjoint(role.without)

    return all(suits_villain(role) if name == "villain" else role.new for name, role in storylet.cast.items())


@GAMES
def test_every_call_has_four_storylets_for_each_slot_in_a_campaign_with_no_history(content):
    finales, short = {arc.finale for arc in content.arcs.values()}, []
    for call in (call for call in content.calls.values() if call.id not in finales):
        held = {"early", f"structure_{call.structure}", f"enemy_{call.enemy}"}
        fitting = Counter(
            storylet.slot
            for storylet in content.storylets.values()
            if selection.is_open(held, storylet) and needs_no_history(storylet, set(call.cast["villain"].tags))
        )
        short += [(call.id, slot, fitting[slot]) for slot in SLOTS if fitting[slot] < 4]
    assert short == []


@GAMES
def test_every_arc_has_its_own_storylets_and_a_faction(content):
    for arc in content.arcs.values():
        own = [storylet for storylet in content.storylets.values() if f"arc_{arc.id}" in storylet.needs]
        slots = {"town", "road", "reversal", "dilemma", "muster", "entrance", "verdict", "epilogue"}
        assert {storylet.slot for storylet in own} >= slots, arc.id
        assert any(role.kind == "faction" for storylet in own for role in storylet.cast.values()), arc.id


@pytest.mark.parametrize("game", ["adventurers", "multiverse"])
def test_no_two_storylets_have_one_id(game):
    files = built_in_files(f"delve.games.{game}", "delve.story")
    ids = Counter(row["id"] for _, text in files for row in tomllib.loads(text).get("storylets", ()))
    assert [id for id, times in ids.items() if times > 1] == []
