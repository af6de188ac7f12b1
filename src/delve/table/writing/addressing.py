"""This module finds whom `/w NAME text` is for. A whisper cannot be taken back, so any doubt is a refusal."""

import re

from delve.kernel.english import listed
from delve.kernel.names import name_key
from delve.kernel.prompts import Refusal
from delve.kernel.seats import REFEREE
from delve.table.seating import Seating

MAX_NAME_WORDS = 20
REFEREE_NAMES = ("gm", "dm", "referee", "gamemaster")
_QUOTED = re.compile(r'["“„«\[]([^"“”»\]\n]{1,200})["“”»\]][,:]?(.*)', re.DOTALL)
_WORD = re.compile(r"\S+")
_ARTICLES = ("the", "a", "an")

Directory = dict[str, dict[str | None, str]]
"""This maps a name's key to the people who answer to it, each with that name as it is shown. A bot is None."""


def addressee(seating: Seating, words: str) -> tuple[str, str]:
    """Return the person whose name, or whose character's, begins these words, and the rest of the words."""
    words = words.strip()
    if not words:
        raise Refusal("Say whom to whisper to, as in /w Ann the door is trapped.")
    readings, directory = _readings(words), _directory(seating)
    for names in (directory, _by_first_word(directory)):
        matches = {(person, shown): rest for key, rest in readings for person, shown in names.get(key, {}).items()}
        if matches:
            break
    else:
        typed = quoted[1] if (quoted := _QUOTED.fullmatch(words)) else words.split()[0]
        here = listed([person.name for person in seating.record.people])
        raise Refusal(f"Nobody here is called {typed[:40]}, so nothing was sent. At the table: {here}.")
    if len({person for person, _ in matches}) > 1:
        meanings = " or ".join(_described(seating, person, shown) for person, shown in matches)
        raise Refusal(f"That could be for {meanings}, so nothing was sent. Put the name in quotes, or pick it at To.")
    (person, shown), rest = min(matches.items(), key=lambda match: len(match[1]))
    if person is None:
        raise Refusal(f"No person plays {shown}, so nothing was sent.")
    return person, rest.strip()


def _readings(words: str) -> list[tuple[str, str]]:
    """Return each way to split the words into a name's key and a message."""
    if quoted := _QUOTED.fullmatch(words):
        return [(name_key(quoted[1]), quoted[2])]
    ends = [word.end() for word in _WORD.finditer(words.partition("\n")[0])][:MAX_NAME_WORDS]
    return [
        (name_key(name), words[end:])
        for end in ends
        for name in dict.fromkeys((words[:end], words[:end].removeprefix("@").rstrip(",:")))
    ]


def _directory(seating: Seating) -> Directory:
    directory: Directory = {}
    for role in seating.roles.values():
        if role.id == REFEREE:
            for name in (role.name, *REFEREE_NAMES):
                directory.setdefault(name_key(name), {})[seating.referee] = f"the {role.name}"
        elif role.kind == "player" and not role.empty:
            directory.setdefault(name_key(role.name), {})[seating.holder(role.id)] = role.name
    for person in seating.record.people:
        directory.setdefault(name_key(person.name), {})[person.id] = person.name
    for answering in directory.values():
        # A bot hears nothing, so its character casts no doubt on a person of the very same name.
        if len(answering) > 1:
            answering.pop(None, None)
    return directory


def _by_first_word(directory: Directory) -> Directory:
    short: Directory = {}
    for key, answering in directory.items():
        if (first := key.partition(" ")[0]) not in _ARTICLES:
            short.setdefault(first, {}).update(answering)
    return short


def _described(seating: Seating, person: str | None, shown: str) -> str:
    player = seating.record.person(person).name if person else "a bot"
    return f'"{shown}"' if player == shown else f'"{shown}" ({player})'
