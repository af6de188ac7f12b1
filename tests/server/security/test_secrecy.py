"""Two tables go through the same stretch of play, one of them with every secret changed and with secret steps added.

All that a player is sent, over a real socket and by HTTP, must be the same at both. So must the notices of a
table that plays by post, and their times. Every run tries the same stretches, so a failure can be repeated.
Set `SECRECY_SEED` to another number to try others.
"""

import asyncio
import json
import os
import re
import secrets
from functools import cache
from itertools import islice

import hypothesis
import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from delve.kernel.display import Line
from delve.kernel.seats import EVERYONE, REFEREE, REFEREE_ONLY
from delve.server.notices.notifier import Notifier
from delve.store.clock import RunningClock
from delve.table.record import HOST, Entry
from tests.fuzz.mangling import LONG_EXAMPLES
from tests.random_play.adapters import ADAPTERS
from tests.random_play.walk import walk
from tests.server import hidden_marks
from tests.server.kit import bearer, command, open_table, real_socket, sit_down
from tests.server.pictures import hidden_pictures

GAMES = [pytest.param(adapter, id=adapter.name) for adapter in ADAPTERS]
READS = (
    "",
    "/chronicle",
    "/recap",
    "/recap?away=100000",
    "/replay?since=seen",
    "/replay?since=turn",
    "/epilogue",
    "/journal",
    "/private-notes",
    "/picture",
    "/notifications",
    *hidden_pictures.READS,
)
SEED = int(os.environ.get("SECRECY_SEED", 0))
DRAWN = set()
NOTICED = []
NOW = [0]
"""This is the time for deadlines. It goes by the step of play, and a secret step comes a little later."""


@pytest.fixture(scope="module")
def server(still):
    with pytest.MonkeyPatch.context() as patch:
        draw = secrets.token_urlsafe
        patch.setattr(secrets, "token_urlsafe", lambda size: DRAWN.add(token := draw(size)) or token)
        patch.setattr(RunningClock, "now", lambda *_: NOW[0])
        patch.setattr(RunningClock, "mark", lambda *_: None)
        patch.setattr("delve.server.live.room.arrival", lambda *_: None)
        # Notices go when the test says so, and to those who are looking too.
        patch.setattr(still.app_state.notifier, "send_due", lambda _: asyncio.sleep(0))
        patch.setattr(still.app_state.notifier, "_looking_here", lambda _: frozenset())
        yield still


@cache
def play(adapter, seed, length):
    return list(islice(walk(adapter, seed), length))


def traffic(server, adapter, steps, who, disguised, tempo="live"):
    web, table = server.web, open_table(server.web, game=adapter.game.id, quick=None)
    key = server.key if who in ("host as player", "referee") else sit_down(web, table, "Ann")
    room = server.run(server.app_state.room(table.split("/")[-1]))
    person, players = room.table.record.people[-1].id, adapter.seats(steps[0].after)[1]

    def move_on(state, entries, disguise):
        def edit(draft):
            draft.state = adapter.copy(state)
            if disguise:
                adapter.disguise(draft.state)
            held = [role.id for role in adapter.game.roles(state) if role.kind == "player" and not role.empty]
            draft.record.seats = dict.fromkeys(held if "player" in who else [], person)
            draft.record.seats |= {} if who == "host as player" else {REFEREE: HOST}
            draft.record.tempo = tempo
            draft.entries += entries

        server.run(room.change(edit))

    def send_notices():
        if tempo == "post":
            server.run(Notifier.send_due(server.app_state.notifier, server.url))
            server.run(server.app_state.notifier.finish())
            noticed.extend(sorted(f"At {NOW[0]}: {received}" for received in server.service.take()))

    NOW[0], noticed = 0, []
    move_on(steps[0].before, [], disguised)
    if tempo == "post":
        addresses = {"url": server.service.hook(), "ntfy_server": server.service.url, "story": True}
        web.put(f"{table}/notifications", json=addresses).raise_for_status()
        web.put(f"{table}/notifications/mine", json={"topic": "a-players-topic"}, headers=bearer(key))
    send_notices()
    with real_socket(server.url, table, key, "?patches") as socket:
        sent = [json.dumps(socket.first)]
        if disguised:
            server.run(hidden_pictures.add(room, adapter, steps))
            server.run(hidden_marks.add(room, adapter, steps))
        for count, step in enumerate(steps):
            NOW[0] += 60
            if disguised:
                move_on(step.before, [Entry(REFEREE_ONLY, Line("The butler did it.", story=True))], disguise=False)
                speak_in_private(server, table, room)
            send_notices()
            NOW[0] += 60
            told = [
                Entry(notice.audience, notice.event)
                for notice in step.notices
                if not disguised or players.hears(notice.audience)
            ]
            move_on(step.after, [*told, Entry(EVERYONE, Line(f"Step {count}."))], disguised)
            while f"Step {count}." not in sent[-1]:
                sent.append(socket.recv(60))
            send_notices()
    previews = [f"/previews/{actor}" for actor in getattr(steps[-1].after.world, "actors", ())]
    sent += [web.get(table + path, headers=bearer(key)).text for path in (*READS, *previews)]
    sent += hidden_marks.probes(web, table, key, room, person)
    sent.append(command(web, table, key, "undo", step="none").text)
    web.put(f"{table}/notifications", json={"url": "", "ntfy_server": ""}).raise_for_status()
    NOTICED.extend(noticed)
    sent += noticed
    return [message.replace(room.table.id, "table") for message in numbered(sent)]


