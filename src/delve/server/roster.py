"""The roster, the Hero builder, and Heroes as files and printed sheets."""

from typing import Any

ROUTES: list[Any] = []
WIRE: tuple[Any, ...] = ()
