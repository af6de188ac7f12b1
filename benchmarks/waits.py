"""How long people wait for each command, request and page, on a usual input and on one ten times as large.

Run it from the checkout, as `python -m benchmarks.waits`. Each row is timed once by the clock, in order, on a server
that has just started. So a row pays for whatever it is the first to need, as the first person to ask does.
"""

import argparse
import json
import logging
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from time import perf_counter
from typing import Any

import msgspec
from PIL import Image
from playwright.sync_api import Page, sync_playwright

from benchmarks import book, library, maps
from delve.workshop.homebrew import drafts, pack_files
from tests.browser.chromium import DESKTOP, launch
from tests.served import DELVE, Served
from tests.server.book.kit import Campaign
from tests.server.kit import PATIENCE, InThread, client_of, open_table
from tests.store.kit import QUICK
from tests.store.playing import next_draft, saved
from tests.workshop.maps.one_page import one_page
from tests.workshop.pictures.kit import file_of

SCALES = (1, 10)
HERO = msgspec.to_builtins(pack_files.vocabulary("multiverse").built_in().heroes["ez"])

# A name in braces is one of the `blanks` in `measure`. A row whose label begins with "Refuse" must be refused.
COMMANDS = {
    "Help": "--help",
    "Odds of dice": "odds dice {dice}",
    "Odds of a resolution": "odds multiverse --modifier 3 --mark 12",
    "Start a simulation": "sim skirmish --runs 1",
    "Start one with the library": "sim skirmish --runs 1 --data data",
    "Autoplay the Guide": "autoplay adventurers --seed 1 --runs {scale}",
    "Autoplay Multiverse": "autoplay multiverse --seed 1 --runs {scale}",
    "Show a Hero": "hero show ez",
    "Print a Hero of the roster": "hero sheet Hero0 --data data -o sheet.pdf",
    "Check a pack": "pack check pack.toml",
    "Refuse a misspelled pack": "pack check misspelled.toml",
    "Refuse too large a pack": "pack check huge.toml",
    "Add a pack": "pack add pack.toml --data other",
    "Import a map": "map import map.dd2vtt --data other",
    "Import a One Page Dungeon": "map import dungeon.json --stock --data other",
    "List the tables": "tables --data data",
    "Export a table": "export {multiverse} table.delve --data data",
    "Import a table": "import table.delve --data other",
    "Back up": "backup --data data",
    "Restore": "restore data/delve.sqlite3 --data other",
}
# A body is a file, JSON, or a function of the blanks. A name after the path keeps the reply as a blank.
REQUESTS: dict[str, tuple[str, Any]] = {
    "List the tables": ("GET /tables", None),
    "Start a table": ("POST /tables", {"game": "multiverse", "quick": QUICK["multiverse"]}),
    "Odds of dice": ("POST /odds/dice", lambda blanks: {"notation": blanks["dice"]}),
    "Refuse too many dice": ("POST /odds/dice", {"notation": "1000d10000"}),
    "The reference": ("GET /reference/multiverse", None),
    "The roster": ("GET /heroes/multiverse/roster", None),
    "Build a whole Hero": ("POST /heroes/multiverse/builder", {"choose_for_me": "all"}),
    "Print a Hero": ("POST /heroes/multiverse/sheet", HERO),
    "Import a pack": ("POST /packs/import?name=New pack", "pack.toml"),
    "Open it": ("GET /packs/{pack[id]} opened", None),
    "Preview an entry": ("POST /packs/{pack[id]}/preview", lambda blanks: edit(blanks, hits=19)),
    "Preview one with a mistake": ("POST /packs/{pack[id]}/preview", lambda blanks: edit(blanks, icon="frgo")),
    "Save an entry": ("PUT /packs/{pack[id]}/entries", lambda blanks: edit(blanks, hits=20)),
    "Start a table after that": ("POST /tables", {"game": "multiverse"}),
    "Import a misspelled pack": ("POST /packs/import?name=Misspelled misspelled", "misspelled.toml"),
    "Preview an entry in it": ("POST /packs/{misspelled[id]}/preview", {"kind": "items", "entry": {"id": "new"}}),
    "Refuse too large a pack": ("POST /packs/import?name=Huge", "huge.toml"),
    "Import a map": ("POST /maps?file=Large map", "map.dd2vtt"),
    "Draw a wall on it": ("PATCH /maps/{map[listing][pack]}/{map[listing][id]}", {"wall": [2, 1, 2, 4]}),
    "Import a One Page Dungeon": ("POST /maps?stock=true", "dungeon.json"),
    "Send a photograph": ("POST /tables/{multiverse}/pictures photo", "photo.jpg"),
    "Hand it out": (
        "POST /tables/{multiverse}/handouts",
        lambda blanks: {"id": "a-handout", "to": ["*"], "picture": blanks["photo"]["id"]},
    ),
    "Fetch it": ("GET /tables/{multiverse}/pictures/{photo[id]}?size=full", None),
    "Read notes": (
        "POST /tables/{multiverse}/notes/reading read",
        lambda blanks: {"files": [{"text": blanks["notes"]}]},
    ),
    "Keep their cards": ("POST /tables/{multiverse}/notes", lambda blanks: {"cards": blanks["read"]["cards"]}),
    "Refuse too many notes": (
        "POST /tables/{multiverse}/notes/reading",
        lambda blanks: {
            "files": [{"text": "".join(map("## Greyfen {}\nDust.\n".format, range(600 * blanks["scale"])))}]
        },
    ),
    "Keep the book as a pack": ("POST /tables/{adventurers}/card-packs", {"name": "Cards"}),
    "The recap": ("GET /tables/{multiverse}/recap", None),
    "The replay": ("GET /tables/{multiverse}/replay?since=seen", None),
    "The chronicle, Guide": ("GET /tables/{adventurers}/chronicle", None),
    "The chronicle, Multiverse": ("GET /tables/{multiverse}/chronicle", None),
    "Print the chronicle": ("GET /tables/{multiverse}/chronicle/pdf", None),
    "Export a table": ("GET /tables/{multiverse}/export exported", None),
    "Import a table": ("POST /imports", lambda blanks: blanks["exported"]),
    "Back up": ("POST /backups", None),
    "List the backups": ("GET /backups kept", None),
    "Restore a table from one": ("POST /backups/{kept[backups][0][name]}/{multiverse}", None),
}
# A step is a page to open, something to click, or a field and what to type in it. It ends when the selector matches.
PAGES = {
    "Home": ("/", "a:has-text('Play on')"),
    "Manage tables": ("button:text-is('Manage')", "dialog [role=group]"),
    "Heroes": ("/heroes", "[aria-label='My roster']"),
    "The Hero builder": ("button:has-text('Build a Hero')", ".builder"),
    "The reference": ("/rules", "article"),
    "Search it": ("[type=search] < prone", "article:first-of-type h2:text-is('Prone')"),
    "The simulator": ("/simulator", "h2:text-is('The fight')"),
    "Homebrew": ("/homebrew", "section[aria-label=Homebrew]"),
    "Open a pack": ("section[aria-label=Homebrew] a", "section[aria-label=Creatures]"),
    "Open an entry": ("section[aria-label=Creatures] a", "[aria-label='Rules block']"),
    "Type in it": ("role=textbox[name='Name'] < Zug", "[aria-label='Rules block'] :text('Zug')"),
    "Maps": ("/maps", "li img"),
    "Open a map": ("li button", "[aria-label='Walls and doors']"),
    "Open a table": ("/t/{multiverse}", "nav[aria-label=Table]"),
    "The book": ("nav[aria-label=Table] button:has-text('Book')", "ul[aria-label=Cards]"),
    "The journal": ("nav[aria-label=Table] button:has-text('Journal')", "button:has-text('Chronicle')"),
    "The chronicle": ("button:has-text('Chronicle')", "article.story p"),
}


