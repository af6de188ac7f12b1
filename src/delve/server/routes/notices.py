"""These routes set up a table's notices, test them and nudge. No response holds an address or a topic."""

import asyncio
from collections.abc import Callable
from math import ceil
from typing import Annotated, Literal, TypeVar

from litestar import get, post, put
from litestar.exceptions import PermissionDeniedException, TooManyRequestsException
from litestar.params import FromPath, JSONBody
from msgspec import UNSET, Meta, Struct, UnsetType

from delve.kernel.english import listed
from delve.kernel.prompts import Refusal
from delve.server.notices import addresses, wording
from delve.server.notices.notifier import link_to, url_of
from delve.server.security.guards import COSTLY, AnyConnection, AnyRequest, InjectedState, app_state_of, key_of
from delve.server.state import AppState
from delve.store import notices
from delve.store.notices import CHANNEL, Nudge, Settings
from delve.table.awaiting import HOUR
from delve.table.record import HOST
from delve.table.table import Table

NUDGE_HOURS = 4
GUESTS_TESTS_AN_HOUR = 5
HOSTS_TESTS_AN_HOUR = 30
PATH = "/api/tables/{table:str}/notifications"

Typed = Annotated[str, Meta(max_length=2000)]
Result = TypeVar("Result")


class TableNoticesChange(Struct, forbid_unknown_fields=True):
    """What is left out stays as it is. An address that is empty or null is removed."""

    url: Typed | UnsetType | None = UNSET
    ntfy_server: Typed | UnsetType | None = UNSET
    story: bool | UnsetType = UNSET


class OwnNoticesChange(Struct, forbid_unknown_fields=True):
    """What is left out stays as it is. What is empty or null is removed."""

    mention: Typed | UnsetType | None = UNSET
    topic: Typed | UnsetType | None = UNSET


class NoticeSettings(Struct):
    service: str
    """This names the service of the table's channel, such as Discord. It is empty if there is none."""
    story: bool
    ntfy: Literal["none", "public", "own"]
    """This says whether topics are on ntfy.sh or on a server of the host's choosing."""
    mention: str
    has_topic: bool
    reached: list[str]
    """These are the ids of the people whom a notice can reach."""
    mentions: dict[str, str]
    """The host is shown each person's mention, by their name."""
    failure: str
    """The host is told here why the last notice to the channel was not sent."""
    topic_failure: str
    shared: bool
    """If the table is not shared, a notice's link opens only on the host's computer."""


class Nudged(Struct):
    names: list[str]


async def _caller(request: AnyConnection, app_state: AppState, table_id: str) -> tuple[Table, str]:
    room = await app_state.room(table_id)
    return room.table, app_state.person(room, key_of(request))


async def _table_host(request: AnyConnection, _: object) -> None:
    if (await _caller(request, app_state_of(request), request.path_params["table"]))[1] != HOST:
        raise PermissionDeniedException("Only the host can do that.")


async def _edit(app_state: AppState, table: Table, edit: Callable[[Settings, float], Result]) -> Result:
    """Change a table's settings. `edit` is also given the time on the running clock."""

    def write() -> Result:
        with app_state.store.writing() as db, notices.editing(db, table.id) as settings:
            return edit(settings, app_state.store.clock.now(db))

    return await asyncio.to_thread(write)


def _is_reached(settings: Settings, person: str) -> bool:
    return bool(settings.targets.keys() & {CHANNEL, person})


def _shown(app_state: AppState, table: Table, person: str) -> NoticeSettings:
    with app_state.store.reading() as db:
        settings = notices.settings(db, table.id)
        failures = {who: target.ledger.failure for who, target in notices.targets(db, table.id).items()}
    server, people = addresses.host_of(settings.ntfy_server), table.record.people
    mentions = {other.name: settings.mentions[other.id] for other in people if other.id in settings.mentions}
    return NoticeSettings(
        service=settings.service,
        story=settings.story,
        ntfy="public" if server == addresses.PUBLIC_NTFY else "own" if server else "none",
        mention=settings.mentions.get(person, ""),
        has_topic=person in settings.topics,
        reached=[other.id for other in people if _is_reached(settings, other.id)],
        mentions=mentions if person == HOST else {},
        failure=failures.get(CHANNEL, "") if person == HOST else "",
        topic_failure=failures.get(person, ""),
        shared=app_state.address.shared,
    )


async def _service_at(app_state: AppState, url: str) -> str:
    outcome = await app_state.notifier.courier.check(url)
    if outcome.crashed or outcome.timed_out:
        raise Refusal("The address could not be checked, so nothing has changed. Try again.")
    if not outcome.service:
        raise Refusal(addresses.UNKNOWN)
    return outcome.service


@get(PATH)
async def notice_settings(request: AnyRequest, app_state: InjectedState, table: FromPath[str]) -> NoticeSettings:
    """Say what has been set up, without the addresses."""
    return await asyncio.to_thread(_shown, app_state, *await _caller(request, app_state, table))


