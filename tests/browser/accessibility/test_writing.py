"""The composer and the reading of notes, checked by axe-core."""

import pytest

from tests.browser.accessibility.test_access import faults_of
from tests.browser.chromium import press
from tests.browser.table.test_composer import gather, send
from tests.browser.table.test_import_notes import paste_notes
from tests.workshop.notes.test_reading import SALTMERE

pytestmark = pytest.mark.screens


def test_whispers_and_imported_notes_have_no_serious_fault(served, visitor):
    referee, ann, _, _ = gather(served, visitor, "adventurers")
    press(ann, "Story")
    send(ann, "/w gm See [the map](https://example.org):\n\n1. *north*")
    referee.get_by_role("button", name="Reply in private").wait_for()
    referee.get_by_label("Speak as").select_option(label="As somebody else…")
    referee.get_by_label("Who hears").select_option(label="To several…")
    faults = faults_of(referee)
    paste_notes(referee, {"text/plain": SALTMERE})
    press(referee, "Correct Saltmere")
    assert faults + faults_of(referee) == []