def edit(blanks: dict[str, Any], **fields: object) -> dict[str, Any]:
    entry = blanks["opened"]["entries"]["creatures"][0]
    return {"kind": "creatures", "was": entry["id"], "base": entry, "entry": entry | fields}


def pack(copies: int, tag: str) -> str:
    """Return copies of the example pack, each with ids of its own."""
    examples = pack_files.examples("multiverse")
    ids = "|".join(entry["id"] for listed in drafts.entries_in("multiverse", examples).values() for entry in listed)
    text = "\n".join(text for _, text in examples)
    return "\n".join(re.sub(f'"({ids})"', rf'"\1_{tag}{number}"', text) for number in range(copies))


def misspelled(text: str) -> str:
    """Give each entry of a pack a wrong icon of its own."""
    rng, icons = Random(1), sorted(pack_files.icons())
    return re.sub('icon = ".*?"', lambda _: f'icon = "{rng.choice(icons)}x"', text)


def notes(count: int) -> str:
    rng = Random(2)
    names, words = [f"{book.words(rng, 2).title()} {number}" for number in range(count)], partial(book.words, rng)
    return "".join(f"## {name}\n\n{words(80)} [[{rng.choice(names)}]].\n\nSecret: {words(30)}.\n\n" for name in names)


def dungeon(across: int) -> bytes:
    """Return a One Page Dungeon of square rooms, with a door to each neighbor and a note in every third."""
    corners = list(product(range(0, 6 * across, 6), repeat=2))
    doors = [{"x": -1, "y": 2, "type": 3}]
    doors += [{"x": x - 1, "y": y + 2} for x, y in corners if x] + [{"x": x + 2, "y": y - 1} for x, y in corners if y]
    rects = [{"x": x, "y": y, "w": 5, "h": 5} for x, y in corners] + [door | {"w": 1, "h": 1} for door in doors]
    written = [{"text": "A cracked urn.", "pos": {"x": x + 2.5, "y": y + 2.5}} for x, y in corners[::3]]
    return one_page(rects=rects, doors=doors, notes=written, columns=[], water=[])


