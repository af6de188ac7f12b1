"""`delve autoplay --campaign` plays one party's whole arc."""

import re

import pytest

GAMES = pytest.mark.parametrize("game", ["adventurers", "multiverse"])


@GAMES
def test_a_campaign_is_told_with_a_heading_for_each_adventure_that_its_json_lists(delve, game):
    arguments = "autoplay", game, "--campaign", "--seed", 1
    story, adventures = delve(*arguments).out, delve.json(*arguments)["adventures"]
    assert re.findall("^# (.*)", story, re.MULTILINE) == [adventure["title"] for adventure in adventures]
    assert 6 <= len(adventures) <= 8
    assert len({adventure["structure"] for adventure in adventures}) >= 4
    assert {adventure["outcome"] for adventure in adventures} <= {"victory", "defeat", "retreat"}
    opening, *told = re.split("^# .*", story, flags=re.MULTILINE)
    assert opening.startswith("## ") and "\n## Afterward\n" in told[-1]
    assert not adventures[0]["returning"] and any(adventure["returning"] for adventure in adventures)
    for number, adventure in enumerate(adventures):
        for name in adventure["returning"]:
            assert name.lower() in "".join((opening, *told[:number])).lower()
            assert name.lower() in told[number].lower()


@GAMES
def test_a_campaign_refuses_an_unknown_arc_and_the_options_of_single_adventures(delve, game):
    assert "campaign" in delve.refusal("autoplay", game, "--campaign", "--arc", "nowhere")
    assert "--runs" in delve.refusal("autoplay", game, "--campaign", "--runs", 2)
