"""These routes simulate, balance and gauge encounters.

With a `table`, only that table's referee may ask, since its state is full of secrets. Otherwise only the host may.
"""

import asyncio
import secrets
from collections.abc import Hashable
from typing import Annotated, Any, Literal

from litestar import Response, Router, delete, get, post
from litestar.exceptions import NotFoundException, PermissionDeniedException
from litestar.params import FromPath, JSONBody
from msgspec import Meta, Struct

from delve.kernel.display import Choice
from delve.kernel.game import Game
from delve.kernel.prompts import Name, Refusal
from delve.packs import toml_files
from delve.packs.mistakes import PackError
from delve.server.routes import odds
from delve.server.routes.homebrew import game_for_a_new_table
from delve.server.security.guards import COSTLY, AnyRequest, InjectedState, any_key, host_only, key_of
from delve.server.state import AppState
from delve.table import knowledge, people
from delve.table.commands import PersonName
from delve.table.past.replay import Replay
from delve.table.record import HOST, Entry
from delve.table.registry import GAMES
from delve.table.table import Table, open_table
from delve.workshop.homebrew import pack_files, pack_library, table_content
from delve.workshop.registry import sim_adapter, workshop_of
from delve.workshop.simulator import balancing, fights, gauge, save_encounter, showcase
from delve.workshop.simulator.batches import BatchRunner
from delve.workshop.simulator.job_queue import Job, JobQueue, Status
from delve.workshop.simulator.scenario import Scenario, Setup, Suggestion
from delve.workshop.simulator.totals import Figures, Totals

USUAL_RUNS, MAX_RUNS = 1000, 20_000
GAUGE_WORKERS, GAUGE_BATCH_SECONDS = 2, 0.08
"""A gauge's batches are short, since the next reading waits for those that are under way."""
MAX_BODY_BYTES = 2 * toml_files.MAX_BYTES


class SimScope(Struct, kw_only=True, forbid_unknown_fields=True):
    """A draft `pack` is laid over the built-in content. Without one, a `table` gives its content, party and state."""

    game: str
    table: str = ""
    pack: str | None = None


class MenuOrder(SimScope, kw_only=True):
    """The suggested fight features the entry with this `kind` and `id`."""

    kind: str = ""
    id: str = ""


class SimMenu(Struct):
    """`party` is a live table's."""

    ready: list[Choice]
    party: tuple[str, ...] | None
    encounters: list[Choice]
    foes: list[Choice]
    difficulties: dict[str, int]
    top_level: int
    suggestion: Suggestion


class SimOrder(SimScope, kw_only=True):
    """With a `foe`, it is balanced for the `target` win rate. Otherwise the `setup` is played for so many `runs`.

    With a `precision`, it stops once the win rate is known to within so many points.
    """

    party: list[Any] | None = None
    level: int | None = None
    setup: Setup
    runs: Annotated[int, Meta(ge=1, le=MAX_RUNS)] | None = None
    precision: Annotated[float, Meta(ge=1, le=25)] | None = None
    seed: Annotated[int, Meta(ge=0, le=10**9)] | None = None
    foe: str = ""
    target: Annotated[int, Meta(ge=5, le=95)] = 75


class GaugeOrder(MenuOrder, kw_only=True):
    """With no `setup`, the fight and the party are those that show off the entry with this `kind` and `id`."""

    party: list[Any] | None = None
    level: int | None = None
    setup: Setup | None = None


class BalanceResult(Struct):
    """`answer` sets these foes on a live table's party. On ground that is made afresh each time, it cannot be kept."""

    verdict: balancing.Verdict
    statement: str
    answer: Any
    keepable: bool


class SimProgress(Struct):
    id: str
    status: Status
    fights: int
    doing: str
    title: str
    party: tuple[str, ...]
    pool: str
    seed: str
    figures: Figures | None
    balanced: BalanceResult | None
    reading: gauge.Reading | None


