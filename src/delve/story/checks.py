"""This module finds the mistakes in story entries that their types do not show. Each game's checker calls it."""

from collections.abc import Iterable, Iterator

from msgspec import Struct

from delve.packs.loading import Entry, parts
from delve.packs.mistakes import FieldError, Mistake, Path, in_entry, nearest, suggestion
from delve.story import campaign, results, roles, selection, templates
from delve.story.entries import (
    WITHOUT_CHOICES,
    Arc,
    Building,
    Call,
    CastRole,
    Conditional,
    Result,
    Scripted,
    StoryChoice,
    Storylet,
)
from delve.story.rules import StoryContent

AMONG = {
    "Arc.finale": "calls", "Arc.follows": "new", "Conditional.needs": "new", "Conditional.unless": "new",
    "Scripted.needs": "new", "Scripted.unless": "new", "Scripted.cast": "new", "CastRole.tags": "new",
    "CastRole.without": "new", "CardChange.tags": "new", "CardChange.untag": "new", "Result.flags": "new",
    "Result.changes": "roles", "Result.ally": "roles", "Result.says": "roles", "Storylet.says": "roles",
}  # fmt: skip
"""Each game adds these to its vocabulary, with its own for `Call.structure` and `Call.enemy`."""
OWN_FLAGS = (*selection.STAGES, "finale", "menaced", "victory", "defeat", "retreat", "death", campaign.BEATEN)
ARC_ROLES, CALL_ROLES = ("home", "nemesis"), ("patron", "villain", "place")
_AMOUNTS = ("supplies", "health", "luck", "time", "clue", "fight", "foes", "ally")
"""These mean something only during an adventure."""


def check(content: StoryContent, entries: Iterable[tuple[str, Entry]]) -> Iterator[Mistake]:
    """Yield the mistakes in those of the entries, each with its kind, that are the story's."""
    told = [(kind, entry) for kind, entry in entries if isinstance(entry, Scripted | Building)]
    flags = known_flags(content) if told else set()
    for kind, entry in told:
        yield from in_entry(kind, entry.id, _faults(content, flags, entry))


def known_flags(content: StoryContent) -> set[str]:
    """Return every flag that the story or these entries can set."""
    flags = set(OWN_FLAGS)
    for entries in (content.storylets, content.calls, content.buildings):
        flags |= {flag for _, result in parts(entries, Result) for flag in result.flags}
    flags |= {f"{how}_{id}" for id in content.arcs for how in ("arc", "won", "failed")}
    flags |= {f"built_{id}" for id in content.buildings}
    for id, call in content.calls.items():
        flags |= {f"{how}_{id}" for how in ("call", "won", "failed", "lost")}
        flags |= {f"structure_{call.structure}", f"enemy_{call.enemy}"}
    return flags


def _faults(content: StoryContent, flags: set[str], entry: Scripted | Building) -> Iterator[FieldError]:
    cast = entry.cast if isinstance(entry, Scripted) else {}
    given = _given_roles(content, entry)
    yield from _name_faults(entry, {**dict.fromkeys(given, CastRole()), **cast})
    for name, role in cast.items():
        yield from _role_faults(("cast", name), role, name in given)
    for path, part in parts(entry, Struct):
        if isinstance(part, Conditional | Scripted):
            for field in ("needs", "unless"):
                for flag in set(getattr(part, field)) - flags:
                    advice = suggestion(nearest(flag, flags), (), "Set it in the `flags` of some result.")
                    yield FieldError((*path, field), f"Nothing sets the flag '{flag}'.", advice)
        if isinstance(part, StoryChoice):
            yield from _choice_faults(path, part)
        if isinstance(part, Result):
            yield from _result_faults(path, entry, part)
    if isinstance(entry, Storylet):
        yield from _storylet_faults(entry)
    elif isinstance(entry, Arc | Call):
        needed = ARC_ROLES if isinstance(entry, Arc) else CALL_ROLES
        for name in (name for name in needed if name not in cast and name not in given):
            yield FieldError(("cast",), f"The cast has no '{name}'.", f"Add a role with the id '{name}'.")


def _given_roles(content: StoryContent, entry: Scripted | Building) -> set[str]:
    """Return the roles that are filled before the entry is cast. An arc's other roles are there in that arc alone."""
    if isinstance(entry, Arc):
        return set()
    needs = entry.needs if isinstance(entry, Scripted) else ()
    arcs = [arc for arc in content.arcs.values() if f"arc_{arc.id}" in needs or arc.finale == entry.id]
    given = {*ARC_ROLES, *(role for arc in arcs for role in arc.cast)}
    if isinstance(entry, Storylet) and entry.slot != "town":
        given |= {*CALL_ROLES, *filter(None, [roles.MOMENT_ROLES.get(entry.slot)])}
    if isinstance(entry, Call) and any(arc.finale == entry.id for arc in arcs):
        given |= {"villain", "place"}
    return given


