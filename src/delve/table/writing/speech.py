"""This module turns what is typed in the composer into a line of the log: who speaks, who hears, and any command.

A private line names people and never seats, so it stays with those who were told it. It is the table's own line and no
game's event, so undo leaves it alone. Whatever looks like a mistyped command is refused, since it may hold a secret.
"""

import re
import secrets
import time
from random import SystemRandom
from unicodedata import normalize

from msgspec.structs import replace

from delve.kernel import dice
from delve.kernel.cards import Card, CardFiled
from delve.kernel.display import Line
from delve.kernel.english import listed
from delve.kernel.names import name_key, tidy_name
from delve.kernel.prompts import Refusal
from delve.kernel.seats import EVERYONE, to_people
from delve.table import people
from delve.table.book.cards import EVERYBODY
from delve.table.book.edits import ShowCard, WriteCard
from delve.table.book.referee import StagesCards
from delve.table.commands import Say
from delve.table.record import Entry, JournalEntry
from delve.table.seating import Seating
from delve.table.table import Draft, token
from delve.table.writing.addressing import addressee

COMMANDS = "The commands are /roll 1d8 + 2, /gmroll 1d20 and /w Ann the door is trapped, each at the very start."
_WHISPER = re.compile(r"/w(?:hisper)?(?!\S)(.*)", re.IGNORECASE | re.DOTALL)
_SECRET_ROLL = re.compile(r"/g(?:mroll|mr|r)(?![a-z])(.*)", re.IGNORECASE | re.DOTALL)
_ROLL = re.compile(r"/r(?:oll)?(?![a-z])(.*)", re.IGNORECASE | re.DOTALL)
_UNKNOWN_COMMAND = re.compile(r"/+ ?\w")
_PRIVATE_WORD = r"(?:w|whisper|gm ?roll|gmr)(?![a-z'’/.-])"
_ASTRAY = re.compile(rf"(?<![\w/`])[/\\]{_PRIVATE_WORD}|^(?:[!.?|;]{_PRIVATE_WORD}|/? ?gmroll|/r(?:oll)? gm\b)")
_WITHOUT_SLASH = re.compile(r"(?:w/?|whisper)\s(.*)", re.IGNORECASE | re.DOTALL)


def say(draft: Draft, person: str, command: Say, card: Card | None = None) -> None:
    """Add a line to the log. `card` is the book's card with the speaker's name. A line for oneself is also a note."""
    seating, text = draft.before.seating, command.text.replace("\0", "").strip()
    hearers = None if command.to is None else _at_the_table(seating, command.to)
    if whisper := _WHISPER.fullmatch(text):
        hearer, text = addressee(seating, whisper[1])
        hearers = {hearer}
    elif secret_roll := _SECRET_ROLL.fullmatch(text):
        hearers, text = {seating.referee or person}, f"/roll {secret_roll[1]}"
    if not text:
        raise Refusal("There is nothing to say.")
    roll = _ROLL.fullmatch(text)
    if (not roll and _UNKNOWN_COMMAND.match(_as_it_looks(text))) or (hearers is None and _is_astray(seating, text)):
        raise Refusal(f"That looks like a mistyped command, so nothing was sent. {COMMANDS}")
    audience = EVERYONE if hearers is None else to_people(person, *hearers)
    line = Line(text, "chat", speaker=draft.record.person(person).name, person=person)
    if roll:
        # Nothing typed gets an icon, so this one vouches for the roll.
        line = replace(line, text=_roll(roll[1]), icon="rolling-dices")
    elif command.speaker or command.narrate:
        speaker = _speaker(draft, person, command, card, hearers)
        line = replace(line, tone="story", speaker=speaker, by=line.speaker, story=True)
    if hearers is not None:
        told = [other for other in draft.record.people if other.id == person or other.id in hearers]
        private = f"Only {listed([other.name for other in told])}"
        line = replace(line, tone="chat", private=private, to=tuple(other.id for other in told))
        draft.private = True
        if len(told) == 1 and not roll:
            draft.written = JournalEntry(token(), person, text, time.time())
            people.count_note(draft, person)
    draft.entries.append(Entry(audience, line))


def _at_the_table(seating: Seating, chosen: list[str]) -> set[str]:
    if set(chosen) - {person.id for person in seating.record.people}:
        raise Refusal("That person is not at this table.")
    return set(chosen)


def _as_it_looks(text: str) -> str:
    return normalize("NFKC", tidy_name(text)).casefold()


def _is_astray(seating: Seating, text: str) -> bool:
    """Say whether the text holds a private command that is out of place, or has lost its slash."""
    if _ASTRAY.search(_as_it_looks(text)):
        return True
    if not (found := _WITHOUT_SLASH.fullmatch(text)):
        return False
    try:
        return bool(addressee(seating, found[1])[1])
    except Refusal:
        return text[:2].lower() == "w "


def _speaker(draft: Draft, person: str, command: Say, card: Card | None, hearers: set[str] | None) -> str:
    """Return the name to speak under, or none for narration. Those who hear a card speak have met it."""
    seating, name = draft.before.seating, tidy_name(command.speaker)
    heroes = [
        role
        for role in seating.roles.values()
        if role.kind == "player" and not role.empty and name_key(role.name) == name_key(name)
    ]
    for hero in heroes:
        if person == seating.referee or hero.id in seating.seat(person).roles:
            return hero.name
    if person != seating.referee:
        raise Refusal(f"Only the {draft.game.referee} narrates, or speaks as anybody but their own character.")
    if not name:
        return ""
    shown = EVERYBODY if hearers is None else tuple(sorted(hearers - {person}))
    if card is None:
        card, game = Card(secrets.token_hex(8), "person", name), draft.game
        draft.cards.append(WriteCard(card, shown=shown))
        # Somebody whom the whole party has met here comes back with the place.
        if hearers is None and isinstance(game, StagesCards) and (links := game.place_on_stage(draft.before.state)):
            draft.cards.append(CardFiled(replace(card, links=links)))
        return name
    draft.cards.append(ShowCard(card.id, shown))
    return card.name


def _roll(notation: str) -> str:
    """Roll dice for chat, and return the working with the comment on a line of its own.

    The table's seed stays out of it, or chat would sample it.
    """
    try:
        expression = dice.parse(notation)
    except dice.DiceError as error:
        raise Refusal(str(error)) from None
    return f"{dice.describe(dice.roll(expression, SystemRandom()))}\n{expression.comment}".rstrip()
