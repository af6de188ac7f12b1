"""Driving the system's Chromium. Set CHROMIUM if it is not on the PATH."""

import os
import re
import shutil

from playwright.sync_api import Page

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE_WITH_BARS = PHONE | {"viewport": {"width": 390, "height": 720}}
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
DRAWERS = ("Party", "Story", "Tools")
IN_MENU = ("Invite", "Book", "Journal", "Rules", "Table", "Sound")
WIDEST_WITH_MENU = 700
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# A name that leads to this computer, but which the browser does not trust as it does localhost.
LAN_NAME = "delve-test.local"
LOOPBACK = ["--no-proxy-server", f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1"]
LIKELY = "dialog .cards .button, [aria-label='Your move']:not(:has(.sending)) :is(.primary, .suggested)"


def launch(playwright):
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, "The browser tests need Chromium. Install it, or set CHROMIUM to its path."
    return playwright.chromium.launch(executable_path=path, args=QUIET + LOOPBACK)


def press(page, name, **how):
    """Press a button by its name. A phone's Menu is opened first, if the button is one of those in it."""
    if name in IN_MENU and isinstance(page, Page) and page.viewport_size["width"] <= WIDEST_WITH_MENU:
        page.get_by_role("navigation", name="Table").get_by_role("button", name="Menu").click()
        page = page.get_by_role("dialog")
    page.get_by_role("button", name=name, **how).first.click()


def open_more(page):
    """Open the question bar's "More" sheet, and return it."""
    page.locator(".more[aria-haspopup]:visible").first.click()
    return page.locator("dialog.sheet")


def press_more(page, name, **how):
    press(open_more(page), name, **how)


def open_drawer(page, name):
    """Open the Story, Party or Tools drawer, unless it is open, and return it."""
    button = page.locator(f"header [aria-controls=drawer-{name}]")
    if button.get_attribute("aria-expanded") == "false":
        button.click()
    return page.locator(f"#drawer-{name}")


def close_drawer(page, name):
    press(page, f"Put away {name}")


def pause(page):
    """Wait until another press would not be the second of a double. A locator's click or tap does so by itself."""
    page.wait_for_timeout(500)


def configure(page, *buttons):
    press(page, "Table", exact=True)
    for button in buttons:
        setting = page.get_by_role("dialog").get_by_role("button", name=button, exact=True)
        setting.click()
        setting.and_(page.locator("[aria-pressed=true]")).wait_for()
    press(page, "Close", exact=True)


def take_the_likely_step(page):
    """Tap what the table suggests, once it suggests something. False when the expedition or fight is over."""
    return page.wait_for_function(
        """() => {
            const dock = document.querySelector(".dock");
            if (!dock || dock.querySelector(".sending")) return null;
            if (dock.textContent.includes("On to another")) return { over: true };
            const step = document.querySelector("dialog .cards .button") ?? dock.querySelector(".primary, .suggested");
            if (step && !step.checkVisibility()) throw new Error(`The likely step is hidden: ${step.textContent}`);
            step?.click();
            return step && { over: false };
        }""",
        polling=30,
    ).json_value() == {"over": False}


def join(page, name):
    page.get_by_label("Your name").fill(name)
    press(page, "Join the table")


def fill_in(page, title, fields):
    """Open a form, fill it in by its labels, and send it."""
    press(page, f"{title}…", exact=True)
    form = page.get_by_role("dialog", name=title)
    for label, value in fields.items():
        field = form.get_by_label(re.compile(rf"^\s*{label}( \(|\s*$)"))
        if field.evaluate("field => field.tagName") == "SELECT":
            field.select_option(field.get_by_role("option", name=value).first.get_attribute("value"))
        elif isinstance(value, bool):
            field.set_checked(value)
        else:
            field.fill(str(value))
    press(form, "Done")
    return form


def attempt(page, text, title="Try something else", **corrections):
    """Type a sentence, correct its reading by the labels of its parts, and make the attempt."""
    press(page, f"{title}…", exact=True)
    form = page.get_by_role("dialog", name=title)
    form.get_by_label("What do you try?").fill(text)
    for label, value in corrections.items():
        form.get_by_label(label, exact=True).select_option(label=value)
    press(form, re.compile("^(Roll|Do it)$"))
    return form


def roll(page, white, black):
    """Tap in a pair of real dice."""
    press(page.get_by_role("group", name="White die"), f"white {white}")
    press(page.get_by_role("group", name="Black die"), f"black {black}")


def play_until(page, selector):
    """Take each likely step, in any mode of either game, until something is on the screen."""
    goal, likely = page.locator(selector), page.locator(LIKELY)
    while True:
        goal.or_(likely).first.wait_for()
        if goal.count():
            return
        likely.evaluate_all("(steps) => steps[0]?.click()")
