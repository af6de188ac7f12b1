"""An icon that the set lacks is drawn as nothing, so a slip of the pen would go unnoticed."""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path

import pytest

from delve.games.multiverse.map.terrain import TERRAINS
from delve.games.multiverse.wording import bestiary
from delve.kernel import display
from delve.kernel.seats import Role

ROOT = Path(__file__).parents[2]
NAME = r'"([a-z0-9-]+)"'
ICON_AT = {
    kind.__name__: kind.__struct_fields__.index("icon")
    for kind in (display.Line, display.Choice, display.Form, display.Button, Role)
}


@pytest.fixture(scope="module")
def icons() -> set[str]:
    listing = ROOT / "client/node_modules/@iconify-json/game-icons/icons.json"
    return set(json.loads(listing.read_text(encoding="utf-8"))["icons"])


def _strings(node: ast.expr) -> Iterator[str]:
    match node:
        case ast.Constant(value=str(name)) if name:
            yield name
        case ast.IfExp(body=one, orelse=other):
            yield from (*_strings(one), *_strings(other))
        case ast.BinOp(left=one, op=ast.Mult()):
            yield from _strings(one)


def _in_python(source: str) -> Iterator[str]:
    """Those handed to something with an icon, and any other string that is spelled as only icons are."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.keyword(arg="icon", value=value):
                yield from _strings(value)
            case ast.Call(func=ast.Name(id=kind), args=args) if len(args) > ICON_AT.get(kind, len(args)):
                if not any(isinstance(arg, ast.Starred) for arg in args):
                    yield from _strings(args[ICON_AT[kind]])
            case ast.Constant(value=str(name)) if re.fullmatch(r"[a-z]+(-[a-z]+)+", name):
                yield name


def _named() -> Iterator[tuple[str, str]]:
    for path in (ROOT / "src/delve/games").rglob("*"):
        if path.suffix == ".toml":
            yield from ((path.name, name) for name in re.findall(rf"\bicon = {NAME}", path.read_text("utf-8")))
        elif path.suffix == ".py":
            yield from ((path.name, name) for name in _in_python(path.read_text("utf-8")))
    for path in (ROOT / "client/src").rglob("*"):
        if path.suffix in (".svelte", ".ts"):
            names = re.findall(rf"(?:<Icon name=|\bicon=|\bicon: ){NAME}", path.read_text("utf-8"))
            yield from ((path.name, name) for name in names)
    yield from (("ground.py", terrain.icon) for terrain in TERRAINS.values())
    yield from (("creature_roles.py", role.icon) for role in bestiary.roles())


def test_every_icon_that_is_named_is_in_the_set(icons: set[str]) -> None:
    named = set(_named())
    assert len(named) > 200
    assert sorted((where, name) for where, name in named if name not in icons) == []
