"""The view works out whatever takes a rule, so that a client has only to draw it."""

import pytest

from tests.adventurers.kit import fight


@pytest.mark.rule("A15")
def test_the_view_names_the_distance_between_any_two_bands():
    shown = fight("knight | . | . | goblin").view().fight
    from_second = [shown.distances[index] for index in shown.bands_apart[1]]
    assert from_second == ["Close To", "Next To", "Close To", "Far From"]
    assert shown.distances[shown.bands_apart[0][3]] == "Distant From"


def test_nobody_is_standing_at_no_health():
    table = fight("knight viking | goblin")
    table["knight"].health = table["goblin"].health = 0
    view = table.view()
    assert [sheet.standing for sheet in view.party] == [False, True]
    assert [monster.standing for monster in view.scene.monsters] == [False]
