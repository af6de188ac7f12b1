"""These routes import maps, and serve their pictures."""

import asyncio
from functools import lru_cache, partial
from threading import Lock
from typing import Annotated, Any

from litestar import Response, delete, get, patch, post
from litestar.exceptions import NotFoundException
from litestar.params import FromPath, FromQuery, JSONBody, QueryParameter
from msgspec import Meta, Struct
from msgspec.structs import replace

from delve.games.multiverse.entries.combat import Wall
from delve.games.multiverse.game import GameState
from delve.games.multiverse.map import wall_drawing, wall_edits
from delve.games.multiverse.stats import vision
from delve.server.routes.homebrew import LARGE, may_edit
from delve.server.security.guards import COSTLY, AnyRequest, InjectedState, host_only, key_of
from delve.server.state import AppState
from delve.store.store import Store
from delve.table import knowledge
from delve.workshop.homebrew import dungeon_library, map_library
from delve.workshop.homebrew.outlines import MapOutline, map_outline
from delve.workshop.maps import adjustments, images, importing, limits, masking
from delve.workshop.maps.adjustments import MapChange, MapPreview
from delve.workshop.maps.one_page import importing as one_page
from delve.workshop.maps.tile_cache import TileCache

# One import at a time, since the largest picture takes a gigabyte.
_importing = Lock()
_tile_cache = lru_cache(maxsize=1)(TileCache)
NO_PICTURE = "This server does not have that picture."
Coordinate = Annotated[float, Meta(ge=-1e6, le=1e6)]


class EraserStroke(Struct, forbid_unknown_fields=True):
    lines: list[tuple[Coordinate, Coordinate, Coordinate, Coordinate]]
    """These are a map's thin walls and windows."""
    squares: list[tuple[int, int]]
    """The eraser went over these, each given as x and y."""


class WallStroke(Struct, forbid_unknown_fields=True):
    line: wall_drawing.WallLine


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


class DungeonListing(Struct):
    pack: str
    id: str
    name: str
    game: str


class DungeonDetail(Struct):
    listing: DungeonListing
    entry: dict[str, Any]
    """This is a Multiverse adventure or a keyed dungeon of the Guide, as its pack has it."""
    held_back: str
    warnings: tuple[str, ...] = ()


class PictureTile(Struct):
    x: int
    y: int
    side: int
    tag: str


def _listing(pack: str, outline: MapOutline) -> MapListing:
    return MapListing(pack, outline.id, outline.name, outline.columns, outline.rows, outline.picture)


def _detail(stored: map_library.StoredMap) -> MapDetail:
    listing = _listing(stored.pack.id, map_outline(stored.encounter))
    return MapDetail(listing, adjustments.preview(stored.encounter), stored.why_not_play)


def _dungeon_detail(stored: dungeon_library.StoredDungeon) -> DungeonDetail:
    pack, entry = stored
    listing = DungeonListing(pack.id, entry["id"], str(entry.get("name") or pack.name), pack.game)
    return DungeonDetail(listing, entry, stored.why_not_play)


@get("/api/maps", guards=[host_only])
async def list_maps(app_state: InjectedState) -> list[MapListing | DungeonListing]:
    maps = await asyncio.to_thread(map_library.every, app_state.store)
    dungeons = await asyncio.to_thread(dungeon_library.every, app_state.store)
    return [*(_listing(*found) for found in maps), *(DungeonListing(**found._asdict()) for found in dungeons)]


@post("/api/maps", guards=[host_only], request_max_body_size=limits.MAX_BYTES, opt=COSTLY)
async def import_map(
    request: AnyRequest,
    app_state: InjectedState,
    file_name: Annotated[str, QueryParameter(name="file")] = "Map",
    square: FromQuery[float | None] = None,
    left: FromQuery[float] = 0,
    top: FromQuery[float] = 0,
    game: FromQuery[str] = "multiverse",
    stock: FromQuery[bool] = False,
    heroes: FromQuery[int | None] = None,
    level: FromQuery[int | None] = None,
) -> MapDetail | DungeonDetail:
    """Import a map.

    The body is a Universal VTT file, or a picture with so many pixels to a `square` from `left` and `top`. It may
    also be a One Page Dungeon for either `game`, to `stock` for so many `heroes` of a `level`.
    """
    limits.check_size(request.content_length or 0)
    ruling = importing.GridSpec(square=square, left=left, top=top)
    return await asyncio.to_thread(
        _import,
        app_state.store,
        await request.body(),
        importing.name_from(file_name),
        ruling,
        one_page.Wishes(game, stock, heroes, level),
    )


def _import(
    store: Store, file: bytes, name: str, ruling: importing.GridSpec, wishes: one_page.Wishes
) -> MapDetail | DungeonDetail:
    if one_page.is_wanted(file, wishes, ruling):
        dungeon = one_page.read(file, wishes, untitled=name)
        return replace(_dungeon_detail(dungeon_library.add(store, dungeon)), warnings=tuple(dungeon.plan.warnings))
    warnings: list[str] = []
    with _importing:
        detail = _detail(map_library.add(store, importing.read(file, name, ruling, warnings.append)))
    return replace(detail, warnings=tuple(warnings))


