"""This module copies backups to a second folder, so that they outlast the games' disk.

The copies go in a folder of their own, which is made only when the host picks the place. So a disk that is unplugged is
reported, and is not written over at its mount point, and two data folders never thin out each other's copies. The
choice belongs to this computer, so it is kept in a file that no backup carries.
"""

import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from delve.store.backup import backups, syncing
from delve.store.database import StoreError

FILE = "second-backup-folder"


def chosen(data: Path) -> Path | None:
    """Return the folder that holds this data folder's copies, if there is one."""
    try:
        return Path(os.fsdecode((data / FILE).read_bytes()))
    except FileNotFoundError:
        return None
    except OSError as error:
        raise StoreError(f"Cannot read {data / FILE}: {error.strerror}.") from None


def choose(data: Path, typed: str) -> None:
    """Keep copies under the folder that the host has typed from now on, or nowhere if that is empty."""
    # A file manager's "copy as path" adds quotation marks.
    place = Path(typed := typed.strip().strip("\"'"))
    with suppress(RuntimeError):
        place = place.expanduser()
    try:
        if not typed:
            return (data / FILE).unlink(missing_ok=True)
        if not place.is_absolute() or not place.is_dir():
            raise StoreError(f"There is no folder {place}. Connect its disk, and give the folder's whole path.")
        if place.resolve().is_relative_to(data.resolve()):
            raise StoreError(f"{place} is in the data folder, and would be lost with it. Pick one on another disk.")
        copies = chosen(data)
        if copies is None or place not in (copies, copies.parent):
            copies = place / f"delve-backups-{secrets.token_hex(3)}"
        copies.mkdir(mode=0o700, exist_ok=True)
        with syncing.atomic_write(data / FILE) as partial:
            partial.write_bytes(os.fsencode(copies))
    except OSError as error:
        raise StoreError(f"Cannot keep backups in {place}: {error.strerror}.") from None


def catch_up(data: Path) -> Path | None:
    """Copy the backups that the second folder lacks, newest first, thin it out, and return it if there is one.

    It is thinned by its own dates, so losing the first folder's backups deletes no copy.
    """
    if (copies := chosen(data)) is None:
        return None
    source = backups.backup_dir_in(data)
    try:
        if not copies.is_dir():
            raise StoreError(f"Backups are not being copied, since {copies} is missing. Is its disk connected?")
        held = {backup.name: backup for backup in backups.listed(copies)}
        both = {backup.name: backup for backup in backups.listed(source) if backup.reason != "replaced"} | held
        newest_first = [both[name] for name in sorted(both, reverse=True)]
        superseded = backups.superseded(newest_first)
        for backup in newest_first:
            if backup.name not in held and backup not in superseded:
                # The first folder may have been thinned out meanwhile.
                with (
                    suppress(FileNotFoundError),
                    (source / backup.name).open("rb") as original,
                    syncing.atomic_write(copies / backup.name) as partial,
                    partial.open("wb") as copy,
                ):
                    shutil.copyfileobj(original, copy)
        backups.thin_out(copies)
    except OSError as error:
        raise StoreError(f"Cannot copy backups to {copies}: {error.strerror}.") from None
    return copies