def generate(folder: Path, scale: int) -> None:
    """Write the files to import, and a data folder with an evening's play for each step of the scale."""
    folder.mkdir(parents=True)
    side, rng = scale**0.5, Random(0)
    grain = Image.merge("RGB", [Image.effect_noise((600, 400), 40) for _ in range(3)])
    files = {
        "pack.toml": pack(3 * scale, "new").encode(),
        "misspelled.toml": misspelled(pack(3 * scale, "bad")).encode(),
        "huge.toml": b'[[items]]\nid = "x"\nname = "X"\n' * 3000 * scale,
        "map.dd2vtt": maps.dungeon(6 * round(5 * side)),
        "dungeon.json": dungeon(round(3 * side + 0.1)),
        "photo.jpg": file_of(grain.resize((round(2400 * side), round(1600 * side))), "JPEG"),
    }
    for name, body in files.items():
        (folder / name).write_bytes(body)
    library.grow(folder / "data", library.dungeon(), range(3 * scale))
    with InThread(folder / "data") as server:
        campaigns = {game: Campaign(server, game, quick=quick, referee=False) for game, quick in QUICK.items()}
        book.fill(campaigns["adventurers"], 50 * scale, [])
        book.fill(campaigns["multiverse"], 100 * scale, [book.picture(rng) for _ in range(15 * scale)])
        for _ in range(10 * scale - len(campaigns)):
            open_table(server.web)
        for number in range(10 * scale):
            server.web.post("/api/heroes/multiverse/roster", json=HERO | {"name": f"Hero{number}"}).raise_for_status()
        server.web.post("/api/packs/import?name=Homebrew", content=pack(3 * scale, "old")).raise_for_status()
        server.web.get("/api/packs").raise_for_status()
    for campaign in campaigns.values():
        table = server.app_state.store.load(campaign.id)
        for _ in range(1000 * scale):
            table = saved(server.app_state.store, next_draft(table))
    server.app_state.store.engine.dispose()
    (folder / "tables.json").write_text(json.dumps({game: campaign.id for game, campaign in campaigns.items()}))


Step = tuple[str, Callable[[], object]]


def command(folder: Path, line: str, refused: bool) -> None:
    ran = subprocess.run([DELVE, *line.split()], cwd=folder, capture_output=True, text=True)
    assert ran.returncode == (2 if refused else 0), (line, ran.stderr[:500])


