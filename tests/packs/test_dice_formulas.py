"""A pack's dice are a plain sum. Whatever else is typed there is refused, and no part of it is passed over."""

import pytest

from tests.packs.kit import copied, said


def faults(dice):
    talent = copied("multiverse", "talents", "strike", id="zap", name="Zap")
    talent["effect"] = {"success": [{"do": "damage", "dice": dice, "type": "fire"}]}
    return said("multiverse", talents=[talent])


def test_a_plain_sum_is_taken():
    assert faults("D8+2 d 6 + 1 + Might") == []


@pytest.mark.parametrize(
    ("dice", "advice"),
    [
        *((dice, "only added up") for dice in ("8d6 half", "8d6/2", "4d6d1", "2d6ro1", "2#d6", "d20 adv", "d6-1")),
        ("1d8 [slash] + 2d6 [fire]", "Leave out the labels: '1d8 + 2d6'"),
        ("1d6 + might + charm", "one attribute at most, not might and charm"),
        ("2d6 3", "Add up dice and numbers"),
    ],
)
def test_anything_more_is_refused_with_its_cause(dice, advice):
    [fault] = faults(dice)
    assert advice in fault
