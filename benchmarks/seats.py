"""Five sockets at a table, for the benchmarks of the server. They take little CPU, which they share with it."""

import asyncio
import json
import os
from pathlib import Path
from statistics import median
from time import perf_counter

import msgspec
from websockets.asyncio.client import connect

from tests.store.kit import Client, likely_answer


async def post(port: int, path: str, body: bytes, key: str = "") -> tuple[float, float, int]:
    """When it was sent, when it was answered, and the status."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    head = f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nAuthorization: Bearer {key}\r\n"
    head += f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
    sent = perf_counter()
    writer.write(head.encode() + body)
    status = int((await reader.readline()).split()[1])
    answered = perf_counter()
    writer.close()
    return sent, answered, status


def patched(screen: dict, patch: list[dict]) -> dict:
    """The `jsonpatch` package would take half a core from the server."""
    for step in patch:
        holder, place = [screen], 0
        for name in step["path"].split("/")[1:]:
            holder = holder[place]
            place = int(name) if type(holder) is list else name
        if step["op"] == "replace":
            holder[place] = step["value"]
        else:
            holder[place : place + (step["op"] == "remove")] = [step["value"]] if "value" in step else []
    return screen


def next_move(screens: list[dict]) -> tuple[int, dict] | None:
    """Whose screen has a move to make, and its command.

    A party that cannot set out replaces its dead, and then takes the longest rest, so that it goes on to an adventure.
    """
    asked = [(place, question) for place, screen in enumerate(screens) for question in screen["questions"]]
    wanted = [(place, question) for place, question in asked if question["blocking"]]
    if wanted:
        wanted += [(place, question) for place, question in asked if question["kind"] == "bring"]
        wanted += [
            (place, question | {"buttons": [rest for rest in question["buttons"] if "hours" in rest["answer"]][::-1]})
            for place, question in asked
            if question["kind"] == "camp"
        ]
    for place, question in wanted:
        if command := likely_answer({"questions": [question | {"blocking": True}]}):
            return place, command
    return None


class Seat:
    def __init__(self, key: str) -> None:
        self.key, self.unread, self.arrivals, self._screen = key, [], [], None

    async def sit(self, port: int, path: str) -> None:
        as_a_browser = {"max_size": None, "ping_interval": None}
        self.socket = await connect(f"ws://127.0.0.1:{port}{path}", proxy=None, open_timeout=120, **as_a_browser)
        await self.socket.send(self.key)
        self.listening = asyncio.create_task(self.listen())

    async def listen(self) -> None:
        async for message in self.socket:
            self.arrivals.append(perf_counter())
            self.unread.append(message)

    def screen(self) -> dict | None:
        """Patches are applied only now, when no move of this table is being timed."""
        for update in map(msgspec.json.decode, self.unread):
            self._screen = update.get("screen") or patched(self._screen, update["patch"])
        self.unread.clear()
        return self._screen


class Circle:
    def __init__(self, port: int, keys: list[str]) -> None:
        self.port, self.seats = port, [Seat(key) for key in keys]

    async def sit(self, path: str) -> None:
        for seat in self.seats:
            await seat.sit(self.port, path)

    async def leave(self) -> None:
        for seat in self.seats:
            await seat.socket.close()

    async def settle(self, quiet: float) -> None:
        heard = None
        while heard != (heard := [len(seat.arrivals) for seat in self.seats]):
            await asyncio.sleep(quiet)

    async def move(self, path: str, body: bytes, key: str, quiet: float) -> float | None:
        """Seconds until the last seat has its new view, or None if the move was refused.

        A seat for which nothing has changed is sent nothing, so it waits for `quiet` seconds without a message.
        """
        for seat in self.seats:
            seat.arrivals.clear()
        sent, answered, status = await post(self.port, path, body, key)
        await self.settle(quiet)
        firsts = [seat.arrivals[0] for seat in self.seats if seat.arrivals]
        return max(firsts, default=answered) - sent if status == 204 else None


class Group(Circle):
    """A referee and four players, who each take the answer that the table suggests."""

    def __init__(self, host: Client, game: str) -> None:
        self.id = host.open_table(game, companions=3, referee=True)
        keys = [host.invite(self.id, f"Player {number}").key for number in range(1, 5)]
        super().__init__(host.served.port, [host.key, *keys])
        self.times_set_out, self._at_home = 0, False

    async def begin(self) -> "Group":
        await self.sit(f"/api/tables/{self.id}/socket?patches")
        while not all(seat.unread for seat in self.seats):
            await asyncio.sleep(0.01)
        screen = self.seats[0].screen()
        for chair, seat, person in zip(screen["chairs"], self.seats[1:], screen["people"][1:], strict=False):
            command = {"command": "assign", "id": f"assign {chair['id']}", "role": chair["id"], "person": person["id"]}
            await post(self.port, f"/api/tables/{self.id}/commands", json.dumps(command).encode(), seat.key)
        return self

    async def play(self, quiet: float) -> float | None:
        """None if nobody had a move to make. The party's takes the longer of its proposal and its deciding vote."""
        path = f"/api/tables/{self.id}/commands"
        screens = [seat.screen() for seat in self.seats]
        was_at_home, self._at_home = self._at_home, screens[0]["view"]["phase"] == "gathering"
        self.times_set_out += was_at_home and not self._at_home
        if not (move := next_move(screens)):
            return await self.settle(quiet)
        seat = self.seats[move[0]]
        taken = await self.move(path, json.dumps(move[1]).encode(), seat.key, quiet)
        if taken is None or not (proposal := seat.screen()["proposal"]):
            return taken
        vote = json.dumps({"command": "vote", "id": proposal["id"], "proposal": proposal["id"], "agree": True}).encode()
        # A proposal passes by itself after a while, which a busy machine may have let go by.
        if not (voters := [other for other in self.seats if (other.screen()["proposal"] or {}).get("mine_to_vote")]):
            return taken
        *first, last = voters
        for voter in first:
            await post(self.port, path, vote, voter.key)
        await self.settle(quiet)
        deciding = await self.move(path, vote, last.key, quiet)
        return deciding and max(taken, deciding)


def cpu_seconds(pid: int) -> float:
    """The time that a process's living threads have run. The total in `stat` goes by ticks longer than a move."""
    return sum(int(file.read_text().split()[0]) for file in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def sync_milliseconds(folder: Path) -> float:
    """The median time to write 4 KB and sync it."""
    times = []
    with (folder / "sync").open("wb", buffering=0) as file:
        for _ in range(200):
            began = perf_counter()
            file.write(bytes(4096))
            os.fdatasync(file.fileno())
            times.append(perf_counter() - began)
    return median(times) * 1000
