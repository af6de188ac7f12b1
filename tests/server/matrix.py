"""Who may use each route, and a sound request for it. A route that is missing here fails `test_access.py`."""

from collections.abc import Callable
from typing import NamedTuple
from uuid import uuid4

from tests.server.scene import GAME, PICTURE
from tests.workshop.pictures.kit import plain

HOST = frozenset({"host"})
TABLE_HOST = HOST | {"host's phone"}
REFEREE = frozenset({"referee"})
JOINED = TABLE_HOST | REFEREE | {"player", "watcher"}
KEYED = JOINED | {"other player", "other referee"}
ANYONE = KEYED | {"invited", "guesser", "stranger"}


class Row(NamedTuple):
    admits: frozenset[str]
    example: Callable = lambda scene, caller: {}
    """The path's blanks, and `json`, `content` or `params`. Those who are not admitted send the same as one who is."""
    others: tuple[int, ...] = (401, 403)


def sends(**request):
    return lambda scene, caller: request


def hero(scene, caller):
    return {"json": scene.hero}


def pack(**request):
    return lambda scene, caller: {"pack": scene.pack(caller), **request}


def own_entry(scene, caller):
    return {"pack": scene.edited_pack(caller, ENTRY)["summary"]["id"], "json": {"kind": "creatures", "id": "toad"}}


def deleted_entry(scene, caller):
    opened = scene.edited_pack(caller, {"kind": "creatures", "was": "toad"})
    return {"pack": opened["summary"]["id"], "deletion": opened["deleted_entries"][0]["id"]}


def a_map(**request):
    return lambda scene, caller: scene.map() | request


def card(deleted=False, **request):
    return lambda scene, caller: {"card": scene.card(deleted), **request}


def kept_cards(scene, caller):
    scene.card()
    return {"json": {"name": "Cards"}}


def card_pack(scene, caller):
    scene.made(f"{scene.path}/card-packs", "referee", **kept_cards(scene, caller))
    listed = scene.send("referee", "GET", f"{scene.path}/card-packs").json()
    return {"pack": next(pack["id"] for pack in listed if pack["cards"])}


def handout(scene, caller):
    picture = scene.made(f"{scene.path}/pictures", "referee", content=plain(1))["id"]
    showing = {"id": uuid4().hex, "to": [scene.person("player")], "picture": picture}
    scene.send("referee", "POST", f"{scene.path}/handouts", json=showing).raise_for_status()
    return {"picture": picture, "card": scene.send("player", "GET", f"{scene.path}/handouts").json()[0]["card"]}


def with_notices(scene, caller):
    scene.with_notices(caller)
    return {}


def somebody_to_nudge(scene, caller):
    scene.awaits_a_newcomer()
    return {}


def own_hero(scene, caller):
    hero = next(actor for actor in scene.room.table.view("host").actors if actor.role == "p1")
    return {"json": {"subject": hero.id, "picture": ""}}


def portrait(scene, caller):
    path = f"/api/heroes/{GAME}/roster/{scene.kept_hero(caller)}/picture"
    return {"picture": scene.made(path, caller, content=plain(2))["id"]}


def simulation(**request):
    return lambda scene, caller: {"id": scene.simulation(caller), **request}


def order(**more):
    def example(scene, caller):
        return {"json": {"game": GAME, **more} | ({} if caller == "host" else {"table": scene.table})}

    return example


ENTRY = {"kind": "creatures", "entry": {"id": "newt", "name": "Newt"}}
NOT_THEIRS = (401, 403, 404)
TABLE, HEROES = "/api/tables/{table}", "/api/heroes/{game}"

