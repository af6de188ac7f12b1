"""Building a Hero, wherever the roster is on the screen."""

from playwright.sync_api import expect

from tests.browser.chromium import press


def open_builder(page, name="Build a Hero"):
    press(page, name)
    builder = page.get_by_role("dialog").filter(has=page.get_by_role("navigation", name="Steps")).last
    expect(builder).to_be_visible()
    return builder


def go_to(builder, step):
    tab = builder.get_by_role("navigation", name="Steps").get_by_role("button", name=step)
    tab.click()
    expect(tab).to_have_attribute("aria-current", "step")


def take(builder, label):
    """Tap the offer with this name."""
    builder.get_by_role("button").filter(has=builder.page.get_by_text(label, exact=True)).first.click()


def build_hero(page, name, people="Dwarf", calling="Warrior"):
    """Pick a people, a class and a name, and leave the rest to the builder. At a table, the Hero joins the party."""
    builder = open_builder(page)
    for step, label in (("People", people), ("Class", calling)):
        go_to(builder, step)
        take(builder, label)
    go_to(builder, "Story")
    builder.get_by_label("Name", exact=True).fill(name)
    press(builder, "Choose all the rest for me")
    press(builder, "Finish")
    expect(builder).to_be_hidden()
