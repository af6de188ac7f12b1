"""The look of the place where the party is."""

from random import Random

import pytest
from msgspec.structs import replace

from delve.games.multiverse.adventure import meetings
from delve.games.multiverse.generator import adventures
from delve.games.multiverse.map import looks
from delve.games.multiverse.quick_start import DEFAULT_PARTY
from delve.games.multiverse.referee.staging import places
from delve.games.multiverse.validation.vocabulary import built_in
from delve.games.multiverse.view import look_view
from delve.packs.card_rules import Staged
from delve.packs.looks import Look
from tests.multiverse.campaign.kit import site, story, tale, town
from tests.multiverse.kit import scene
from tests.multiverse.story.kit import CALLS, Chapter

CONTENT = built_in()


def test_every_built_in_place_names_its_setting():
    scenes = [scene for adventure in CONTENT.adventures.values() for scene in adventure.scenes.values()]
    pieces = [piece for motif in CONTENT.motifs.values() for piece in (*motif.lairs, *motif.towns, *motif.roads)]
    every = [*CONTENT.encounters.values(), *scenes, *pieces]
    assert [place.name for place in every if not (place.look and place.look.setting)] == []


def test_a_scene_shows_its_look_with_all_that_the_pack_changed():
    look = tale(story(look={"setting": "ship", "weather": "rain", "light": "dusk", "wall": "#102030"})).view().look
    assert (look.setting, look.weather, look.light, look.wall, look.floor) == ("ship", "rain", "dusk", "#102030", None)


@pytest.mark.parametrize(
    ("place", "setting"),
    [(story(), "field"), (town(name="Ash"), "village"), (site("@.."), "ruin"), (site("@..", dark=True), "keep")],
)
def test_a_scene_with_no_look_gets_one_by_its_kind(place, setting):
    assert tale(place).view().look.setting == setting


@pytest.mark.parametrize(("hour", "light"), [(12, "day"), (2, "night")])
def test_the_view_tells_the_hour(hour, light):
    world = tale(story()).world
    world.minutes = 60 * (24 + hour)
    assert look_view.build(world).hour == light


@pytest.mark.parametrize(("style", "setting"), [("field", "forest"), ("cave", "cave"), ("ruin", "ruin")])
def test_a_fight_on_open_ground_looks_like_the_scene_around_it(style, setting):
    wood = story(look={"setting": "forest"}, arrive={"fight": "first"})
    told = tale(wood, bands={"first": {"name": "First", "style": style, "foes": [{"creature": "foe"}]}})
    assert told.view().map
    assert told.view().look.setting == setting


def test_unseen_ground_changes_neither_the_look_nor_the_fires_that_players_know():
    plain, strange = (scene(f"A . # {beyond} f", charted=False).view() for beyond in (". . .", "* ~ !"))
    assert plain.look == strange.look
    assert plain.map == strange.map
    assert "*" not in "".join(strange.map.terrain)


def test_a_map_from_before_there_were_looks_goes_by_its_title():
    world = scene("A . f").world
    world.look, world.title = None, "The Hungry Crypt"
    assert look_view.build(world).setting == "crypt"


def test_looks_draw_nothing_from_the_dice_that_make_an_adventure():
    def bare(pieces):
        return tuple(replace(piece, look=None) for piece in pieces)

    motifs = {
        id: replace(motif, lairs=bare(motif.lairs), towns=bare(motif.towns), roads=bare(motif.roads))
        for id, motif in CONTENT.motifs.items()
    }
    party, dice = [CONTENT.heroes[id] for id in DEFAULT_PARTY], [Random(3), Random(3)]
    adventures.adventure(CONTENT, dice[0], party, [])
    adventures.adventure(replace(CONTENT, motifs=motifs), dice[1], party, [])
    assert dice[0].getstate() == dice[1].getstate()


@pytest.mark.parametrize("seed", range(4))
def test_a_generated_lair_looks_as_its_motif_says_inside_and_out(seed):
    told = adventures.adventure(CONTENT, Random(seed), [CONTENT.heroes[id] for id in DEFAULT_PARTY], [])
    outside = told.scenes["outside"]
    lair = next(lair for motif in CONTENT.motifs.values() for lair in motif.lairs if lair.text == outside.text)
    assert {outside.look, *(scene.look for scene in told.scenes.values() if hasattr(scene, "key"))} == {lair.look}


@pytest.mark.parametrize("structure", CALLS)
def test_every_scene_of_a_story_has_a_look_and_they_are_not_all_one(structure):
    scenes = Chapter(structure).journey.adventure.scenes
    assert all(scene.look and scene.look.setting for id, scene in scenes.items() if id != "home")
    assert len({looks.of_place(scene) for scene in scenes.values()}) >= 3


def test_a_story_scene_borrows_the_look_of_its_place_and_changes_the_light():
    scenes = Chapter("siege").journey.adventure.scenes
    assert scenes["eve"].look == replace(scenes["works"].look, light="dusk")


def test_a_card_keeps_its_places_look_and_changes_it_on_the_map_at_once():
    told = tale(site("@..", look={"setting": "mine"}))
    rules = meetings.place_rules(told.journey.adventure, told.journey.scene)
    assert places.new_scene(CONTENT, "Elsewhere", "", rules).look == Look(setting="mine")
    places.dress(told.play, "start", Staged("card", "Site", "", replace(rules, look=Look(setting="ice"))))
    assert look_view.build(told.world).setting == "ice"
