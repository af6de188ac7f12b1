"""Pings, rulers and sketches, on each of the games' surfaces."""

import gzip
import json
from uuid import uuid4

import msgspec
import pytest

from delve.games.multiverse.map import grid
from delve.kernel.seats import REFEREE
from delve.server.live import marks
from delve.store import sketches
from delve.table.record import HOST
from tests.multiverse.campaign.kit import site, story, tale, wilds
from tests.multiverse.kit import creature, hero, scene
from tests.server.kit import (
    PATIENCE,
    InThread,
    bearer,
    command,
    hear,
    open_table,
    real_socket,
    refusal,
    say,
    sit_down,
)

TWO_ROOMS = """
    A . . # . . .
    . . . # . g .
    . . . # . . .
"""


def two_rooms():
    return scene(TWO_ROOMS, begin=False, charted=False, A=hero(), g=creature("lurker"))


class Group:
    """The host referees, Ann plays and Wes watches."""

    def __init__(self, server, played=None, path=None, **how):
        self.server, self.web = server, server.web
        self.path = path or open_table(self.web, **({"game": "multiverse", "quick": None} | how))
        self.keys = {"referee": server.key}
        if path:
            return
        self.keys |= {name: sit_down(self.web, self.path, name) for name in ("Ann", "Wes")}
        self.room = server.run(server.app_state.room(self.path.split("/")[-1]))
        self.go_to(played)

    def go_to(self, played):
        def edit(draft):
            if played:
                draft.game = played.game
                draft.state = draft.decode(msgspec.json.encode(played.state))
            draft.record.seats = {REFEREE: HOST, "p1": draft.record.people[1].id}

        self.server.run(self.room.change(edit))

    def post(self, who, route, **body):
        return self.web.post(f"{self.path}/{route}", json=body, headers=bearer(self.keys[who]))

    def draw(self, who, *points, surface="map", **more):
        return self.post(who, "sketches", **{"id": uuid4().hex, "surface": surface, "points": points} | more)

    def watch(self, who, query=""):
        return real_socket(self.server.url, self.path, self.keys[who], query)

    def screen(self, who):
        with self.watch(who) as socket:
            return socket.first["screen"]

    def lines(self, who):
        return [sketch["lines"] for sketch in self.screen(who)["sketches"]]

    def measure(self, who, start, end, surface="map"):
        return self.post(who, "ruler", surface=surface, start=start, end=end).json()


@pytest.fixture
def group(still):
    return Group(still, two_rooms())


def next_pings(socket):
    return json.loads(socket.recv(PATIENCE))["screen"]["pings"]


def test_a_ping_reaches_everybody_with_its_maker_and_is_taken_down(group, monkeypatch):
    monkeypatch.setattr(marks, "PING_SECONDS", 1)
    version = group.room.table.version
    with group.watch("Ann") as socket:
        group.post("Wes", "pings", surface="map", at=[0.4, 0.6]).raise_for_status()
        (ping,) = next_pings(socket)
        assert (ping["person"], ping["at"]) == (group.room.table.record.people[2].id, [0.4, 0.6])
        assert ping["place"] == group.room.table.state.world.heroes[0].name
        assert next_pings(socket) == []
    assert group.room.table.version == version


def test_a_ping_on_an_unseen_creature_does_not_name_it(group):
    with group.watch("Ann") as socket:
        group.post("referee", "pings", surface="map", at=[5.5, 1.5], look=True).raise_for_status()
        assert [(ping["place"], ping["look"]) for ping in next_pings(socket)] == [("column 6, row 2", True)]


def test_each_person_has_their_own_few_pings(group, monkeypatch):
    monkeypatch.setattr("delve.server.security.rate_limits.monotonic", lambda: 0)
    monkeypatch.setattr(marks, "TokenBucket", RealBucket)
    codes = [group.post(who, "pings", surface="map", at=[1, 1]).status_code for who in [*["Ann"] * 6, "Wes"]]
    assert codes == [204] * 5 + [429, 204]


class RealBucket(marks.TokenBucket):
    """The `still` server's buckets never run dry, and this one does."""

    take = marks.TokenBucket.take


@pytest.mark.parametrize(
    ("who", "route", "body", "status", "why"),
    [
        ("Ann", "pings", {"at": [1, 1], "look": True}, 403, "Only the Delve Master can move everybody's view."),
        ("Ann", "pings", {"at": [8, 1]}, 409, "That is off the map."),
        ("Ann", "pings", {"at": [1, 1], "surface": "region"}, 409, "That map is no longer on the table."),
        ("Ann", "sketches", {"points": [[1, 1]], "secret": True}, 403, "Only the Delve Master can draw in secret."),
        ("Ann", "sketches", {"points": [[1, 1]], "text": " \u200b"}, 409, "A label needs some words."),
        ("Ann", "sketches", {"points": [[0, 0], [7, 3]] * 100}, 409, "That line is too long."),
        ("Wes", "sketches", {"points": [[1, 1]]}, 403, "Take a seat to draw on the map."),
    ],
)
def test_what_cannot_be_done_is_refused_with_its_cause(group, who, route, body, status, why):
    code, detail = refusal(
        group.post(who, route, **{"surface": "map"} | ({"id": "12345678"} if "points" in body else {}) | body)
    )
    assert (code, detail[: len(why)]) == (status, why)
    assert group.lines("referee") == []


