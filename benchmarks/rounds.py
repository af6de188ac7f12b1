"""How long a player waits for the bots between turns, against a boss and its minions, on the real `delve`.

One player takes the suggested answers at the default pace, and answers at once whatever is asked between turns. A
round runs from the last answer of one turn to the socket's message that brings the next. It includes any offer to step
in and save a friend, which stands for five seconds, so rounds with such an offer are counted apart.
"""

import argparse
import json
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

from delve.server.live.room import INTERRUPT_SECONDS
from tests.served import Served
from tests.server.kit import client_of, command, open_table, real_socket

SEEDED = Path(__file__).with_name("seeded_server.py").resolve()
FIGHTS: dict[str, tuple[str, dict[str, Any]]] = {
    "multiverse": ("turn", {"hero": "brumtha", "encounter": "crypt"}),
    "adventurers": ("plan", {"profile": "dwarf", "companions": 4, "foe": "dowager_tide"}),
}
SHORTEST_ROUND = 3
"""Fewer messages than this between two questions are the player's own turn going on."""


def rounds(served: Served, game: str) -> Iterator[tuple[float, bool]]:
    """Play one fight, and yield each round's seconds, with whether it held an offer to step in."""
    turn_kind, quick = FIGHTS[game]
    with client_of(served) as web:
        table = open_table(web, game=game, quick=quick)
        with real_socket(served.url, table, served.key, max_size=None) as socket:
            screen, ended, messages, offered, answered = socket.first["screen"], 0.0, 0, False, set()
            while not screen["view"]["outcome"] and (screen["view"].get("fight", True) or not ended):
                question = next((asked for asked in screen["questions"] if asked["blocking"]), None)
                if question and question["id"] not in answered:
                    answered.add(question["id"])
                    if question["kind"] == turn_kind:
                        if ended and messages >= SHORTEST_ROUND:
                            yield time.monotonic() - ended, offered
                        ended, messages, offered = time.monotonic(), 0, False
                    buttons = question["buttons"]
                    likely = next(
                        (button["answer"] for button in buttons if button.get("suggested")), question["likely"]
                    )
                    if likely or question["role"] == "party":
                        answer = likely or buttons[0]["answer"]
                        command(web, table, served.key, "answer", prompt=question["id"], answer=answer)
                    else:
                        command(web, table, served.key, "pass", role=question["role"])
                waiting = time.monotonic()
                screen, messages = json.loads(socket.recv(60))["screen"], messages + 1
                offered |= time.monotonic() - waiting > 0.9 * INTERRUPT_SECONDS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fights", type=int, default=3)
    fights = parser.parse_args().fights
    with tempfile.TemporaryDirectory() as folder:
        served = Served(Path(folder) / "data", SEEDED)
        try:
            print("| game | rounds | median | longest | rounds with an offer |\n| --- | --- | --- | --- | --- |")
            for game in FIGHTS:
                measured = [found for _ in range(fights) for found in rounds(served, game)]
                plain = [seconds for seconds, offered in measured if not offered]
                others = len(measured) - len(plain)
                print(f"| {game} | {len(plain)} | {median(plain):.1f} s | {max(plain):.1f} s | {others} |", flush=True)
        finally:
            served.kill()


if __name__ == "__main__":
    main()
