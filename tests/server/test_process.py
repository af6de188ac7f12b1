import json
from uuid import uuid4

import httpx
from websockets.sync.client import connect

from tests.server.kit import client_of, sit_down


def screen(served, table, key):
    with connect(f"ws://127.0.0.1:{served.port}{table}/socket", proxy=None, open_timeout=60) as socket:
        socket.send(key)
        return json.loads(socket.recv(timeout=60))["screen"]


def post(served, path, key, body):
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    return httpx.post(served.url + path, json=body, headers=headers, trust_env=False, timeout=60).raise_for_status()


def test_a_killed_server_comes_back_with_the_same_question_and_the_old_keys(served):
    key = served.key
    made = post(served, "/api/tables", key, {"game": "adventurers"})
    table = f"/api/tables/{made.json()['id']}"
    with client_of(served) as web:
        friend = sit_down(web, table, "Ann")
    [bring] = [question for question in screen(served, table, key)["questions"] if question["kind"] == "bring"]
    served.restart()
    answer = {"command": "answer", "id": uuid4().hex, "prompt": bring["id"], "answer": bring["buttons"][0]["answer"]}
    post(served, f"{table}/commands", key, answer)
    assert len(screen(served, table, friend)["view"]["party"]) == 1
    on_disk = b"".join(file.read_bytes() for file in served.data.rglob("*") if file.is_file())
    assert key.encode() not in on_disk and friend.encode() not in on_disk
