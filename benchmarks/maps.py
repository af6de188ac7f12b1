"""A 60 by 60 map with a picture: the cost of masking it as it is explored, and panning it in a slowed Chromium.

A dark cave of the same size with no picture, whose look is drawn by the client, is panned too.

Run it from the checkout, as `python -m benchmarks.maps`.
"""

import argparse
import tempfile
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import process_time

from PIL import Image
from playwright.sync_api import CDPSession, sync_playwright

from delve.games.multiverse.map import grid
from delve.games.multiverse.stats import vision
from delve.workshop.maps import images, importing, masking
from tests.browser.chromium import DESKTOP, launch, press
from tests.served import Served
from tests.server.kit import client_of, open_table
from tests.workshop.maps.kit import export, ground, saved

SIDE, ROOM, PIXELS = 60, 6, 70
FRAMES = """frames => new Promise((done) => {
    const frame = document.querySelector(".frame"), box = frame.getBoundingClientRect(), times = [];
    const send = (type, n) => frame.dispatchEvent(new PointerEvent(type, {
        bubbles: true, isPrimary: true, pointerId: 1,
        clientX: box.x + box.width / 2 + 200 * Math.sin(n / 15),
        clientY: box.y + box.height / 2 + 150 * Math.sin(n / 23),
    }));
    send("pointerdown", 0);
    requestAnimationFrame(function step(now) {
        times.push(now);
        send(times.length < frames ? "pointermove" : "pointerup", times.length);
        if (times.length < frames) requestAnimationFrame(step);
        else done(times.slice(1).map((time, n) => time - times[n]));
    });
})"""


def dungeon(side: int = SIDE) -> bytes:
    """Return a map of square rooms, each with walls off the grid, a door to each neighbor and a pillar."""
    rng, walls, doors, pillars = Random(1), [], [], []
    for across in range(ROOM, side, ROOM):
        for start in range(0, side, ROOM):
            for way in (1, -1):
                points = [(across + 0.3, start + far)[::way] for far in (0, 2, 3, ROOM)]
                walls += [points[:2], points[2:]]
                doors.append(points[1:3])
            x, y = across + rng.uniform(1, 4), start + rng.uniform(1, 4)
            pillars.append([(x, y), (x + 0.4, y + 0.3), (x, y + 0.6), (x - 0.4, y + 0.3), (x, y)])
    noise = Image.merge("RGB", [Image.effect_noise((1000, 1000), 40) for _ in range(3)])
    picture = saved(noise.resize((side * PIXELS, side * PIXELS)), "JPEG", quality=90)
    return export((side, side), walls, doors, objects=pillars, picture=picture)


def cave() -> bytes:
    """Return a pack with a cave of a hundred chambers, each with a fire, rubble and a pool, under falling embers."""
    chamber = ["##..##", "#..:.#", "..*...", "...~~.", "#=.~,#", "##..##"]
    rows = "\n".join(row * (SIDE // ROOM) for row in chamber * (SIDE // ROOM)).replace(".", "@", 1)
    look = 'look = { setting = "cave", weather = "embers" }'
    named = 'id = "cave"\nname = "Cave"\nicon = "cave-entrance"\ntext = "A cave."\ndark = true'
    foe = 'key.g = { creature = "gnoll_bouda" }'
    return f'[[encounters]]\n{named}\n{look}\n{foe}\nmap = """\n{"g".join(rows.rsplit(".", 1))}"""\n'.encode()


def exploring(file: bytes) -> None:
    began = process_time()
    keep, picture = importing.read(file, "Dungeon")
    print(f"Import of {len(file) / 1e6:.1f} MB with {len(keep.walls)} walls: {process_time() - began:.1f} s of CPU")
    sheet, land = images.reopened(picture), ground(keep)
    lines = keep.walls + tuple(line for portal in keep.portals for line in portal.lines)
    explored, sent, costs = 0, set(), []
    for y in range(3, SIDE, ROOM):
        for x in range(3, SIDE, ROOM):
            explored |= land.view(grid.at(x, y))
            began = process_time()
            tiles = set(masking.tiles("", vision.fogged(land.rows, explored), whole=False)) - sent
            size = sum(len(masking.draw(tile, *sheet, lines)) for tile in tiles)
            costs.append((process_time() - began, size))
            sent |= tiles
    print("\n| rooms entered | median CPU ms a room | median kB a room |\n| --- | --- | --- |")
    for name, some in (("first 30", costs[:30]), ("last 30", costs[-30:])):
        print(f"| {name} | {1000 * median(run[0] for run in some):.0f} | {median(run[1] for run in some) / 1000:.0f} |")


def busy_seconds(devtools: CDPSession) -> float:
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")


def panning(file: bytes, frames: int, pictured: bool = True) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        served = Served(Path(folder) / "data")
        try:
            web = client_of(served)
            if pictured:
                entry, pack = web.post("/api/maps", content=file).raise_for_status().json()["listing"]["id"], ""
            else:
                added = web.post("/api/packs/import", params={"name": "Cave"}, content=file).raise_for_status().json()
                entry, pack = "cave", added["id"]
            quick = {"hero": "brumtha", "encounter": entry}
            table = open_table(web, game="multiverse", referee=True, quick=quick, pack=pack)
            page = launch(playwright).new_page(**DESKTOP)
            page.goto(served.link.replace("/#", f"{table.replace('/api/tables', '/t')}#"))
            drawn = page.locator(".backdrop image").nth(63) if pictured else page.locator("[data-look=cave]")
            drawn.wait_for(state="attached", timeout=120_000)
            devtools = page.context.new_cdp_session(page)
            devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
            print("\n| referee's view | page's CPU ms a frame | slowed fourfold: median ms a frame | 95th percentile |")
            print("| --- | --- | --- | --- |")
            for name, button, presses in (("whole map", "Show the whole map", 1), ("zoomed in", "Zoom in", 4)):
                for _ in range(presses):
                    press(page, button)
                page.wait_for_timeout(3000)
                began = busy_seconds(devtools)
                page.evaluate(FRAMES, frames)
                work = 1000 * (busy_seconds(devtools) - began) / frames
                devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
                times = page.evaluate(FRAMES, frames)
                devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
                print(f"| {name} | {work:.1f} | {median(times):.1f} | {quantiles(times, n=20)[-1]:.1f} |")
        finally:
            served.kill()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--frames", type=int, default=300)
    arguments, source = parser.parse_args(), dungeon()
    exploring(source)
    panning(source, arguments.frames)
    panning(cave(), arguments.frames, pictured=False)
