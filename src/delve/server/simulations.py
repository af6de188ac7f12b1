"""Simulating and balancing encounters.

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
from delve.packs import pages
from delve.packs.mistakes import PackError
from delve.server import odds
from delve.server.access import COSTLY, AnyRequest, Home, any_key, host_only, key_of
from delve.server.homebrew import game_for_a_new_table
from delve.server.house import House
from delve.table import company, knowledge
from delve.table.commands import PersonName
from delve.table.record import HOST, Entry
from delve.table.shelf import SHELF
from delve.table.table import Table, open_table
from delve.workshop import homebrew, shelving, table_content
from delve.workshop.simulator import balancing, featuring, fights, keeping
from delve.workshop.simulator.crew import Crew
from delve.workshop.simulator.desk import Desk, Job, Status
from delve.workshop.simulator.replays import Replay
from delve.workshop.simulator.totals import Figures, Totals
from delve.workshop.simulator.trials import Setup, Trial

MOST_RUNS = 20_000
MOST_BODY_BYTES = 2 * pages.MOST_BYTES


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
    suggestion: featuring.Suggestion


class SimOrder(SimScope, kw_only=True):
    """With a `foe`, it is balanced for the `target` win rate. Otherwise the `setup` is played for so many `runs`."""

    party: list[Any] | None = None
    level: int | None = None
    setup: Setup
    runs: Annotated[int, Meta(ge=1, le=MOST_RUNS)] = 1000
    seed: Annotated[int, Meta(ge=0, le=10**9)] | None = None
    foe: str = ""
    target: Annotated[int, Meta(ge=5, le=95)] = 75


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


class KeepOrder(Struct, forbid_unknown_fields=True):
    name: Name = ""
    in_library: bool = False


class KeptFight(Struct):
    id: str
    pack: str


class PlayOrder(Struct, forbid_unknown_fields=True):
    name: PersonName = "Host"
    referee: bool = False


async def _admit(request: AnyRequest, house: House, table: str) -> Table | None:
    if not table:
        house.require_host(key_of(request))
        return None
    room = await house.room(table)
    if not room.table.seating.seat(house.person(room, key_of(request))).sees_secrets:
        raise PermissionDeniedException(f"Only the {room.table.game.referee} can simulate at this table.")
    return room.table


async def _rules(request: AnyRequest, house: House, scope: SimScope, encounter: str = "") -> tuple[Game, Any]:
    """And the live state, if there is one. For the host, `encounter` may be any of the library's maps."""
    table = await _admit(request, house, scope.table)
    if scope.pack is None:
        if table is None:
            return await game_for_a_new_table(house, scope.game, encounter), None
        if table.seating.arbiter == HOST:
            return await asyncio.to_thread(table_content.with_map, house.store, table.game, encounter), table.state
        return knowledge.game_known_to(table, table.seating.arbiter), table.state
    try:
        content = await asyncio.to_thread(homebrew.content_with, scope.game, [("The draft", scope.pack)])
    except PackError as error:
        raise Refusal(str(error)) from None
    return SHELF[scope.game].bind(content), None


def _desk(request: AnyRequest) -> Desk:
    if "desk" not in request.app.state:
        request.app.state.desk = Desk()
    desk: Desk = request.app.state.desk
    return desk


def _owner(request: AnyRequest, house: House) -> Hashable:
    return house.keyring.holder(key_of(request))


async def _job(request: AnyRequest, house: House, id: str) -> Job:
    job = _desk(request).jobs.get(id)
    if job is None or job.owner != _owner(request, house):
        raise NotFoundException("That simulation is no longer kept. Run it again.")
    await _admit(request, house, job.table)
    job.touch()
    return job


def _menu(game: Game, live: Any, order: MenuOrder) -> SimMenu:
    arena, content, state = fights.ARENAS[game.id], game.content, live or game.start()
    foes = [Choice(id, foe.name, foe.note, foe.icon) for id, foe in arena.foes(content).items()]
    return SimMenu(
        arena.ready_party(content),
        arena.names(live) if live else None,
        arena.encounters(content, state),
        sorted(foes, key=lambda one: one.label),
        balancing.DIFFICULTIES,
        arena.TOP_LEVEL,
        featuring.suggestion(game, state, order.kind, order.id),
    )


@post("/menu", status_code=200, request_max_body_size=MOST_BODY_BYTES, opt=COSTLY)
async def simulation_menu(request: AnyRequest, house: Home, data: JSONBody[MenuOrder]) -> SimMenu:
    game, live = await _rules(request, house, data, data.id)
    menu, holder = await asyncio.to_thread(_menu, game, live, data), house.keyring.holder(key_of(request))
    if data.pack is None and holder and holder.person == HOST:
        await house.refresh_maps()
        menu.encounters += [
            Choice(plan.value, plan.label, "Maps", plan.icon) for plan in house.library_maps.beside(game)
        ]
    return menu


