import re
import tomllib

from playwright.sync_api import expect

from tests.browser.building import build_hero, go_to, open_builder, take
from tests.browser.chromium import PHONE, join, press
from tests.server.kit import client_of, open_table


def fits(page):
    frames = page.locator("html, dialog")
    return frames.evaluate_all("(frames) => frames.every((one) => one.scrollWidth <= one.clientWidth)")


def knot(builder, name):
    return builder.get_by_role("group", name="Attribute knot").get_by_role("button", name=name, exact=True)


def invitation(served, game):
    with client_of(served) as web:
        return web.get(f"{open_table(web, game=game, quick=None)}/invitation").json()["url"]


def sit_down(page, name):
    join(page, name)
    press(page, re.compile("Add an? .* for me"))


def test_a_hero_is_built_on_a_phone_across_a_reload_and_leaves_as_a_file_and_a_sheet(served, visitor, tmp_path):
    page = visitor(served.link, PHONE)
    page.get_by_role("link", name="Heroes").first.click()
    builder = open_builder(page)
    for _ in range(3):
        press(builder, "Boost Might")
    expect(knot(builder, "Carrying 14")).to_be_visible()
    press(builder, "Next")
    take(builder, "Dwarf")
    expect(knot(builder, "Might 5")).to_be_visible()
    press(builder, "Next")
    take(builder, "Warrior")
    press(builder, "Next")
    press(builder, "Rules of Shove")
    rules = page.get_by_role("dialog", name="Rules")
    expect(rules.get_by_role("article", name="Shove")).to_contain_text("Endurance Defense")
    press(rules, "Close")
    take(builder, "Shove")
    expect(builder.get_by_text("You have it already.")).to_be_visible()
    assert fits(page)

    page.reload()
    builder = open_builder(page, "Go on building")
    expect(builder.get_by_text("Class Start Shove")).to_be_visible()
    go_to(builder, "Class")
    take(builder, "Priest")
    expect(builder.get_by_role("status").filter(has_text="Shove was dropped")).to_be_visible()
    go_to(builder, "Story")
    builder.get_by_label("Name", exact=True).fill("Ольга")
    press(builder, "Finish")
    expect(page.get_by_role("alert")).to_have_text("Place 4 more boosts.")
    press(builder, "Choose all the rest for me")
    press(builder, "Finish")

    press(page, "Sheet of Ольга")
    for button, file in (("Print sheet", "Ольга.pdf"), ("Download file", "Ольга.toml")):
        with page.expect_download() as download:
            press(page, button)
        download.value.save_as(tmp_path / file)
    text = (tmp_path / "Ольга.toml").read_text("utf-8")
    assert (tomllib.loads(text)["class"], tomllib.loads(text)["boosts"]["might"]) == ("priest", 3)
    assert (tmp_path / "Ольга.pdf").read_bytes().startswith(b"%PDF")
    press(page, "Close")
    damaged = {"name": "olga.toml", "mimeType": "text/plain", "buffer": text.replace("dwarf", "dorf").encode()}
    page.locator("input[type=file]").first.set_input_files(damaged)
    expect(page.get_by_text("olga.toml was not opened. people: there is no 'dorf'")).to_be_visible()
    expect(page.get_by_role("button", name="Sheet of")).to_have_count(1)


def test_a_guest_builds_a_hero_at_one_table_and_plays_them_at_another(served, visitor):
    page = visitor(invitation(served, "multiverse"), PHONE)
    sit_down(page, "Ann")
    build_hero(page, "Wren")
    expect(page.get_by_role("heading", name="Who will you be?")).to_be_hidden()
    page.goto(f"{served.url}/heroes")
    expect(page.get_by_role("button", name="Sheet of")).to_have_text(re.compile("Wren.*Level 1 dwarf warrior", re.S))
    page.goto(invitation(served, "multiverse"))
    sit_down(page, "Ann")
    press(page, "Play Wren")
    expect(page.get_by_role("heading", name="Who will you be?")).to_be_hidden()


def test_an_adventurer_is_built_at_the_table_and_kept_from_their_sheet(served, visitor):
    page = visitor(invitation(served, "adventurers"))
    sit_down(page, "Bob")
    builder = open_builder(page, "Build an adventurer")
    go_to(builder, "Traits")
    press(builder, "Raise Move")
    go_to(builder, "Specials")
    take(builder, "Reach")
    take(builder, "Ward")
    go_to(builder, "Story")
    builder.get_by_label("Name", exact=True).fill("Maud")
    press(builder, "Portrait 2", exact=True)
    press(builder, "Finish")
    card = page.get_by_role("article", name="Maud")
    expect(card).to_contain_text(re.compile(r"6\s*Strike\s*2\s*Shoot\s*3\s*Move.*Reach\s+Ward", re.S))
    card.get_by_role("button").first.click()
    press(page, "Keep in my roster")
    press(page, "Update Maud")
    expect(page.get_by_role("alert")).to_have_text("Maud is updated in your roster.")

    press(page, "Close")
    press(page, "Rules", exact=True)
    page.get_by_label("Search the rules").fill("a19 ties")
    found = page.get_by_role("dialog").get_by_role("article")
    expect(found).to_have_text(re.compile(r"Attacking.*Rule A19.*Book\s*Ruling.*ties go to the defender", re.S))
