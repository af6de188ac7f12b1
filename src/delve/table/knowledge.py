"""This module decides which homebrew each person at a table may know of, and keeps the rest out of their questions.

The players know what characters are built from, and what they have met. A guest who referees also knows what is in
play, the table's own packs, and those that the host has shared. The host knows all but such a referee's own packs.
"""

from collections.abc import Iterable

from msgspec.structs import asdict, replace

from delve.kernel.display import Field, Form, Question
from delve.kernel.game import Game
from delve.kernel.prompts import NOT_NOW, Answer, Prompt, Refusal
from delve.kernel.seats import REFEREE
from delve.packs.usage import Index, Key
from delve.table.record import HOST, KnownHomebrew
from delve.table.registry import cut_down, index_of
from delve.table.table import Table


def hidden_from(table: Table, person: str) -> frozenset[Key]:
    """Return the homebrew that a person may not know of."""
    standing = person == HOST, person == table.seating.referee_or_host
    if standing not in table.hidden:
        table.hidden[standing] = _hidden(table, *standing)
    return table.hidden[standing]


def _hidden(table: Table, is_host: bool, is_arbiter: bool) -> frozenset[Key]:
    index, record = index_of(table.game), table.record.homebrew or KnownHomebrew()
    if (is_host and is_arbiter) or index.homebrew.keys() <= index.open:
        return frozenset()
    if is_arbiter:
        known = index.with_needs([*record.met, *record.referees, *record.shared, *index.named_in(table.state)])
    else:
        titles = {(kind, id) for kind, id in record.met if kind in index.usage.adventure_kinds}
        known = index.with_needs(set(record.met) - titles) | titles
    if is_host:
        known |= index.with_needs(index.homebrew.keys() - set(record.referees))
    return frozenset(index.homebrew.keys() - known - index.open)


def game_known_to(table: Table, person: str, carried: Iterable[Key] = ()) -> Game:
    """Return the game without what is hidden from a person. Only a referee's is whole enough to be played."""
    index = index_of(table.game)
    return cut_down(table.game, (index.homebrew.keys() - hidden_from(table, person)) | index.with_needs(carried))


def _unheard_of(table: Table, person: str) -> frozenset[Key]:
    """A built-in entry stays on every list, whatever has taken its place."""
    return hidden_from(table, person) & index_of(table.game).added


def _names_any(index: Index, fields: dict[str, object], keys: frozenset[Key]) -> bool:
    return not keys.isdisjoint(index.named_in({name: value for name, value in fields.items() if type(value) is str}))


def narrowed(table: Table, person: str, prompt: Prompt) -> Prompt:
    """Return the prompt without the adventures and maps that a person may not know of."""
    index = index_of(table.game)
    # Any other option that names homebrew, such as an item in a shop, is how the party comes to meet it.
    titles = frozenset(key for key in _unheard_of(table, person) if key[0] in index.usage.adventure_kinds)
    if not titles:
        return prompt
    return replace(
        prompt,
        options=tuple(option for option in prompt.options if not _names_any(index, asdict(option.answer), titles)),
    )


def narrow_forms(table: Table, person: str, question: Question) -> None:
    """Take what a person may not know of out of the forms' lists, and drop a form that has nothing left to pick."""
    if not (unheard_of := _unheard_of(table, person)):
        return
    index = index_of(table.game)

    def narrow(field: Field) -> Field | None:
        if not field.choices or field.name not in index.usage.fields:
            return field
        choices = tuple(
            choice for choice in field.choices if not _names_any(index, {field.name: choice.value}, unheard_of)
        )
        if not choices:
            return None
        value = field.value if any(choice.value == field.value for choice in choices) else choices[0].value
        return replace(field, choices=choices, value=value)

    forms: list[Form] = []
    for form in question.forms:
        fields = tuple(filter(None, map(narrow, form.fields)))
        if len(fields) == len(form.fields):
            forms.append(replace(form, fields=fields))
    question.forms = forms


def check(table: Table, person: str, prompt: Prompt, answer: Answer) -> None:
    """Refuse an answer that names something hidden, which its sender can only have guessed."""
    narrowed(table, person, prompt).check(answer)
    if type(answer) in prompt.forms and _names_any(index_of(table.game), asdict(answer), _unheard_of(table, person)):
        raise Refusal(NOT_NOW)
    # A referee's form may hold lists and tables. A player's may too, but those are of a character that they bring.
    nested = prompt.role == REFEREE and type(answer) in prompt.forms
    if nested and not _unheard_of(table, person).isdisjoint(index_of(table.game).named_in(answer)):
        raise Refusal(NOT_NOW)
