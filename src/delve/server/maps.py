"""Importing maps, and their pictures."""

import asyncio
from functools import lru_cache, partial
from threading import Lock
from typing import Annotated, Any

from litestar import Response, delete, get, patch, post
from litestar.exceptions import NotFoundException
from litestar.params import FromPath, FromQuery, JSONBody, QueryParameter
from msgspec import Struct
from msgspec.structs import replace

from delve.games.multiverse import vision
from delve.games.multiverse.entries import Wall
from delve.games.multiverse.game import State
from delve.server.access import COSTLY, AnyRequest, Home, host_only, key_of
from delve.server.homebrew import may_edit
from delve.server.house import House
from delve.store.store import Store
from delve.table import knowledge
from delve.workshop.maps import adjusting, artwork, atlas, importing, limits, masking
from delve.workshop.maps.adjusting import MapChange, MapPreview
from delve.workshop.maps.easel import Easel
from delve.workshop.outlines import MapOutline, map_outline

# One import at a time, since the largest picture takes a gigabyte.
_importing = Lock()
_easel = lru_cache(maxsize=1)(Easel)
NO_PICTURE = "This server does not have that picture."


class MapListing(Struct):
    pack: str
    id: str
    name: str
    columns: int
    rows: int
    picture: str


class MapDetail(Struct):
    listing: MapListing
    preview: MapPreview
    held_back: str
    warnings: tuple[str, ...] = ()
    """What an import had to do without. Only the import's own answer has any."""


class PictureTile(Struct):
    x: int
    y: int
    side: int
    tag: str


def _listing(pack: str, outline: MapOutline) -> MapListing:
    return MapListing(pack, outline.id, outline.name, outline.columns, outline.rows, outline.picture)


def _detail(shelved: atlas.Shelved) -> MapDetail:
    listing = _listing(shelved.pack.id, map_outline(shelved.encounter))
    return MapDetail(listing, adjusting.preview(shelved.encounter), shelved.held_back)


@get("/api/maps", guards=[host_only])
async def list_maps(house: Home) -> list[MapListing]:
    return [_listing(*found) for found in await asyncio.to_thread(atlas.every, house.store)]


@post("/api/maps", guards=[host_only], request_max_body_size=limits.MOST_BYTES, opt=COSTLY)
async def import_map(
    request: AnyRequest,
    house: Home,
    file_name: Annotated[str, QueryParameter(name="file")] = "Map",
    square: FromQuery[float | None] = None,
    left: FromQuery[float] = 0,
    top: FromQuery[float] = 0,
) -> MapDetail:
    """The body is a Universal VTT file, or a picture with so many pixels to a `square` from `left` and `top`."""
    limits.check_size(request.content_length or 0)
    ruling = importing.Ruling(square=square, left=left, top=top)
    return await asyncio.to_thread(_import, house.store, await request.body(), importing.name_from(file_name), ruling)


def _import(store: Store, file: bytes, name: str, ruling: importing.Ruling) -> MapDetail:
    warnings: list[str] = []
    with _importing:
        detail = _detail(atlas.add(store, importing.read(file, name, ruling, warnings.append)))
    return replace(detail, warnings=tuple(warnings))


@get("/api/maps/{pack:str}/{entry:str}", guards=[host_only])
async def show_map(house: Home, pack: FromPath[str], entry: FromPath[str]) -> MapDetail:
    return await asyncio.to_thread(lambda: _detail(atlas.find(house.store, pack, entry)))


@patch("/api/maps/{pack:str}/{entry:str}", guards=[host_only])
async def change_map(house: Home, pack: FromPath[str], entry: FromPath[str], data: JSONBody[MapChange]) -> MapDetail:
    shelved = await asyncio.to_thread(atlas.find, house.store, pack, entry)
    change = partial(adjusting.changed, change=data)
    return await asyncio.to_thread(lambda: _detail(atlas.update(house.store, shelved, change)))


@delete("/api/maps/{pack:str}/{entry:str}", guards=[host_only])
async def delete_map(house: Home, pack: FromPath[str], entry: FromPath[str]) -> None:
    await asyncio.to_thread(lambda: atlas.remove(house.store, atlas.find(house.store, pack, entry)))


# The library asks for a picture of every map at once, so these queue as costly requests but are cheap.
@get("/api/pictures/{digest:str}", guards=[may_edit], media_type="image/jpeg", opt=COSTLY | {"price": 4})
async def whole_picture(
    request: AnyRequest, house: Home, digest: FromPath[str], small: FromQuery[bool] = False
) -> Response[bytes]:
    """The header `Pixels-Per-Square` gives its scale. With `?table=`, its referee can have those of maps they know."""
    if table_id := request.query_params.get("table"):
        table = (await house.room(table_id)).table
        if digest not in knowledge.game_known_to(table, table.seating.arbiter).pictures(table.state):
            raise NotFoundException(NO_PICTURE)
    file = await asyncio.to_thread(_easel(house.store).file, digest)
    pixels = file and artwork.scale(file)
    if not file or not pixels:
        raise NotFoundException(NO_PICTURE)
    body = await asyncio.to_thread(artwork.redrawn, file, small)
    return Response(body, headers={"Pixels-Per-Square": str(pixels)})


async def _share(house: House, table_id: str, key: str) -> tuple[list[masking.Tile], tuple[Wall, ...]]:
    """The tiles that this person may see now, and the lines that cut them off."""
    room = await house.room(table_id)
    table = room.table
    whole = table.seating.seat(house.person(room, key)).sees_secrets
    if not isinstance(table.state, State) or not (world := table.state.world).picture:
        return [], ()
    chart = world.terrain if whole else vision.fogged(world.chart, world.explored)
    return list(masking.tiles(world.picture, chart, whole)), () if whole else world.walls + world.doorways


@get("/api/tables/{table:str}/picture")
async def picture_tiles(request: AnyRequest, house: Home, table: FromPath[str]) -> list[PictureTile]:
    """None if the map has no picture, or has one that this server lacks."""
    tiles, _ = await _share(house, table, key_of(request))
    if not tiles or await asyncio.to_thread(_easel(house.store).sheet, tiles[0].picture) is None:
        return []
    return [PictureTile(tile.x, tile.y, masking.TILE, tile.tag) for tile in tiles]


@get("/api/tables/{table:str}/picture/{tag:str}", media_type="image/webp")
async def picture_tile(request: AnyRequest, house: Home, table: FromPath[str], tag: FromPath[str]) -> Response[bytes]:
    tiles, walls = await _share(house, table, key_of(request))
    tile = next((tile for tile in tiles if tile.tag == tag), None)
    if tile is None:
        raise NotFoundException("That part of the picture has changed, or is not yours to see.")
    try:
        return Response(await asyncio.to_thread(_easel(house.store).tile, tile, walls))
    except LookupError:
        raise NotFoundException(NO_PICTURE) from None


ROUTES: list[Any] = [
    list_maps,
    import_map,
    show_map,
    change_map,
    delete_map,
    whole_picture,
    picture_tiles,
    picture_tile,
]
WIRE = (MapListing, MapDetail, MapChange, PictureTile)
