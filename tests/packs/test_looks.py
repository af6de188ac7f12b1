"""A pack's looks, and the settings of places that have none."""

import re
import tomllib
from pathlib import Path
from typing import get_args

import msgspec
import pytest

from delve.kernel.looks import LookLight, LookSetting, Weather
from delve.packs.looks import SETTLED, Look, fitted, over, shown
from tests.packs.kit import copied, said

PAGE = (Path(__file__).parents[2] / "docs/looks.md").read_text("utf-8")


def mistakes_in(look):
    return said("multiverse", encounters=[copied("multiverse", "encounters", "skirmish", id="mine", look=look)])


@pytest.mark.parametrize(
    ("name", "icon", "setting"),
    [
        ("The Drowned Abbey", "church", "flooded"),
        ("The Ice Caves", "", "ice"),
        ("The Stargazer's Spire", "", "observatory"),
        ("Grimble's Folly", "tombstone", "crypt"),
        ("A Nice Denial", "", "ruin"),
        ("", "", "ruin"),
    ],
)
def test_a_place_with_no_look_gets_a_setting_from_whole_words_of_its_name_and_then_its_icon(name, icon, setting):
    assert fitted(None, name, icon, "ruin") == Look(setting=setting)


def test_a_look_keeps_what_it_says_and_is_given_only_a_setting():
    assert fitted(Look(setting="ship"), "The Crypt", "", "ruin") == Look(setting="ship")
    assert fitted(Look(weather="rain"), "The Crypt", "", "ruin") == Look(setting="crypt", weather="rain")


def test_a_settlement_is_not_taken_for_what_it_is_named_after():
    assert fitted(None, "Temple Barrow", "", "village", SETTLED).setting == "village"


def test_a_look_borrows_from_another_only_if_it_has_no_setting():
    base = Look(setting="cave", weather="embers")
    assert over(None, base) == base
    assert over(Look(light="night"), base) == Look(setting="cave", weather="embers", light="night")
    assert over(Look(setting="ice"), base) == Look(setting="ice")


def test_a_place_is_varied_by_its_name():
    first, again, other = (shown(Look(setting="cave"), name).seed for name in ("Upper", "Upper", "Lower"))
    assert first == again != other


@pytest.mark.parametrize(
    ("look", "told"),
    [
        ({"setting": "cript"}, "look.setting: 'cript' is not one of the choices. Did you mean 'crypt'?"),
        ({"wether": "rain"}, "look.wether: There is no such field. Did you mean 'weather'?"),
        ({"floor": "red"}, "look.floor: 'red' cannot be used here. Write a color as # and six digits"),
        ({"glow": "url(#x)"}, "look.glow: 'url(#x)' cannot be used here."),
        ("crypt", "look: This must be a table, not 'crypt'."),
    ],
)
def test_a_mistake_in_a_look_is_named(look, told):
    (mistake,) = mistakes_in(look)
    assert told in mistake


def test_the_manual_lists_every_choice_and_its_example_loads():
    choices = {*get_args(LookSetting), *get_args(LookLight), *get_args(Weather)}
    assert choices <= set(re.findall(r"`(\w+)`", PAGE))
    example = tomllib.loads(re.search(r"```toml\n(.*?)```", PAGE, re.DOTALL)[1])["look"]
    assert mistakes_in(example) == []
    assert msgspec.convert(example, Look).setting == "crypt"
