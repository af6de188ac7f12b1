"""Builds a seat's view. The players share one: whatever any of the party sees, all of them know."""

import re
from collections.abc import Iterator

from delve.games.multiverse import forecast, grid, modifiers, rounds, routes, states, vision
from delve.games.multiverse.entries import ATTRIBUTES, DEFENSES, State
from delve.games.multiverse.events import Gait
from delve.games.multiverse.ground import WATER
from delve.games.multiverse.view_types import (
    ActorView,
    Battle,
    GearView,
    HeroSheet,
    MapView,
    Pool,
    RangeView,
    Runs,
    Stat,
    StateView,
    TrapView,
)
from delve.games.multiverse.wording import blocks, numbers
from delve.games.multiverse.world import CREATURES, Actor, Condition, Play


def runs(board: int) -> Runs:
    found = re.finditer("1+", bin(board)[:1:-1])
    return tuple(number for run in found for number in (run.start(), run.end() - run.start()))


def build(play: Play, secrets: bool) -> Battle:
    world = play.world
    shown = [
        actor
        for actor in world.actors.values()
        if actor.role != CREATURES
        or ((secrets or actor.id in world.seen) and (actor.fate is None or actor.corpse or actor.fate == "surrendered"))
    ]
    active = next((actor for actor in shown if actor.id == world.active), None)
    # That anybody else is taking a turn must not show, if the party can see nobody else.
    bystanders = any(actor.side == "others" for actor in shown)
    return Battle(
        phase=world.phase,
        outcome=world.outcome,
        text=world.text,
        round=world.round,
        stage="adversaries" if world.stage == "others" and not bystanders else world.stage,
        active=active.id if active else None,
        retreating=world.retreating,
        map=_map(play, secrets) if world.phase != "gathering" else None,
        actors=[_actor(play, actor, secrets) for actor in shown],
        ranges=list(_ranges(play, active, secrets)) if world.phase == "fighting" else [],
    )


def _map(play: Play, secrets: bool) -> MapView:
    world, in_sight = play.world, vision.party_field(play)
    terrain, known = world.terrain, world.ground.inside
    if not secrets:
        terrain, known = _fogged(world.chart, world.explored), in_sight
    traps = [
        TrapView(hazard.name, hazard.icon, hazard.text, trap.square, trap.found)
        for trap in world.traps
        if (secrets or trap.found) and (hazard := play.content.hazards[trap.hazard])
    ]
    return MapView(grid.ROW, terrain, runs(in_sight), runs(known & world.ground.clear & ~vision.lit(play)), traps)


def _fogged(rows: tuple[str, ...], explored: int) -> tuple[str, ...]:
    bits = bin(explored)[:1:-1].ljust(len(rows) * grid.ROW, "0")
    return tuple(
        "".join(
            sign if bit == "1" else " "
            for sign, bit in zip(row, bits[y * grid.ROW : y * grid.ROW + len(row)], strict=True)
        )
        for y, row in enumerate(rows)
    )


def _actor(play: Play, actor: Actor, secrets: bool) -> ActorView:
    kind, ours = actor.kind, actor.role != CREATURES
    open_book, placed = secrets or ours, play.world.phase != "gathering" and actor.fate is None
    defenses = {which: modifiers.defense(play, actor, which) for which in DEFENSES if which not in kind.lacks}
    reach = (
        play.world.ground.view(actor.square, actor.size, states.reach(play, actor))
        if placed and states.can_act(actor)
        else 0
    )
    items = [play.content.items[gear.item] for gear in actor.gear if not gear.useless]
    return ActorView(
        id=actor.id,
        name=actor.name,
        icon=kind.icon,
        title=f"Level {kind.level} {actor.title or f'{kind.size} {kind.nature}'.title()}",
        text=kind.text,
        side=actor.side,
        role=actor.player,
        hero=actor.hero,
        square=actor.square,
        size=actor.size,
        below=actor.below,
        fate=actor.fate,
        unseen=not vision.seen(play, actor),
        hits=Pool(actor.hits, kind.hits) if forecast.hits_known(play, actor, not secrets) else None,
        wounds="Unhurt" if actor.hits == kind.hits else "Hurt" if 2 * actor.hits > kind.hits else "Badly hurt",
        essence=Pool(actor.essence, modifiers.essence_total(actor)) if open_book else None,
        heroics=Pool(actor.heroics, modifiers.heroics_total(actor)) if actor.hero else None,
        actions=actor.actions + actor.haste,
        next_attack=-2 * min(actor.attacks, 2),
        done=actor.turn == "done" and actor.id != play.world.active,
        doing=_doing(play, actor, secrets),
        defenses={which: Stat(total, numbers.breakdown(parts)) for which, (total, parts) in defenses.items()},
        speeds={way: modifiers.speed(play, actor, way) for way in kind.speeds},
        reach=runs(reach if secrets else reach & play.world.explored),
        states=list(_states(play, actor, open_book)) if actor.fate is None else [],
        talents=[talent.id for talent in modifiers.talents(play, actor) if ours or talent.id in kind.talents],
        sacrificed=list(actor.sacrificed),
        weapons=[f"{item.name}: {blocks.item_text(play.content, item)}" for item in items if item.weapon],
        sheet=_sheet(play, actor) if open_book else None,
    )


