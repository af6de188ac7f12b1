"""Importing notes into a table's book."""

import pytest

from tests.server.kit import bearer, command, open_table, refusal, sit_down
from tests.workshop.notes.test_reading import SALTMERE


class Importer:
    def __init__(self, web, **how):
        self.web, self.table = web, open_table(web, referee=True, **how)

    def read(self, text=SALTMERE):
        reading = self.web.post(f"{self.table}/notes/reading", json={"files": [{"text": text}]}).raise_for_status()
        return {card["name"]: card for card in reading.json()["cards"]}

    def keep(self, cards):
        return self.web.post(f"{self.table}/notes", json={"cards": list(cards.values())})

    def book(self):
        listed = self.web.get(f"{self.table}/cards").json()["cards"]
        return {card["name"]: self.web.get(f"{self.table}/cards/{card['id']}").json()["source"] for card in listed}


@pytest.fixture
def notes(still):
    return Importer(still.web)


def test_nothing_is_kept_until_asked_and_a_second_import_changes_nothing(notes):
    reading = notes.read()
    assert notes.book() == {}
    for _ in range(2):
        notes.keep(reading).raise_for_status()
    book, again = notes.book(), notes.read()
    assert len(book) == 6 and book["The torn letter"]["tags"] == ["handout"]
    assert {card["status"] for card in again.values()} == {"same"}
    notes.keep(again).raise_for_status()
    assert notes.book() == book


def test_corrections_and_later_edits_outlast_another_import(notes):
    reading = notes.read()
    reading["Tam"] |= {"name": "Young Tam", "kind": "creature", "text": "", "secret": reading["Tam"]["text"]}
    reading["Brother Odo"]["text"] = "He rings the bell at noon."
    del reading["The Drowned King"]
    notes.keep(reading).raise_for_status()
    again = notes.read(SALTMERE.replace("She keeps", "Secret: She keeps"))
    assert (again["Young Tam"]["status"], again["The Drowned King"]["status"]) == ("same", "new")
    notes.keep(again).raise_for_status()
    book = notes.book()
    assert len(book) == 6 and (book["Young Tam"]["kind"], book["Young Tam"]["text"]) == ("creature", "")
    assert book["Brother Odo"]["text"].endswith("dusk.") and "at noon" in book["Brother Odo"]["secret"]
    assert book["Mara Voss"]["text"] == ""


def test_a_reading_that_is_stale_or_breaks_a_limit_keeps_nothing(notes):
    reading = notes.read()
    assert refusal(notes.keep(reading | {"Tam": reading["Tam"] | {"name": " "}})) == (409, "Give the card a name.")
    assert notes.book() == {}
    notes.keep(reading).raise_for_status()
    reading["Tam"]["text"] = "From another tab."
    assert "changed somewhere else" in refusal(notes.keep(reading))[1]


@pytest.mark.parametrize(
    "how", [{"game": "adventurers"}, {"game": "multiverse", "quick": {"hero": "brumtha", "adventure": "shimmer"}}]
)
def test_an_imported_town_is_staged_with_its_people_and_none_of_its_secrets(still, how):
    notes = Importer(still.web, **how)
    ann, reading = sit_down(still.web, notes.table, "Ann"), notes.read()
    notes.keep(reading).raise_for_status()
    assert len(notes.book()["Saltmere"]["rules"]["rumors"]) == 2
    assert still.web.get(f"{notes.table}/cards?q=Saltmere", headers=bearer(ann)).json()["cards"] == []
    command(still.web, notes.table, still.key, "stage_card", card=reading["Saltmere"]["id"]).raise_for_status()
    known = still.web.get(f"{notes.table}/cards", headers=bearer(ann)).json()["cards"]
    assert {card["name"] for card in known} & set(reading) == {"Saltmere", "Mara Voss", "Brother Odo", "Tam"}
    told = "".join(still.web.get(f"{notes.table}/cards/{card['id']}", headers=bearer(ann)).text for card in known)
    assert not any(secret in told for secret in ("poisoned", "smuggler", "Drowned", "third"))
