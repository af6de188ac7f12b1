"""Compressing a reply holds up every table, so a file that is compressed already is sent as it is."""

from tests.server.kit import open_table
from tests.workshop.maps.kit import two_rooms


def test_exports_and_map_pictures_are_not_compressed_again(web):
    listing = web.post("/api/maps", content=two_rooms()).json()["listing"]
    table = open_table(web, game="multiverse", referee=True, quick={"hero": "brumtha", "encounter": listing["id"]})
    tile = web.get(f"{table}/picture").json()[0]["tag"]
    for path in (f"{table}/export", f"/api/pictures/{listing['picture']}", f"{table}/picture/{tile}"):
        reply = web.get(path).raise_for_status()
        assert "content-encoding" not in reply.headers, path
    assert web.get(f"{table}/catalog").headers["content-encoding"] == "gzip"
