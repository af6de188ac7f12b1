"""The chronicle prints as a PDF, with what its reader may see and no more."""

import unicodedata
from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.server.kit import bearer, command, open_table, sit_down

QUICK = {"adventurers": {"profile": "elf"}, "multiverse": {"hero": "brumtha", "adventure": "shimmer"}}
MARKUP = '#panic("x") $x$ @b // = c'


def squeezed(text):
    return "".join(unicodedata.normalize("NFKC", text).replace("\u200b", "").lower().split())


def printed(web, table, key):
    response = web.get(f"{table}/chronicle/pdf", headers=bearer(key))
    assert response.headers["content-type"] == "application/pdf"
    return squeezed("".join(page.extract_text() for page in PdfReader(BytesIO(response.content)).pages))


@pytest.mark.parametrize("game", ["adventurers", "multiverse"])
def test_the_pdf_has_the_title_and_the_story_that_the_browser_shows(still, game):
    table = open_table(still.web, game=game, quick=QUICK[game])
    shown, text = still.web.get(f"{table}/chronicle").json(), printed(still.web, table, still.key)
    assert squeezed(shown["title"]) in text
    opening = next(line["text"] for line in shown["lines"] if line["text"])
    assert squeezed(opening)[:30] in text


def test_typed_words_print_as_text_and_a_secret_only_for_those_who_were_told(still):
    web, table = still.web, open_table(still.web, quick=None)
    keys = {name: sit_down(web, table, name) for name in ("Ref", "Ann", "Cy")}
    room = still.run(still.app_state.room(table.split("/")[-1]))
    ids = {person.name: person.id for person in room.table.record.people}
    command(web, table, still.key, "assign", role="referee", person=ids["Ref"]).raise_for_status()
    command(web, table, keys["Ref"], "say", text=MARKUP, narrate=True).raise_for_status()
    command(web, table, keys["Ref"], "say", text="Come alone", to=[ids["Ann"]], speaker="Mab").raise_for_status()
    texts = {name: printed(web, table, keys[name]) for name in ("Ann", "Cy")}
    assert all(squeezed(MARKUP) in text for text in texts.values())
    assert {name for name, text in texts.items() if "comealone" in text} == {"Ann"}


def test_an_empty_chronicle_prints_and_an_unknown_paper_is_refused(still):
    table = open_table(still.web, quick=None)
    assert printed(still.web, table, still.key)
    assert still.web.get(f"{table}/chronicle/pdf?paper=vellum").status_code == 400