class KeepOrder(Struct, forbid_unknown_fields=True):
    name: Name = ""
    in_library: bool = False


class KeptFight(Struct):
    id: str
    pack: str


class PlayOrder(Struct, forbid_unknown_fields=True):
    name: PersonName = "Host"
    referee: bool = False


async def _admit(request: AnyRequest, app_state: AppState, table: str) -> Table | None:
    if not table:
        app_state.require_host(key_of(request))
        return None
    room = await app_state.room(table)
    if not room.table.seating.seat(app_state.person(room, key_of(request))).sees_secrets:
        raise PermissionDeniedException(f"Only the {room.table.game.referee} can simulate at this table.")
    return room.table


async def _rules(request: AnyRequest, app_state: AppState, scope: SimScope, encounter: str = "") -> tuple[Game, Any]:
    """Return the rules, and any live state. For the host, `encounter` may be any of the library's maps."""
    table = await _admit(request, app_state, scope.table)
    if scope.pack is None:
        if table is None:
            return await game_for_a_new_table(app_state, scope.game, encounter), None
        if table.seating.referee_or_host == HOST:
            return await asyncio.to_thread(table_content.with_map, app_state.store, table.game, encounter), table.state
        return knowledge.game_known_to(table, table.seating.referee_or_host), table.state
    try:
        content = await asyncio.to_thread(pack_files.content_with, scope.game, [("The draft", scope.pack)])
    except PackError as error:
        raise Refusal(str(error)) from None
    return GAMES[scope.game].bind(content), None


def _job_queue(request: AnyRequest) -> JobQueue:
    if "job_queue" not in request.app.state:
        request.app.state.job_queue = JobQueue()
    job_queue: JobQueue = request.app.state.job_queue
    return job_queue


def _gauge_queue(request: AnyRequest) -> JobQueue:
    if "gauge_queue" not in request.app.state:
        request.app.state.gauge_queue = JobQueue(GAUGE_WORKERS, GAUGE_BATCH_SECONDS)
    gauge_queue: JobQueue = request.app.state.gauge_queue
    return gauge_queue


def _owner(request: AnyRequest, app_state: AppState) -> Hashable:
    return app_state.keyring.holder(key_of(request))


async def _job(request: AnyRequest, app_state: AppState, id: str) -> Job:
    job = _job_queue(request).jobs.get(id) or _gauge_queue(request).jobs.get(id)
    if job is None or job.owner != _owner(request, app_state):
        raise NotFoundException("That simulation is no longer kept. Run it again.")
    await _admit(request, app_state, job.table)
    job.touch()
    return job


def _menu(game: Game, live: Any, order: MenuOrder) -> SimMenu:
    adapter, content, state = sim_adapter(game.id), game.content, live or game.start()
    searchable = workshop_of(game.id).choices(content)
    facets = {choice.value: choice.facets for kind in searchable if kind != "talents" for choice in searchable[kind]}
    foes = [Choice(id, foe.name, foe.note, foe.icon, facets.get(id, ())) for id, foe in adapter.foes(content).items()]
    return SimMenu(
        adapter.ready_party(content),
        adapter.names(live) if live else None,
        adapter.encounters(content, state),
        sorted(foes, key=lambda foe: foe.label),
        gauge.DIFFICULTIES,
        adapter.TOP_LEVEL,
        showcase.suggestion(game, state, order.kind, order.id),
    )


@post("/menu", status_code=200, request_max_body_size=MAX_BODY_BYTES, opt=COSTLY)
async def simulation_menu(request: AnyRequest, app_state: InjectedState, data: JSONBody[MenuOrder]) -> SimMenu:
    game, live = await _rules(request, app_state, data, data.id)
    menu, holder = await asyncio.to_thread(_menu, game, live, data), app_state.keyring.holder(key_of(request))
    if data.pack is None and holder and holder.person == HOST:
        await app_state.refresh_maps()
        menu.encounters += [
            Choice(plan.value, plan.label, "Maps", plan.icon) for plan in app_state.library_maps.beside(game)
        ]
    return menu


