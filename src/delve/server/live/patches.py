"""This module gives the change from one screen to the next as a JSON Patch (RFC 6902).

It compares the structs themselves, which is far quicker than encoding them. It goes by their values alone, so a patch
tells nothing that the two screens do not.
"""

from typing import Any, Literal

from msgspec import UNSET, Struct
from msgspec.structs import astuple

from delve.kernel.display import Line


class Operation(Struct, gc=False):
    op: Literal["add", "remove", "replace"]
    path: str
    value: Any = UNSET


class Patched(Struct):
    """This is sent in place of an `Update`, to a socket that has asked for patches and has a screen."""

    patch: list[Operation]
    lines: list[Line]
    reset: bool


def between(old: Struct, new: Struct, path: str = "") -> list[Operation]:
    patch: list[Operation] = []
    if old is not new:
        _change(old, new, path, patch)
    return patch


def _change(old: Any, new: Any, path: str, patch: list[Operation]) -> None:
    kind = type(new)
    if kind is not type(old):
        patch.append(Operation("replace", path, new))
    elif kind is list and old and new and _opens(new[0]):
        _change_list(old, new, path, patch)
    elif kind is dict and list(old) == list(new):
        for key, now in new.items():
            if old[key] != now:
                _change(old[key], now, f"{path}/{str(key).replace('~', '~0').replace('/', '~1')}", patch)
    elif _opens(new) and not new.__struct_config__.omit_defaults:
        for name, was, now in zip(new.__struct_encode_fields__, astuple(old), astuple(new), strict=True):
            if was is not now and was != now:
                _change(was, now, f"{path}/{name}", patch)
    else:
        patch.append(Operation("replace", path, new))


def _opens(value: Any) -> bool:
    return hasattr(value, "__struct_fields__")


def _change_list(old: list[Any], new: list[Any], path: str, patch: list[Operation]) -> None:
    """Add a list's changes to the patch. Items are told apart by their ids, or failing that by their places."""
    keyed = hasattr(new[0], "id")
    were, are = ([item.id for item in old], [item.id for item in new]) if keyed else (range(len(old)), range(len(new)))
    if were != are:
        both = set(were).intersection(are)
        if not both or [key for key in were if key in both] != [key for key in are if key in both]:
            return patch.append(Operation("replace", path, new))
        patch += [Operation("remove", f"{path}/{at}") for at in reversed(range(len(old))) if were[at] not in both]
        patch += [Operation("add", f"{path}/{at}", new[at]) for at in range(len(new)) if are[at] not in both]
        staying = (item for key, item in zip(were, old, strict=True) if key in both)
        old = [next(staying) if key in both else item for key, item in zip(are, new, strict=True)]
    for at, now in enumerate(new):
        if old[at] is not now and old[at] != now:
            _change(old[at], now, f"{path}/{at}", patch)
    return None
