"""Homebrew can say a boss and an objective, and the check finds their mistakes."""

import pytest

from delve.games.multiverse.game import Multiverse
from delve.games.multiverse.quick_start import opening
from delve.kernel.prompts import Refusal
from delve.workshop.games.multiverse import simulator
from delve.workshop.simulator.scenario import Setup, Suggestion
from tests.packs.test_checks import faults
from tests.packs.test_manual import from_the_manual, story

RITE = {"kind": "rite", "name": "Stop the song", "at": "Q"}


@pytest.mark.parametrize(
    ("kind", "id", "changes", "words"),
    [
        ("bosses", "old_gulp", {"phases.0.percent": 90}, "The first phase begins with the fight"),
        ("bosses", "old_gulp", {"phases.1.percent": 100}, "Make it less than 100"),
        ("bosses", "old_gulp", {"phases.0.attack.shape": "ring"}, "This ring is too small"),
        ("bosses", "old_gulp", {"phases.1.attack.effects": [{"do": "defile"}]}, "only on a body"),
        ("bosses", "old_gulp", {"phases.1.summons.0.boss": "old_gulp"}, "cannot be summoned"),
        ("bosses", "old_gulp", {"phases.1.summons.0.creature": "mire_tode"}, "mire_toad"),
        ("encounters", "gulps_pond", {"key.G.boss": "old_gulpp"}, "Did you mean 'old_gulp'"),
        ("encounters", "gulps_pond", {"key.G.side": "others"}, "A boss is an adversary"),
        ("encounters", "gulps_pond", {"objective.at": "Q"}, "'Q' must be on the fight's map once"),
        ("encounters", "gulps_pond", {"objective.kind": "win"}, "objective.kind"),
        ("encounters", "gulps_pond", {"objective.creature": "barricade"}, "could never get clear"),
        ("encounters", "gulps_pond", {"objective.reinforcements": ["gobln"]}, "Did you mean 'goblin'"),
        ("adventures", "the_sour_well", {"bands.toads.objective": RITE}, "'Q' must be on the fight's map once"),
        ("motifs", "toad_cult", {"posts.0.objective": RITE}, "This fight has no drawn map"),
    ],
)
def test_a_mistake_is_named(kind, id, changes, words):
    assert words in "\n".join(faults("multiverse", kind, id, changes))


def test_an_enemy_can_have_bosses_in_place_of_names():
    assert faults("multiverse", "motifs", "toad_cult", {"villains": None, "bosses": ["old_gulp"]}) == []


def test_the_simulator_tries_a_boss_in_a_fight_that_has_it():
    content, usual = from_the_manual("multiverse"), Suggestion(setup=Setup("skirmish"), party=["brumtha"], level=None)
    fights = [simulator.suggest(content, usual, "bosses", id).setup.encounter for id in ("old_gulp", "mother_eel")]
    assert fights == ["gulps_pond", "low_tide/eels"]
    with pytest.raises(Refusal, match="Put it in an encounter"):
        simulator.suggest(content, usual, "bosses", "king_ladle")


def test_bots_play_the_manuals_boss_and_objective():
    content = from_the_manual("multiverse")
    told, outcome = story(Multiverse(content), opening(content, ["tarn", "brumtha"], "gulps_pond"), 1)
    assert outcome and all(words in told for words in ("Pull her out", "One eye opens", "Its throat swells."))
