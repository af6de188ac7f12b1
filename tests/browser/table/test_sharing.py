"""Opening the table to a network takes the host's own choice, and a restart says what became of it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, press
from tests.server.kit import InThread, open_table
from tests.server.mock_networks import CAFE, HOME, HOME_NEXT_DAY, be_on


def lobby_link(server, **how):
    return f"{server.url}/t/{open_table(server.web, quick=None, **how).split('/')[-1]}#host={server.key}"


@pytest.mark.parametrize("how", [{"game": "adventurers"}, {"game": "multiverse", "referee": True}])
def test_the_likely_step_in_a_lobby_is_never_in_the_invitation(visitor, tmp_path, monkeypatch, how):
    be_on(monkeypatch, HOME)
    with InThread(tmp_path) as server:
        host = visitor(lobby_link(server, **how))
        invite = host.locator("section", has=host.get_by_role("heading", name="Invite friends"))
        expect(invite.get_by_role("button", name="Share on my network")).to_be_visible()
        expect(invite.locator(".primary, .suggested")).to_have_count(0)


def test_the_host_picks_an_address_is_told_of_a_new_one_and_is_asked_elsewhere(visitor, tmp_path, monkeypatch):
    be_on(monkeypatch, HOME)
    with InThread(tmp_path) as server:
        host = visitor(lobby_link(server), PHONE)
        link, notice = host.get_by_label("Invitation link", exact=True), host.get_by_role("region", name="Sharing")
        press(host, "Share on my network")
        expect(link).to_have_value(re.compile("//192.168.1.20:"))
        for address in ("172.17.0.1", "192.168.1.20"):
            host.get_by_label("try another address").select_option(address)
            expect(link).to_have_value(re.compile(f"//{address}:"))
        expect(notice).to_be_hidden()
    be_on(monkeypatch, HOME_NEXT_DAY)
    with InThread(tmp_path, server.port):
        expect(link).to_have_value(re.compile("//192.168.1.37:"))
        expect(notice).to_contain_text("address has changed")
        press(notice, "Got it")
        expect(notice).to_be_hidden()
    be_on(monkeypatch, CAFE)
    with InThread(tmp_path, server.port):
        expect(notice).to_contain_text("Sharing is paused")
        expect(link).to_have_value(re.compile("//127.0.0.1:"))
        expect(notice.locator(".primary, .suggested")).to_have_count(0)
        press(notice, "Share here")
        expect(link).to_have_value(re.compile("//192.168.1.20:"))
        expect(notice).to_be_hidden()
