"""Two server processes share one book through PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.store.kit import Client, until
from tests.store.test_postgres import cluster, serve, url

__all__ = ["cluster", "serve", "url"]
pytestmark = pytest.mark.postgres


def test_of_two_edits_at_once_one_stands_and_a_player_on_the_other_process_follows(serve):
    here = Client(serve("a"))
    there = Client(serve("b"), here.key)
    table = here("POST", "/tables", json={"game": "adventurers", "referee": True}).json()["id"]
    ann, cards = Client(there.served, here.invite(table, "Ann").key), f"/tables/{table}/cards"
    with ann.watching(table) as socket, ThreadPoolExecutor() as threads:
        before = until(socket, lambda _: True)["screen"]["book"]
        for version in range(4):

            def write(client, text, version=version):
                card = {"version": version, "kind": "person", "name": "Éowyn", "text": f"{text} {version}"}
                return client("PUT", f"{cards}/eowyn", json=card)

            replies = sorted(threads.map(write, (here, there), ("Here", "There")), key=lambda reply: reply.status_code)
            assert [reply.status_code for reply in replies] == [200, 409]
            assert "changed somewhere else" in replies[1].text
            assert there("GET", f"{cards}/eowyn").json()["source"] == replies[0].json()["source"]
        here("PUT", f"{cards}/rohan", json={"kind": "place", "name": "Rohan", "links": ["eowyn"]}).raise_for_status()
        here("PUT", f"{cards}/eowyn/shown", json={"to": ["*"]}).raise_for_status()
        until(socket, lambda update: update["screen"]["book"] != before)
    assert [card["name"] for card in ann("GET", cards, params={"q": "EOW"}).json()["cards"]] == ["Éowyn"]
    assert [card["name"] for card in there("GET", f"{cards}/eowyn").json()["linked"]] == ["Rohan"]
    copy = there("POST", "/imports", content=here("GET", f"/tables/{table}/export").content).json()["table"]
    assert here("GET", f"/tables/{copy}/cards").json()["total"] == 2
    here("DELETE", f"/tables/{copy}").raise_for_status()
    here("DELETE", f"/deleted/{copy}").raise_for_status()
