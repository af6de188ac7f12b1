"""The rules reference."""

from typing import Any

ROUTES: list[Any] = []
WIRE: tuple[Any, ...] = ()
