"""This module lists and applies the consequences of a narrated detail (A06). None changes a trait or a Special.

`choices` lists what a narration may do, `create` builds the chosen `Detail`, and `establish` applies it. After a veto,
`retract` undoes what has not played out. A monster that a detail has parted from its victims comes after them with
`give_chase`, so a change of distance softens a blow but never cancels it.
"""

from collections.abc import Iterator, Sequence

from delve.games.adventurers.core.clues import ALL_CLUES, find_clue
from delve.games.adventurers.model.characters import Adventurer, Character, Modifier, Monster, bands
from delve.games.adventurers.model.events import Moved
from delve.games.adventurers.model.world import STORY, Consequence, Detail, Narration, Play, World
from delve.kernel.seats import EVERYONE

Choice = tuple[Consequence, str | None]

BONUSES: tuple[Consequence, ...] = ("edge", "hinder", "embolden")
SHIFTS: tuple[Consequence, ...] = ("advance", "withdraw", "shove", "lunge")
FEATURES: tuple[Consequence, ...] = ("cover", "footing", "shelter", "rubble", "gloom", "glow", "blessing")
PASSING_KEPT, WRITTEN_KEPT = 2, 30
CHASING = Modifier("Giving chase", -1)


def choices(world: World, narration: Narration) -> Iterator[Choice]:
    if not narration.plain:
        offered = _against_the_party if narration.narrator == STORY else _for_the_party
        for consequence, target in offered(world, narration):
            if _would_matter(world, consequence, target):
                yield consequence, target.id if target else None
    yield "color", None


def _for_the_party(world: World, narration: Narration) -> Iterator[tuple[Consequence, Character | None]]:
    who = world.adventurer(narration.narrator)
    if who.state == "conscious":
        yield "edge", who
    for friend in world.conscious:
        if friend is not who:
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
        edges, hinders = target.edges, consequence == "hinder"
        return not (edges and any(edge.detail and (edge.amount < 0) == hinders for edge in edges))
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
        id=world.new_id(), narration=narration, consequence=consequence, text=text, line=line, target=target,
        moment=world.moment,
    )  # fmt: skip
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
        _shift(world, figure, detail.amount)
    elif figure:
        figure.seized = True
    elif detail.consequence == "scry":
        find_clue(play)
    world.area.details.append(detail)
    _tidy(world)


def _shift(world: World, figure: Character, amount: int) -> None:
    engaged = [foe for foe in world.foes if _beside_anyone(world, foe)]
    figure.place += amount
    # Until step 1 is over, a monster still has its own Move to answer with.
    if world.fight and world.fight.step > 1:
        world.fight.parted |= {foe.id: world.fight.turn for foe in engaged if not _beside_anyone(world, foe)}


def _victims(world: World, monster: Monster) -> list[Adventurer]:
    """Return those whom the monster could Strike. A heavy blow is for its target alone."""
    seen = [who for who in world.conscious if not who.hidden]
    return [who for who in seen if not monster.heavy or who.id == (monster.order or monster.target)]


def _beside_anyone(world: World, monster: Monster) -> bool:
    return any(who.place == monster.place for who in _victims(world, monster))


def give_chase(play: Play, monster: Monster) -> None:
    """Bring a monster that a detail has robbed of this turn's Strike back into reach, to attack at −1 (A06)."""
    world, attacks = play.world, monster.kind.attacks
    if not world.fight or world.fight.parted.get(monster.id) != world.fight.turn:
        return
    seen = _victims(world, monster)
    would_strike = "strike" in attacks and attacks["strike"] >= attacks.get("magic", 0)
    if seen and would_strike and not (monster.held or monster.hidden or _beside_anyone(world, monster)):
        victim = min(seen, key=lambda who: bands(who, monster))
        play.emit(EVERYONE, Moved(monster.name, victim.place - monster.place, victim.name))
        monster.place = victim.place
        monster.edges.append(CHASING)


def retract(world: World, detail: Detail) -> bool:
    """Remove a detail and undo what can be undone. Return whether its author may pick a consequence again.

    A figure that a detail moved stays put once play has moved on, and a player's feature has then had its use.
    """
    world.area.details.remove(detail)
    figure = world.figure(detail.target)
    if not in_force(world, detail):
        return detail.consequence == "color"
    if detail.moment != world.moment and detail.consequence not in (*BONUSES, "snare"):
        # The gamemaster picks again for a feature, or vetoes would clear the room of them.
        return detail.consequence in FEATURES and detail.narration.narrator == STORY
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
        for detail in every[:-PASSING_KEPT]
        if detail.id in written or (detail.consequence not in SHIFTS and in_force(world, detail))
    ] + every[-PASSING_KEPT:]
