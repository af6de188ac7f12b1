"""Driving the system's Chromium. Set CHROMIUM if it is not on the PATH."""

import os
import shutil

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def launch(playwright):
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, "The browser tests need Chromium. Install it, or set CHROMIUM to its path."
    return playwright.chromium.launch(executable_path=path, args=QUIET)


def press(page, name, **how):
    page.get_by_role("button", name=name, **how).first.click()


def configure(page, *buttons):
    press(page, "Table", exact=True)
    for button in buttons:
        setting = page.get_by_role("dialog").get_by_role("button", name=button, exact=True)
        setting.click()
        setting.and_(page.locator("[aria-pressed=true]")).wait_for()
    press(page, "Close", exact=True)


def take_the_likely_step(page):
    """Tap what the table suggests, once it suggests something. False when the expedition is over."""
    return page.wait_for_function(
        """() => {
            const dock = document.querySelector(".dock");
            if (!dock || dock.querySelector(".sending")) return null;
            if (dock.textContent.includes("On to another quest")) return { over: true };
            const step = document.querySelector("dialog [aria-label^='Play the']") ?? dock.querySelector(".primary, .suggested");
            step?.click();
            return step && { over: false };
        }""",
        polling=30,
    ).json_value() == {"over": False}