# With `?table`, the same route works on one table's content.
PACKS = {
    "GET /api/workbench/{game}": sends(),
    "GET /api/packs": sends(),
    "POST /api/packs": sends(json={"game": GAME, "name": "Mine"}),
    "POST /api/packs/import": sends(params={"name": "Mine"}, content=b'[[creatures]]\nid = "newt"'),
    "GET /api/packs/{pack}": pack(),
    "GET /api/packs/{pack}/file": pack(),
    "PATCH /api/packs/{pack}": pack(json={"name": "Ours"}),
    "PUT /api/packs/{pack}/entries": pack(json=ENTRY),
    "POST /api/packs/{pack}/deleted/{deletion}": deleted_entry,
    "POST /api/packs/{pack}/separate": own_entry,
    "POST /api/packs/{pack}/preview": pack(json=ENTRY),
    "POST /api/wall": sends(json={"line": [1, 0, 1, 3]}),
    "POST /api/eraser": sends(json={"lines": [[1, 0, 1, 1]], "squares": [[0, 0]]}),
}
WORKTOP = {
    f"GET {HEROES}/roster": sends(),
    f"POST {HEROES}/builder": sends(json={}),
    f"POST {HEROES}/folio": hero,
    f"POST {HEROES}/sheet": hero,
    f"POST {HEROES}/opened": lambda scene, _: {
        "content": scene.send("host", "POST", f"/api/heroes/{GAME}/file", json=scene.hero).content
    },
}
SIMULATIONS = {
    "GET /api/simulations/{id}": simulation(),
    "DELETE /api/simulations/{id}": simulation(),
    "GET /api/simulations/{id}/replays/{which}": simulation(which="typical"),
    "POST /api/simulations/{id}/pack": simulation(json={}),
}
PAGES = ("/", "/heroes", "/rules", "/simulator", "/homebrew", "/maps", "/t/{table}", "/healthz", "/api/openapi.json")

