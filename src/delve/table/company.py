"""Who is at the table: joining, changing seats, talking, and the table's settings."""

from delve.kernel.display import Line
from delve.kernel.prompts import Refusal
from delve.kernel.seats import EVERYONE, REFEREE
from delve.table import commands
from delve.table.record import HOST, Entry, Person
from delve.table.table import Draft, token

MOST_PEOPLE = 50


def tidy_name(name: str) -> str:
    if not (tidy := " ".join(name.split())):
        raise Refusal("Give a name, so that the others know who you are.")
    return tidy


def _unused_name(draft: Draft, name: str, person: str = "") -> str:
    name = tidy_name(name)
    if any(other.name.casefold() == name.casefold() and other.id != person for other in draft.record.people):
        raise Refusal(f"Somebody called {name} is already here. Pick another name.")
    return name


def join(draft: Draft, name: str, key_hash: str) -> None:
    """Everyone arrives as a watcher."""
    if len(draft.record.people) >= MOST_PEOPLE:
        raise Refusal(f"This table is full: {MOST_PEOPLE} people have joined it.")
    person = Person(token(), _unused_name(draft, name), key_hash)
    draft.record.people.append(person)
    draft.remark(f"{person.name} comes to the table.")


def rename(draft: Draft, person: str, name: str) -> None:
    me = draft.record.person(person)
    old, me.name = me.name, _unused_name(draft, name, person)
    draft.remark(f"{old} is now called {me.name}.")


def say(draft: Draft, person: str, text: str) -> None:
    if not text.strip():
        raise Refusal("There is nothing to say.")
    draft.entries.append(Entry(EVERYONE, Line(text.strip(), "chat", speaker=draft.record.person(person).name)))


def assign(draft: Draft, person: str, command: commands.Assign) -> None:
    seating, record = draft.before.seating, draft.record
    role, holder = seating.role(command.role), seating.holder(command.role)
    if role.kind == "duty" and role.id != REFEREE:
        raise Refusal(f"That goes with the {draft.game.referee}'s seat.")
    if command.person is not None and all(other.id != command.person for other in record.people):
        raise Refusal("That person is not at this table.")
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


def automate(draft: Draft, person: str, command: commands.Automate) -> None:
    seating, record = draft.before.seating, draft.record
    role, holder = seating.role(command.role), seating.holder(command.role)
    if role.id == REFEREE:
        raise Refusal(f"Hand over the parts of the {draft.game.referee}'s job one by one, or give up the seat.")
    if person not in (HOST, holder or seating.arbiter):
        raise Refusal("Only the host, or whoever holds that seat, can change it.")
    if not (command.on or holder or role.empty):
        raise Refusal("Nobody holds that seat. Somebody must take it before the bot can leave.")
    record.automatic = [other for other in record.automatic if other != role.id] + [role.id] * command.on
    if not role.empty:
        draft.remark(f"{role.name}: {'a bot takes over' if command.on else 'back in human hands'}.")


def configure(draft: Draft, person: str, command: commands.Configure) -> None:
    record = draft.record
    if person not in (HOST, draft.before.seating.arbiter):
        raise Refusal(f"Only the host or the {draft.game.referee} can change the table's settings.")
    record.pace = command.pace or record.pace
    if command.real_dice is not None and command.real_dice != record.real_dice:
        record.real_dice = command.real_dice
        draft.remark("The table now uses real dice." if record.real_dice else "The table rolls the dice again.")
