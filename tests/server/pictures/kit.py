"""A table with a guest referee, two players and a watcher. The host has no seat."""

from functools import cached_property
from itertools import count, islice
from uuid import uuid4

from delve.kernel.seats import REFEREE, Seat
from delve.server.live.gallery import subjects_in
from delve.table.book.edits import WriteCard
from tests.random_play.adapters import ADAPTERS
from tests.random_play.walk import walk
from tests.server.kit import bearer, command, open_table, real_socket, sit_down
from tests.workshop.pictures.kit import plain

QUICK = {"multiverse": {"hero": "brumtha", "companions": 1}, "adventurers": {"profile": "elf", "companions": 1}}
SHADES = count()


class Evening:
    def __init__(self, server, game):
        self.server, self.game = server, game
        self.path = open_table(server.web, game=game, quick=QUICK[game])
        self.table = self.path.split("/")[-1]
        self.room = server.run(server.app_state.room(self.table))
        self.keys = {name: sit_down(server.web, self.path, name) for name in ("Ann", "Bob", "Rex", "Wat")}
        self.keys["host"] = server.key
        self.ids = {person.name: person.id for person in self.room.table.record.people}
        for role, name in (("p1", "Ann"), ("p2", "Bob"), (REFEREE, "Rex")):
            command(server.web, self.path, server.key, "assign", role=role, person=self.ids[name]).raise_for_status()

    @cached_property
    def _secret(self):
        return uuid4().hex

    def send(self, who, method, path, **request):
        headers = bearer(self.keys[who]) | {"X-Roster": who + self._secret}
        return self.server.web.request(
            method, path if path.startswith("/api") else self.path + path, headers=headers, **request
        )

    def upload(self, who, file=None):
        sent = self.send(who, "POST", "/pictures", content=file or plain(next(SHADES) % 256))
        return sent.raise_for_status().json()["id"]

    def place(self, who, subject, picture):
        return self.send(who, "PUT", "/pictures", json={"subject": subject, "picture": picture})

    def show(self, *names, **what):
        to = [self.ids.get(name, name) for name in names]
        return self.send("Rex", "POST", "/handouts", json={"id": uuid4().hex, "to": to, **what})

    def seers(self, picture):
        return {who for who in self.keys if self.send(who, "GET", f"/pictures/{picture}").is_success}

    def screen(self, who):
        with real_socket(self.server.url, self.path, self.keys[who]) as socket:
            return socket.first["screen"]

    def edit(self, *edits):
        self.server.run(self.room.change(lambda draft: draft.cards.extend(edits)))

    def write(self, card, shown=()):
        self.edit(WriteCard(card, shown=shown))

    def subjects(self, kind, seat=None):
        return [
            subject
            for subject in subjects_in(self.game, self.room.table.seen_from(seat or Seat()))
            if subject.kind == kind
        ]

    def hero(self, role="p1"):
        return next(subject for subject in self.subjects("hero") if subject.role == role)

    def play_until(self, found):
        """Jump to the first moment of a seeded game at which something is found in its state."""
        adapter = next(adapter for adapter in ADAPTERS if adapter.game.id == self.game)
        steps = (step for seed in range(20) for step in islice(walk(adapter, seed), 300))
        state = next(step.after for step in steps if found(adapter.game, step.after))
        self.server.run(self.room.change(lambda draft: setattr(draft, "state", adapter.copy(state))))
