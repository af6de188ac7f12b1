"""From an upload to each seat's share of the picture."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops

from delve.store import library, pictures
from delve.workshop.maps import limits
from tests.server.kit import bearer, command, in_process, join, key_in, open_table, refusal, screen
from tests.workshop.maps.kit import GREEN, RED, export, painting, saved, two_rooms


@pytest.fixture(scope="module")
def web(tmp_path_factory):
    with in_process(tmp_path_factory.mktemp("data")) as client:
        yield client


def upload(web, body, **query):
    listing = web.post("/api/maps", content=body, params=query).raise_for_status().json()["listing"]
    return f"/api/maps/{listing['pack']}/{listing['id']}", listing


def table_on(web, listing, referee):
    quick = {"hero": "brumtha", "companions": 0, "encounter": listing["id"]}
    return open_table(web, game="multiverse", quick=quick, referee=referee)


def tags(web, table, headers=None):
    return [tile["tag"] for tile in web.get(f"{table}/picture", headers=headers).raise_for_status().json()]


def colors(web, table, headers=None):
    """In the middle of the west room and of the east room. None where nothing is shown."""
    [tag] = tags(web, table, headers)
    tile = Image.open(BytesIO(web.get(f"{table}/picture/{tag}", headers=headers).content)).convert("RGBA")
    pixels = (tile.getpixel((int(x * 64), 160)) for x in (2.5, 6.5))
    return [pytest.approx(pixel[:3], abs=8) if pixel[3] else None for pixel in pixels]


def test_a_map_is_listed_renamed_and_deleted_and_its_tables_keep_it(web):
    path, listing = upload(web, two_rooms(), file="old_keep.dd2vtt")
    assert (listing["name"], listing in web.get("/api/maps").json()) == ("Old keep", True)
    web.patch(path, json={"name": ' "Łukasz\'s"\nkeep '}).raise_for_status()
    assert web.get(path).json()["listing"]["name"] == '"Łukasz\'s" keep'
    assert "needs a name" in refusal(web.patch(path, json={"name": " "}))[1]
    table = table_on(web, listing, referee=False)
    web.delete(path).raise_for_status()
    assert listing["id"] not in [row["id"] for row in web.get("/api/maps").json()]
    assert "no longer" in refusal(web.get(path))[1]
    assert colors(web, table) == [GREEN, None]


def test_a_deleted_maps_picture_goes_once_nothing_shows_it(tmp_path):
    with in_process(tmp_path) as web:
        (first, listing), (twin, _) = upload(web, two_rooms()), upload(web, two_rooms())
        picture, table = f"/api/pictures/{listing['picture']}", table_on(web, listing, referee=False)
        spare, other = upload(web, two_rooms(color=GREEN))
        for path in (first, twin, spare, table):
            web.delete(path).raise_for_status()
            assert web.get(picture).is_success
        assert (web.get(f"/api/pictures/{other['picture']}").status_code, web.get("/api/packs").json()) == (404, [])
        web.delete(table.replace("/tables/", "/deleted/")).raise_for_status()
        assert web.get(picture).status_code == 404


@pytest.mark.parametrize("small", [False, True])
def test_only_the_pixels_of_a_picture_from_a_tables_file_reach_a_browser(web, small):
    file = BytesIO()
    Image.new("RGB", (64, 32), "red").save(file, "JPEG", dpi=(32, 32), comment="<script>")
    with web.app.state.app_state.store.writing() as db:
        digest = pictures.save(db, file.getvalue() + b"<script>")
    sent = web.get(f"/api/pictures/{digest}", params={"small": small}).content
    assert b"<script>" not in sent and Image.open(BytesIO(sent)).size == (64, 32)


def test_a_guest_referee_has_the_shared_maps_and_pictures_to_build_on(web):
    _, listing = upload(web, two_rooms())
    table = open_table(web, game="multiverse", quick=None, referee=True)
    _, later = upload(web, two_rooms(color=(9, 9, 9)))
    guest, player, scope = join(web, table, None, "Ann"), join(web, table, None, "Bob"), {"table": table[12:]}
    ann = screen(web, table, key_in(guest))["me"]
    command(web, table, key_in(web.headers), "assign", role="referee", person=ann).raise_for_status()
    web.put(f"{table}/shared-packs", json={"packs": [listing["pack"]]}).raise_for_status()
    maps = web.get("/api/workbench/multiverse", params=scope, headers=guest).json()["maps"]
    assert {listing["id"], later["id"]} & {other_map["id"] for other_map in maps} == {listing["id"]}
    for who, asked, status in ((guest, listing, 200), (guest, later, 404), (player, listing, 403)):
        assert web.get(f"/api/pictures/{asked['picture']}", params=scope, headers=who).status_code == status


def test_an_imported_map_is_walked_under_fog_as_an_adventures_site(web):
    _, listing = upload(web, two_rooms())
    [plan] = web.get(f"/api/packs/{listing['pack']}").json()["entries"]["encounters"]
    site = {"kind": "site", "name": "Keep", "text": "", "ways": [{"label": "Leave", "upshot": {"end": "out"}}]}
    site |= {name: plan[name] for name in ("map", "walls", "portals", "picture")}
    adventure = {"id": "raid", "name": "Raid", "icon": "castle", "text": "", "start": "keep", "scenes": {"keep": site}}
    adventure["endings"] = {"out": {"name": "Out", "text": "", "outcome": "retreat"}}
    saving = web.put(f"/api/packs/{listing['pack']}/entries", json={"kind": "adventures", "entry": adventure})
    assert saving.json()["mistakes"] == []
    table = open_table(web, game="multiverse", quick={"hero": "brumtha", "companions": 0, "adventure": "raid"})
    assert colors(web, table) == [GREEN, None]
    host = key_in(web.headers)
    asked = ((listed, button) for listed in screen(web, table, host)["questions"] for button in listed["buttons"])
    question, onward = next(pair for pair in asked if pair[1]["label"] == "Explore onward")
    command(web, table, host, "answer", prompt=question["id"], answer=onward["answer"]).raise_for_status()
    assert colors(web, table) == [GREEN, RED]


def test_the_referee_sees_every_room_and_a_player_only_what_is_explored(web):
    _, listing = upload(web, two_rooms())
    table = table_on(web, listing, referee=True)
    player = join(web, table, None, "Ann")
    assert colors(web, table) == [GREEN, RED]
    assert colors(web, table, player) == [GREEN, None]
    assert web.get(f"{table}/picture/{tags(web, table)[0]}", headers=player).status_code == 404
    assert web.get(f"/api/pictures/{listing['picture']}", headers=player).status_code == 403
    assert web.get(f"{table}/picture", headers=bearer("")).status_code == 401

    master = key_in(web.headers)
    [rulings] = [listed for listed in screen(web, table, master)["questions"] if listed["kind"] == "rulings"]
    opened = {"type": "paint", "squares": [2 * 128 + 5], "terrain": "'"}
    command(web, table, master, "answer", prompt=rulings["id"], answer=opened).raise_for_status()
    assert colors(web, table, player) == [GREEN, RED]


def test_a_player_is_sent_no_pixel_of_a_plain_picture_under_the_fog(web):
    def paint(hide):
        [asked] = [listed for listed in screen(web, table, master)["questions"] if listed["kind"] == "map"]
        answer = {"type": "fog", "runs": [[y * 128 + 5, 3] for y in range(5)], "hide": hide}
        command(web, table, master, "answer", prompt=asked["id"], answer=answer).raise_for_status()

    path, listing = upload(web, two_rooms(walls=[], doors=()))
    web.patch(path, json={"start": 0}).raise_for_status()
    table, master = table_on(web, listing, referee=True), key_in(web.headers)
    player = join(web, table, None, "Ann")
    [whole] = tags(web, table, player)
    paint(hide=True)
    assert (colors(web, table), colors(web, table, player)) == ([GREEN, RED], [GREEN, None])
    assert web.get(f"{table}/picture/{whole}", headers=player).status_code == 404
    tile = Image.open(BytesIO(web.get(f"{table}/picture/{tags(web, table, player)[0]}", headers=player).content))
    assert tile.getchannel("A").getbbox()[2] == 5 * 64
    assert ImageChops.subtract(tile.getchannel("R"), tile.getchannel("G")).getextrema()[1] < 30
    paint(hide=False)
    assert colors(web, table, player) == [GREEN, RED]


def test_a_wall_and_a_door_are_drawn_and_erased_on_the_maps_page(web):
    def after(**change):
        preview = web.patch(path, json=change).raise_for_status().json()["preview"]
        return len(preview["walls"]), preview["terrain"][2][4], bool(preview["cut_off"])

    path, listing = upload(web, two_rooms(walls=[], doors=()))
    assert after(start=0, wall=[5, 0, 5, 5]) == (5, ".", True)
    assert colors(web, table_on(web, listing, referee=False)) == [GREEN, None]
    assert after(doors=[2 * 128 + 4]) == (4, "+", False)
    assert after(erase=[2 * 128 + 4]) == (5, ".", True)
    assert after(erase=[4, 5]) == (4, ".", False)
    for change, why in (
        ({"erase": [1]}, "no thin wall"),
        ({"wall": [0, 0, 9, 0]}, "off the map"),
        ({"doors": [0]}, "start"),
    ):
        assert why in refusal(web.patch(path, json=change))[1]


@pytest.mark.parametrize(("use", "east"), [("window", RED), ("wall", None)])
def test_a_window_is_seen_through_at_the_table_and_a_wall_is_not(web, use, east):
    path, listing = upload(web, two_rooms())
    web.patch(path, json={"switch": {"portals": [0], "use": use}}).raise_for_status()
    assert colors(web, table_on(web, listing, referee=False)) == [GREEN, east]


def test_a_light_lights_its_surroundings_at_the_table(web):
    _, listing = upload(web, export((40, 1), lights=[(38.5, 0.5, 3)]))
    shown = screen(web, table_on(web, listing, referee=True), key_in(web.headers))["view"]["map"]
    first, length = shown["unlit"][-2:]
    assert first + length == 35


def test_a_pack_whose_picture_is_missing_still_plays(web):
    text = f"""[[encounters]]
        id = "lost"
        name = "Lost"
        source = "house"
        icon = "treasure-map"
        text = "Shared without its picture."
        map = "@..........."
        picture = "{"0" * 64}"
    """
    library.save(web.app.state.app_state.store, library.Pack("shared", "multiverse", "Shared", text))
    table = table_on(web, {"id": "lost"}, referee=False)
    assert screen(web, table, key_in(web.headers))["view"]["map"]["terrain"] == ["." * 12]
    assert tags(web, table) == []


def test_a_plain_picture_takes_its_grid_from_the_query(web):
    _, listing = upload(web, saved(painting((6, 4))), square=128)
    picture = web.get(f"/api/pictures/{listing['picture']}")
    assert (listing["columns"], listing["rows"], picture.headers["pixels-per-square"]) == (3, 2, "96")
    assert Image.open(BytesIO(picture.content)).size == (3 * 96, 2 * 96)


def test_the_key_and_the_size_are_checked_before_the_body(web):
    huge = {"Content-Length": str(limits.MAX_BYTES + 1)}
    assert web.post("/api/maps", content=b"{", headers=huge | bearer("guess")).status_code == 403
    assert "100 MB" in refusal(web.post("/api/maps", content=b"{", headers=huge))[1]
    assert "empty" in refusal(web.post("/api/maps"))[1]
