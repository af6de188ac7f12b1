"""The look of the dungeon where the party is."""

import pytest
from msgspec.structs import replace

from delve.games.adventurers.model.entries import built_in
from delve.packs.looks import Look
from tests.adventurers.expedition.test_keyed_dungeons import enter, keep
from tests.adventurers.kit import GAMEMASTER, Table, delve

SETTINGS = {
    "buried_garden": "garden",
    "cinder_works": "foundry",
    "drowned_abbey": "flooded",
    "stargazers_spire": "observatory",
}


@pytest.mark.parametrize("released", [False, True], ids=["today", "with no look"])
@pytest.mark.parametrize(("theme", "setting"), SETTINGS.items())
def test_each_dungeon_has_its_own_setting_even_at_a_table_whose_packs_have_no_looks(theme, setting, released):
    content = built_in()
    if released:
        content = replace(content, themes={id: replace(entry, look=None) for id, entry in content.themes.items()})
    table = delve("knight", content, next(quest.id for quest in content.quests.values() if quest.theme == theme))
    assert table.view().look.setting == setting
    assert table.view().look == table.view(GAMEMASTER).look


def test_a_keyed_dungeon_has_its_own_look_or_changes_its_themes():
    usual = enter(keep()).view().look
    assert enter(keep(look=Look(setting="ship"))).view().look == replace(usual, setting="ship")
    assert enter(keep(look=Look(weather="snow"))).view().look == replace(usual, weather="snow")


def test_a_party_that_has_not_set_out_is_in_a_village():
    assert Table().view().look.setting == "village"
