import pytest
from msgspec.structs import replace

from delve.games.adventurers.game import Adventurers
from delve.server.live import room


@pytest.fixture
def slow(table, monkeypatch):
    """A bot has rolled, and the pause for looking at its dice would never end."""
    monkeypatch.setattr(room, "BEAT_SECONDS", dict.fromkeys(room.BEAT_SECONDS, 10**6))
    table.rests = lambda: True
    table.call_test("p3")
    return table


def test_a_player_skips_the_pauses_until_a_person_is_asked(slow):
    slow.join("Cy")
    assert slow.screen("Ann").may_hurry and not slow.screen("Cy").may_hurry
    slow.refuses("Take a seat", slow.send, "Cy", "hurry")
    slow.send("Ann", "hurry")
    slow.wait_until(lambda: slow.asked("Ann", "explore"))
    assert not slow.table.record.hurrying and not slow.screen("Ann").may_hurry


def test_hurrying_leaves_a_present_player_time_to_step_in(table, request, monkeypatch):
    monkeypatch.setattr(room, "INTERRUPT_SECONDS", 10**6)
    prompts = Adventurers.prompts
    monkeypatch.setattr(
        Adventurers, "prompts", lambda *at: [replace(prompt, interrupters=("p1",)) for prompt in prompts(*at)]
    )
    slow = request.getfixturevalue("slow")
    slow.connect("Ann")
    slow.send("Bob", "hurry")
    slow.send("Bob", "say", text="Still waiting?")
    assert slow.table.record.hurrying and not slow.world.tests[-1].kept
    slow.disconnect("Ann")
    slow.wait_until(lambda: slow.world.tests[-1].kept)
