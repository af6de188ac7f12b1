"""These routes export, import, delete and back up tables."""

import asyncio
import io
from pathlib import Path
from typing import Annotated, Any

from litestar import Response, delete, get, post, put
from litestar.exceptions import NotFoundException, PermissionDeniedException
from litestar.params import FromPath, JSONBody
from msgspec import Meta, Struct

from delve.server.security.guards import COSTLY, AnyRequest, InjectedState, host_only, key_of
from delve.server.state import AppState
from delve.store import exports
from delve.store.backup import backups, restoring, second_folder
from delve.store.backup.backups import Backup
from delve.store.store import Listing
from delve.table.record import HOST

MAX_UPLOAD_BYTES = 100_000_000
HOST_ONLY_AND_COSTLY: dict[str, Any] = {"guards": [host_only], "opt": COSTLY}


class Imported(Struct):
    table: str


class BackupList(Struct):
    folder: str
    backups: list[Backup]
    failure: str
    """This says why the latest automatic backup could not be made, or copied."""
    second_folder: str


class BackupSettings(Struct, forbid_unknown_fields=True):
    second_folder: Annotated[str, Meta(max_length=1000)]


@get("/api/tables/{table:str}/export", opt=COSTLY | {"uncompressed": True})
async def export_table(request: AnyRequest, app_state: InjectedState, table: FromPath[str]) -> Response[bytes]:
    """Export a table. The file holds every secret of the game, so it is for the referee and the host."""
    room = await app_state.room(table)
    if (person := app_state.person(room, key_of(request))) not in (HOST, room.table.seating.referee):
        raise PermissionDeniedException(f"Only the host or the {room.table.game.referee} can export a table.")
    file = io.BytesIO()
    await asyncio.to_thread(exports.export, app_state.store, table, file, person)
    return Response(file.getvalue(), media_type="application/octet-stream", headers={"Cache-Control": "no-store"})


@post("/api/imports", request_max_body_size=MAX_UPLOAD_BYTES, **HOST_ONLY_AND_COSTLY)
async def import_table(request: AnyRequest, app_state: InjectedState) -> Imported:
    """Import the exported file in the body. It becomes a new table, and replaces nothing."""
    return Imported(await asyncio.to_thread(exports.import_table, app_state.store, io.BytesIO(await request.body())))


@delete("/api/tables/{table:str}", guards=[host_only])
async def delete_table(app_state: InjectedState, table: FromPath[str]) -> None:
    await app_state.mark_deleted(table, True)


@get("/api/deleted", guards=[host_only])
async def list_deleted(app_state: InjectedState) -> list[Listing]:
    return await asyncio.to_thread(app_state.store.listings, deleted=True)


@post("/api/deleted/{table:str}", status_code=204, guards=[host_only])
async def undelete_table(app_state: InjectedState, table: FromPath[str]) -> None:
    await app_state.mark_deleted(table, False)


@delete("/api/deleted/{table:str}", guards=[host_only])
async def erase_table(app_state: InjectedState, table: FromPath[str]) -> None:
    if not await asyncio.to_thread(app_state.store.erase, table):
        raise NotFoundException("There is no such deleted table.")


@get("/api/backups", guards=[host_only])
async def list_backups(app_state: InjectedState) -> BackupList:
    folder = backups.backup_dir(app_state.store.engine)
    found = await asyncio.to_thread(backups.described, folder)
    copies = await asyncio.to_thread(second_folder.chosen, backups.data_dir(app_state.store.engine))
    failure = app_state.backup_failure or app_state.copy_failure
    return BackupList(str(folder.absolute()), found, failure, str(copies or ""))


@put("/api/backups", status_code=204, **HOST_ONLY_AND_COSTLY)
async def choose_second_folder(app_state: InjectedState, data: JSONBody[BackupSettings]) -> None:
    """Copy every backup to a folder on the host's computer as well, or with an empty name stop doing so."""
    await asyncio.to_thread(second_folder.choose, backups.data_dir(app_state.store.engine), data.second_folder)
    await app_state.copy_backups(anyway=True)


@post("/api/backups", status_code=204, **HOST_ONLY_AND_COSTLY)
async def back_up(app_state: InjectedState) -> None:
    await asyncio.to_thread(app_state.store.back_up, "manual")
    await app_state.copy_backups()


def _file(app_state: AppState, name: str) -> Path:
    folder = backups.backup_dir(app_state.store.engine)
    if all(backup.name != name for backup in backups.listed(folder)):
        raise NotFoundException("There is no such backup.")
    return folder / name


@get("/api/backups/{name:str}", sync_to_thread=True, **HOST_ONLY_AND_COSTLY)
def tables_in_backup(app_state: InjectedState, name: FromPath[str]) -> list[Listing]:
    with restoring.opened(_file(app_state, name)) as old:
        return old.listings()


@post("/api/backups/{name:str}/{table:str}", sync_to_thread=True, **HOST_ONLY_AND_COSTLY)
def restore_table(app_state: InjectedState, name: FromPath[str], table: FromPath[str]) -> Imported:
    """Copy a table out of a backup. It becomes a new table, and replaces nothing."""
    return Imported(restoring.copy_table(app_state.store, _file(app_state, name), table))


ROUTES = [
    export_table,
    import_table,
    delete_table,
    list_deleted,
    undelete_table,
    erase_table,
    list_backups,
    back_up,
    choose_second_folder,
    tables_in_backup,
    restore_table,
]
WIRE = (Imported, BackupList)
