"""The chronicle is read in the journal, and downloads as a PDF."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser.chromium import press


def test_the_chronicle_downloads_as_a_pdf(served, visitor):
    page = visitor(served.link)
    press(page, "Play the Viking")
    expect(page.get_by_role("group", name="Chart of the dungeon")).to_be_visible()
    quest = page.get_by_role("heading", level=1).inner_text()
    press(page, "Journal")
    press(page, "Chronicle")
    expect(page.get_by_role("dialog").get_by_role("heading", name=quest, level=3)).to_be_visible()
    with page.expect_download() as download:
        press(page, "Download as a PDF")
    assert download.value.suggested_filename == f"{quest}.pdf"
    assert Path(download.value.path()).read_bytes().startswith(b"%PDF")
