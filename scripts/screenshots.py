"""Makes the pictures in docs/images.

From the project's root, after `make client`: python -m scripts.screenshots [adventurers] [multiverse] [campaign]
"""

import io
import re
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from tests.browser.chromium import DESKTOP, configure, launch, press, take_the_likely_step
from tests.browser.multiverse.test_campaign import play_until
from tests.served import Served

PICTURES = Path(__file__).resolve().parent.parent / "docs/images"
MAX_BYTES = 400_000
TRIES = 8
# Dithered gradients would take up half of the file.
FLATTEN = """() => {
    document.body.style.background = "var(--page)";
    const room = document.querySelector(".room");
    if (!room) return;
    room.style.backgroundImage = getComputedStyle(room).backgroundImage.replace(/, radial-gradient.*/, "");
    room.style.backgroundColor = "var(--paper)";
}"""


def worth_a_picture(page: Page) -> bool:
    """A roll to decide on, in a fight that has spread out and has a detail in it."""
    page.locator(".dock :is(.primary, .suggested):not(.sending)").first.wait_for()
    return (
        page.locator(".die.chosen .good").count() == 1
        and page.locator(".battlefield .monster").count() >= 3
        and page.locator(".battlefield section:has(.disc)").count() >= 3
        and page.get_by_role("button", name="Details in play").is_visible()
    )


def play_into_a_fight(page: Page, link: str) -> bool:
    page.goto(link)
    page.get_by_label("Companions").select_option(label="3 bot companions")
    press(page, "Play the Viking")
    configure(page, "Instant")
    while not worth_a_picture(page):
        if not take_the_likely_step(page):
            return False
    # The bots' last moves may still be on their way.
    page.wait_for_timeout(1000)
    return worth_a_picture(page)


def play_up_to_a_foe(page: Page, link: str) -> bool:
    """Brumtha's turn in a fight that is under way, with the foe tapped that she is about to Strike."""
    page.goto(link)
    press(page, "Delve Multiverse")
    page.get_by_label("What to play").select_option(label="Skirmish")
    press(page, "Brumtha")
    configure(page, "Instant")
    likely = page.locator(".dock .primary:not(.sending)").first
    while not (
        (aimed := re.search(r"→ (.+)", likely.inner_text()))
        and "Round 1 " not in page.get_by_role("status").inner_text()
        and page.locator(".token.adversaries:not(.gone)").count() >= 3
        and "Dying" not in page.locator(".dock").inner_text()
        and page.locator(".token.heroes:not(.gone)").count() >= 5
    ):
        if not take_the_likely_step(page):
            return False
    page.locator(f'.token[data-name="{aimed[1]}"]').click(force=True)
    page.get_by_role("region", name="What you tapped").wait_for()
    page.locator(".landing p").first.wait_for(state="detached")
    return True


def cross_the_hills(page: Page, link: str) -> bool:
    page.goto(link)
    press(page, "Set out now")
    configure(page, "Instant")
    play_until(page, "Climb toward|On to another")
    return page.get_by_role("group", name="The region").is_visible()


SCENES = {"adventurers": play_into_a_fight, "multiverse": play_up_to_a_foe, "campaign": cross_the_hills}


def take(game: str) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        served = Served(Path(folder) / "data")
        try:
            page = launch(playwright).new_page(**DESKTOP, reduced_motion="reduce")
            if not any(SCENES[game](page, served.link) for _ in range(TRIES)):
                raise SystemExit(f"No game of {game} had a moment worth a picture. Run this again.")
            if page.get_by_role("note", name="Hint").is_visible():
                press(page, "No hints")
            page.evaluate(FLATTEN)
            picture = page.screenshot()
        finally:
            served.kill()
    # A palette of 256 colors makes the file a third of the size.
    Image.open(io.BytesIO(picture)).convert("RGB").quantize(dither=Image.Dither.NONE).save(small := io.BytesIO(), "PNG")
    picture = small.getvalue()
    if len(picture) > MAX_BYTES:
        raise SystemExit(f"The picture takes {len(picture):,} bytes, and the limit is {MAX_BYTES:,}.")
    (PICTURES / f"{game}.png").write_bytes(picture)


if __name__ == "__main__":
    if unknown := set(sys.argv[1:]).difference(SCENES):
        raise SystemExit(f"There is no picture of {', '.join(unknown)}. Choose from {', '.join(SCENES)}.")
    for name in sys.argv[1:] or SCENES:
        take(name)
