"""This module writes a file so that a power cut leaves either all of it or none."""

import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

PARTIAL = ".partial"


@contextmanager
def atomic_write(file: Path) -> Iterator[Path]:
    """Yield a temporary path to write to. It takes the file's name once it is whole and on the disk."""
    partial = file.parent / f".{secrets.token_urlsafe(6)}{PARTIAL}"
    try:
        yield partial
        _sync(partial, os.O_RDWR)
        partial.replace(file)
    finally:
        with suppress(OSError):
            partial.unlink()
    # The new name is part of the folder, which Windows and some network disks cannot sync.
    with suppress(OSError):
        _sync(file.parent, os.O_RDONLY)


def _sync(path: Path, mode: int) -> None:
    descriptor = os.open(path, mode)
    try:
        os.fsync(descriptor)
        if sys.platform == "darwin":
            import fcntl

            # There, fsync stops at the drive's cache. Not every file system can go further.
            with suppress(OSError):
                fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
    finally:
        os.close(descriptor)
