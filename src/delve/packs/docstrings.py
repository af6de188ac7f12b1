"""The editor's help for each field of an entry comes from the docstrings of its type."""

import ast
import inspect
import re
import sys
from functools import cache
from itertools import pairwise


def _plain(text: str) -> str:
    """Return a docstring on one line, and without rule numbers."""
    return re.sub(r" \([AM]\d+(, [AM]\d+)*\)|^[AM]\d+: ", "", " ".join(text.split()))


@cache
def _under_fields(module: str) -> dict[tuple[str, str], str]:
    found = {}
    for node in ast.parse(inspect.getsource(sys.modules[module])).body:
        for pair in pairwise(node.body) if isinstance(node, ast.ClassDef) else ():
            match node, pair:
                case ast.ClassDef(name=owner), (
                    ast.AnnAssign(target=ast.Name(id=name)),
                    ast.Expr(value=ast.Constant(value=str(text))),
                ):
                    found[owner, name] = _plain(text)
    return found


def about(kind: type) -> str:
    return _plain(kind.__doc__ or "")


def about_field(kind: type, name: str) -> str:
    """Return the docstring under the field, or else the first clause of its type's docstring that names it."""
    for owner in (base for base in kind.__mro__ if base.__doc__ or name in vars(base).get("__annotations__", ())):
        if name in vars(owner).get("__annotations__", ()) and (
            text := _under_fields(owner.__module__).get((owner.__name__, name))
        ):
            return text
        for clause in re.split(r"(?<=[.;]) ", about(owner)):
            if f"`{name}`" in clause and name != "text":
                return f"{clause[0].upper()}{clause[1:-1]}."
    return ""
