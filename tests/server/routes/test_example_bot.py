import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.server.kit import PATIENCE, command, open_table, real_socket

API = Path(__file__).parents[3] / "docs/api.md"
ANSWERS = 5


@pytest.mark.parametrize(("game", "quick"), [("adventurers", {"profile": "elf"}), ("multiverse", {"hero": "brumtha"})])
def test_the_bot_in_the_docs_joins_takes_a_seat_and_plays_at_instant_pace(running, tmp_path, game, quick):
    """The host plays beside it, by passing."""
    web, table, script = running.web, open_table(running.web, game=game, quick=quick), tmp_path / "bot.py"
    script.write_text(re.search(r"```python\n(.*?)```", API.read_text(), re.DOTALL)[1])
    command(web, table, running.key, "configure", pace="instant").raise_for_status()
    room = running.run(running.app_state.room(table.split("/")[-1]))
    arguments = [sys.executable, script, web.get(f"{table}/invitation").json()["url"], "Robin"]
    with (
        real_socket(running.url, table, running.key, max_queue=None) as host,
        subprocess.Popen(arguments, env=os.environ | {"no_proxy": "127.0.0.1"}) as bot,
    ):
        try:
            while sum(step.person != "host" for step in room.table.record.steps) < ANSWERS:
                screen = json.loads(host.recv(PATIENCE))["screen"]
                seated = any(chair["person"] not in (None, "host") for chair in screen["chairs"])
                for question in (question for question in screen["questions"] if question["blocking"] and seated):
                    for button in (button for button in question["buttons"] if button.get("suggested")):
                        command(web, table, running.key, "answer", prompt=question["id"], answer=button["answer"])
                    if question["role"] != "party":
                        command(web, table, running.key, "pass", role=question["role"])
            assert bot.poll() is None
        finally:
            bot.kill()
