"""One person, from the home page on."""

from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.browser.chromium import configure, press, press_more, take_the_likely_step

MOST_STEPS = 2000


def test_the_likely_steps_lead_from_the_home_page_to_an_ending_and_its_chronicle(served, visitor):
    page = visitor(served.link)
    press(page, "Play the Viking")
    expect(page.get_by_role("article")).to_have_count(3)
    expect(page.get_by_role("group", name="Chart of the dungeon")).to_be_visible()
    quest = page.get_by_role("heading", level=1).inner_text()
    configure(page, "Instant")

    assert any(not take_the_likely_step(page) for _ in range(MOST_STEPS))

    ending = page.get_by_role("region", name="The scene").get_by_role("heading", level=2).inner_text().strip()
    assert ending in ("Victory", "Defeat", "The quest is abandoned")
    press(page, "Read the chronicle")
    with page.expect_download() as download:
        press(page, "Download as Markdown")
    assert download.value.suggested_filename == f"{quest}.md"
    chronicle = Path(download.value.path()).read_text("utf-8")
    assert chronicle.startswith(f"# {quest}\n")
    assert f"\n## {ending}\n" in chronicle

    table = urlsplit(page.url).path
    page.goto(served.url)
    page.get_by_role("link", name=quest).and_(page.locator(f"[href='{table}']")).click()
    expect(page.get_by_text("A new campaign is waiting for you at home.")).to_be_visible()
    press(page, "On to another quest")
    press(page, "Yes: ")
    press(page, "Go on")
    expect(page.get_by_role("heading", name="Who needs you most?")).to_be_visible()


def test_undo_takes_back_a_step(served, visitor):
    page = visitor(served.link)
    press(page, "Play the Dwarf")
    pool = page.get_by_role("button", name="Adventure Pool")
    before = pool.get_attribute("aria-label")
    press_more(page, "Add a detail")
    expect(pool).not_to_have_attribute("aria-label", before)
    press(page, "Undo")
    expect(pool).to_have_attribute("aria-label", before)
    expect(page.get_by_role("region", name="Narration")).to_be_hidden()


def test_a_wrong_link_says_so_and_leads_home(served, visitor):
    for path in ("/t/no-such-table", "/t/no/such/table"):
        page = visitor(served.url + path)
        expect(page.get_by_role("heading")).to_contain_text("link")
        page.get_by_role("link", name="Go to the home page").click()
        expect(page.get_by_text("open the invitation link")).to_be_visible()
