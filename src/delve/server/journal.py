"""A table's journal, and the recap on coming back."""

from typing import Any

ROUTES: list[Any] = []
WIRE: tuple[Any, ...] = ()
