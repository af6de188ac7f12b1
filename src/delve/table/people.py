"""These commands change who is at the table and where they sit, the journal, and the table's settings."""

import time

from delve.kernel import names
from delve.kernel.prompts import Refusal
from delve.kernel.seats import REFEREE
from delve.table import commands, deadlines
from delve.table.record import HOST, JournalEntry, Person
from delve.table.table import Draft, token

MAX_PEOPLE = 50


def tidy_name(name: str) -> str:
    if not (tidy := names.tidy_name(name)):
        raise Refusal("Give a name, so that the others know who you are.")
    return tidy


def _unused_name(draft: Draft, name: str, person: str = "") -> str:
    name = tidy_name(name)
    if any(names.name_key(other.name) == names.name_key(name) and other.id != person for other in draft.record.people):
        raise Refusal(f"Somebody called {name} is already here. Pick another name.")
    return name


def join(draft: Draft, name: str, person: str) -> None:
    """Add a person to the table. Everyone arrives as a watcher."""
    if len(draft.record.people) >= MAX_PEOPLE:
        raise Refusal(f"This table is full: {MAX_PEOPLE} people have joined it.")
    newcomer = Person(person, _unused_name(draft, name))
    draft.record.people.append(newcomer)
    draft.remark(f"{newcomer.name} comes to the table.")


def rename(draft: Draft, person: str, name: str) -> None:
    me = draft.record.person(person)
    old, me.name = me.name, _unused_name(draft, name, person)
    draft.remark(f"{old} is now called {me.name}.")


def write(draft: Draft, person: str, command: commands.Write) -> None:
    if not (command.private or person == HOST or draft.before.seating.seat(person).roles):
        raise Refusal("Take a seat to write in the journal.")
    if not (text := command.text.replace("\0", "").strip()):
        raise Refusal("There is nothing to write.")
    entry = JournalEntry(command.entry or token(), person, text, time.time(), command.struck)
    if command.entry:
        draft.rewritten, draft.rewritten_from = entry, command.was
    else:
        draft.written = entry
    if command.private:
        return count_note(draft, person)
    draft.record.journal_changes += 1
    if not command.entry:
        draft.remark(f"{draft.record.person(person).name} writes in the journal.", "quill-ink")
    return None


def count_note(draft: Draft, person: str) -> None:
    """Make the draft's entry one of this person's private notes."""
    draft.private = True
    draft.record.note_changes[person] = draft.record.note_changes.get(person, 0) + 1


def _require_present(draft: Draft, person: str | None) -> None:
    if person is not None and all(other.id != person for other in draft.record.people):
        raise Refusal("That person is not at this table.")


def assign(draft: Draft, person: str, command: commands.Assign) -> None:
    seating, record = draft.before.seating, draft.record
    role, holder = seating.role(command.role), seating.owner(command.role)
    if role.kind == "duty" and role.id != REFEREE:
        raise Refusal(f"That goes with the {draft.game.referee}'s seat.")
    _require_present(draft, command.person)
    takes_a_free_seat = holder is None and command.person == person and role.id != REFEREE
    if person not in (HOST, holder) and not takes_a_free_seat:
        raise Refusal("Only the host, or whoever holds that seat, can change it.")
    draft.vacate(role.id)
    what = f"the {draft.game.referee}'s seat" if role.id == REFEREE else "a seat" if role.empty else role.name
    if command.person:
        record.seats[role.id] = command.person
        draft.remark(f"{record.person(command.person).name} takes {what}.")
    elif holder:
        draft.remark(f"{record.person(holder).name} gives up {what}.")


def lend(draft: Draft, person: str, command: commands.Lend, present: frozenset[str]) -> None:
    seating, record = draft.before.seating, draft.record
    role, owner = seating.role(command.role), seating.owner(command.role)
    if role.kind != "player" or role.empty or owner is None:
        raise Refusal("Only a player's own character can be lent.")
    _require_present(draft, command.person)
    if command.person in (None, owner):
        if person not in (HOST, owner, record.loans.get(role.id)):
            raise Refusal("Only the lender, the borrower or the host can end a loan.")
        if record.loans.pop(role.id, None):
            draft.remark(f"{role.name} is back with {record.person(owner).name}.")
    elif person == owner or (person == HOST and owner not in present):
        record.loans[role.id] = command.person
        record.automatic = [other for other in record.automatic if other != role.id]
        draft.remark(f"{record.person(command.person).name} borrows {role.name} from {record.person(owner).name}.")
    else:
        raise Refusal(f"Only {record.person(owner).name} can lend {role.name}, or the host while they are away.")


def automate(draft: Draft, person: str, command: commands.Automate) -> None:
    seating, record = draft.before.seating, draft.record
    role, holder = seating.role(command.role), seating.holder(command.role)
    if role.id == REFEREE:
        raise Refusal(f"Hand over the parts of the {draft.game.referee}'s job one by one, or give up the seat.")
    if person not in (HOST, holder or seating.referee_or_host, seating.owner(role.id)):
        raise Refusal("Only the host, or whoever holds that seat, can change it.")
    if not (command.on or holder or role.empty):
        raise Refusal("Nobody holds that seat. Somebody must take it before the bot can leave.")
    record.automatic = [other for other in record.automatic if other != role.id]
    if command.on:
        record.automatic.append(role.id)
    if not role.empty:
        draft.remark(f"{role.name}: {'a bot takes over' if command.on else 'back in human hands'}.")


def hurry(draft: Draft, person: str) -> None:
    if not draft.before.seating.seat(person).roles:
        raise Refusal("Take a seat to skip ahead.")
    draft.record.hurrying = True


def configure(draft: Draft, person: str, command: commands.Configure) -> None:
    record = draft.record
    if person not in (HOST, draft.before.seating.referee_or_host):
        raise Refusal(f"Only the host or the {draft.game.referee} can change the table's settings.")
    record.pace = command.pace or record.pace
    deadlines.configure(draft, person, command)
    if command.real_dice is not None and command.real_dice != record.real_dice:
        record.real_dice = command.real_dice
        draft.remark("The table now uses real dice." if record.real_dice else "The table rolls the dice again.")
