"""Exporting, importing and deleting tables."""

from typing import Any

ROUTES: list[Any] = []
WIRE: tuple[Any, ...] = ()