def _doing(play: Play, actor: Actor, secrets: bool) -> str:
    talents, dragged = play.content.talents, play.world.actors.get(actor.dragging or "")
    started = {**actor.progress, **({actor.casting[0].talent: actor.casting[1]} if actor.casting else {})}
    notes = [
        f"{talents[one].name}: {done} of {talents[one].steps} actions"
        for one, done in started.items()
        if one in talents
    ]
    return ". ".join(
        [*notes, *([f"Dragging {dragged.name}"] if dragged and (secrets or vision.seen(play, dragged)) else [])]
    )


def _states(play: Play, actor: Actor, open_book: bool) -> Iterator[StateView]:
    terms = play.content.terms
    for condition in actor.conditions:
        if condition.state is None:
            yield StateView("", condition.name, "sparkles", blocks.bonuses(condition.bonuses), _lasts(play, condition))
        elif condition.state != "hidden" or open_book:
            term = terms[condition.state]
            # A player cannot know whether their Hide has worked.
            name = {"dazed": f"Dazed {condition.amount}", "hidden": "Hiding"}.get(condition.state, term.name)
            yield StateView(term.id, name, term.icon, term.text, _lasts(play, condition))
    derived: set[State] = states.own_states(play, actor) - {condition.state for condition in actor.conditions}
    outnumbered = (
        "vulnerable" not in states.own_states(play, actor)
        and play.world.phase != "gathering"
        and states.outnumbered(play, actor)
    )
    for term in (terms[state] for state in (*sorted(derived), *["vulnerable"] * outnumbered)):
        yield StateView(
            term.id, term.name, term.icon, term.text, "outnumbered" if outnumbered and term.id == "vulnerable" else ""
        )


def _lasts(play: Play, condition: Condition) -> str:
    return "" if condition.until is None else numbers.duration(condition.until - max(play.world.round, 1) + 1)


def _sheet(play: Play, actor: Actor) -> HeroSheet:
    gear = []
    for one in actor.gear:
        item = play.content.items[one.item]
        wear = "Useless" if one.useless else f"{one.dings} Ding{'s' * (one.dings > 1)}" if one.dings else ""
        left = f"{one.left} liters" if item.liters else f"{one.left} left" if item.charges > 1 else ""
        name = f"{item.name} ({wear or left})" if wear or left else item.name
        gear.append(GearView(name, item.icon, blocks.item_text(play.content, item), item.mass, item.talent or ""))
    attributes = {str(name): actor.attribute(name) for name in ATTRIBUTES if name in actor.kind.attributes}
    carrying = Pool(states.mass(play, actor), states.carrying(actor))
    return HeroSheet(
        attributes, carrying, actor.silver, gear, (rounds.cannot_surge(play, actor) or "") if actor.hero else ""
    )


def _ranges(play: Play, active: Actor | None, secrets: bool) -> Iterator[RangeView]:
    for actor in play.world.present:
        if actor is active and (secrets or actor.for_players):
            water = routes.known_ground(play, actor)
            needless = {"teleport": "teleport" not in actor.kind.speeds, "swim": not water[0].of[WATER] & water[1]}
            yield from (_range(play, actor, gait, paths=True) for gait in routes.GAITS if not needless.get(gait))
        elif actor.role != CREATURES and actor.for_players and actor.turn != "done":
            yield _range(play, actor, "stride", paths=False)


def _range(play: Play, actor: Actor, gait: Gait, paths: bool) -> RangeView:
    if barred := routes.barred(play, actor, gait):
        return RangeView(actor.id, gait, barred, [], (), (), [], [])
    ways = routes.Range(play, actor, gait)
    bands, nearer, safe_ends = [], 0, 0
    walks = gait in ("stride", "swim")
    for count in range(1, ways.actions + 1):
        band = ways.ends(count) & ~nearer
        bands.append(runs(band))
        nearer |= band
        safe_ends |= band & ways.safe.within(ways.pace * count) if walks else 0
    careful = gait == "teleport" or (gait == "step" and not actor.condition("shocked"))
    risky = (
        0 if careful else (ways.terms.risky | (gait == "step") << actor.square) & routes.known_ground(play, actor)[1]
    )
    trees = (_tree(ways.safe), _tree(ways.direct)) if paths and walks else ([], [])
    return RangeView(actor.id, gait, "", bands, runs(risky), runs(safe_ends), *trees)


def _tree(flood: "routes.Flood") -> list[int]:
    layers = enumerate(flood.layers)
    return [
        one
        for cost, layer in layers
        if cost
        for square in grid.squares(layer)
        for one in (square, flood.before(square, cost)[0])
    ]