def _job_for(owner: Hashable, game: Game, live: Any, order: SimOrder) -> Job:
    state = live if live and order.party is None else fights.muster(game, order.party, order.level)
    seed = secrets.randbelow(10**6) if order.seed is None else order.seed
    trial = None if order.foe else fights.prepare(game, state, order.setup)

    def simulate(job: Job, crew: Crew) -> None:
        def progress(totals: Totals) -> None:
            job.report(totals.runs)
            job.figures = totals.figures() if totals.runs else None

        assert trial
        crew.play(trial, seed, range(order.runs), progress)

    def balance(job: Job, crew: Crew) -> None:
        found = balancing.Search(game, state, order.setup, order.target, seed, crew, job.report).run(order.foe)
        job.trial, job.seed, job.figures, job.balanced = found.trial, found.seed, found.figures, found

    return Job(owner, order.table, game, simulate if trial else balance, trial=trial, seed=seed)


def _progress(job: Job) -> SimProgress:
    arena, status, found, balanced = fights.ARENAS[job.game.id], job.status, job.balanced, None
    if found:
        answer = arena.answer(job.game.content, found.trial.setup)
        balanced = BalanceResult(found.verdict, found.statement, answer, arena.is_fixed(found.trial.setup))
    title, party = (job.trial.title, job.trial.party) if job.trial else ("", ())
    return SimProgress(
        job.id, status, job.fights, job.doing, title, party, arena.POOL, str(job.seed), job.figures, balanced
    )


@post("/", request_max_body_size=MOST_BODY_BYTES, opt=COSTLY)
async def start_simulation(request: AnyRequest, house: Home, data: JSONBody[SimOrder]) -> SimProgress:
    game, live = await _rules(request, house, data, data.setup.encounter or "")
    job = await asyncio.to_thread(_job_for, _owner(request, house), game, live, data)
    _desk(request).take(job)
    return _progress(job)


@get("/{id:str}")
async def simulation_progress(request: AnyRequest, house: Home, id: FromPath[str]) -> SimProgress:
    return _progress(await _job(request, house, id))


@delete("/{id:str}")
async def cancel_simulation(request: AnyRequest, house: Home, id: FromPath[str]) -> None:
    (await _job(request, house, id)).cancel()


def _results(job: Job) -> tuple[Trial, Figures]:
    if job.trial is None or job.figures is None:
        raise Refusal("No fight has been played yet.")
    return job.trial, job.figures


@get("/{id:str}/replays/{which:str}", opt=COSTLY)
async def replay(
    request: AnyRequest, house: Home, id: FromPath[str], which: FromPath[Literal["typical", "worst"]]
) -> Response[Any]:
    job = await _job(request, house, id)
    trial, figures = _results(job)
    film = await asyncio.to_thread(_desk(request).film, trial, job.seed, getattr(figures, which))
    return Response(film, media_type="application/json")


@post("/{id:str}/pack", status_code=200, opt=COSTLY)
async def keep_balanced(request: AnyRequest, house: Home, id: FromPath[str], data: JSONBody[KeepOrder]) -> KeptFight:
    """Only the host can put it in the library."""
    job = await _job(request, house, id)
    trial, _ = _results(job)
    if data.in_library:
        house.require_host(key_of(request))
    library = await game_for_a_new_table(house, job.game.id)
    page = await asyncio.to_thread(keeping.page, job.game, trial, data.name, library)
    if data.in_library:
        await asyncio.to_thread(shelving.add, house.store, job.game.id, page.name, page.text)
    return KeptFight(page.id, page.text)


@post("/{id:str}/table", guards=[host_only], opt=COSTLY)
async def play_simulated(
    request: AnyRequest, house: Home, id: FromPath[str], data: JSONBody[PlayOrder]
) -> dict[str, str]:
    """Opens a new table at the start of this fight, with dice of its own."""
    job = await _job(request, house, id)
    if job.table:
        raise Refusal("That fight belongs to a table already.")
    fight = fights.Fight(_results(job)[0], secrets.token_hex(16), 0)
    draft = open_table(job.game, company.tidy_name(data.name), data.referee, None)
    draft.entries += [Entry(notice.audience, notice.event) for notice in await asyncio.to_thread(fight.stage)]
    draft.state = fight.state
    return {"id": await house.add(draft)}


_HANDLERS = [
    simulation_menu,
    start_simulation,
    simulation_progress,
    cancel_simulation,
    replay,
    keep_balanced,
    play_simulated,
]
ROUTES = [Router("/api/simulations", route_handlers=_HANDLERS, guards=[any_key]), odds.ROUTER]
WIRE = (SimMenu, SimOrder, SimProgress, KeptFight, Replay, odds.DiceOdds)
