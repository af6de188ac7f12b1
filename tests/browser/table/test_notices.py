"""Setting notices up, the Nudge button, and what counts as looking at the table."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from delve.store import keys
from tests.browser.chromium import PHONE, configure, press
from tests.notices.service import DISCORD, Service
from tests.post.kit import GAMES, Club
from tests.server.kit import InThread, until

HIDE = """Object.defineProperty(document, "visibilityState", { value: "%s", configurable: true });
document.dispatchEvent(new Event("visibilitychange"))"""


@pytest.fixture
def fight(tmp_path, visitor):
    """Opens a fight by post on the phones of Ann, who is the host, and of anybody else."""
    with Service() as service, ExitStack() as held:

        def start(game):
            def arrange():
                club = Club(tmp_path, game, hours=24).reach_the_fight()
                club.close()
                return club.id

            # Playwright's event loop has this thread.
            with ThreadPoolExecutor(1) as pool:
                table_id = pool.submit(arrange).result()
            server = held.enter_context(InThread(tmp_path))

            def visit(person, device=PHONE):
                key = keys.issue(server.app_state.store, keys.Holder(table_id, person))
                return visitor(f"{server.url}/t/{table_id}#seat={key}", device)

            return service, visit, lambda: server.app_state.looking_at(table_id)

        yield start


def test_the_host_pastes_a_webhook_tests_it_and_nudges(fight):
    service, visit, _ = fight("adventurers")
    ann = visit("host")
    expect(ann.get_by_text("Your turn until")).to_be_visible()
    expect(ann.get_by_role("button", name="Nudge")).to_have_count(0)
    press(ann, "Table", exact=True)
    channel = ann.get_by_role("group", name="Your group's channel")
    channel.get_by_role("textbox").fill("general")
    press(channel, "Save")
    expect(channel).to_contain_text("That is not an address")
    channel.get_by_role("textbox").fill(DISCORD)
    press(channel, "Save")
    press(channel, "Send a test")
    expect(channel).to_contain_text("The test was sent.")
    assert any("This is a test" in sent.text for sent in service.received) and "sEcReT" not in ann.content()
    press(ann, "Close", exact=True)
    press(ann, "Nudge")
    expect(ann.get_by_text("A nudge is on its way to Bob and Cy.")).to_be_attached()
    press(ann, "Nudged")
    expect(ann.get_by_text("Bob and Cy had a nudge lately.").first).to_be_visible()


@pytest.mark.parametrize("game", GAMES)
def test_a_phone_shows_its_deadline_and_is_away_while_hidden(fight, game):
    _, visit, looking = fight(game)
    bob = visit("Bob")
    expect(bob.get_by_text("Your turn until")).to_be_in_viewport(ratio=1)
    assert looking() == {"Bob"}
    for state, people in (("hidden", set()), ("visible", {"Bob"})):
        with bob.expect_websocket() as opened:
            bob.evaluate(HIDE % state)
        assert opened.value.url.endswith("&away") == (state == "hidden")
        until(lambda people=people: looking() == people)
    expect(bob.get_by_text("Your turn until")).to_be_visible()


def test_a_turn_cannot_be_ended_while_the_plot_is_locked(fight):
    _, visit, _ = fight("multiverse")
    ann = visit("host")
    end_turn = ann.get_by_role("button", name="End turn")
    expect(end_turn).to_be_enabled()
    configure(ann, "Lock the plot")
    expect(end_turn).to_be_disabled()
