"""A chat service on loopback. While it runs, notices can go nowhere else."""

import json
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple

import pytest

HANG = "hang"
DISCORD = "https://discord.com/api/webhooks/123456789012345678/sEcReT-webhook_token"
SLACK = "https://hooks.slack.com/services/T0SECRET1/B0SECRET2/sEcReTslacktoken"


class Received(NamedTuple):
    path: str
    headers: dict
    json: dict

    @property
    def text(self):
        """This is the message, wherever its service has it."""
        return self.json.get("content") or self.json.get("message") or self.json["attachments"][0]["text"]


class Service(ThreadingHTTPServer):
    """`answers` maps the start of a path to `HANG`, or to a status and headers. Any other request succeeds."""

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.received, self.answers, self.released = [], {}, threading.Event()
        self._patch = pytest.MonkeyPatch()

    def hook(self, name="sEcReT-hook"):
        return f"json://127.0.0.1:{self.server_port}/{name}"

    def take(self):
        taken, self.received = self.received, []
        return taken

    def __enter__(self):
        command = [sys.executable, "-P", str(Path(__file__).with_name("fenced_sender.py")), str(self.server_port)]
        self._patch.setattr("delve.server.notices.courier.COMMAND", command)
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.released.set()
        self.shutdown()
        self.server_close()
        self._patch.undo()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service = self.server
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        answer = next((how for start, how in service.answers.items() if self.path.startswith(start)), (200, {}))
        service.received.append(Received(self.path, dict(self.headers), body))
        if answer == HANG:
            service.released.wait()
            return
        # A failure quotes the address, as many services' do.
        reply = b"ok" if answer[0] == 200 else self.path.encode()
        self.send_response(answer[0])
        for name, value in {"Content-Length": len(reply), **answer[1]}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(reply)

    def log_message(self, *_):
        pass