def _job_for(owner: Hashable, game: Game, live: Any, order: SimOrder) -> Job:
    state = live if live and order.party is None else fights.make_party(game, order.party, order.level)
    seed = secrets.randbelow(10**6) if order.seed is None else order.seed
    if order.foe:
        return _balancing_job(owner, game, state, order, seed)
    scenario, runs = (
        fights.prepare(game, state, order.setup),
        order.runs or (MAX_RUNS if order.precision else USUAL_RUNS),
    )

    def simulate(job: Job, runner: BatchRunner) -> None:
        def progress(totals: Totals) -> None:
            job.report(totals.runs)
            job.figures = totals.figures() if totals.runs else None

        runner.simulate(scenario, seed, runs, order.precision, progress)

    return Job(owner, order.table, game, simulate, scenario=scenario, seed=seed)


def _balancing_job(owner: Hashable, game: Game, state: Any, order: SimOrder, seed: int) -> Job:
    """Return a search that has a first lineup already, even if it must wait its turn."""
    balancer = balancing.Balancer(game, state, order.setup, order.foe, order.target, seed)

    def balance(job: Job, runner: BatchRunner) -> None:
        def progress(found: balancing.Balanced) -> None:
            job.report(found.fights)
            job.show(found)

        job.show(balancer.run(runner, progress))

    job = Job(owner, order.table, game, balance)
    job.show(balancer.first_guess())
    return job


def _gauge_job(owner: Hashable, game: Game, live: Any, order: GaugeOrder, earlier: gauge.Gauge | None) -> Job:
    """Return a gauge that has its first reading already."""
    party, level, setup = order.party, order.level, order.setup
    if setup is None:
        shown = showcase.suggestion(game, live or game.start(), order.kind, order.id)
        party, level, setup = party or (None if live else shown.party), level or shown.level, shown.setup
    if live and party is None:
        state = live
    else:
        fights.title_of(game, game.start(), setup)
        meant_for = None if party else sim_adapter(game.id).level_of(game.content, setup.encounter)
        state = fights.make_party(game, party, meant_for if level is None else level)
    scenario = fights.prepare(game, state, setup)
    meter = gauge.Gauge(game, scenario, earlier)

    def sharpen(job: Job, runner: BatchRunner) -> None:
        def show(reading: gauge.Reading) -> None:
            job.report(reading.fights)
            job.reading = reading

        meter.sharpen(runner, show)

    return Job(
        owner, order.table, game, sharpen, scenario=scenario, seed=gauge.SEED, gauge=meter, reading=meter.reading()
    )


def _progress(job: Job) -> SimProgress:
    adapter, status, found, balanced = sim_adapter(job.game.id), job.status, job.balanced, None
    if found:
        answer = adapter.answer(job.game.content, found.scenario.setup)
        balanced = BalanceResult(found.verdict, found.statement, answer, adapter.is_fixed(found.scenario.setup))
    title, party = (job.scenario.title, job.scenario.party) if job.scenario else ("", ())
    return SimProgress(
        job.id,
        status,
        job.fights,
        job.doing,
        title,
        party,
        adapter.POOL,
        str(job.seed),
        job.figures,
        balanced,
        job.reading,
    )


@post("/", request_max_body_size=MAX_BODY_BYTES, opt=COSTLY)
async def start_simulation(request: AnyRequest, app_state: InjectedState, data: JSONBody[SimOrder]) -> SimProgress:
    game, live = await _rules(request, app_state, data, data.setup.encounter or "")
    job = await asyncio.to_thread(_job_for, _owner(request, app_state), game, live, data)
    _job_queue(request).submit(job)
    return _progress(job)


