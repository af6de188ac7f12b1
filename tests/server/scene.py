"""A table with one of every kind of caller, and whatever else a sound request to some route must name."""

from functools import cached_property
from uuid import uuid4

from delve.kernel.seats import REFEREE
from delve.store import keys
from delve.table.record import Wait
from tests.server.kit import bearer, command, open_table, sit_down, until
from tests.workshop.maps.kit import painting, saved

GAME = "multiverse"
QUICK = {"hero": "brumtha", "companions": 1}
PICTURE = saved(painting((6, 5), pixels=16))


class Scene:
    """The host has no seat here, and the referee is a guest."""

    def __init__(self, server):
        self.server, self.web = server, server.web
        self.path = open_table(self.web, game=GAME, quick=QUICK)
        self.table = self.path.split("/")[-1]
        self.room = server.run(server.app_state.room(self.table))
        self._keys = {name: sit_down(self.web, self.path, name) for name in ("watcher", "player", "referee")}
        self._seat(self.path, "p1", "player")
        self._seat(self.path, REFEREE, "referee")

    def _seat(self, path, role, name):
        person = self.person(name, path.split("/")[-1])
        command(self.web, path, self.server.app_state.host_key, "assign", role=role, person=person).raise_for_status()

    def person(self, name, table=None):
        room = self.server.run(self.server.app_state.room(table or self.table))
        return next(person.id for person in room.table.record.people if person.name == name)

    def newcomer(self):
        sit_down(self.web, self.path, name := uuid4().hex)
        return self.person(name)

    @cached_property
    def _elsewhere(self):
        path, found = open_table(self.web), {}
        for name, role in (("other player", "p1"), ("other referee", REFEREE)):
            found[name] = sit_down(self.web, path, name)
            self._seat(path, role, name)
        return found

    def key(self, caller):
        app_state = self.server.app_state
        match caller:
            case "stranger":
                return ""
            case "guesser":
                return "x" * 24
            case "invited":
                return keys.invitation(app_state.store, self.table)
            case "host":
                return app_state.host_key
            case "host's phone":
                return keys.issue(app_state.store, keys.Holder(self.table, "host"))
            case "other player" | "other referee":
                return self._elsewhere[caller]
        return self._keys[caller]

    def send(self, caller, method, path, **request):
        headers = bearer(self.key(caller)) | {"X-Roster": caller * 20}
        try:
            return self.web.request(method, path, headers=headers, **request)
        finally:
            self.web.headers.update(bearer(self.server.app_state.host_key))

    def made(self, path, caller="host", **request):
        return self.send(caller, "POST", path, **request).raise_for_status().json()

    def spare_table(self, deleted=False):
        path = open_table(self.web, quick=None)
        if deleted:
            self.web.delete(path).raise_for_status()
        return path.split("/")[-1]

    def export(self):
        return self.web.get(f"/api/tables/{self.spare_table()}/export").raise_for_status().content

    @cached_property
    def backup(self):
        self.web.post("/api/backups").raise_for_status()
        listed = self.web.get("/api/backups").json()["backups"]
        return max(listed, key=lambda backup: backup["made"])["name"]

    def pack(self, caller="host"):
        mine = {} if caller == "host" else {"table": self.table}
        return self.made("/api/packs", caller, params=mine, json={"game": GAME, "name": "Mine"})["id"]

    def edited_pack(self, caller, change):
        """A pack that had one creature, `toad`, as it is after a change."""
        mine, toad = {} if caller == "host" else {"table": self.table}, b'[[creatures]]\nid = "toad"'
        pack = self.made("/api/packs/import", caller, params=mine | {"name": "Mine"}, content=toad)["id"]
        return self.send(caller, "PUT", f"/api/packs/{pack}/entries", params=mine, json=change).json()

    def with_notices(self, caller):
        """Every address of the table's is the test's own service."""
        service, path = self.server.service, f"{self.path}/notifications"
        self.send("host", "PUT", path, json={"url": service.hook(), "ntfy_server": service.url}).raise_for_status()
        self.send(caller, "PUT", f"{path}/mine", json={"topic": uuid4().hex}).raise_for_status()

    def awaits_a_newcomer(self):
        """The table shows a wait for somebody who has never been nudged, until its next change."""
        self.with_notices("host")
        person = self.newcomer()
        self.room.table.record.waits = [Wait(uuid4().hex, person, "turn", "", "play", since=0)]

    def card(self, deleted=False):
        """A person's card that everybody has been shown."""
        path = f"{self.path}/cards/{(card := uuid4().hex)}"
        self.send("referee", "PUT", path, json={"kind": "person", "name": "Mara"}).raise_for_status()
        self.send("referee", "PUT", f"{path}/shown", json={"to": ["*"]}).raise_for_status()
        if deleted:
            self.send("referee", "DELETE", path).raise_for_status()
        return card

    def map(self):
        listing = self.made("/api/maps", params={"square": 16}, content=PICTURE)["listing"]
        return {"pack": listing["pack"], "entry": listing["id"], "digest": listing["picture"]}

    @cached_property
    def tile(self):
        def hang(draft):
            draft.state.world.picture = digest

        digest = self.map()["digest"]
        self.server.run(self.room.change(hang))
        return lambda caller: self.send(caller, "GET", f"{self.path}/picture").json()[0]["tag"]

    @cached_property
    def hero(self):
        return self.made(f"/api/heroes/{GAME}/builder", json={"choose_for_me": "all"})["hero"]

    def kept_hero(self, caller):
        return self.made(f"/api/heroes/{GAME}/roster", caller, json=self.hero)["id"]

    def simulation(self, caller="host"):
        order = {"game": GAME, "setup": {"foes": {"goblin": 1}, "layout": 1}, "runs": 1}
        job = self.made("/api/simulations", caller, json=order | ({} if caller == "host" else {"table": self.table}))
        until(lambda: self.send(caller, "GET", f"/api/simulations/{job['id']}").json()["status"] == "done")
        return job["id"]
