"""An arc, its calls and its storylets are homebrew like the rest."""

import json

import pytest

from delve.story import selection
from tests.cli.test_pack import pack
from tests.server.kit import bearer, command, screen
from tests.workshop.homebrew.test_secrets import answer, exported, gathered, question, seat, web

__all__ = ["web"]
SHAPES = {"multiverse": ("raid", "goblins", "outlaws"), "adventurers": ("recovery", "drowned_abbey", "cinder_works")}
PACK = """
[[arcs]]
id = "long_winter"
name = "The Long Winter"
icon = "crown"
pitch = "It gets cold."
text = "{nemesis} has come to {home}."
plan = ["{nemesis} takes the pass.", "{nemesis} takes the river."]
finale = "thaw"
won = "Spring comes."
costly = "Spring comes late."
lost = "It snows for good."
cast.home = { kind = "place", tags = ["home"], name = "Hearth", new = "A village." }
cast.nemesis = { tags = ["nemesis", "frost"], name = "The Frost Queen", pronoun = "she", new = "Cold." }

[[calls]]
id = "thaw"
name = "The Thaw"
icon = "crown"
text = "End it."
structure = "STRUCTURE"
enemy = "LAST_ENEMY"
prize = "the sun"
won = {}
failed = {}
cast.patron = { tags = ["reeve"], new = "A reeve." }

[[calls]]
id = "firewood"
name = "The Stolen Firewood"
icon = "crown"
needs = ["arc_long_winter", "early"]
text = "{patron} is cold."
structure = "STRUCTURE"
enemy = "ENEMY"
prize = "the logs"
won = {}
failed = {}
cast.patron = { tags = ["woodcutter"], new = "A woodcutter." }
cast.villain = { tags = ["log_thief"], new = "A thief." }
cast.place = { kind = "place", tags = ["woodyard"], new = "A yard." }

[[storylets]]
id = "mittens"
name = "Mittens"
slot = "outset"
needs = ["arc_long_winter", "call_firewood", "early"]
unless = ["sneezed"]
text = "{patron} has knitted something."
says.patron = "For Your Paws."
choices = [
  { label = "Wear the mittens", result = { text = "They itch.", changes.patron = { standing = 1 } } },
  { label = "Go without", result = { text = "It is cold." } },
]

[[storylets]]
id = "sneeze"
name = "A sneeze"
slot = "homecoming"
text = "Somebody has a streaming nose."
result.flags = ["sneezed"]

[[storylets]]
id = "yeti"
name = "Tracks"
slot = "epilogue"
text = "{hero} marries a yeti."
"""
EVERY_GAME = pytest.mark.parametrize("game", SHAPES)


def written(game):
    structure, enemy, last_enemy = SHAPES[game]
    return PACK.replace("STRUCTURE", structure).replace("LAST_ENEMY", last_enemy).replace("ENEMY", enemy)


def labels(web, table, key, kind):
    return [button["label"] for button in question(web, table, key, kind)["buttons"]]


@EVERY_GAME
@pytest.mark.parametrize(
    ("right", "wrong", "named"),
    [
        ("", "", ""),
        ("{patron} has knitted", "{patorn} has knitted", "patorn"),
        ("says.patron", "says.stranger", "stranger"),
        ('unless = ["sneezed"]', 'unless = ["snezed"]', "snezed"),
        ('finale = "thaw"', 'finale = "thwa"', "thwa"),
        ('slot = "outset"', 'slot = "outsett"', "outsett"),
    ],
)
def test_the_check_passes_a_campaign_and_names_each_slip_in_one(game, right, wrong, named, tmp_path):
    (tmp_path / "winter.toml").write_text(written(game).replace(right, wrong))
    result = pack("check", tmp_path, "--json")
    assert (result.exit_code != 0) == bool(named), result.output
    assert named in result.output


@EVERY_GAME
def test_a_guest_sees_and_plays_a_homebrew_call_and_the_export_carries_the_campaign(web, game, monkeypatch):
    monkeypatch.setattr(selection, "CHANCE", 0)
    web.post("/api/packs/import?name=Winter", content=written(game)).raise_for_status()
    table = gathered(web, game)
    guest = seat(web, table, "Pat", "p1")
    assert "Long Winter" not in json.dumps(screen(web, table, guest))
    command(web, table, web.host, "assign", role="p1", person="host").raise_for_status()
    answer(web, table, web.host, "campaign", type="story_begin", arc="long_winter").raise_for_status()
    command(web, table, web.host, "assign", role="p1", person=screen(web, table, guest)["me"]).raise_for_status()
    assert "The Stolen Firewood" in labels(web, table, guest, "campaign")
    answer(web, table, guest, "campaign", type="story_answer_call", call="firewood").raise_for_status()
    assert "is cold" in web.get(f"{table}/chronicle", headers=bearer(guest)).text
    readable = json.dumps(screen(web, table, guest)) + web.get(f"{table}/catalog", headers=bearer(guest)).text
    assert not [secret for secret in ("takes the river", "snows for good", "End it", "yeti") if secret in readable]

    carried = exported(web, table)
    assert all(words in carried for words in ("takes the river", "End it", "For Your Paws.", "streaming nose"))
    assert "yeti" not in carried
    copy = web.post("/api/imports", content=web.get(f"{table}/export").content).raise_for_status().json()["table"]
    assert "The Stolen Firewood" in web.get(f"/api/tables/{copy}/chronicle").text
