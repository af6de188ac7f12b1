"""Each structure has its own decisions and its own way to win."""

import re
from itertools import pairwise
from pathlib import Path

import msgspec
import pytest

from delve.games.multiverse.adventure import story_moments
from delve.games.multiverse.campaign import resting
from delve.games.multiverse.combat import health
from delve.games.multiverse.encounter.lifecycle import Begin
from delve.games.multiverse.entries.adventures import Site
from delve.games.multiverse.generator import commission
from delve.games.multiverse.model.events import Opened
from delve.games.multiverse.validation.vocabulary import built_in
from delve.packs.loading import parts
from delve.story.events import StoryTold
from delve.workshop.homebrew import pack_files
from tests.multiverse.story.kit import CALLS, Chapter, storylet
from tests.packs.kit import copied, said

DOCS = Path(__file__).parents[3] / "docs" / "multiverse" / "structures.md"
SLOTS = ("outset", "road", "companion", "reversal", "dilemma", "threshold")
TWO_WAYS = [{"label": "Left", "result": {}}, {"label": "Right", "result": {}}]
FREE_CALLS = [
    call.id
    for call in built_in().calls.values()
    if not (call.needs or call.unless) and len(call.cast) >= 3 and all(role.new for role in call.cast.values())
]


def steps(told):
    return story_moments.last_fight_steps(told.game.play(told.state))


@pytest.mark.parametrize("structure", CALLS)
def test_bots_win_each_structure_past_a_reversal_and_a_dilemma_and_never_get_two_questions_running(structure):
    told, kinds = Chapter(structure, *(storylet(slot, choices=TWO_WAYS) for slot in SLOTS)), []

    def note_question():
        if told.prompt.role == "party" and (question := (told.prompt.kind, told.prompt.subject)) not in kinds[-1:]:
            kinds.append(question)

    assert told.play(note_question).outcome == "victory"
    assert {("storylet", "test_reversal"), ("storylet", "test_dilemma")} <= set(kinds)
    assert not any(first[0] == second[0] == "storylet" for first, second in pairwise(kinds))


@pytest.mark.parametrize("call", FREE_CALLS)
def test_a_call_becomes_an_adventure_with_every_name_filled_in(call):
    told = Chapter(None, call=call)
    adventure = told.journey.adventure
    assert [text for _, text in parts(adventure, str) if re.search(r"[{}]| \| ", text)] == []
    assert adventure.bands["villain"].leader == told.cast("villain").name
    assert adventure.scenes["home"].people[0].name == told.cast("patron").name


def test_a_raid_ends_in_a_lair_with_the_villain_and_the_prize_of_the_call():
    told = Chapter("raid").play()
    assert isinstance(told.journey.scene, Site)
    assert "the seed corn" in told.journey.ending.text and "villain" in told.journey.flags


def test_a_siege_leaves_time_for_three_of_five_preparations():
    told = Chapter("siege").reach("works")
    assert len({answer.obstacle for answer in told.tackles()}) == 5
    for job in ("ditch", "Drill", "back lane"):
        told.tackle(job)
    assert told.tackles() == [] and steps(told) == -2


def test_a_ditch_thins_the_first_attack_and_a_blocked_lane_stops_the_second():
    ready, idle = Chapter("siege").reach("works"), Chapter("siege").reach("works")
    ready.tackle("ditch")
    ready.tackle("back lane")
    for told in (ready, idle):
        told.take("Stand to")
        assert resting.Camp() not in [option.answer for option in told.prompt.open_options]
        told.take(told.ways[0].label)
    assert sum(foe.kind.points for foe in ready.foes) < sum(foe.kind.points for foe in idle.foes)
    assert [way.upshot.fight for way in ready.reach("midnight").ways] == [None]
    assert [way.label for way in idle.reach("midnight").ways] == ["Run to the back lane", "Keep your post"]


@pytest.mark.parametrize("seed", range(4))
def test_the_evidence_of_a_mystery_fits_one_suspect_and_each_clue_alone_fits_two(seed):
    told = Chapter("mystery", seed=seed).reach("meeting")
    marks = {row["found"]: row["has"] for row in built_in().structures["mystery"].tables["marks"]}
    shown = [marks[told.journey.adventure.clues[clue].text] for clue in told.journey.clues]
    assert [sum(mark in way.text for way in told.ways) for mark in shown] == [2, 2]
    assert not told.prompt.advised
    (culprit,) = (way for way in told.ways if all(mark in way.text for mark in shown))
    told.take(culprit.label)
    assert told.journey.at == "trap"


def test_the_culprit_is_not_always_in_the_same_place():
    meetings = (Chapter("mystery", seed=seed).journey.adventure.scenes["meeting"] for seed in range(8))
    assert len({[bool(way.upshot.go) for way in scene.ways].index(True) for scene in meetings}) > 1


def test_a_wrong_accusation_loses_the_mystery():
    told = Chapter("mystery").reach("meeting")
    told.take(next(way.label for way in told.ways if way.against))
    assert (told.outcome, told.journey.ending.name) == ("defeat", "The wrong name")
    assert "failed_the_warm_cellar" in told.world.saga.flags