def request(web: Any, blanks: dict[str, Any], line: str, body: Any, refused: bool) -> None:
    method, path, *name = line.format(**blanks).split()
    reply = web.request(method, f"/api{path}", **{"content" if isinstance(body, bytes) else "json": body})
    assert reply.is_client_error if refused else reply.is_success, (line, reply.text[:500])
    if name:
        blanks[name[0]] = reply.json() if "json" in reply.headers["content-type"] else reply.content


def browse(page: Page, link: str, action: str, shown: str) -> None:
    target, _, typed = action.partition(" < ")
    if action.startswith("/"):
        page.goto(link.replace("/#", f"{action}#"), wait_until="commit")
    elif typed:
        page.locator(target).first.fill(typed)
    else:
        page.locator(target).first.dispatch_event("click")
    # A locator's own waiting backs off to half a second between looks.
    deadline = perf_counter() + PATIENCE
    while not page.locator(shown).count():
        assert perf_counter() < deadline, f"{shown} never appeared."
        page.evaluate("new Promise(requestAnimationFrame)")
    page.evaluate("new Promise(requestAnimationFrame)")


def commands(folder: Path, blanks: dict[str, Any]) -> Iterator[Step]:
    for label, line in COMMANDS.items():
        yield label, partial(command, folder, line.format(**blanks), label.startswith("Refuse"))
    with ExitStack() as held:
        yield "Start the server", lambda: held.callback(Served(folder / "data").kill)


@contextmanager
def serving(folder: Path, blanks: dict[str, Any]) -> Iterator[Served]:
    """Serve the data folder, with the host as the referee of both played tables."""
    served = Served(folder / "data")
    try:
        for game in QUICK:
            assign = {"command": "assign", "id": "assigning", "role": "referee", "person": "host"}
            request(client_of(served), blanks, f"POST /tables/{blanks[game]}/commands", assign, False)
        yield served
    finally:
        # A killed server would leave the simulator's semaphores behind.
        served.process.terminate()
        served.process.communicate()


def requests(folder: Path, blanks: dict[str, Any]) -> Iterator[Step]:
    with serving(folder, blanks) as served, client_of(served) as web:
        for label, (line, body) in REQUESTS.items():
            body = (folder / body).read_bytes() if isinstance(body, str) else body(blanks) if callable(body) else body
            yield label, partial(request, web, blanks, line, body, label.startswith("Refuse"))


def pages(folder: Path, blanks: dict[str, Any]) -> Iterator[Step]:
    with serving(folder, blanks) as served, sync_playwright() as playwright:
        page = launch(playwright).new_page(**DESKTOP)
        for label, (action, shown) in PAGES.items():
            if action.startswith("/"):
                page.goto("about:blank")
            yield label, partial(browse, page, served.link, action.format(**blanks), shown)


WAYS = {"command": commands, "request": requests, "page": pages}


def measure(inputs: Path, scale: int, way: str) -> dict[str, float]:
    if not (inputs / "tables.json").exists():
        generate(inputs, scale)
    blanks = {"scale": scale, "dice": f"{8 * scale}d6kh{6 * scale}+{2 * scale}d8", "notes": notes(30 * scale)}
    blanks |= json.loads((inputs / "tables.json").read_text())
    times = {}
    with tempfile.TemporaryDirectory() as folder:
        for label, step in WAYS[way](shutil.copytree(inputs, Path(folder, "copy")), blanks):
            began = perf_counter()
            step()
            times[label] = perf_counter() - began
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=WAYS, help="default: all three")
    parser.add_argument("--inputs", type=Path, help="a folder in which the inputs are kept for the next run")
    arguments = parser.parse_args()
    logging.disable(logging.INFO)
    with tempfile.TemporaryDirectory() as scratch:
        for way in [arguments.only] if arguments.only else WAYS:
            usual, large = (measure(Path(arguments.inputs or scratch, str(scale)), scale, way) for scale in SCALES)
            print(f"\n| {way.title()} | Usual, s | Ten times, s | Ratio |\n| --- | ---: | ---: | ---: |")
            for label, taken in usual.items():
                print(f"| {label} | {taken:.2f} | {large[label]:.2f} | {large[label] / taken:.1f} |", flush=True)


if __name__ == "__main__":
    main()
