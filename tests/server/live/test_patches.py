"""Patches, applied by an independent library, against the screens that they stand for."""

import json
from itertools import islice

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonpatch import apply_patch

from delve.kernel.seats import REFEREE
from delve.server.live import patches
from delve.table.record import HOST, Person, Record
from delve.table.screen import screen
from delve.table.table import Table
from tests.random_play.adapters import ADAPTERS
from tests.random_play.walk import walk
from tests.server.kit import hear, open_table, real_socket, say, sit_down


class Thing(msgspec.Struct):
    id: int
    count: int | None
    by_name: dict[str, int]
    inner: list["Thing"]


class Sparse(msgspec.Struct, omit_defaults=True):
    count: int = 0


class Both(msgspec.Struct):
    things: list[Thing]
    sparse: list[Sparse]


FEW = st.integers(0, 2)


def things(inner):
    by_name = st.dictionaries(st.sampled_from(["a/b", "~1", ""]), FEW, max_size=2)
    return st.lists(st.builds(Thing, st.integers(0, 4), st.none() | FEW, by_name, inner), max_size=4)


BOTH = st.builds(Both, things(things(st.just([]))), st.lists(st.builds(Sparse, FEW), max_size=3))


def plain(value):
    return json.loads(msgspec.json.encode(value))


def check(old, new):
    """Compared as text, where 1 is not `true`."""
    patch = plain(patches.between(old, new))
    assert json.dumps(apply_patch(plain(old), patch), sort_keys=True) == json.dumps(plain(new), sort_keys=True)
    assert bool(patch) == (old != new)


@given(BOTH, BOTH)
def test_items_may_come_go_repeat_and_change_places(old, new):
    check(old, new)
    check(old, msgspec.convert(plain(old), Both))


@pytest.mark.parametrize("adapter", [pytest.param(adapter, id=adapter.name) for adapter in ADAPTERS])
@pytest.mark.parametrize(("seed", "most"), [(0, 60), *(pytest.param(n, 450, marks=pytest.mark.long) for n in (1, 2))])
def test_patches_lead_from_each_screen_to_the_next_in_random_play(adapter, seed, most):
    shown, ids = {}, {}
    for step in islice(walk(adapter, seed), most):
        ids.pop(step.prompt.key, None)
        seats = {role.id: "ann" for role in adapter.game.roles(step.after) if role.kind == "player" and not role.empty}
        people = [Person(HOST, "Host"), Person("ann", "Ann")]
        record = Record(people=people, seed="", seats=seats | {REFEREE: HOST}, prompt_ids=ids)
        table = Table("table", adapter.game, 1, record, step.after)
        for person in (HOST, "ann"):
            now = screen(table, person, frozenset())
            assert not now.faulted and now.view == adapter.game.view(
                adapter.copy(step.after), table.seating.seat(person)
            )
            check(shown.get(person, now), now)
            shown[person] = now


def test_a_socket_that_asks_for_patches_keeps_step_with_one_that_does_not(running):
    web, table = running.web, open_table(running.web)
    with real_socket(running.url, table, running.key, "?patches") as socket:
        say(web, table, sit_down(web, table, "Ann"), "Hello").raise_for_status()
        updates, shown = hear(socket, "Hello"), socket.first["screen"]
        for update in updates:
            shown = apply_patch(shown, update["patch"])
        with real_socket(running.url, table, running.key) as whole:
            assert shown == whole.first["screen"] != socket.first["screen"]
    assert len(json.dumps(updates)) < len(json.dumps(shown)) / 10
