"""A burst or a line aimed at a square."""

import pytest

from delve.games.multiverse.combat import targeting
from delve.games.multiverse.combat.talents import Aim, Use
from delve.games.multiverse.map import grid
from delve.kernel.seats import Seat
from tests.multiverse.kit import CONTENT, PLAYER, Placed, adding, creature, hero, scene, talent


def _area(name, shape, size, **fields):
    effect = {"success": [{"do": "damage", "dice": "5"}]}
    return talent(name, target="foe", range=4, area={"shape": shape, "size": size}, effect=effect, **fields)


AREAS = adding(
    _area("blast", "burst", 1),
    _area("ray", "line", 6),
    _area("rite", "burst", 1, casting=["Words of Power", "Gestures"]),
    to=CONTENT,
)
mage = hero("mage", talents=["blast", "ray", "rite", "zap"])
lurker = Placed(creature("lurker"), hidden=True)


def turn(drawing, **cast):
    fight = scene(drawing, AREAS, A=mage, **cast)
    fight.turn("A")
    return fight


def previews(fight, x, y, seat=PLAYER):
    return fight.game.previews(fight.state, seat, f"square-{grid.at(x, y)}")


def test_a_burst_between_two_foes_catches_both_and_nobody_further_off():
    fight = turn("A . g . h i")
    fight.say(Aim("blast", 3))
    assert [fight[letter].hits for letter in "Aghi"] == [20, 15, 15, 20]


def test_a_line_runs_on_through_the_square():
    fight = turn("A . g . . h . i")
    fight.say(Aim("ray", 1))
    assert [fight[letter].hits for letter in "ghi"] == [15, 15, 20]


@pytest.mark.parametrize(
    ("aim", "why"),
    [
        (Aim("blast", 5), "Out of range: 5 squares"),
        (Aim("blast", 0), "standing there"),
        (Aim("blast", -1), "no line of sight"),
        (Aim("blast", 10**15), "no line of sight"),
        (Aim("blast", 6), "no line of sight"),
        (Aim("blast", 7), "no line of sight"),
        (Aim("zap", 2), "no such talent"),
        (Aim("fireball", 2), "no such talent"),
        (Aim("blast", 2, sacrifice=True), "no such talent"),
        (Aim("blast", 2, item="sword"), "no such talent"),
    ],
)
def test_a_bad_aim_is_refused(aim, why):
    turn("A . g . . . # .").refuses(aim, why)


def test_a_casting_that_spans_two_rounds_keeps_its_square():
    fight = turn("A . . . g")
    fight.say(Aim("blast", 1))
    fight.say(Aim("blast", 1))
    fight.say(Aim("rite", 3))
    assert fight["g"].hits == 20
    fight.do("A", Use(Aim("rite", 3).deed))
    assert fight["g"].hits == 15


def test_the_preview_shows_the_area_and_whom_it_catches_to_the_one_whose_turn_it_is():
    fight = turn("A . g . h i")
    blast = previews(fight, 3, 0)[0]
    assert (blast.answer, blast.area, blast.note) == (Aim("blast", 3), (2, 3), "Catches Foe G, Foe H.")
    assert previews(fight, 3, 0, Seat(frozenset({"p2"}))) == []


@pytest.mark.rule("M41")
def test_previews_are_the_same_whether_or_not_somebody_is_hidden_there():
    haunted, empty = turn("A . . l . g", l=lurker), turn("A . . . . g")
    for x in range(7):
        assert previews(haunted, x, 0) == previews(empty, x, 0)


@pytest.mark.rule("M41")
def test_an_area_hurts_the_hidden_and_the_players_are_not_told():
    fight = turn("A . . l . . g", l=lurker)
    before = len(fight.log)
    fight.say(Aim("blast", 3))
    assert fight["l"].hits == 15
    told = [notice.event for notice in fight.log[before:] if PLAYER.hears(notice.audience)]
    assert [type(event).__name__ for event in told] == ["Used"]


def test_a_bot_aims_between_two_foes_and_the_suggestion_has_a_button():
    wide = scene(". . . g\nA . . .\n. . . h", AREAS, A=hero("mage", talents=["blast"]))
    wide.turn("A")
    aim = wide.game.bot(wide.state, wide.prompt, frozenset())
    assert aim == Aim("blast", grid.at(2, 1))
    assert aim in [button.answer for button in wide.game.describe_prompt(wide.state, wide.view(), wide.prompt).buttons]


@pytest.mark.parametrize(("hits", "blasts"), [(20, True), (5, False), (0, False)])
def test_a_bot_never_catches_a_friend_whom_the_spell_could_drop(hits, blasts):
    fight = scene("# # # g h\nA . . B i\n# # # j k", AREAS, A=hero("mage", talents=["blast"]))
    fight.set("B", hits=hits)
    fight.turn("A")
    answer = fight.game.bot(fight.state, fight.prompt, frozenset())
    deed = getattr(answer, "deed", None)
    caught = targeting.targets_in_area(fight.play, fight["A"], deed, fight.world.present) if deed else []
    assert (fight["B"] in caught) == blasts