def _name_faults(entry: Scripted | Building, cast: dict[str, CastRole]) -> Iterator[FieldError]:
    def unknown(path: Path, name: str) -> FieldError:
        return FieldError(path, f"The cast has no '{name}'.", suggestion(nearest(name, cast), cast, "Add it."))

    def is_hero(name: str) -> bool:
        return cast[name].kind in ("hero", "companion") or name in roles.MOMENT_ROLES.values()

    for path, text in parts(entry, str):
        if {"{", "}"} & set(templates.PLACEHOLDER.sub("", text)):
            yield FieldError(
                path, "A brace is not part of a name.", "Write {role}, or {role.he}, .him, .his, .himself."
            )
        for name, pronoun in templates.PLACEHOLDER.findall(text):
            if name not in cast:
                yield unknown(path, name)
            elif pronoun and is_hero(name):
                yield FieldError(path, "Only players choose their characters' pronouns.", f"Write {{{name}}}.")
    for path, part in parts(entry, Struct):
        named = [*part.changes, *filter(None, [part.ally])] if isinstance(part, Result) else []
        yield from (unknown(path, name) for name in named if name not in cast)
        for name in part.says if isinstance(part, Result | Storylet) else ():
            if name not in cast:
                yield unknown((*path, "says"), name)
            elif name == "fallen" or set(cast[name].status) & set(results.SILENT):
                yield FieldError((*path, "says"), f"'{name}' may be dead.", "Give the line to somebody else.")
            elif is_hero(name) and cast[name].kind != "companion":
                advice = "Give the role the kind 'companion'."
                yield FieldError((*path, "says"), "The story cannot speak for a player's own character.", advice)


def _role_faults(path: Path, role: CastRole, given: bool) -> Iterator[FieldError]:
    if not role.new:
        return
    if role.kind in ("hero", "companion") or role.returning or given:
        yield FieldError((*path, "new"), "This role cannot be played by a new card.", "Take `new` out.")
    elif not role.tags:
        yield FieldError((*path, "tags"), "Any card would do for this role.", "Give it a tag that says what it is.")
    elif not role.name and role.kind not in ("person", "place"):
        yield FieldError((*path, "name"), "Names are drawn only for people and places.", "Give it a name.")
    elif role.name and role.kind == "person" and not role.pronoun:
        yield FieldError((*path, "pronoun"), "A person with a name needs a pronoun.", "Give it one.")


def _choice_faults(path: Path, choice: StoryChoice) -> Iterator[FieldError]:
    if bool(choice.skill) != bool(choice.failure):
        yield FieldError(path, "A `skill` and a `failure` go together.", "Give it both or neither.")
    if bool(choice.urged_by) != bool(choice.urging):
        yield FieldError(path, "`urged_by` and `urging` go together.", "Give it both or neither.")


def _result_faults(path: Path, entry: Scripted | Building, result: Result) -> Iterator[FieldError]:
    slot = entry.slot if isinstance(entry, Storylet) else None
    if isinstance(entry, Call) or slot in ("town", "homecoming", "epilogue"):
        for field in (field for field in _AMOUNTS if getattr(result, field)):
            yield FieldError((*path, field), "No adventure is under way at this point.", "Take it out.")
    elif result.fight and (isinstance(entry, Building) or slot in (*WITHOUT_CHOICES, "entrance", "verdict")):
        yield FieldError((*path, "fight"), "A fight cannot start at this point.", "Take it out.")
    elif slot == "verdict" and (result.foes or result.ally):
        yield FieldError(path, "The last fight is over by now.", "Take out `foes` and `ally`.")


def _storylet_faults(storylet: Storylet) -> Iterator[FieldError]:
    choices = storylet.choices
    free = [choice for choice in choices if not (choice.needs or choice.unless) and choice.result.coin >= 0]
    if choices and storylet.slot in WITHOUT_CHOICES:
        yield FieldError(("choices",), f"Nobody can be asked at a {storylet.slot}.", "Give it a `result` instead.")
    elif len(choices) == 1 or (storylet.slot == "dilemma" and not choices):
        yield FieldError(("choices",), "There is nothing to choose between.", "Give it two choices or more.")
    elif storylet.slot == "town" and any(choice.skill for choice in choices):
        yield FieldError(("choices",), "No dice are rolled at home.", "Take out `skill` and `failure`.")
    elif choices and not free:
        yield FieldError(("choices",), "A party might be able to take none.", "Let one need no flag and no coin.")
