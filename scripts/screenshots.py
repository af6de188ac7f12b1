"""Makes the pictures in docs/images.

From the project's root, after `make client`: python -m scripts.screenshots [NAME...]
"""

import io
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, Page, sync_playwright

from delve.games.adventurers.referee.staged_fights import StageFight
from tests.browser.adventurers.kit import arranged, standing_in
from tests.browser.chromium import LAPTOP, PHONE_WITH_BARS, configure, launch, play_until, press
from tests.served import SEEDED, Served

PICTURES = Path(__file__).resolve().parent.parent / "docs/images"
MAX_BYTES = 400_000
NO_HINTS = """localStorage["delve.preferences"] = JSON.stringify({ hints: false })"""
BEATS_MS = 4000
BOSS_AND_FOUR = StageFight(
    first="old_mother_rot", first_count=1, second="gatepost_toad", second_count=2, third="puffball", third_count=2
)

Scene = Callable[[Page, Served], None]


def face_mother_rot(page: Page, served: Served) -> None:
    page.goto(arranged(served, standing_in("10021323"), ruling=BOSS_AND_FOUR))
    page.locator(".battlefield").wait_for()


def face_the_ogre(page: Page, served: Served) -> None:
    page.goto(served.link)
    press(page, "Delve Multiverse")
    page.get_by_label("What to play").select_option(label="The Ogre's Bridge")
    press(page, "Brumtha")
    configure(page, "Instant")
    play_until(page, ".table:has([role=status]:has-text('Round 2')) button:has-text('End turn')")


def enter_the_town(page: Page, served: Served) -> None:
    page.goto(served.link)
    press(page, "Set out now")
    page.get_by_role("region", name="The scene").wait_for()


def talk_to_old_harl(page: Page, served: Served) -> None:
    enter_the_town(page, served)
    press(page, "Get his story out of him")
    page.get_by_role("region", name="Social conflict").wait_for()


def reach_the_cave(page: Page, served: Served) -> None:
    enter_the_town(page, served)
    configure(page, "Instant")
    play_until(page, "button:has-text('Confront them')")


def shoot(browser: Browser, served: Served, scene: Scene, **device: Any) -> Image.Image:
    with browser.new_context(**device, device_scale_factor=1.5, reduced_motion="reduce") as context:
        context.add_init_script(NO_HINTS)
        page = context.new_page()
        scene(page, served)
        page.mouse.move(0, 0)
        page.wait_for_timeout(BEATS_MS)
        return Image.open(io.BytesIO(page.screenshot()))


def side_by_side(screens: list[Image.Image]) -> Image.Image:
    """Return the screens in a row, each in a dark frame with round corners."""
    (width, height), rim, gap, radius = screens[0].size, 14, 44, 36
    stride = width + 2 * rim + gap
    row = Image.new("RGBA", (stride * len(screens) - gap, height + 2 * rim))
    corners = Image.new("L", (width, height))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width, height), radius - rim, fill=255)
    for index, screen in enumerate(screens):
        left = index * stride
        ImageDraw.Draw(row).rounded_rectangle((left, 0, left + width + 2 * rim, row.height), radius, fill="#3a2c1e")
        row.paste(screen, (left + rim, rim), corners)
    return row


DARK_PHONE = PHONE_WITH_BARS | {"color_scheme": "dark"}
SHOTS: dict[str, list[tuple[Scene, dict[str, Any]]]] = {
    "adventurers": [(face_mother_rot, LAPTOP)],
    "multiverse": [(face_the_ogre, LAPTOP)],
    "campaign": [(enter_the_town, LAPTOP)],
    "phones": [
        (talk_to_old_harl, PHONE_WITH_BARS),
        (reach_the_cave, PHONE_WITH_BARS),
        (face_the_ogre, DARK_PHONE),
        (face_mother_rot, DARK_PHONE),
    ],
}


def take(name: str, browser: Browser, served: Served) -> None:
    screens = [shoot(browser, served, scene, **device) for scene, device in SHOTS[name]]
    picture = io.BytesIO()
    (side_by_side(screens) if len(screens) > 1 else screens[0]).save(picture, "WEBP", quality=88)
    if picture.tell() > MAX_BYTES:
        raise SystemExit(f"The picture takes {picture.tell():,} bytes, and the limit is {MAX_BYTES:,}.")
    (PICTURES / f"{name}.webp").write_bytes(picture.getvalue())


def main(names: list[str]) -> None:
    if unknown := set(names).difference(SHOTS):
        raise SystemExit(f"There is no picture of {', '.join(unknown)}. Choose from {', '.join(SHOTS)}.")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        served = Served(Path(folder) / "data", SEEDED)
        try:
            browser = launch(playwright)
            for name in names or SHOTS:
                take(name, browser, served)
        finally:
            served.kill()


if __name__ == "__main__":
    main(sys.argv[1:])
