"""The examples in the manual are loaded as they stand, and played."""

import re
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import asdict, replace

from delve.games.adventurers import quick_start as expeditions
from delve.games.adventurers.game import Adventurers
from delve.games.multiverse import quick_start
from delve.games.multiverse.game import Multiverse
from delve.kernel.autoplay import new_state, play_out
from delve.table.registry import GAMES
from delve.workshop.homebrew import pack_files
from tests.multiverse.kit import scene

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/homebrew.md").read_text("utf-8")


def from_the_manual(game):
    section = MANUAL.split("\n## Examples for ")[1 + (game == "adventurers")]
    blocks = re.findall(r"```toml\n(.*?)```", section, re.DOTALL)
    return pack_files.content_with(game, [(f"example {number}", text) for number, text in enumerate(blocks)])


@pytest.fixture(scope="module")
def content():
    return from_the_manual("multiverse")


@pytest.fixture
def duel(content):
    return scene("T . t .", content, T=content.heroes["tarn"], t=content.creatures["mire_toad"])


def story(game, opening, seed):
    state = new_state(game, opening)
    lines = (
        game.describe_event(notice.event) for move in play_out(game, state, Random(seed)) for notice in move.notices
    )
    return "\n".join(line.text for line in lines if line), game.outcome(state)


@pytest.mark.parametrize("game", GAMES)
def test_a_new_pack_starts_with_the_manuals_examples(game):
    started = asdict(pack_files.content_with(game, pack_files.examples(game)))
    for kind, entries in asdict(from_the_manual(game)).items():
        assert entries.items() <= started[kind].items()


@pytest.mark.parametrize("game", GAMES)
def test_the_schemas_that_it_links_to_are_current(game):
    path = f"schemas/{game}.schema.json"
    assert f"(../{path})" in MANUAL
    current = (ROOT / path).read_text("utf-8") == pack_files.schema(game)
    assert current, f"Run: delve pack schema {game} > {path}"


def test_the_class_gives_its_hits_and_talents(content, duel):
    # 7 for the class, and 2 for each point of Endurance 3.
    assert duel["T"].hits == content.peoples["human"].hits + 7 + 6
    assert {"static_snap", "thunderhead"} <= set(duel["T"].kind.talents)


def test_the_monster_hits_and_the_reaction_answers(duel):
    full = duel["T"].hits
    duel.use("t", "strike", "T", [15], item="sticky_tongue")
    duel.react("static_snap", [3, 2])
    assert (duel["t"].hits, duel["T"].hits) == (18 - 3, full - 2 - 3)


@pytest.mark.parametrize(("sacrifice", "dice"), [(False, [1, 2]), (True, [1, 2, 3, 4])])
def test_the_spell_is_stronger_when_sacrificed_and_then_gone(duel, sacrifice, dice):
    duel.use("T", "thunderhead", "t", [14, *dice], sacrifice=sacrifice)
    assert duel["t"].hits == 18 - sum(dice) - 4
    assert ("prone" in duel.states("t"), "thunderhead" in duel["T"].sacrificed) == (sacrifice, sacrifice)


def test_bots_play_the_adventure_to_its_ending(content):
    told, outcome = story(Multiverse(content), quick_start.embarking(content, ["tarn", "brumtha"], "the_sour_well"), 1)
    assert outcome == "victory"
    assert all(words in told for words in ("You land", "The singing stops.", "Mire Toad", "The bucket comes up clear."))


def test_bots_play_a_tale_that_is_drawn_from_the_motif(content):
    motifs = {id: motif for id, motif in content.motifs.items() if id == "toad_cult" or not motif.leaders}
    content = replace(content, motifs=motifs)
    opening = quick_start.embarking(content, ["tarn", "brumtha", "odrun"], quick_start.GENERATED)
    told, outcome = story(Multiverse(content), opening, 1)
    assert outcome and "toad cult" in told and "Mother Spawn" in told and "{" not in told


def test_bots_delve_the_theme_and_meet_its_monster():
    content = from_the_manual("adventurers")
    opening = expeditions.opening(content, expeditions.DEFAULT_PARTY, quest="the_last_swarm")
    told = "".join(story(Adventurers(content), opening, seed)[0] for seed in range(3))
    assert all(words in told for words in ("Warm air breathes", "Honey runs", "leaves a gob of wax behind"))
