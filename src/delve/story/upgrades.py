"""This module gives the story to a table whose content was stored before there was one."""

from typing import Any

import msgspec
from msgspec import Struct

STORY_KINDS = ("arcs", "calls", "storylets", "buildings", "name_lists", "verbs", "scenery", "structures", "bosses")


def add_story(content: dict[str, Any], built_in: Struct, *kinds: str) -> dict[str, Any]:
    """Add the built-in entries of the story's kinds, and of any others that they need. None is replaced."""
    added = {kind: msgspec.to_builtins(getattr(built_in, kind, {})) for kind in (*STORY_KINDS, *kinds)}
    return content | {kind: entries | content.get(kind, {}) for kind, entries in added.items() if entries}
