"""Every route, command and socket message, as every kind of caller."""

import socket
from typing import get_args

import msgspec
import pytest
from litestar.routes import HTTPRoute
from websockets.sync.client import connect

from delve.games.multiverse.referee.combat_tools import Call
from delve.server.app import CLIENT
from delve.server.security.rate_limits import MAX_BODY_BYTES
from delve.table import recovery
from delve.table.commands import Command
from delve.table.record import Proposal
from delve.table.undo import step_id
from tests.server.kit import PATIENCE, command, hear_close, real_socket
from tests.server.matrix import ANYONE, JOINED, MATRIX, REFEREE, TABLE_HOST, request_for
from tests.server.scene import GAME, Scene

FILES, SOCKET = "/assets/{file_path}", "/api/tables/{table}/socket"
PLAYER = frozenset({"player"})


@pytest.fixture(scope="module")
def shared(still):
    return Scene(still)


def handlers(app):
    for route in app.routes:
        for method, (handler, _) in route.route_handler_map.items() if isinstance(route, HTTPRoute) else ():
            if method not in ("OPTIONS", "HEAD"):
                yield f"{method} {route.path_format}", handler


def test_every_route_has_a_row(still):
    app = still.listener.server.config.app
    # Litestar's own, which say that there is nothing else under /api.
    fallbacks = {"GET /api", "GET /api/{path}"}
    assert dict(handlers(app)).keys() - fallbacks == {route.split("?")[0] for route in MATRIX} | {f"GET {FILES}"}
    assert [route.path_format for route in app.routes if not isinstance(route, HTTPRoute)] == [SOCKET]


@pytest.mark.parametrize("route", MATRIX)
def test_a_route_admits_those_in_its_row_and_nobody_else(still, shared, route):
    row, path = MATRIX[route], route.split()[1].split("?")[0]
    scene = Scene(still) if route in ("DELETE /api/tables/{table}", "PUT /api/tables/{table}/packs") else shared
    method, blanks, request = request_for(route, scene, min(row.admits))
    version = scene.room.table.version
    for caller in sorted(ANYONE - row.admits):
        assert scene.send(caller, method, path.format(**blanks), **request).status_code in row.others, caller
    assert scene.room.table.version == version
    for count, caller in enumerate(sorted(row.admits)):
        if count:
            method, blanks, request = request_for(route, scene, caller)
        response = scene.send(caller, method, path.format(**blanks), **request)
        assert response.is_success, (caller, response.text)


def test_the_clients_files_are_open_to_all_and_lead_nowhere_else(shared):
    assert shared.send("stranger", "GET", f"/assets/{next((CLIENT / 'assets').iterdir()).name}").is_success
    for path in ("/assets/..%2f..%2fapp.py", "/assets/%2e%2e/index.html", "/assets/"):
        assert shared.send("stranger", "GET", path).status_code == 404


def test_an_upload_is_refused_before_its_body_is_read(still, shared):
    app = still.listener.server.config.app
    uploads = [route for route, handler in handlers(app) if handler.resolve_request_max_body_size() > MAX_BODY_BYTES]
    assert "POST /api/imports" in uploads
    for route in uploads:
        method, path = route.format(game=GAME, pack="any", card="any", id="any", table=shared.table).split()
        for caller in {"stranger", "invited", "watcher", "player"} - MATRIX[route].admits:
            with socket.create_connection(("127.0.0.1", still.port), PATIENCE) as line:
                head = (
                    f"Host: localhost\r\nAuthorization: Bearer {shared.key(caller) or 'none'}\r\nContent-Length: 99999"
                )
                line.sendall(f"{method} {path} HTTP/1.1\r\n{head}\r\nX-Roster: {caller * 20}\r\n\r\n".encode())
                assert int(line.recv(4096).split()[1]) in MATRIX[route].others, (route, caller)


@pytest.mark.parametrize("caller", sorted(ANYONE))
def test_the_socket_takes_the_key_of_somebody_who_has_joined_and_nothing_after_it(still, shared, caller):
    key, version = shared.key(caller), shared.room.table.version
    if caller in JOINED:
        with real_socket(still.url, shared.path, key) as line:
            assert line.first["screen"]["host"] == (caller in TABLE_HOST)
            line.send('{"command": "say", "id": "12345678", "text": "Hi"}')
            assert hear_close(line)[0] == 4400
    else:
        with connect(f"ws://127.0.0.1:{still.port}{shared.path}/socket", proxy=None) as line:
            line.send(key)
            assert hear_close(line) == (4401, "")
    assert shared.room.table.version == version


def test_a_key_that_is_no_text_closes_the_socket(still, shared):
    with connect(f"ws://127.0.0.1:{still.port}{shared.path}/socket", proxy=None) as line:
        line.send(b"\xff\xfe")
        assert hear_close(line) == (4401, "")


