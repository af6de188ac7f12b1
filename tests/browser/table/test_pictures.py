"""Pictures go onto Heroes, creatures and scenes, and handouts fill the chosen screens."""

from base64 import b64encode

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.accessibility.test_access import faults_of
from tests.browser.adventurers.test_together import invitation, sit_down
from tests.browser.chromium import PHONE, fill_in, press
from tests.browser.multiverse.test_delve_master import seated
from tests.workshop.pictures.kit import camera_exif, file_of, quartered

PHOTO = file_of(quartered(800, 600), "JPEG", exif=camera_exif(6))
HAND_OVER = """(element, [how, bytes]) => {
    const data = new DataTransfer();
    data.items.add(new File([Uint8Array.from(atob(bytes), (sign) => sign.charCodeAt(0))], "photo.jpg"));
    const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
    element.dispatchEvent(how === "drop" ? new DragEvent(how, options) : new ClipboardEvent(how, options));
}"""


def hand_over(target, how, file=PHOTO):
    target.evaluate(HAND_OVER, [how, b64encode(file).decode()])


def choose(dialog, file=PHOTO):
    dialog.locator("input[type=file]").first.set_input_files(
        {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": file}
    )


def save_picture(page):
    dialog = page.get_by_role("dialog", name="Picture of")
    expect(dialog.locator("img")).to_be_visible()
    press(dialog, "Save")
    expect(dialog).to_be_hidden()


def test_a_heros_picture_is_cropped_printed_and_brought_to_the_next_table(served, visitor):
    page = visitor(served.link)
    press(page, "Play the Dwarf")
    press(page, "Record sheet of")
    press(page, "Add a picture")
    dialog = page.get_by_role("dialog", name="Picture of")
    choose(dialog, PHOTO[:2000])
    expect(dialog.get_by_role("alert")).to_contain_text("cut off or damaged")
    choose(dialog)
    expect(dialog.locator("i")).to_be_visible()
    dialog.get_by_label("Size of the circle").fill("500")
    dialog.get_by_role("button", name="The token's circle").press("ArrowLeft")
    with page.expect_request("**/pictures/*-475-500-500?*"):
        save_picture(page)
    with page.expect_download() as download:
        press(page, "Print sheet")
    assert len(PdfReader(download.value.path()).pages[0].images) == 1
    press(page, "Keep in my roster")
    expect(page.get_by_text("is kept in your roster")).to_be_visible()

    page.goto(f"{served.url}/heroes")
    expect(page.get_by_role("list", name="My roster").locator("img")).to_be_visible()
    page.goto(served.url)
    press(page, "Be the gamemaster")
    press(page, "Add an adventurer for me")
    press(page.get_by_role("list", name="My roster"), "Play")
    expect(page.get_by_role("button", name="Record sheet of").locator("img")).to_be_visible()


def test_pictures_are_dropped_and_pasted_on_a_scene_and_on_tokens(served, visitor):
    master, player = seated(served, visitor)
    fill_in(master, "Stage a scene", {"Name": "A barge"})
    expect(master.get_by_role("heading", name="A barge").first).to_be_visible()
    hand_over(master.get_by_role("button", name="Add a picture"), "drop")
    save_picture(master)
    press(player, "Picture of A barge")
    expect(player.get_by_role("dialog", name="A barge").get_by_role("img", name="A barge")).to_be_visible()
    press(player, "Close", exact=True)

    fill_in(master, "Make up a fight", {"First kind": "Zombie"})
    hand_over(master.locator(".token[data-name^=Zombie]").first, "drop")
    save_picture(master)
    expect(master.locator(".token[data-name^=Zombie] image").first).to_be_attached()
    hand_over(player.locator(".token[data-name=Brumtha]"), "paste")
    save_picture(player)
    expect(master.locator(".token[data-name=Brumtha] image")).to_be_attached()


def test_a_letter_fills_one_screen_over_a_dialog_and_waits_for_somebody_who_is_away(served, visitor):
    gamemaster = visitor(served.link)
    press(gamemaster, "Be the gamemaster")
    ann = sit_down(visitor(invitation(gamemaster), PHONE), "Ann", "Ranger")
    bo = sit_down(visitor(invitation(gamemaster)), "Bo", "Thief")
    press(ann, "Journal", exact=True)
    press(ann, "Handouts")

    press(gamemaster, "Book", exact=True)
    press(gamemaster, "Show to…")
    form = gamemaster.get_by_role("dialog", name="Show a picture or a letter")
    form.get_by_label("Letter").fill("Come **alone**, at dusk.")
    form.get_by_label("Title").fill("A summons")
    hand_over(form, "paste")
    expect(form.locator("img")).to_be_visible()
    press(form, "Ann")
    press(form, "Show it")
    letter = ann.get_by_role("dialog", name="A summons")
    expect(letter.locator("strong")).to_have_text("alone")
    expect(letter.get_by_role("img", name="A summons")).to_be_visible()
    ann.keyboard.press("Space")
    press(letter, "Close")
    expect(letter).to_be_hidden()
    expect(ann.get_by_role("list", name="Handouts")).to_contain_text("A summons")

    table_link = bo.url
    expect(bo.get_by_text("A summons")).to_have_count(0)
    bo.goto("about:blank")
    press(gamemaster.get_by_role("dialog", name="Book"), "A summons")
    expect(gamemaster.get_by_role("article", name="A summons")).to_be_visible()
    press(gamemaster, "Show to…")
    form = gamemaster.get_by_role("dialog", name="Show A summons")
    press(form, "Bo (away)")
    press(form, "Show it")
    expect(form).to_be_hidden()
    bo.goto(table_link)
    expect(bo.get_by_role("dialog", name="A summons")).to_contain_text("at dusk")


@pytest.mark.screens
def test_the_crop_the_form_and_a_handout_are_accessible_and_fit_a_phone(served, visitor):
    gamemaster = visitor(served.link)
    press(gamemaster, "Be the gamemaster")
    ann = sit_down(visitor(invitation(gamemaster)), "Ann", "Ranger")
    hand_over(ann.get_by_role("button", name="Record sheet of"), "drop")
    expect(ann.get_by_role("dialog", name="Picture of").locator("i")).to_be_visible()
    assert not faults_of(ann)
    press(gamemaster, "Journal", exact=True)
    press(gamemaster, "Handouts")
    press(gamemaster, "Show to…")
    form = gamemaster.get_by_role("dialog", name="Show a picture or a letter")
    choose(form)
    form.get_by_label("Letter").fill("Come alone.")
    expect(form.locator("img")).to_be_visible()
    assert not faults_of(gamemaster)
    press(form, "Everybody")
    press(form, "Show it")
    expect(ann.get_by_role("dialog", name="A letter").locator("img")).to_be_visible()
    assert not faults_of(ann)