@put(PATH, guards=[_table_host], opt=COSTLY)
async def set_up_notices(
    request: AnyRequest, app_state: InjectedState, table: FromPath[str], data: JSONBody[TableNoticesChange]
) -> NoticeSettings:
    """Set the table's Apprise address, the ntfy server for players' topics, and whether the channel gets the story."""
    current, person = await _caller(request, app_state, table)
    url = addresses.channel_url(data.url) if data.url else ""
    server = addresses.ntfy_server(data.ntfy_server) if data.ntfy_server else ""
    service = await _service_at(app_state, url) if url else ""

    def edit(settings: Settings, _: float) -> None:
        if data.url is not UNSET:
            settings.url, settings.service = url, service
        if data.ntfy_server is not UNSET:
            if addresses.host_of(server) != addresses.host_of(settings.ntfy_server):
                # Each topic was trusted to the old server, which is also where its phone listens.
                settings.topics = {}
            settings.ntfy_server = server
        if data.story is not UNSET:
            settings.story = data.story

    await _edit(app_state, current, edit)
    return await asyncio.to_thread(_shown, app_state, current, person)


@put(f"{PATH}/mine", opt=COSTLY)
async def set_own_notices(
    request: AnyRequest, app_state: InjectedState, table: FromPath[str], data: JSONBody[OwnNoticesChange]
) -> NoticeSettings:
    """Set the name or id that the caller is mentioned by, and their private ntfy topic."""
    current, person = await _caller(request, app_state, table)

    def edit(settings: Settings, _: float) -> None:
        if data.mention is not UNSET:
            settings.mentions.pop(person, None)
        if data.mention:
            mention = addresses.mention(data.mention, settings.service)
            if mention.lower() in map(str.lower, settings.mentions.values()):
                raise Refusal("Somebody else at this table is mentioned by that. Give your own.")
            settings.mentions[person] = mention
        if data.topic is not UNSET:
            settings.topics.pop(person, None)
        if data.topic:
            if not settings.ntfy_server:
                raise Refusal("The host has not set an ntfy server for this table.")
            settings.topics[person] = addresses.topic(data.topic)

    await _edit(app_state, current, edit)
    return await asyncio.to_thread(_shown, app_state, current, person)


async def _test(app_state: AppState, table: Table, person: str, target: str) -> None:
    link = link_to(app_state.address.url, table.id)

    def count(settings: Settings, now: float) -> str:
        if target not in settings.targets:
            raise Refusal("There is no address to test yet." if target == CHANNEL else "Pick a topic first.")
        recent = [at for at in settings.tests.get(person, ()) if now - at < HOUR]
        if len(recent) >= (HOSTS_TESTS_AN_HOUR if person == HOST else GUESTS_TESTS_AN_HOUR):
            raise TooManyRequestsException(f"You have sent {len(recent)} tests within the hour. Try again later.")
        settings.tests[person] = [*recent, now]
        return url_of(settings, target, link)

    def note_working() -> None:
        with app_state.store.writing() as db:
            notices.note_working(db, table.id, target)

    url = await _edit(app_state, table, count)
    title = wording.title(notices.Heading(table.summary[0], table.version, table.record))
    outcome = await app_state.notifier.courier.send(url, title, f"This is a test. Notices will arrive here.\n{link}")
    if not outcome.sent:
        raise Refusal(f"The test was not sent: {outcome.failure}.")
    await asyncio.to_thread(note_working)


@post(f"{PATH}/test", guards=[_table_host], status_code=204)
async def test_channel(request: AnyRequest, app_state: InjectedState, table: FromPath[str]) -> None:
    """Send a test notice to the table's channel, and wait for the service's answer."""
    await _test(app_state, *await _caller(request, app_state, table), CHANNEL)


@post(f"{PATH}/mine/test", status_code=204)
async def test_topic(request: AnyRequest, app_state: InjectedState, table: FromPath[str]) -> None:
    """Send a test notice to the caller's own topic, and wait for the server's answer."""
    current, person = await _caller(request, app_state, table)
    await _test(app_state, current, person, person)


@post("/api/tables/{table:str}/nudges", status_code=200, opt=COSTLY)
async def nudge(request: AnyRequest, app_state: InjectedState, table: FromPath[str]) -> Nudged:
    """Send another notice to each of the others who is awaited, is not looking and has not been nudged lately."""
    current, person = await _caller(request, app_state, table)
    record, looking = current.record, await app_state.notifier.looking(table)
    if person != HOST and person not in (*record.seats.values(), *record.loans.values()):
        raise PermissionDeniedException("Only those who play can nudge.")
    awaited = {wait.person: wait for wait in reversed(record.waits) if wait.person not in ("", person)}

    def names(people: list[str]) -> list[str]:
        return [other.name for other in record.people if other.id in people]

    def edit(settings: Settings, now: float) -> Nudged:
        if not awaited:
            raise Refusal("The table is not waiting for anybody else.")
        if not (reached := [other for other in awaited if _is_reached(settings, other)]):
            raise Refusal(f"No notice can reach {listed(names(list(awaited)))}. The host sets notices up, under Table.")
        if not (away := [other for other in reached if other not in looking]):
            raise Refusal(f"There is no need: the table is open in front of {listed(names(reached))}.")
        free_at = {other: last.at + NUDGE_HOURS * HOUR for other, last in settings.nudges.items() if other in away}
        if not (nudged := [other for other in away if free_at.get(other, now) <= now]):
            hours = ceil((min(free_at.values()) - now) / HOUR)
            again = "within the hour" if hours == 1 else f"in {hours} hours"
            raise TooManyRequestsException(f"{listed(names(away))} had a nudge lately. You can nudge again {again}.")
        settings.nudges |= {other: Nudge(awaited[other].id, record.person(person).name, now) for other in nudged}
        return Nudged(names(nudged))

    return await _edit(app_state, current, edit)


ROUTES = [notice_settings, set_up_notices, set_own_notices, test_channel, test_topic, nudge]
WIRE = (NoticeSettings, Nudged)