def test_a_ruler_counts_a_diagonal_as_one_and_measures_to_a_creatures_nearest_square(still):
    drawing = "\n".join(["A . . . . . .", ". . . . o . .", ". . . . . . .", ". . . . . . ."])
    group = Group(still, scene(drawing, begin=False, A=hero(), o=creature("ogre", size="large")))
    assert group.measure("Ann", [0.2, 0.9], [3.5, 3.5]) == {"text": "3 squares", "start": [0.5, 0.5], "end": [3.5, 3.5]}
    assert group.measure("Ann", [0.2, 0.9], [5.5, 2.5]) == {"text": "4 squares", "start": [0.5, 0.5], "end": [4.5, 1.5]}
    assert group.measure("Wes", [0, 3], [7, 4])["text"] == "6 squares"


def test_a_ruler_does_not_feel_out_a_creature_in_the_fog(still):
    drawing = "\n".join(["A # . . .", ". # o . .", ". # . . ."])
    group = Group(still, scene(drawing, begin=False, charted=False, A=hero(), o=creature("ogre", size="large")))
    assert [group.measure(who, [0, 0], [3, 1])["text"] for who in ("Ann", "referee")] == ["3 squares", "2 squares"]


def test_the_referees_line_is_cut_at_the_fog_and_a_players_is_not(group):
    for who in ("referee", "Ann"):
        group.draw(who, [0.5, 1.5], [6.5, 1.5]).raise_for_status()
    group.draw("referee", [5.5, 0.5], text="The lair").raise_for_status()
    (cut,), whole = group.lines("Wes")
    assert (cut[0], cut[-1], max(x for x, _ in cut)) == ([0.5, 1.5], [4, 1.5], 4)
    assert whole == [[[0.5, 1.5], [6.5, 1.5]]]
    assert [sketch["fogged"] for sketch in group.screen("referee")["sketches"]] == [True, False, True]

    def explore(draft):
        draft.state.world.explored = grid.block(7, 3)

    group.server.run(group.room.change(explore))
    assert group.lines("Wes") == [whole, whole, [[[5.5, 0.5]]]]


def test_secret_and_fogged_sketches_leave_no_trace_in_a_players_traffic(still):
    def traffic(secretly):
        group = Group(still, two_rooms())
        with group.watch("Ann", "?patches") as socket:
            if secretly:
                group.draw("referee", [1, 1], text="A mimic", secret=True).raise_for_status()
                group.draw("referee", [4.5, 0.5], [6.5, 2.5]).raise_for_status()
            beyond = [[5.5, 0.5], [6, 2]] if secretly else []
            group.draw("referee", [0.5, 1.5], [4.5, 1.5], *beyond, id="the same id").raise_for_status()
            sent = [json.loads(socket.recv(PATIENCE))]
            if secretly:
                hidden = [sketch.id for sketch in group.room.marks.sketchbook.shown_to(*as_referee(group))[:2]]
                assert group.post("Ann", "erasures", sketches=hidden).status_code == 204
                assert len(group.room.marks.sketchbook.shown_to(*as_referee(group))) == 3
                group.post("referee", "erasures", sketches=hidden).raise_for_status()
            say(group.web, group.path, group.keys["referee"], "Done")
            return sent + hear(socket, "Done")

    assert traffic(secretly=True) == traffic(secretly=False)


def as_referee(group):
    return group.room.table, group.room.table.seating.seat(HOST)


def test_a_sketch_is_erased_by_its_maker_or_the_referee(group):
    for who in ("referee", "Ann", "Ann"):
        group.draw(who, [1, 1], [2, 2]).raise_for_status()
    theirs, first, second = (sketch["id"] for sketch in group.screen("Ann")["sketches"])
    assert group.post("Ann", "erasures", sketches=[first, theirs]).status_code == 403
    group.post("Ann", "erasures", sketches=[first]).raise_for_status()
    group.post("referee", "erasures", sketches=[first, second]).raise_for_status()
    assert [sketch["id"] for sketch in group.screen("Ann")["sketches"]] == [theirs]