def test_a_heist_with_no_slips_is_won_with_no_fight_and_leaves_the_villain_at_large():
    told = Chapter("heist").play()
    assert (told.outcome, told.told(Opened)) == ("victory", [])
    assert told.card("Captain Sunday").status == "fled"


def test_a_heist_that_raises_the_alarm_must_fight_or_drop_the_prize():
    told = Chapter("heist")
    told.lucky = False
    told.reach("out")
    assert [way.label for way in told.ways] == ["Fight your way out", "Drop the roof fund and run"]


def test_an_escort_is_lost_when_the_ward_is_worn_out():
    told = Chapter("escort").reach("fork")
    told.lucky = False
    told.take("over the tops")
    told.tackle()
    told.take("river")
    told.tackle("Scout")
    assert told.journey.ticks["ward"] == 3
    told.take(next(way.label for way in told.ways if not way.against))
    told.take("March through the night")
    assert (told.outcome, told.journey.ending.name) == ("defeat", "No farther")


def test_the_ward_is_on_the_map_and_is_the_worse_for_falling_there():
    told = Chapter("escort").reach("river")
    before, name = told.journey.ticks.get("ward", 0), told.cast("patron").name
    told.take(next(way.label for way in told.ways if way.against))
    told.say(Begin())
    (ward,) = (actor for actor in told.world.present if actor.name == name)
    assert ward.side == "heroes"
    health.harm(told.game.play(told.state), ward, 999)
    assert ward.fate == "surrendered"
    assert told.reach("barn").journey.ticks["ward"] == before + 2


def test_a_wrong_guess_in_a_hunt_lengthens_the_lead_and_the_quarry_moves():
    told = Chapter("hunt").reach("trail")
    told.take(next(way.label for way in told.ways if way.against))
    assert (told.journey.at, told.journey.ticks["lead"], steps(told), len(told.ways)) == ("trail", 1, 1, 2)
    first = told.reach("bed").journey.scene.name
    assert told.reach("bay").journey.scene.name != first
    assert told.journey.ticks["lead"] == 1


def test_a_campaign_sees_every_variant_before_it_sees_one_twice():
    told = Chapter("hunt")
    play = told.game.play(told.state)
    hunts = [told.journey.adventure, commission.adventure(play), commission.adventure(play)]
    assert len({hunt.scenes["bay"].text for hunt in hunts}) == len({hunt.scenes["road"].name for hunt in hunts}) == 3
    haunts = [way.label for hunt in hunts[:2] for id in ("trail", "chase") for way in hunt.scenes[id].ways]
    assert len(set(haunts)) == 12
    homes = [hunt.scenes["home"] for hunt in hunts]
    assert {(home.name, home.text, home.activities) for home in homes} == {
        ("Pell's Crossing", "A bridge with a town growing on it.", homes[0].activities)
    }


def test_the_structure_in_the_docs_is_sound_and_can_be_won():
    text = re.search(r"```toml\n(.*?)```", DOCS.read_text(), re.DOTALL)[1]
    content = pack_files.content_with("multiverse", [("mine.toml", text)])
    told = Chapter(None, storylet("reversal"), content=content, call="the_toll_of_the_ford").play()
    assert told.outcome == "victory"
    assert "Here is the reversal." in [event.text for event in told.told(StoryTold)]


def _changed(change):
    structure = msgspec.json.decode(msgspec.json.encode(copied("multiverse", "structures", "hunt", id="mine")))
    change(structure)
    return " ".join(said("multiverse", structures=[structure]))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda hunt: hunt["scenes"]["chase"].pop("arrive"), "could win without meeting a dilemma"),
        (lambda hunt: hunt["endings"].pop("beaten"), "no 'beaten' among the endings"),
        (lambda hunt: hunt["scenes"]["bay"].update(text="{frist.name}"), "{frist.name} stands for nothing"),
        (lambda hunt: hunt["scenes"]["bay"].update(ways=[]), "Nothing leads to a victory"),
        (lambda hunt: hunt["tables"].update(haunts=hunt["tables"]["haunts"][:2]), "2 rows, and 6 are dealt"),
        (lambda hunt: hunt["tables"]["haunts"][1].pop("sign"), "differ from the first row"),
        (lambda hunt: hunt["deals"].update(first="hants"), "'hants' is not among the tables"),
        (lambda hunt: hunt["scenes"]["trail"]["ways"][1].update(against=["hunch"]), "'hunch' is not among the clues"),
    ],
)
def test_a_mistake_in_a_structure_is_named(change, message):
    assert re.search(message, _changed(change))


def test_a_call_must_name_a_structure_that_exists():
    call = copied("multiverse", "calls", "the_kings_stew", id="mine", structure="riad")
    assert "Did you mean 'raid'?" in " ".join(said("multiverse", calls=[call]))


def test_a_mystery_waits_for_nightfall_and_then_for_dawn():
    told = Chapter("mystery")
    assert told.reach("night").world.minutes % (24 * 60) == 20 * 60
    assert told.reach("meeting").world.minutes % (24 * 60) == 6 * 60
