"""A campaign with the host as its referee and two players, Ann and Bob, spoken to over HTTP."""

from uuid import uuid4

from tests.server.kit import bearer, command, open_table, sit_down


class Campaign:
    def __init__(self, server, game="adventurers", **how):
        self.server, self.web = server, server.web
        self.path = open_table(self.web, **({"game": game, "quick": None, "referee": True} | how))
        self.id = self.path.split("/")[-1]
        self.room = server.run(server.app_state.room(self.id))
        self.keys = {"Host": server.key} | {name: sit_down(self.web, self.path, name) for name in ("Ann", "Bob")}
        self.people = {person.name: person.id for person in self.room.table.record.people}

    def send(self, method, path, who="Host", **request):
        return self.web.request(method, self.path + path, headers=bearer(self.keys[who]), **request)

    def do(self, name, /, who="Host", **fields):
        return command(self.web, self.path, self.keys[who], name, **fields)

    def seat_referee(self, who):
        self.do("assign", role="referee", person=self.people.get(who)).raise_for_status()

    def write(self, name, kind="person", who="Host", shown=(), id=None, **parts):
        """A new card's id."""
        id = id or uuid4().hex
        self.send("PUT", f"/cards/{id}", who, json={"kind": kind, "name": name, **parts}).raise_for_status()
        if shown:
            self.show(id, *shown, who=who)
        return id

    def edit(self, id, who="Host", **parts):
        version = self.card(id, who)["source"]["version"]
        return self.send("PUT", f"/cards/{id}", who, json={"version": version, **parts})

    def show(self, id, *names, who="Host"):
        to = [self.people.get(name, name) for name in names]
        self.send("PUT", f"/cards/{id}/shown", who, json={"to": to}).raise_for_status()

    def card(self, id, who="Host"):
        return self.send("GET", f"/cards/{id}", who).raise_for_status().json()

    def listing(self, who="Host", **params):
        return self.send("GET", "/cards", who, params=params).raise_for_status().json()

    def names(self, who="Host", **params):
        return [card["name"] for card in self.listing(who, **params)["cards"]]

    def linked(self, id, who="Host"):
        return [card["name"] for card in self.card(id, who).get("linked", ())]

    def id_of(self, name):
        (found,) = (card["id"] for card in self.listing(q=name)["cards"] if card["name"] == name)
        return found

    def file(self, *events):
        """Has the table file cards, as it does when a game emits these events."""
        self.server.run(self.room.change(lambda draft: draft.cards.extend(events)))
