"""Killing a server in the middle of play, again and again."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random

import httpx
import msgspec
from websockets.exceptions import WebSocketException

from tests.store.kit import PATIENCE, QUICK, Client, answers_by_people, next_answer


class Player:
    """Plays as fast as the server answers. As a browser does, it resends only what was never acknowledged."""

    def __init__(self, client, game):
        self.client, self.table = client, client.open_table(game)
        self.watcher = client.invite(self.table, "Ann")
        self.acknowledged, self.in_flight, self.moved = [], None, threading.Semaphore(0)
        self.answered = set()

    def post(self):
        reply = self.client("POST", f"/tables/{self.table}/commands", json=self.in_flight)
        if reply.status_code == 204:
            self.acknowledged.append(self.in_flight["answer"])
            self.answered.add(self.in_flight["prompt"])
            self.moved.release()
        else:
            # A bot has closed the question, or felled its target. If not, no screen follows and the game stalls.
            assert reply.status_code == 409 and "Cannot" not in reply.text, reply.text
        self.in_flight = None

    def play_until_the_server_dies(self):
        with (
            suppress(httpx.TransportError, WebSocketException, ConnectionError),
            self.client.watching(self.table) as socket,
        ):
            while True:
                self.in_flight = next_answer(socket, self.answered)
                self.post()


def crash(served, store, kills, seed):
    """After each kill, the log holds every acknowledged answer, once and in order, and leads to the snapshot.

    The keys from before the kill still work.
    """
    rng, players = Random(seed), []
    for kill in range(kills):
        if kill % 10 == 0:
            players = [Player(Client(served), game) for game in QUICK]
        with ThreadPoolExecutor() as threads:
            for player in players:
                player.moved = threading.Semaphore(0)
            playing = [threads.submit(player.play_until_the_server_dies) for player in players]
            try:
                for player in players:
                    for _ in range(rng.randint(1, 4)):
                        assert player.moved.acquire(timeout=PATIENCE), "The game stalled."
                time.sleep(rng.random() / 10)
            finally:
                served.kill()
                for play in playing:
                    play.result()
        served.start()
        for player in players:
            if player.in_flight:
                player.post()
            assert player.watcher("GET", f"/tables/{player.table}").is_success
            kind = store.load(player.table).game.answer_type
            assert answers_by_people(store, player.table) == [
                msgspec.convert(answer, kind) for answer in player.acknowledged
            ]
    assert all(player.acknowledged for player in players)