def do(scene, caller, name, /, **fields):
    return command(scene.web, scene.path, scene.key(caller), name, **fields)


def a_turn(scene):
    """Bots play everybody until the player's Hero must answer."""

    def play_on(draft):
        for _ in range(200):
            prompt = next(prompt for prompt in draft.game.prompts(draft.state) if prompt.blocking)
            if prompt.role == "p1":
                return
            draft.answer(prompt, None if prompt.roll else draft.game.bot(draft.state, prompt, frozenset()))

    scene.server.run(scene.room.change(play_on))
    return next(prompt for prompt in scene.room.table.prompts if prompt.blocking and prompt.role == "p1")


def an_answer(scene):
    prompt = a_turn(scene)
    answer = next(option.answer for option in reversed(prompt.open_options) if option.on is None)
    return {"prompt": scene.room.table.id_of(prompt), "answer": msgspec.to_builtins(answer)}


def a_ruling(scene):
    prompt = next(prompt for prompt in scene.room.table.prompts if prompt.kind == "rulings")
    hero = scene.room.table.state.world.party[0].id
    return {"prompt": scene.room.table.id_of(prompt), "answer": msgspec.to_builtins(Call(hero, "awareness", 12))}


def a_pass(scene):
    a_turn(scene)
    return {"role": "p1"}


def a_proposal(scene):
    def propose(draft):
        prompt = draft.before.id_of(draft.before.prompts[0])
        draft.record.proposal = Proposal(prompt, {}, "Rest", [player], "motion")

    player = scene.person("player")
    scene.server.run(scene.room.change(propose))
    return {"proposal": "motion", "agree": False}


def a_step(scene):
    do(scene, "player", "answer", **an_answer(scene)).raise_for_status()

    def roll(draft):
        draft.record.steps[-1].seen_roll = True

    scene.server.run(scene.room.change(roll))
    return {"step": step_id(scene.room.table, scene.room.table.record.steps[-1])}


def a_fault(scene):
    a_turn(scene)
    scene.server.run(scene.room.change(recovery.note))
    return {}


def an_entry(scene):
    do(scene, "player", "write", text="Mine").raise_for_status()
    return {"text": "Ours", "entry": scene.web.get(f"{scene.path}/journal").json()[-1]["id"]}


COMMANDS = {
    "answer": (PLAYER, an_answer),
    "answer, for the referee": (REFEREE, a_ruling),
    "pass": (PLAYER | TABLE_HOST, a_pass),
    "vote": (PLAYER, a_proposal),
    "undo": (REFEREE, a_step),
    "hurry": (PLAYER | REFEREE, lambda _: {}),
    "skip": (REFEREE | TABLE_HOST, a_fault),
    "say": (JOINED, lambda _: {"text": "Hi"}),
    "rename": (JOINED, lambda _: {"name": "Zed"}),
    "write": (JOINED - {"watcher"}, lambda _: {"text": "Dear diary"}),
    "write, over the player's entry": (PLAYER, an_entry),
    "assign": (PLAYER | TABLE_HOST, lambda scene: {"role": "p1", "person": scene.person("watcher")}),
    "assign, the referee's seat": (REFEREE | TABLE_HOST, lambda s: {"role": "referee", "person": s.person("watcher")}),
    "lend": (PLAYER | TABLE_HOST, lambda scene: {"role": "p1", "person": scene.person("watcher")}),
    "automate": (PLAYER | TABLE_HOST, lambda _: {"role": "p1", "on": True}),
    "stage_card": (REFEREE, lambda scene: {"card": scene.card()}),
    "name_campaign": (REFEREE | TABLE_HOST, lambda _: {"name": "The Salt Road"}),
    "configure": (REFEREE | TABLE_HOST, lambda _: {"pace": "quick"}),
}


def test_every_command_has_a_row():
    assert {kind.__struct_config__.tag for kind in get_args(Command)} == {row.split(",")[0] for row in COMMANDS}


@pytest.mark.parametrize("row", COMMANDS)
def test_a_command_is_taken_from_those_in_its_row_and_nobody_else(still, row):
    (admits, prepare), name = COMMANDS[row], row.split(",")[0]
    for count, admitted in enumerate(sorted(admits - {"host's phone"})):
        scene = Scene(still)
        fields = prepare(scene)
        version = scene.room.table.version
        for caller in () if count else sorted(ANYONE - admits):
            assert do(scene, caller, name, **fields).status_code == (409 if caller in JOINED else 401), caller
        assert scene.room.table.version == version
        response = do(scene, admitted, name, **fields)
        assert response.is_success, (admitted, response.text)
