"""A `Table` is a table at one version, and a `Draft` is its next. A draft that fails is thrown away."""

import logging
import secrets
from collections.abc import Hashable, Iterable
from copy import copy
from functools import cache, cached_property
from random import Random
from typing import Any

import msgspec

from delve.kernel.cards import CardFiled
from delve.kernel.display import Line, Question
from delve.kernel.events import Event
from delve.kernel.game import Game, prompt_for, roll_dice
from delve.kernel.prompts import Answer, Prompt, Refusal, Rolled
from delve.kernel.seats import EVERYONE, REFEREE, REFEREE_ONLY, Role, Seat
from delve.table import by_post
from delve.table.book.edits import Edit
from delve.table.record import HOST, Answered, Entry, JournalEntry, KnownHomebrew, Person, Record, SecretAnswer, Step
from delve.table.registry import index_of
from delve.table.seating import Seating

logger = logging.getLogger(__name__)

STEPS_KEPT = 40
SECRET_STEPS_KEPT = 80
"""Secret steps have room of their own. If they pushed others out, the reach of undo and replay would betray them."""
MAX_UNSEEN = 400
"""One step holds at most this many unseen answers, or creatures could go on for ever while the party sleeps."""
STALE = "The game has moved on since that was offered. Look again."


@cache
def decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    """Return a shared decoder. For a large union, making one takes far longer than using it."""
    return msgspec.json.Decoder(kind)


def token() -> str:
    return secrets.token_urlsafe(9)


def new_seed() -> str:
    return secrets.token_hex(16)


def new_table_id() -> str:
    """Return a new id. It never starts with a dash, which a command line would take for an option."""
    return f"t{secrets.token_urlsafe(12)}"


class Table:
    """A table is never changed once it is made."""

    def __init__(self, id: str, game: Game, version: int, record: Record, state: Any) -> None:
        self.id, self.game, self.version, self.record = id, game, version, record
        self.state = state
        self._views: dict[Hashable, Any] = {}
        self.questions: dict[tuple[Hashable, str], Question] = {}
        """The questions that have been worded are kept here, by their reader's viewpoint and their id."""
        self.asked: dict[str, list[Question]] = {}
        """Each person's questions are kept here, if they were worded ahead of the screen."""
        self.hidden: dict[Hashable, frozenset[tuple[str, str]]] = {}
        """This holds the homebrew that is hidden from each sort of person, once `knowledge` has worked it out."""
        self._spare_state: list[Any] = []
        """This holds at most one copy. Versions with the same state share the list, so only one draft can take it."""

    def with_record(self, record: Record) -> "Table":
        """Return the next version when the game itself is untouched, so that all derived from it still holds."""
        table = copy(self)
        table.version, table.record, table.asked = self.version + 1, record, {}
        table.seating = Seating(record, self.game, self.roles)
        if "post" in (record.tempo, self.record.tempo) and by_post.setting(table.seating) != by_post.setting(
            self.seating
        ):
            vars(table).pop("prompts", None)
            table.questions = {}
        return table

    @cached_property
    def snapshot(self) -> bytes:
        return msgspec.json.encode(self.state)

    def copy_ahead(self) -> None:
        """Copy the state now, while nobody is waiting, for the next draft to take."""
        self._spare_state[:] = [self.copy_of_state()]

    def copy_of_state(self) -> Any:
        try:
            return self._spare_state.pop()
        except IndexError:
            return msgspec.json.decode(self.snapshot, type=self.game.state_type)

    @property
    def summary(self) -> tuple[str, str]:
        """Return a title, and where things stand. A campaign's name comes before the title of what is being played."""
        (title, status), campaign = self._game_summary, self.record.campaign
        return (campaign, f"{title}: {status}") if campaign and campaign != title else (title, status)

    @cached_property
    def _game_summary(self) -> tuple[str, str]:
        return self.game.summary(self.state)

    @cached_property
    def seating(self) -> Seating:
        return Seating(self.record, self.game, self.roles)

    @cached_property
    def roles(self) -> list[Role]:
        return self.game.roles(self.state)

    @cached_property
    def prompts(self) -> list[Prompt]:
        prompts = self.game.prompts(self.state)
        if self.record.tempo == "post":
            return by_post.adapt_prompts(self.game, self.state, self.seating, prompts)
        return prompts

    def view(self, person: str) -> Any:
        return self.seen_from(self.seating.seat(person))

    def seen_from(self, seat: Seat) -> Any:
        viewpoint = self.game.viewpoint(seat)
        if viewpoint not in self._views:
            public = self.seen_from(Seat()) if seat.sees_secrets else None
            self._views[viewpoint] = self.game.view(self.state, seat, public)
        return self._views[viewpoint]

    def id_of(self, prompt: Prompt) -> str:
        # A later release may ask something of a saved game that had no id when it was saved.
        ids, key = self.record.prompt_ids, prompt.key
        return ids.get(key) or ids.setdefault(key, token())

    def viewpoint(self, person: str) -> Hashable:
        return self.game.viewpoint(self.seating.seat(person))

    def prompt(self, which: str) -> Prompt:
        for prompt in self.prompts:
            if self.id_of(prompt) == which:
                return prompt
        raise Refusal(STALE)

    def automatic(self, among: Iterable[Prompt] | None = None) -> tuple[Prompt, Answer | None] | None:
        """Return the next move that needs no person. An answer of None stands for dice that the table rolls."""
        prompts = sorted(
            self.prompts if among is None else among, key=lambda prompt: (not prompt.roll, prompt.blocking)
        )
        for prompt in prompts:
            if is_rolled_by_table(self.seating, prompt):
                return prompt, None
            if not prompt.roll and (answer := self._automatic_answer(prompt)) is not None:
                return prompt, answer
        return None

    def _automatic_answer(self, prompt: Prompt) -> Answer | None:
        if not self.seating.asks_a_bot(prompt):
            return prompt.standing_answer
        try:
            return self.game.bot(self.state, prompt, self.seating.owned if prompt.lasting else self.seating.people)
        except Exception:
            logger.exception("A bot could not decide.")
            return next(iter(plain_answers(prompt)), None)


