"""Importing maps, and their pictures."""

from typing import Any

ROUTES: list[Any] = []
WIRE: tuple[Any, ...] = ()
