"""Playing at a table of a real server, and checking its saved log against what the server acknowledged."""

import json
from contextlib import contextmanager
from uuid import uuid4

import httpx
import msgspec
from websockets.sync.client import connect

from delve.kernel.game import prompt_for
from delve.kernel.prompts import Rolled
from delve.kernel.seats import PARTY
from delve.store.schema import log

QUICK = {"adventurers": {"profile": "dwarf"}, "multiverse": {"hero": "brumtha"}}
PATIENCE = 120
# No connection is kept, since it might be to a server that has been killed.
HTTP = httpx.Client(trust_env=False, timeout=PATIENCE, limits=httpx.Limits(max_keepalive_connections=0))


class Client:
    def __init__(self, served, key=None):
        self.served, self.key = served, key or served.key

    def __call__(self, method, path, **how):
        headers = {"Authorization": f"Bearer {self.key}"}
        return HTTP.request(method, f"{self.served.url}/api{path}", headers=headers, **how)

    def open_table(self, game="adventurers", companions=2, **options):
        quick = QUICK[game] | {"companions": companions}
        made = self("POST", "/tables", json={"game": game, "quick": quick, **options}).raise_for_status()
        self.send(made.json()["id"], "configure", pace="instant").raise_for_status()
        return made.json()["id"]

    def invite(self, table, name):
        guest = Client(self.served, self("GET", f"/tables/{table}/invitation").json()["key"])
        return Client(self.served, guest("POST", f"/tables/{table}/people", json={"name": name}).json()["key"])

    def send(self, table, command, **fields):
        return self("POST", f"/tables/{table}/commands", json={"command": command, "id": uuid4().hex, **fields})

    @contextmanager
    def watching(self, table):
        address = f"ws://127.0.0.1:{self.served.port}/api/tables/{table}/socket"
        # A test may leave a socket unread for long, and a full queue would keep it from answering pings.
        unbounded = {"max_size": None, "max_queue": None, "ping_interval": None}
        with connect(address, proxy=None, open_timeout=PATIENCE, close_timeout=0, **unbounded) as socket:
            socket.send(self.key)
            yield socket


def until(socket, wanted):
    """The first update that `wanted` accepts."""
    while not wanted(update := json.loads(socket.recv(PATIENCE))):
        pass
    return update


def said(text):
    return lambda update: any(line["text"] == text for line in update["lines"])


def likely_answer(screen):
    """The command that takes the table's suggestion, if the game waits for this person."""
    blocking = [question for question in screen["questions"] if question["blocking"]]
    # The party cannot set out until its dead are replaced and its fallen have rested.
    remedies = [
        question
        for kind in ("bring", "camp")
        for question in screen["questions"]
        if blocking and question["kind"] == kind
    ]
    for question in blocking + remedies:
        plain = [button for button in question["buttons"] if not button.get("barred") and "on" not in button]
        if question["likely"] or plain:
            answer = question["likely"] or max(plain, key=lambda button: button.get("suggested", False))["answer"]
            return {"command": "answer", "id": uuid4().hex, "prompt": question["id"], "answer": answer}
    return None


def next_answer(socket, answered=()):
    """The likely answer on the first screen that asks a question not yet `answered`."""
    while True:
        command = likely_answer(until(socket, bool)["screen"])
        if command and command["prompt"] not in answered:
            return command


def answers_by_people(store, table_id):
    """Replay the whole log, check that it leads to the snapshot, and give the answers that the table waited for."""
    table, found = store.load(table_id), []
    game, state = table.game, table.game.start()
    with store.reading() as db:
        # Bots may have moved since the snapshot was read.
        query = log.select().filter_by(table_id=table_id, kind="answer").where(log.c.version <= table.version)
        rows = db.execute(query.order_by(log.c.version, log.c.position)).all()
    for row in rows:
        role, answer = json.loads(row.body).values()
        answer = msgspec.convert(answer, game.answer_type)
        prompt = game.roll(state) if isinstance(answer, Rolled) else prompt_for(game.prompts(state), role, answer)
        if row.version > 1 and role in (PARTY, *table.record.seats) and not (prompt.roll or prompt.standing_answer):
            found.append(answer)
        game.apply(state, prompt, answer)
    assert state == table.state
    return found