@get("/api/maps/{pack:str}/{entry:str}", guards=[host_only])
async def show_map(app_state: InjectedState, pack: FromPath[str], entry: FromPath[str]) -> MapDetail | DungeonDetail:
    if dungeon := await asyncio.to_thread(dungeon_library.find, app_state.store, pack, entry):
        return await asyncio.to_thread(_dungeon_detail, dungeon)
    return await asyncio.to_thread(lambda: _detail(map_library.find(app_state.store, pack, entry)))


@patch("/api/maps/{pack:str}/{entry:str}", guards=[host_only])
async def change_map(
    app_state: InjectedState, pack: FromPath[str], entry: FromPath[str], data: JSONBody[MapChange]
) -> MapDetail:
    stored = await asyncio.to_thread(map_library.find, app_state.store, pack, entry)
    change = partial(adjustments.changed, change=data)
    return await asyncio.to_thread(lambda: _detail(map_library.update(app_state.store, stored, change)))


@delete("/api/maps/{pack:str}/{entry:str}", guards=[host_only])
async def delete_map(app_state: InjectedState, pack: FromPath[str], entry: FromPath[str]) -> None:
    store = app_state.store
    if dungeon := await asyncio.to_thread(dungeon_library.find, store, pack, entry):
        await asyncio.to_thread(dungeon_library.remove, store, dungeon)
    else:
        await asyncio.to_thread(lambda: map_library.remove(store, map_library.find(store, pack, entry)))


# The library asks for a picture of every map at once, so these queue as costly requests but are cheap.
@get(
    "/api/pictures/{digest:str}",
    guards=[may_edit],
    media_type="image/jpeg",
    opt=COSTLY | {"price": 4, "uncompressed": True},
)
async def whole_picture(
    request: AnyRequest, app_state: InjectedState, digest: FromPath[str], small: FromQuery[bool] = False
) -> Response[bytes]:
    """The header `Pixels-Per-Square` gives its scale. With `?table=`, its referee can have those of maps they know."""
    if table_id := request.query_params.get("table"):
        table = (await app_state.room(table_id)).table
        if digest not in knowledge.game_known_to(table, table.seating.referee_or_host).pictures(table.state):
            raise NotFoundException(NO_PICTURE)
    file = await asyncio.to_thread(_tile_cache(app_state.store).file, digest)
    pixels = file and images.scale(file)
    if not file or not pixels:
        raise NotFoundException(NO_PICTURE)
    body = await asyncio.to_thread(images.redrawn, file, small)
    return Response(body, headers={"Pixels-Per-Square": str(pixels)})


async def _share(app_state: AppState, table_id: str, key: str) -> tuple[list[masking.Tile], tuple[Wall, ...]]:
    """Return the tiles that this person may see now, and the lines that cut them off."""
    room = await app_state.room(table_id)
    table = room.table
    whole = table.seating.seat(app_state.person(room, key)).sees_secrets
    if not isinstance(table.state, GameState) or not (world := table.state.world).picture:
        return [], ()
    chart = world.terrain if whole else vision.fogged(world.chart, world.explored)
    return list(masking.tiles(world.picture, chart, whole)), () if whole else world.walls + world.doorways


@get("/api/tables/{table:str}/picture")
async def picture_tiles(request: AnyRequest, app_state: InjectedState, table: FromPath[str]) -> list[PictureTile]:
    """List the tiles that the caller may see. There are none if the map has no picture that this server holds."""
    tiles, _ = await _share(app_state, table, key_of(request))
    if not tiles or await asyncio.to_thread(_tile_cache(app_state.store).sheet, tiles[0].picture) is None:
        return []
    return [PictureTile(tile.x, tile.y, masking.TILE, tile.tag) for tile in tiles]


@get("/api/tables/{table:str}/picture/{tag:str}", media_type="image/webp", opt={"uncompressed": True})
async def picture_tile(
    request: AnyRequest, app_state: InjectedState, table: FromPath[str], tag: FromPath[str]
) -> Response[bytes]:
    tiles, walls = await _share(app_state, table, key_of(request))
    tile = next((tile for tile in tiles if tile.tag == tag), None)
    if tile is None:
        raise NotFoundException("That part of the picture has changed, or is not yours to see.")
    try:
        return Response(await asyncio.to_thread(_tile_cache(app_state.store).tile, tile, walls))
    except LookupError:
        raise NotFoundException(NO_PICTURE) from None


@post("/api/eraser", guards=[may_edit], status_code=200, request_max_body_size=LARGE)
async def lines_to_erase(data: JSONBody[EraserStroke]) -> list[int]:
    """Return the indexes of the lines that a stroke of the editor's eraser takes out. Nothing is saved."""
    gone = await asyncio.to_thread(wall_edits.under_eraser, data.lines, set(data.squares))
    return [index for index, line in enumerate(data.lines) if line in gone]


@post("/api/wall", guards=[may_edit], status_code=200)
async def wall_pieces(data: JSONBody[WallStroke]) -> list[Wall]:
    """Return the thin walls that a line in the editor makes. Nothing is saved."""
    return wall_drawing.pieces(data.line)


ROUTES: list[Any] = [
    wall_pieces,
    lines_to_erase,
    list_maps,
    import_map,
    show_map,
    change_map,
    delete_map,
    whole_picture,
    picture_tiles,
    picture_tile,
]
WIRE = (MapListing, MapDetail, MapChange, PictureTile, DungeonDetail)
