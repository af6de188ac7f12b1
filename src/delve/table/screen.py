"""A screen is all that one person is sent. It holds no version or count that could betray a secret step."""

import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property
from typing import Any, Literal

from msgspec import Struct

from delve.kernel.display import Button, Line, Question
from delve.kernel.prompts import Prompt
from delve.kernel.seats import PARTY, Role
from delve.table import knowledge, plot_lock, undo, voting
from delve.table.answers import suggestion
from delve.table.marks.types import Ping, SketchView
from delve.table.record import HOST, Pace, Person, Tempo, WaitKind
from delve.table.seating import Seating
from delve.table.table import Table

logger = logging.getLogger(__name__)


class PersonView(Struct):
    id: str
    name: str
    present: bool


class SeatView(Struct):
    id: str
    kind: Literal["player", "duty"]
    name: str
    icon: str
    empty: bool
    person: str | None
    automatic: bool
    lender: str | None
    """The lender is the seat's owner, while `person` has borrowed it."""


class Awaited(Struct):
    role: str
    name: str
    away: bool


class WaitView(Struct):
    person: str
    kind: WaitKind
    what: str
    """These words follow "Waiting for Ann to"."""
    until: int | None
    """This is the deadline, if there is one, in seconds since 1970."""


class ProposalView(Struct):
    id: str
    by: str
    label: str
    mine_to_vote: bool
    seconds: int
    """The proposal passes this long after it was made, if nobody objects."""
    mine: bool
    """This is true if this person proposed it, and so may withdraw it."""
    warning: str
    """The warning says what about the proposal cannot be taken back."""
    waiting_for: list[str]
    """These words name the people for whom it waits longer than an ordinary proposal would."""
    may_go_ahead: bool
    """This is true if this person may agree for those who are away."""


class UndoOffer(Struct):
    id: str
    label: str
    barred: str


class Screen(Struct, kw_only=True):
    title: str
    me: str
    host: bool
    people: list[PersonView]
    chairs: list[SeatView]
    view: Any
    questions: list[Question]
    awaited: list[Awaited]
    proposal: ProposalView | None
    undo: UndoOffer | None
    real_dice: bool
    pace: Pace
    tempo: Tempo
    deadline_hours: int
    waits: list[WaitView]
    """By post, the table is waiting for these people."""
    resting: bool
    """Everybody has missed a deadline, so none runs until somebody plays or speaks."""
    plot_locked: bool
    may_hurry: bool
    pack: str
    """This value changes when the table's content does."""
    journal_changes: int
    campaign: str
    """This is the campaign's name, if it has one."""
    book: str
    """This value changes when anything that this person can read in the book does, and at no other time."""
    faulted: bool
    """A table is faulted when the program has failed here, so that the game may need help to go on."""
    mooted: list[Button]
    """These buttons show somebody with no seat, such as a shared screen, what the party is choosing between."""
    unsaved: str
    """This says why the latest move could not be saved."""
    pictures: dict[str, str] = {}
    """These are the pictures of what is in view, each under an actor's id, `scene`, or `person:` and a name."""
    handouts: list[str] = []
    """These cards have been handed to this person, who has yet to look at them."""
    sketches: list[SketchView]
    """These are on the maps in play. The room fills them in, as it does the pings."""
    pings: list[Ping]


class Update(Struct):
    """An update is one message on the socket. With `reset`, `lines` replace the log; otherwise they add to it."""

    screen: Screen
    lines: list[Line]
    reset: bool


def screen(table: Table, person: str, present: frozenset[str]) -> Screen:
    return Screens(table, present).of(person)


def word_questions(table: Table, people: Iterable[str]) -> None:
    """Word these people's questions ahead of their screens. A fault is left for the screen to report."""
    with suppress(Exception):
        for person in people:
            if person not in table.asked:
                table.asked[person] = list(map(_wording_for(table, person), _asked_of(table, person)))


def _asked_of(table: Table, person: str) -> list[Prompt]:
    seating = table.seating
    roles = seating.seat(person).roles
    return [
        prompt
        for prompt in table.prompts
        if prompt.role in roles and (prompt.pause_beats or not prompt.standing_answer) and seating.asks(person, prompt)
    ]