def test_a_resend_draws_once_and_the_limit_is_each_persons_own(group, monkeypatch):
    monkeypatch.setattr(sketches, "MAX_ON_A_MAP", 2)
    for id in ("first one", "first one", "second one", "second one"):
        group.draw("referee", [1, 1], id=id, secret=True).raise_for_status()
    assert len(group.lines("referee")) == 2
    assert "Erase some" in refusal(group.draw("referee", [1, 1]))[1]
    group.draw("Ann", [1, 1]).raise_for_status()


def test_sketches_stay_with_their_map(still):
    cellar = tale(site("@...."), scenes={"outside": story()})
    group = Group(still, cellar)
    group.draw("Ann", [1, 0.5], text="Dig here").raise_for_status()
    group.go_to(two_rooms())
    assert group.lines("Ann") == []
    group.go_to(tale(site("@....")))
    assert group.lines("Ann") == [[[[1, 0.5]]]]


def test_undo_leaves_a_sketch_alone(group):
    rulings = next(asked for asked in group.screen("referee")["questions"] if asked["kind"] == "rulings")
    key = group.keys["referee"]
    command(group.web, group.path, key, "answer", prompt=rulings["id"], answer={"type": "dim"}).raise_for_status()
    group.draw("Ann", [1, 1]).raise_for_status()
    command(group.web, group.path, key, "undo", step=group.screen("referee")["undo"]["id"]).raise_for_status()
    assert group.lines("Ann") == [[[[1, 1]]]]


def test_sketches_outlast_a_restart_and_an_export(tmp_path):
    with InThread(tmp_path) as server:
        group = Group(server, quick={"hero": "brumtha", "companions": 0}, referee=True)
        for number in range(3):
            group.draw("referee", [1, 1], text=f"Label {number}", secret=number == 1).raise_for_status()
        drawn = group.screen("referee")["sketches"]
    with InThread(tmp_path) as server:
        assert len(drawn) == 3
        assert Group(server, path=group.path).screen("referee")["sketches"] == drawn
        file = server.web.get(f"{group.path}/export").content
        copy = server.web.post("/api/imports", content=file).raise_for_status().json()["table"]
        assert Group(server, path=f"/api/tables/{copy}").screen("referee")["sketches"] == drawn
        twice = gzip.decompress(file) + next(row for row in gzip.decompress(file).splitlines(True) if b"Label 0" in row)
        assert "a sketch is there twice" in refusal(server.web.post("/api/imports", content=gzip.compress(twice)))[1]
        server.web.delete(f"/api/tables/{copy}").raise_for_status()
        server.web.delete(f"/api/deleted/{copy}").raise_for_status()


def test_a_host_who_plays_exports_no_secret_sketch(group):
    group.draw("referee", [1, 1], text="A mimic", secret=True).raise_for_status()
    ann = group.room.table.record.people[1].id
    command(group.web, group.path, group.keys["referee"], "assign", role=REFEREE, person=ann).raise_for_status()
    assert b"A mimic" not in gzip.decompress(group.web.get(f"{group.path}/export").content)
    assert (group.lines("referee"), len(group.lines("Ann"))) == ([], 1)


def test_the_region_is_measured_in_hexes_and_hides_the_referees_labels_on_unknown_land(still):
    group = Group(still, tale(wilds("A.......\n........\n........")))
    # From the first hex, the first of the second row and then the second of the third are each one step on.
    assert group.measure("Ann", [0.5, 0.6], [1.5, 2.3], "region")["text"] == "2 hexes"
    assert group.measure("Ann", [0.5, 0.6], [4.0, 1.5], "region")["text"] == "4 hexes"
    for text, x in (("Home", 0.5), ("Dragons", 7.5)):
        group.draw("referee", [x, 0.6], text=text, surface="region").raise_for_status()
    assert [sketch["text"] for sketch in group.screen("Ann")["sketches"]] == ["Home"]


def test_the_guides_chart_takes_sketches_for_each_level_and_has_no_ruler(still):
    group = Group(still, game="adventurers", quick={"profile": "elf"})
    entry = group.screen("Ann")["view"]["chart"][0]
    group.draw("referee", [entry["x"], entry["y"]], text="Way in", surface="level-1").raise_for_status()
    group.draw("referee", [30, 30], text="Far off", surface="level-1").raise_for_status()
    group.draw("referee", [0, 0], text="Below", surface="level-2").raise_for_status()
    assert [(sketch["surface"], sketch["text"]) for sketch in group.screen("Ann")["sketches"]] == [
        ("level-1", "Way in")
    ]
    assert group.measure("Ann", [0, 0], [1, 1], "level-1") == {"detail": "This game measures no distances there."}
    with group.watch("Ann") as socket:
        group.post("Wes", "pings", surface="level-1", at=[entry["x"], entry["y"]]).raise_for_status()
        assert [ping["place"] for ping in next_pings(socket)] == [entry["name"]]