def plain_answers(prompt: Prompt) -> list[Answer]:
    """Return the answers to try when a bot fails. Games list passing and declining last."""
    return [option.answer for option in reversed(prompt.open_options) if option.on is None and prompt.blocking]


def is_rolled_by_table(seating: Seating, prompt: Prompt) -> bool:
    """Say whether this is a roll for the table's generator and not for somebody's real dice."""
    roll = prompt.roll
    return bool(roll and (roll.secret or roll.by_table or not seating.record.real_dice or prompt.role in seating.bots))


def _steps_to_keep(steps: list[Step]) -> list[Step]:
    seen = [place for place, step in enumerate(steps) if not step.secret]
    first = seen[-STEPS_KEPT] if len(seen) >= STEPS_KEPT else 0
    return steps[first:][-STEPS_KEPT - SECRET_STEPS_KEPT :]


class Draft:
    def __init__(self, before: Table, game: Game | None = None) -> None:
        self.before, self.game = before, game or before.game
        self.record = msgspec.json.decode(msgspec.json.encode(before.record), type=Record)
        self.entries: list[Entry] = []
        self.checkpoint = False
        """Undo may come back to the version before this one if this is set."""
        self.undone_after: int | None = None
        self.private = False
        """The draft is only a whisper or a private note, so nothing that others can see may show that it happened."""
        self.written: JournalEntry | None = None
        self.rewritten: JournalEntry | None = None
        self.rewritten_from: str | None = None
        self.cards: list[Edit] = []
        """The store makes these changes to the book as it saves the draft."""
        self._after: Table | None = None
        """This holds the table after the latest answer, so that its prompts and views are worked out once."""

    @cached_property
    def state(self) -> Any:
        """Return a copy of the state. It is made on demand, since talk, votes and seating do not need one."""
        return self.before.copy_of_state()

    def decode(self, snapshot: bytes) -> Any:
        return msgspec.json.decode(snapshot, type=self.game.state_type)

    def remark(self, text: str, icon: str = "") -> None:
        self.entries.append(Entry(EVERYONE, Line(text, "aside", icon)))

    def take_step(self, person: str, label: str, prompt: Prompt, answer: Answer | None) -> None:
        """Apply a person's answer in such a way that undo can take it back."""
        record = self.record
        step = Step(self.before.version, person, label, record.rolls)
        typed = filter(str.strip, answer.typed_words() if answer else ())
        step.typed = [words for words in typed if msgspec.json.encode(words) not in self.before.snapshot]
        record.steps = [*record.steps, step]
        self.checkpoint = True
        self.answer(prompt, answer)
        step.vacated = {role: who for role, who in self.before.record.seats.items() if role not in record.seats}
        step.secret = person == self.before.seating.referee and self.is_unnoticed()
        if step.secret:
            step.answers = [SecretAnswer(prompt.key, msgspec.to_builtins(answer))]
        for earlier in record.steps:
            earlier.final |= earlier.person != person and not step.secret
        record.steps = _steps_to_keep(record.steps)

    def is_unnoticed(self) -> bool:
        """Say whether all but the referee hear nothing of this draft, and see and are asked the same as before."""
        before, seating = self.before, self.before.seating
        if any(entry.audience not in ((), REFEREE_ONLY) for entry in self.entries):
            return False
        after = self._table()
        return all(
            before.seen_from(seat) == after.seen_from(seat)
            and [prompt for prompt in before.prompts if prompt.role in seat.roles]
            == [prompt for prompt in after.prompts if prompt.role in seat.roles]
            for seat in {seating.seat(person.id) for person in self.record.people if person.id != seating.referee}
        )

    def answer(self, prompt: Prompt, answer: Answer | None, by_bot: bool = False) -> None:
        """Apply an answer, then roll whatever dice follow it and make the moves that players must not notice."""
        filled = {role.id for role in self.game.roles(self.state) if not role.empty}
        self._apply(prompt, answer, by_bot)
        seating = self._table().seating
        # While the plot is locked, a player's change of standing orders must not set off what is waiting.
        frozen = self.record.plot_locked and not self.record.in_downtime and not seating.is_referees(prompt)
        for _ in range(0 if frozen else MAX_UNSEEN):
            while (roll := self._roll(seating)) and is_rolled_by_table(seating, roll):
                self._apply(roll, None, by_bot=False)
            unseen = [asked for asked in self._table().prompts if asked.unseen]
            if not (move := unseen and self._table().automatic(unseen)):
                break
            self._apply(*move, by_bot=False)
        for role in seating.roles.values():
            if role.empty and role.id in filled:
                self.vacate(role.id)

    def _roll(self, seating: Seating) -> Prompt | None:
        roll = self.game.roll(self.state)
        return (
            by_post.adapt_roll(self.game, self.state, seating, roll) if roll and self.record.tempo == "post" else roll
        )

    def vacate(self, role: str) -> None:
        self.record.seats.pop(role, None)
        self.record.loans.pop(role, None)
        self.record.automatic = [other for other in self.record.automatic if other != role]

    def _apply(self, prompt: Prompt, answer: Answer | None, by_bot: bool) -> None:
        record = self.record
        if answer is None:
            assert prompt.roll
            # From the seed and the count alone, so that repeating an undone step is no reroll.
            answer = roll_dice(prompt.roll, Random(f"{record.seed}:{record.rolls}"))
            record.rolls += 1
        notices, self._after = self.game.apply(self.state, prompt, answer), None
        record.prompt_ids.pop(prompt.key, None)
        record.faulted &= not prompt.blocking
        self.entries.append(Entry((), Answered(prompt.role, answer)))
        for notice in notices:
            if isinstance(notice.event, CardFiled):
                self.cards.append(notice.event)
            else:
                self.entries.append(Entry(notice.audience, notice.event))
        seen_roll = isinstance(answer, Rolled) and not (prompt.roll and prompt.roll.secret)
        disclosed = any(notice.event.discloses for notice in notices)
        for step in record.steps:
            step.seen_roll |= seen_roll
            step.final |= (by_bot and not prompt.unseen) or disclosed

    def _table(self) -> Table:
        if self._after is None:
            self._after = Table(self.before.id, self.game, self.before.version + 1, self.record, self.state)
        return self._after

    def _note_met(self) -> None:
        index, known = index_of(self.game), self.record.homebrew
        if known is None or not (unmet := index.homebrew.keys() - index.open - set(known.met)):
            return
        homebrew = {key: index.homebrew[key] for key in unmet}
        met = unmet.intersection(index.named_in(index.usage.in_hand(self.state)))
        for entry in self.entries:
            if entry.audience == EVERYONE and isinstance(entry.body, Event):
                met.update(index.usage.shown_by(homebrew, entry.body))
        known.met += sorted(met)

    def finish(self) -> Table:
        if "state" in vars(self) or self.game is not self.before.game:
            self._note_met()
            table = self._table()
            table.hidden.clear()
            # Seats may have been emptied since it was worked out.
            table.seating = Seating(self.record, self.game, table.roles)
        else:
            table = self.before.with_record(self.record)
        self.record.prompt_ids = {prompt.key: table.id_of(prompt) for prompt in table.prompts}
        self.record.hurrying &= not any(map(table.seating.holds_up_play, table.prompts))
        proposal = self.record.proposal
        if proposal and proposal.prompt not in self.record.prompt_ids.values():
            self.record.proposal = None
        return table


def open_table(game: Game, host_name: str, as_referee: bool, setup: Any | None) -> Draft:
    """Return the draft of a new table: in the lobby, or with a `setup` already at its first decision."""
    record = Record(people=[Person(HOST, host_name)], seed=new_seed(), homebrew=KnownHomebrew())
    draft = Draft(Table(new_table_id(), game, 0, record, game.start()))
    opening = game.opening(setup) if setup else []
    first = opening[0][0] if opening else game.roles(draft.state)[0].id
    draft.record.seats[REFEREE if as_referee else first] = HOST
    for role, answer in opening:
        draft.answer(prompt_for(game.prompts(draft.state), role, answer), answer)
    return draft
