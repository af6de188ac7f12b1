"""A vocabulary is what a game tells the pack tools about itself, beyond the types of its entries."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from delve.packs.mistakes import Mistake

NEW = "new"
"""In `among`, this marks an id that is coined on the spot."""


class Vocabulary(NamedTuple):
    content_type: Any
    built_in: Callable[[], Any]
    check: Callable[[Any, Any], Iterable[Mistake]] = lambda *_: ()
    """This finds the mistakes that types and ids do not show, in content that was laid over a sound base. It must bear
    with ids that name nothing.
    """
    among: Mapping[str, str] = {}
    """For `Type.field` or `field`, this says what its ids name: a kind of entry, a table in the same entry, or a list
    of the game's own. A field that is called after one of the first two, singular or plural, need not be listed.
    """
    labels: Mapping[str, str] = {}
    """This gives the editor's words: a label for `Type.field` or `field`, a choice for `field=term` (or `=term`, as a
    table's key), and a noun for `Type`. Only a name that a referee would say anyway can go without.
    """
    rare_fields: frozenset[str] = frozenset()
    """The editor keeps these fields of effects behind a button. Each is written as `Type.field` or `field`."""
    for_fights: Callable[[], Any] | None = None
    """This loads only as much of `built_in` as a simulated fight needs, which is quicker."""
