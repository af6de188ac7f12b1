"""A pack with mistakes in some entries is played without those entries, and without what needs them."""

import pytest

from delve.workshop.homebrew import drafts, pack_files
from tests.packs.kit import copied

CONTENT = pack_files.vocabulary("multiverse").built_in()
UNFINISHED = {"id": "taper", "name": "Taper"}
LINKBOY = {"id": "linkboy", "name": "Linkboy", "icon": "lantern", "text": "", "hits": 6, "hits_a_level": 4}


def playable(game="multiverse", **entries):
    found = pack_files.playable(game, [("mine", drafts.as_toml(entries))])
    assert pack_files.content_with(game, [("rest", drafts.rows_as_toml(found.rows))]) == found.content
    return found.content, {entry.id: entry.note for entry in found.held_back}


def test_an_unfinished_item_leaves_a_new_class_and_a_replaced_one_in_play():
    content, notes = playable(classes=[LINKBOY, copied("multiverse", "classes", "wizard", hits=9)], items=[UNFINISHED])
    assert (content.classes["linkboy"].hits, content.classes["wizard"].hits) == (6, 9)
    assert "taper" not in content.items
    assert notes == {"taper": "Taper is out of play until its mistakes are mended."}


def test_what_needs_an_unfinished_entry_waits_for_it_however_long_the_chain():
    fleet = copied("multiverse", "talents", "fleet")
    talents = [fleet | {"id": f"step_{number}", "after": [f"step_{number - 1}"]} for number in range(1, 40)]
    content, notes = playable(talents=[{"id": "step_0", "name": "First Step"}, *talents], classes=[LINKBOY])
    assert (len(notes), content.talents, "linkboy" in content.classes) == (40, CONTENT.talents, True)
    assert notes["step_1"].endswith("because it needs First Step.")


@pytest.mark.parametrize("changes", [{"hits": -1}, {"kit": ["taper"]}, {"spells": [0] * 5}])
def test_a_replacement_that_is_held_back_says_that_the_original_stands_in(changes):
    sound = copied("multiverse", "items", "spear", name="Blade")
    classes = [copied("multiverse", "classes", "wizard", **changes), LINKBOY]
    content, notes = playable(items=[sound, UNFINISHED], classes=classes)
    assert (content.classes["wizard"], content.items["spear"].name) == (CONTENT.classes["wizard"], "Blade")
    assert set(notes) == {"wizard", "taper"}
    assert notes["wizard"].endswith("The original Wizard stands in for it.")


def test_what_names_an_unfinished_replacement_uses_the_original():
    content, notes = playable(items=[{"id": "spear", "name": "Blade"}], classes=[LINKBOY | {"kit": ["spear"]}])
    assert (list(notes), content.classes["linkboy"].kit) == (["spear"], ("spear",))


def test_more_mistakes_than_are_listed_still_leave_the_sound_entries():
    content, notes = playable(items=[{"id": f"draft_{number}"} for number in range(600)], classes=[LINKBOY])
    assert (len(notes), "linkboy" in content.classes) == (600, True)


def test_a_quest_waits_for_its_theme_and_the_monsters_are_played():
    entries = drafts.entries_in("adventurers", pack_files.examples("adventurers"))
    entries["themes"][0]["doors"] = []
    content, notes = playable("adventurers", **entries)
    assert (set(notes), "drone_bee" in content.monsters) == ({"iron_hive", "the_last_swarm"}, True)
