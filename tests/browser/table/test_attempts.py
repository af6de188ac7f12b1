"""Typing a sentence, seeing how it was read, and correcting it, on a phone."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import PHONE, press


def test_a_sentence_is_read_corrected_and_rolled_in_multiverse(served, visitor):
    page = visitor(served.link, PHONE)
    press(page, "Set out now")
    press(page, "Try something else…")
    form = page.get_by_role("dialog", name="Try something else")
    sentence, roll = form.get_by_label("What do you try?"), form.get_by_role("button", name="Roll")
    sentence.fill("Blorp the wug")
    expect(form.get_by_role("status")).to_contain_text("not understood")
    expect(roll).to_be_disabled()

    sentence.fill("I burn down the mill with Maud inside")
    expect(form.get_by_label("Target", exact=True)).to_have_value("The mill")
    expect(form.get_by_role("status")).to_contain_text(re.compile(r"\d+%.*Maud the miller hurt"))
    expect(form.get_by_label("Roll with", exact=True).get_by_role("option")).to_have_text(["Agility", "Knowledge"])
    form.get_by_label("Inside").select_option(label="Nobody")
    expect(form.get_by_role("status")).not_to_contain_text("hurt")
    roll.click()
    move = page.get_by_role("region", name="Your move")
    expect(page.get_by_role("region", name="The scene")).to_contain_text("You will get no word and no work here")
    expect(move.get_by_role("button", name="What happened?")).to_be_hidden()