class Screens:
    """This builds everybody's screens at one moment, and works out once what they have in common."""

    def __init__(self, table: Table, present: frozenset[str], unsaved: str = "", lost: float = 0) -> None:
        """`lost` is how far the running clock, which deadlines are on, is behind the wall clock."""
        self._waits = [
            WaitView(wait.person, wait.kind, wait.what, None if wait.until is None else round(wait.until + lost))
            for wait in table.record.waits
            if wait.person
        ]
        self._table, self._present, self._unsaved = table, present, unsaved
        self._people = [PersonView(person.id, person.name, person.id in present) for person in table.record.people]
        self._seat_views = [_seat_view(table.seating, role) for role in table.seating.roles.values()]

    @cached_property
    def _common(self) -> tuple[str, list[Awaited]]:
        return self._table.summary[0], _awaited(self._table, self._present)

    def of(self, person: str) -> Screen:
        table = self._table
        record, seating = table.record, table.seating
        faulted, party_choices, seat = record.faulted, [], seating.seat(person)
        try:
            (title, awaited), view = self._common, table.seen_from(seat)
            unworded = [] if person in table.asked else _asked_of(table, person)
            party_choices = [] if seat.roles else self._party_choices(person)
        except Exception:
            # An empty table still has the toolbar, from which a person can undo or skip.
            logger.exception("A view could not be built.")
            title, view = table.game.title, table.game.view(table.game.start(), seat)
            awaited, unworded, faulted = [], [], True
        questions = list(table.asked.get(person, ()))
        for prompt in unworded:
            try:
                questions.append(_wording_for(table, person)(prompt))
            except Exception:
                logger.exception("A question could not be worded.")
                faulted = True
        if record.plot_locked:
            questions, party_choices = [plot_lock.shown(table, question) for question in questions], []
        return Screen(
            title=title,
            me=person,
            host=person == HOST,
            people=self._people,
            chairs=self._seat_views,
            view=view,
            questions=questions,
            awaited=awaited,
            proposal=_proposal_view(table, person, self._present),
            undo=_undo_offer(table, person),
            real_dice=record.real_dice,
            pace=record.pace,
            tempo=record.tempo,
            deadline_hours=record.deadline_hours,
            waits=self._waits,
            resting=record.resting,
            plot_locked=record.plot_locked,
            may_hurry=bool(seat.roles)
            and not (awaited or record.plot_locked or record.hurrying or record.pace == "instant"),
            pack=str(record.repacks),
            journal_changes=record.journal_changes + record.note_changes.get(person, 0),
            campaign=record.campaign,
            book=f"{'referee' if seat.sees_secrets else 'player'}-{record.book_changes.get(person, 0)}",
            faulted=faulted,
            mooted=party_choices,
            unsaved=self._unsaved,
            sketches=[],
            pings=[],
        )

    def _party_choices(self, person: str) -> list[Button]:
        word = _wording_for(self._table, person)
        asked = (word(prompt) for prompt in self._table.prompts if prompt.role == PARTY and prompt.blocking)
        return [button for question in asked for button in question.buttons if not button.barred]


def _seat_view(seating: Seating, role: Role) -> SeatView:
    holder, lender = seating.holder(role.id), seating.owner(role.id) if role.id in seating.record.loans else None
    return SeatView(role.id, role.kind, role.name, role.icon, role.empty, holder, role.id in seating.bots, lender)


def _wording_for(table: Table, person: str) -> Callable[[Prompt], Question]:
    """Return what words a prompt for this person. People who may know the same things share each question."""
    view, hidden, viewpoint = table.view(person), knowledge.hidden_from(table, person), table.viewpoint(person)
    reader = (viewpoint, hidden) if hidden else viewpoint

    def word(prompt: Prompt) -> Question:
        prompt_id = table.id_of(prompt)
        if question := table.questions.get((reader, prompt_id)):
            return question
        prompt = knowledge.narrowed(table, person, prompt) if hidden else prompt
        question = table.game.describe_prompt(table.state, view, prompt)
        if hidden:
            knowledge.narrow_forms(table, person, question)
        question.id, question.blocking = prompt_id, prompt.blocking and not prompt.standing_answer
        if prompt.blocking and prompt.options:
            likely = suggestion(table, prompt)
            for button in question.buttons:
                button.suggested = button.answer == likely
            question.likely = likely if type(likely) in prompt.forms else None
        table.questions[reader, prompt_id] = question
        return question

    return word


def _awaited(table: Table, present: frozenset[str]) -> list[Awaited]:
    seating, found = table.seating, {}
    for prompt in table.prompts:
        if not seating.holds_up_play(prompt):
            continue
        if prompt.role == PARTY:
            found[PARTY] = Awaited(PARTY, "the party", not seating.deciders & present)
        else:
            role = seating.role(prompt.role)
            name = f"the {table.game.referee}" if role.kind == "duty" else role.name
            found[role.id] = Awaited(
                role.id, name, (seating.reserved_for(prompt) or seating.holder(role.id)) not in present
            )
    return list(found.values())


def _proposal_view(table: Table, person: str, present: frozenset[str]) -> ProposalView | None:
    proposal, seating = table.record.proposal, table.seating
    if proposal is None:
        return None
    waits = voting.waits(seating, proposal, present)
    picking = voting.pickers(seating) if proposal.sets_out else frozenset()

    def described(other: Person) -> str:
        if other.id not in present and table.record.tempo == "live":
            return f"{other.name} (away)"
        return f"{other.name} (still picking)" if other.id in picking else other.name

    patient_for = {*picking, seating.referee} if proposal.sets_out else picking
    patient_for = set(waits) if table.record.tempo == "post" else patient_for
    awaited = (other for other in table.record.people if other.id in waits)
    return ProposalView(
        id=proposal.id,
        by=table.record.person(proposal.agreed[0]).name,
        label=proposal.label,
        mine_to_vote=person in voting.voters(seating, proposal) and person not in proposal.agreed,
        seconds=round(voting.seconds(seating, proposal, present)),
        mine=person == proposal.agreed[0],
        warning=proposal.warning,
        waiting_for=[described(other) for other in awaited if proposal.warning or other.id in patient_for],
        may_go_ahead=bool(voting.may_go_ahead_without(seating, proposal, person, present)),
    )


def _undo_offer(table: Table, person: str) -> UndoOffer | None:
    """Return the step that this person is offered to undo.

    Another person's step is offered only to whoever can undo it, and its words only to its author.
    """
    step = undo.last_known(table, person)
    if step is None or person not in (step.person, table.seating.referee_or_host):
        return None
    label = step.label if step.person == person else f"{table.record.person(step.person).name}'s last step"
    return UndoOffer(undo.step_id(table, step), label, undo.why_not_undo(table, person, step))