@post("/gauge", request_max_body_size=MAX_BODY_BYTES, opt=COSTLY)
async def start_gauge(request: AnyRequest, app_state: InjectedState, data: JSONBody[GaugeOrder]) -> SimProgress:
    """Read a fight's difficulty at once, and sharpen the reading as a job.

    A page asks while foes are still being picked, or as a fight ends. So a fight that cannot be staged is no error, but
    a job that has failed.
    """
    game, live = await _rules(request, app_state, data, data.setup.encounter if data.setup else "")
    owner, queue = _owner(request, app_state), _gauge_queue(request)
    try:
        job = await asyncio.to_thread(_gauge_job, owner, game, live, data, queue.latest_gauge(owner))
    except Refusal as reason:
        return _progress(Job(owner, data.table, game, lambda *_: None, status="failed", doing=str(reason)))
    queue.make_room_for(owner)
    try:
        queue.submit(job)
    except Refusal:
        job.cancel()  # The server is busy, so the first reading stands.
    return _progress(job)


@get("/{id:str}")
async def simulation_progress(request: AnyRequest, app_state: InjectedState, id: FromPath[str]) -> SimProgress:
    return _progress(await _job(request, app_state, id))


@delete("/{id:str}")
async def cancel_simulation(request: AnyRequest, app_state: InjectedState, id: FromPath[str]) -> None:
    (await _job(request, app_state, id)).cancel()


def _scenario(job: Job) -> Scenario:
    assert job.scenario
    return job.scenario


def _results(job: Job) -> tuple[Scenario, Figures]:
    if job.scenario is None or job.figures is None:
        raise Refusal("No fight has been played yet.")
    return job.scenario, job.figures


@get("/{id:str}/replays/{which:str}", opt=COSTLY)
async def replay(
    request: AnyRequest, app_state: InjectedState, id: FromPath[str], which: FromPath[Literal["typical", "worst"]]
) -> Response[Any]:
    job = await _job(request, app_state, id)
    scenario, figures = _results(job)
    recording = await asyncio.to_thread(_job_queue(request).replay, scenario, job.seed, getattr(figures, which))
    return Response(recording, media_type="application/json")


@post("/{id:str}/pack", status_code=200, opt=COSTLY)
async def keep_balanced(
    request: AnyRequest, app_state: InjectedState, id: FromPath[str], data: JSONBody[KeepOrder]
) -> KeptFight:
    """Keep a balanced fight as an encounter. Only the host can put it in the library."""
    job = await _job(request, app_state, id)
    scenario = _scenario(job)
    if data.in_library:
        app_state.require_host(key_of(request))
    library = await game_for_a_new_table(app_state, job.game.id)
    file = await asyncio.to_thread(save_encounter.encounter_file, job.game, scenario, data.name, library)
    if data.in_library:
        await asyncio.to_thread(pack_library.add, app_state.store, job.game.id, file.name, file.text)
    return KeptFight(file.id, file.text)


@post("/{id:str}/table", guards=[host_only], opt=COSTLY)
async def play_simulated(
    request: AnyRequest, app_state: InjectedState, id: FromPath[str], data: JSONBody[PlayOrder]
) -> dict[str, str]:
    """Open a new table at the start of this fight, with dice of its own."""
    job = await _job(request, app_state, id)
    if job.table:
        raise Refusal("That fight belongs to a table already.")
    fight = fights.Fight(_scenario(job), secrets.token_hex(16), 0)
    draft = open_table(job.game, people.tidy_name(data.name), data.referee, None)
    draft.entries += [Entry(notice.audience, notice.event) for notice in await asyncio.to_thread(fight.stage)]
    draft.state = fight.state
    return {"id": await app_state.add(draft)}


_HANDLERS = [
    simulation_menu,
    start_simulation,
    start_gauge,
    simulation_progress,
    cancel_simulation,
    replay,
    keep_balanced,
    play_simulated,
]
ROUTES = [Router("/api/simulations", route_handlers=_HANDLERS, guards=[any_key]), odds.ROUTER]
WIRE = (SimMenu, SimOrder, GaugeOrder, SimProgress, KeptFight, Replay, odds.DiceOdds)
