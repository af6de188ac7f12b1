"""Simulating and balancing encounters."""

from typing import Any

ROUTES: list[Any] = []
WIRE: tuple[Any, ...] = ()