def speak_in_private(server, table, room):
    """A referee rolls in secret, narrates to nobody, speaks as somebody new and keeps a note."""
    if room.table.seating.referee == HOST:
        for name, fields in (
            ("say", {"text": "/gmroll 1d20"}),
            ("say", {"text": "/w gm I did it.", "speaker": "The Butler"}),
            ("say", {"text": "He did.", "to": [], "narrate": True}),
            ("write", {"text": "With the candlestick.", "private": True}),
        ):
            command(server.web, table, server.key, name, **fields).raise_for_status()


def numbered(messages):
    """People's and prompts' ids are random, so only whether they change counts."""
    for count, token in enumerate(dict.fromkeys(re.findall(r'"id": ?("[\w-]{12}")', "".join(messages)))):
        if token[1:-1] in DRAWN:
            messages = [message.replace(token, f'"#{count}"') for message in messages]
    return messages


def could_rest(adapter, state):
    """A disguise that takes away every creature whose turn it was leaves no question, and no game stops there."""
    adapter.disguise(twin := adapter.copy(state))
    return any(prompt.blocking for prompt in adapter.game.prompts(twin))


def check(server, adapter, seeds, length, examples, tempo):
    @hypothesis.seed(SEED)
    @settings(max_examples=examples, deadline=None, database=None, suppress_health_check=list(HealthCheck))
    @given(st.sampled_from(seeds), st.sampled_from(["player", "host as player", "watcher"]), st.data())
    def holds(seed, who, data):
        steps = play(adapter, seed, length)
        steps = steps[data.draw(st.sampled_from(range(len(steps)))) :][: data.draw(st.integers(1, 5))]
        assume(all(could_rest(adapter, state) for state in (steps[0].before, *(step.after for step in steps))))
        plain, disguised = (traffic(server, adapter, steps, who, how, tempo) for how in (False, True))
        assert plain == disguised

    NOTICED.clear()
    holds()
    assert any("Waiting for" in notice for notice in NOTICED) == (tempo == "post")


@pytest.mark.parametrize("adapter", GAMES)
@pytest.mark.parametrize("tempo", ["live", "post"])
def test_no_secret_changes_a_players_traffic(server, adapter, tempo):
    check(server, adapter, seeds=[0], length=120, examples=6, tempo=tempo)


@pytest.mark.long
@pytest.mark.parametrize("adapter", GAMES)
@pytest.mark.parametrize("tempo", ["live", "post"])
def test_no_secret_changes_a_players_traffic_in_long_play(server, adapter, tempo):
    check(server, adapter, seeds=range(6), length=450, examples=LONG_EXAMPLES, tempo=tempo)


@pytest.mark.parametrize("adapter", GAMES)
def test_the_same_comparison_tells_the_tables_apart_for_the_referee(server, adapter):
    def changes_the_view(step):
        twin, referee = adapter.copy(step.before), adapter.seats(step.before)[0]
        adapter.disguise(twin)
        return adapter.game.view(twin, referee) != adapter.game.view(step.before, referee)

    steps = [next(filter(changes_the_view, play(adapter, 0, 120)))]
    plain, disguised = (traffic(server, adapter, steps, "referee", how) for how in (False, True))
    assert plain[0] != disguised[0]
    assert "The butler did it." in "".join(disguised)
