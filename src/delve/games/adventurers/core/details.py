"""This module lists and applies the consequences of a narrated detail (A06). None changes a trait or a Special.

`choices` lists what a narration may do, `create` builds the chosen `Detail`, and `establish` applies it. After a veto,
`retract` undoes it if it is still `in_force`.
"""

from collections.abc import Iterator, Sequence

from delve.games.adventurers.core.clues import ALL_CLUES, find_clue
from delve.games.adventurers.model.characters import Character, Modifier, Monster, bands
from delve.games.adventurers.model.world import STORY, Consequence, Detail, Narration, Play, World

Choice = tuple[Consequence, str | None]

BONUSES: tuple[Consequence, ...] = ("edge", "hinder", "embolden")
SHIFTS: tuple[Consequence, ...] = ("advance", "withdraw", "shove", "lunge")
FEATURES: tuple[Consequence, ...] = ("cover", "footing", "shelter", "rubble", "gloom", "glow", "blessing")
PASSING_KEPT, WRITTEN_KEPT = 2, 30


def choices(world: World, narration: Narration) -> Iterator[Choice]:
    if not narration.plain:
        offered = _against_the_party if narration.narrator == STORY else _for_the_party
        for consequence, target in offered(world, narration):
            if _would_matter(world, consequence, target):
                yield consequence, target.id if target else None
    yield "color", None


def _for_the_party(world: World, narration: Narration) -> Iterator[tuple[Consequence, Character | None]]:
    who = world.adventurer(narration.narrator)
    for friend in sorted(world.conscious, key=lambda friend: friend is not who):
        yield "edge", friend
    if world.fight:
        if who.standing and not who.held:
            yield from (("advance", who), ("withdraw", who))
        yield from (("shove", foe) for foe in _foes_involved(world, narration))
        yield "cover", None
    elif world.area.kind in ("room", "chamber"):
        yield "shelter", None
    if world.area.risky:
        yield "footing", None
    if narration.scale >= 2:
        yield from (("snare", foe) for foe in world.foes)
        if any(world.in_the_dark(friend) for friend in world.party):
            yield "glow", None
    if narration.scale >= 3:
        yield "blessing", None
        if world.clues < ALL_CLUES:
            yield "scry", None


def _against_the_party(world: World, narration: Narration) -> Iterator[tuple[Consequence, Character | None]]:
    yield from (("hinder", adventurer) for adventurer in world.conscious if narration.who in (None, adventurer.id))
    if world.fight:
        for foe in _foes_involved(world, narration):
            yield "embolden", foe
            if not foe.held:
                yield "lunge", foe
        if not world.area.risky and not world.area.has("footing"):
            yield "rubble", None
        yield "gloom", None


def _foes_involved(world: World, narration: Narration) -> Sequence[Character]:
    return [foe for foe in world.foes if foe.id == narration.foe] or world.foes


def _would_matter(world: World, consequence: Consequence, target: Character | None) -> bool:
    if target is None:
        return not world.area.has(consequence)
    if consequence in BONUSES:
        # One detail helps a roll, and one hinders it, at most.
        return not any(edge.detail and (edge.amount < 0) == (consequence == "hinder") for edge in target.edges)
    if consequence in SHIFTS:
        step = _step(world, consequence, target)
        return step != 0 and 0 <= target.place + step < world.area.places
    return not target.seized


def _step(world: World, consequence: Consequence, figure: Character) -> int:
    if consequence in ("advance", "withdraw"):
        return 1 if consequence == "advance" else -1
    nearest = min(world.conscious, key=lambda adventurer: bands(adventurer, figure), default=figure)
    toward = (nearest.place > figure.place) - (nearest.place < figure.place)
    return toward if consequence == "lunge" else -toward or 1


def strength(narration: Narration) -> int:
    """Return the size of a detail's bonus or penalty: 2 for Magic or a narration that the gamemaster bought, else 1."""
    return 2 if narration.scale or (narration.narrator == STORY and narration.traded) else 1


def create(world: World, narration: Narration, consequence: Consequence, target: str | None, text: str) -> Detail:
    line = world.next_line(consequence)
    detail = Detail(
        id=world.new_id(), narration=narration, consequence=consequence, text=text, line=line, target=target
    )
    if figure := world.figure(target):
        detail.target_name, detail.origin = figure.name, figure.place
        if consequence in SHIFTS:
            detail.amount = _step(world, consequence, figure)
        elif consequence in BONUSES:
            detail.amount = strength(narration) * (-1 if consequence == "hinder" else 1)
    return detail


def establish(play: Play, detail: Detail) -> None:
    world = play.world
    figure = world.figure(detail.target)
    if figure and detail.consequence in BONUSES:
        figure.edges.append(Modifier("Detail", detail.amount, detail.id))
    elif figure and detail.consequence in SHIFTS:
        figure.place += detail.amount
    elif figure:
        figure.seized = True
    elif detail.consequence == "scry":
        find_clue(play)
    world.area.details.append(detail)
    _tidy(world)


def retract(world: World, detail: Detail) -> bool:
    """Remove a detail and undo it. Return False if its consequence has played out and so cannot be taken back."""
    world.area.details.remove(detail)
    figure = world.figure(detail.target)
    if not in_force(world, detail):
        return detail.consequence == "color"
    if figure and detail.consequence in BONUSES:
        figure.edges = [edge for edge in figure.edges if edge.detail != detail.id]
    elif figure and detail.consequence in SHIFTS:
        figure.place = detail.origin
    elif figure:
        figure.seized = False
    return True


def in_force(world: World, detail: Detail) -> bool:
    figure = world.figure(detail.target)
    if figure is None:
        return detail.consequence in FEATURES
    if detail.consequence in BONUSES:
        return any(edge.detail == detail.id for edge in figure.edges)
    if detail.consequence in SHIFTS:
        # Whether a hidden monster has moved on since is a secret.
        lurking = isinstance(figure, Monster) and figure.hidden
        return world.fight is not None and not lurking and figure.place == detail.origin + detail.amount
    return figure.seized


def _tidy(world: World) -> None:
    """Drop old details. What people wrote stays a fact of the scene, and stock details go once they have had effect."""
    every = world.area.details
    written = [detail.id for detail in every if detail.text][-WRITTEN_KEPT:]
    world.area.details = [
        detail
        for detail in every
        if detail.id in written
        or detail in every[-PASSING_KEPT:]
        or (detail.consequence not in SHIFTS and in_force(world, detail))
    ]
