"""The real `delve` command, serving a temporary data folder on loopback."""

import re
import subprocess
import sys
from pathlib import Path

import httpx

DELVE = Path(sys.executable).with_name("delve")
SEEDED = Path(__file__).with_name("seeded_delve.py")


class Served:
    def __init__(self, data, command=DELVE, options=()):
        self.data, self.command, self.options, self.port = data, command, options, 0
        self.start()

    def start(self):
        arguments = ["--no-browser", "--port", str(self.port), "--data", self.data, *self.options]
        command = [sys.executable, "-P", self.command] if Path(self.command).suffix == ".py" else [self.command]
        self.process = subprocess.Popen([*command, *arguments], stdout=subprocess.PIPE, text=True, cwd=self.data.parent)
        found = re.search(r"(http://127\.0\.0\.1:(\d+))/#host=(\S+)", self.process.stdout.readline())
        assert found, "delve printed no link"
        self.link, self.url, self.port, self.key = found[0], found[1], int(found[2]), found[3]
        assert httpx.get(f"{self.url}/healthz", timeout=60, trust_env=False).status_code == 200

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def restart(self):
        self.kill()
        self.start()