MATRIX = {
    **{f"GET {path}": Row(ANYONE) for path in PAGES},
    "GET /manifest.webmanifest": Row(ANYONE),
    "GET /icons/{size}": Row(ANYONE, lambda *_: {"size": 192}),
    "GET /api/games/{game}": Row(ANYONE),
    "GET /api/reference/{game}": Row(ANYONE),
    "GET /api/reference/{game}?table": Row(JOINED),
    # The house
    "GET /api/tables": Row(HOST),
    "POST /api/tables": Row(HOST, sends(json={"game": GAME})),
    "PUT /api/host/key": Row(HOST),
    "GET /api/sharing": Row(HOST),
    "PUT /api/sharing": Row(HOST, sends(json={"public_url": ""})),
    "POST /api/imports": Row(HOST, lambda scene, _: {"content": scene.export()}),
    "GET /api/deleted": Row(HOST),
    "POST /api/deleted/{table}": Row(HOST, lambda scene, _: {"table": scene.spare_table(deleted=True)}),
    "DELETE /api/deleted/{table}": Row(HOST, lambda scene, _: {"table": scene.spare_table(deleted=True)}),
    "GET /api/backups": Row(HOST),
    "POST /api/backups": Row(HOST),
    "PUT /api/backups": Row(HOST, sends(json={"second_folder": ""})),
    "GET /api/backups/{name}": Row(HOST, lambda scene, _: {"name": scene.backup}),
    "POST /api/backups/{name}/{table}": Row(HOST, lambda scene, _: {"name": scene.backup}),
    # A table
    f"GET {TABLE}": Row(JOINED | {"invited"}),
    f"DELETE {TABLE}": Row(HOST),
    f"POST {TABLE}/people": Row(frozenset({"invited"}), lambda *_: {"json": {"name": uuid4().hex}}),
    f"GET {TABLE}/invitation": Row(JOINED),
    f"PUT {TABLE}/invitation": Row(TABLE_HOST),
    f"POST {TABLE}/keys": Row(JOINED),
    f"PUT {TABLE}/people/{{person}}/key": Row(TABLE_HOST, lambda scene, _: {"person": scene.newcomer()}),
    f"DELETE {TABLE}/people/{{person}}/key": Row(TABLE_HOST, lambda scene, _: {"person": scene.newcomer()}),
    f"POST {TABLE}/commands": Row(JOINED, lambda *_: {"json": {"command": "say", "id": uuid4().hex, "text": "Hi"}}),
    f"POST {TABLE}/attempts/reading": Row(JOINED, sends(json={"text": "I search the room"})),
    f"GET {TABLE}/previews/{{subject}}": Row(JOINED, sends(subject="nobody")),
    f"GET {TABLE}/catalog": Row(JOINED),
    f"GET {TABLE}/chronicle": Row(JOINED),
    f"GET {TABLE}/chronicle/pdf": Row(JOINED),
    f"GET {TABLE}/journal": Row(JOINED),
    f"GET {TABLE}/private-notes": Row(JOINED),
    f"GET {TABLE}/recap": Row(JOINED),
    f"POST {TABLE}/seen": Row(JOINED),
    f"GET {TABLE}/replay": Row(JOINED),
    f"GET {TABLE}/epilogue": Row(JOINED),
    f"GET {TABLE}/picture": Row(JOINED),
    f"GET {TABLE}/picture/{{tag}}": Row(JOINED, lambda scene, caller: {"tag": scene.tile(caller)}),
    f"POST {TABLE}/pings": Row(JOINED, sends(json={"surface": "map", "at": [1, 1]})),
    f"POST {TABLE}/ruler": Row(JOINED, sends(json={"surface": "map", "start": [1, 1], "end": [2, 2]})),
    f"POST {TABLE}/sketches": Row(
        JOINED - {"watcher"}, lambda *_: {"json": {"id": uuid4().hex, "surface": "map", "points": [[1, 1], [2, 2]]}}
    ),
    f"POST {TABLE}/erasures": Row(JOINED - {"watcher"}, sends(json={"sketches": ["none"]})),
    f"GET {TABLE}/export": Row(TABLE_HOST | REFEREE),
    f"GET {TABLE}/packs": Row(REFEREE),
    f"PUT {TABLE}/packs": Row(REFEREE, sends(json={"packs": []})),
    f"GET {TABLE}/shared-packs": Row(TABLE_HOST),
    f"PUT {TABLE}/shared-packs": Row(TABLE_HOST, sends(json={"packs": []})),
    # Notices
    f"GET {TABLE}/notifications": Row(JOINED),
    f"PUT {TABLE}/notifications": Row(TABLE_HOST, lambda scene, _: {"json": {"url": scene.server.service.hook()}}),
    f"PUT {TABLE}/notifications/mine": Row(JOINED, sends(json={"mention": ""})),
    f"POST {TABLE}/notifications/test": Row(TABLE_HOST, with_notices),
    f"POST {TABLE}/notifications/mine/test": Row(JOINED, with_notices),
    f"POST {TABLE}/nudges": Row(JOINED - {"watcher"}, somebody_to_nudge),
    # The book
    f"POST {TABLE}/notes/reading": Row(REFEREE, sends(json={"files": [{"text": "# Greyfen"}]})),
    f"POST {TABLE}/notes": Row(REFEREE, sends(json={"cards": []})),
    f"GET {TABLE}/cards": Row(JOINED),
    f"GET {TABLE}/cards/{{card}}": Row(JOINED, card()),
    f"PUT {TABLE}/cards/{{card}}": Row(REFEREE, card(json={"version": 1, "text": "Tall."})),
    f"PUT {TABLE}/cards/{{card}}/shown": Row(REFEREE, card(json={"to": []})),
    f"DELETE {TABLE}/cards/{{card}}": Row(REFEREE, card()),
    f"POST {TABLE}/deleted-cards/{{card}}": Row(REFEREE, card(deleted=True)),
    f"DELETE {TABLE}/deleted-cards/{{card}}": Row(REFEREE, card(deleted=True)),
    f"GET {TABLE}/card-rules": Row(REFEREE),
    f"POST {TABLE}/card-rules/check": Row(REFEREE, sends(json={"kind": "person", "rules": {}})),
    f"GET {TABLE}/card-packs": Row(REFEREE),
    f"POST {TABLE}/card-packs": Row(REFEREE, kept_cards),
    f"POST {TABLE}/card-packs/{{pack}}": Row(REFEREE, card_pack),
    # Pictures and handouts. Each is the player's own, which `tests/server/pictures` tries in more ways.
    f"POST {TABLE}/pictures": Row(JOINED - {"watcher"}, sends(content=PICTURE)),
    f"PUT {TABLE}/pictures": Row(REFEREE | {"player"}, own_hero),
    f"GET {TABLE}/pictures/{{picture}}": Row(REFEREE | {"player"}, handout, NOT_THEIRS),
    f"POST {TABLE}/handouts": Row(REFEREE, lambda *_: {"json": {"id": uuid4().hex, "to": ["*"], "text": "Hi"}}),
    f"GET {TABLE}/handouts": Row(JOINED),
    f"GET {TABLE}/handouts/{{card}}": Row(REFEREE | {"player"}, handout, NOT_THEIRS),
    f"POST {TABLE}/handouts/{{card}}/opened": Row(JOINED, handout),
    "GET /api/portraits/{picture}": Row(frozenset({"player"}), portrait, NOT_THEIRS),
    f"POST {HEROES}/roster/{{id}}/picture": Row(
        frozenset({"player"}), lambda scene, caller: {"id": scene.kept_hero(caller), "content": PICTURE}, NOT_THEIRS
    ),
    f"PUT {HEROES}/roster/{{id}}/picture": Row(
        frozenset({"player"}),
        lambda scene, caller: {"id": scene.kept_hero(caller), "json": {"picture": ""}},
        NOT_THEIRS,
    ),
    # Packs and maps
    **{route: Row(HOST, example) for route, example in PACKS.items()},
    **{f"{route}?table": Row(REFEREE, example) for route, example in PACKS.items()},
    "GET /api/maps": Row(HOST),
    "POST /api/maps": Row(HOST, sends(params={"square": 16}, content=PICTURE)),
    "GET /api/maps/{pack}/{entry}": Row(HOST, a_map()),
    "PATCH /api/maps/{pack}/{entry}": Row(HOST, a_map(json={"dark": True})),
    "DELETE /api/maps/{pack}/{entry}": Row(HOST, a_map()),
    "GET /api/pictures/{digest}": Row(HOST, a_map()),
    # Heroes
    **{route: Row(KEYED, example) for route, example in WORKTOP.items()},
    **{f"{route}?table": Row(JOINED, example) for route, example in WORKTOP.items()},
    f"POST {HEROES}/file": Row(KEYED, hero),
    f"POST {HEROES}/roster": Row(KEYED, hero),
    f"PUT {HEROES}/roster/{{id}}": Row(
        frozenset({"player"}), lambda scene, caller: {"id": scene.kept_hero(caller), "json": scene.hero}, NOT_THEIRS
    ),
    f"DELETE {HEROES}/roster/{{id}}": Row(
        frozenset({"player"}), lambda scene, caller: {"id": scene.kept_hero(caller)}, NOT_THEIRS
    ),
    # Odds and simulations
    "POST /api/odds/dice": Row(KEYED, sends(json={"notation": "2d6"})),
    "POST /api/odds/multiverse": Row(KEYED, sends(json={"modifier": 1, "mark": 12})),
    "POST /api/odds/adventurers": Row(KEYED, sends(json={"trait": 3, "against": 7})),
    "POST /api/simulations/menu": Row(HOST, order()),
    "POST /api/simulations/menu?table": Row(REFEREE, order()),
    "POST /api/simulations": Row(HOST, order(setup={"foes": {"goblin": 1}}, runs=1)),
    "POST /api/simulations?table": Row(REFEREE, order(setup={"foes": {"goblin": 1}}, runs=1)),
    "POST /api/simulations/gauge": Row(HOST, order(setup={"foes": {"goblin": 1}})),
    "POST /api/simulations/gauge?table": Row(REFEREE, order(setup={"foes": {"goblin": 1}})),
    **{route: Row(HOST, example, NOT_THEIRS) for route, example in SIMULATIONS.items()},
    **{f"{route}?table": Row(REFEREE, example, NOT_THEIRS) for route, example in SIMULATIONS.items()},
    "POST /api/simulations/{id}/table": Row(HOST, simulation(json={})),
}


def request_for(route, scene, caller):
    """The method, the path's blanks, and the rest of a sound request."""
    method, target = route.split()
    blanks = {"table": scene.table, "game": GAME} | MATRIX[route].example(scene, caller)
    request = {part: blanks.pop(part) for part in ("json", "content", "params") if part in blanks}
    if target.endswith("?table"):
        request["params"] = request.get("params", {}) | {"table": scene.table}
    return method, blanks, request
