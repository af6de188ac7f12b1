"""This module builds a seat's view. The players share one: whatever any of the party sees, all of them know."""

from collections.abc import Iterator
from functools import lru_cache

from delve.games.multiverse.adventure import requirements
from delve.games.multiverse.campaign import timekeeping
from delve.games.multiverse.combat import forecast, rounds
from delve.games.multiverse.entries import attacks
from delve.games.multiverse.entries.combat import ATTRIBUTES, DEFENSES
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.heroes import to_actor
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.grid import runs
from delve.games.multiverse.model.campaign_view_types import Shown
from delve.games.multiverse.model.memo import memoized
from delve.games.multiverse.model.stat_block import MAX_BLOCKS, StatBlock, stat_block
from delve.games.multiverse.model.view_types import (
    ActorView,
    Block,
    GearView,
    HeroSheet,
    MapView,
    MultiverseView,
    Pool,
    SpotView,
    Stat,
    StateView,
    TrapView,
)
from delve.games.multiverse.model.world import CREATURES, Actor, HeldState, Play
from delve.games.multiverse.party import activity_cards, advancement
from delve.games.multiverse.stats import modifiers, positions, states, vision
from delve.games.multiverse.validation.vocabulary import built_in
from delve.games.multiverse.view import campaign_view as journey_view
from delve.games.multiverse.view import look_view, move_ranges, set_piece_view
from delve.games.multiverse.wording import calendar, numbers, rules_blocks
from delve.kernel.english import counted
from delve.story import view as story_view


def build(play: Play, secrets: bool) -> MultiverseView:
    world = play.world
    shown = [
        actor
        for actor in world.actors.values()
        if actor.role != CREATURES or ((secrets or actor.id in world.seen) and vision.on_the_map(actor))
    ]
    active = next((actor for actor in shown if actor.id == world.active), None)
    # That anybody else is taking a turn must not show, if the party can see nobody else.
    bystanders = any(actor.side == "others" and actor.kind.nature != "object" for actor in shown)
    apparent = active or (None if secrets else _next_in_sight(play))
    actors = [_actor(play, actor, secrets) for actor in shown]
    return MultiverseView(
        phase=world.phase,
        saga=story_view.build(play),
        outcome=world.outcome,
        text=world.text,
        round=world.round,
        stage="heroes" if world.stage == "others" and not bystanders else world.stage,
        active=apparent.id if apparent else None,
        retreating=world.retreating,
        objective=set_piece_view.objective(play),
        announced=set_piece_view.announced(play, secrets),
        map=_map(play, secrets) if world.mapped else None,
        actors=actors,
        ranges=list(move_ranges.shown(play, active, secrets)) if world.phase == "fighting" else [],
        date=calendar.date(world.minutes),
        time=calendar.time(world.minutes),
        level=advancement.party_level(world),
        experience=Pool(
            world.experience,
            next((threshold for threshold in advancement.THRESHOLDS if threshold > world.experience), 0),
        ),
        bench=[Shown(member.name, member.kind.icon, member.title) for member in world.bench if member.hero],
        journey=journey_view.build(play, secrets) if world.journey else None,
        blocks=_homebrew_blocks(play, actors),
        distances=_distances(active, shown, secrets) if world.phase == "fighting" else {},
        daylight=timekeeping.is_daylight(world.minutes),
        look=look_view.build(world),
        needs_rest=any(map(_needs_rest, actors)),
    )


def _distances(active: Actor | None, shown: list[Actor], secrets: bool) -> dict[str, int]:
    if active is None or not (secrets or active.for_players):
        return {}
    return {actor.id: active.distance(actor) for actor in shown if vision.on_the_map(actor)}


def _needs_rest(actor: ActorView) -> bool:
    """Say whether an actor has spent anything. This reads only the view, so it can tell no secret."""
    pools = filter(None, (actor.hits, actor.essence, actor.heroics))
    return actor.fate is None and (bool(actor.sacrificed) or any(pool.now < pool.full for pool in pools))


def _homebrew_blocks(play: Play, actors: list[ActorView]) -> dict[str, Block]:
    ids = {id for actor in actors for id in actor.talents}
    ids.update(gear.rule for actor in actors if actor.sheet for gear in actor.sheet.gear if gear.rule)
    puppets = (actor for actor in play.world.actors.values() if actor.puppeteer and actor.for_players)
    ids.update(talent.id for actor in puppets for talent in modifiers.talents(play, actor))
    talents = (play.content.talents[id] for id in sorted(ids.difference(built_in().talents)))
    return {talent.id: rules_blocks.block(play.content, talent) for talent in talents if not talent.open_to}


def _next_in_sight(play: Play) -> Actor | None:
    """Return the creature whose turn it would be by now, if there were no unseen ones to choose among."""
    side = next((frame for frame in reversed(play.stack) if isinstance(frame, rounds.SideTurns)), None)
    if side is None or side.stage != play.world.stage:
        return None
    waiting = [actor for actor in side.waiting(play) if vision.seen(play, actor)]
    choosing = play.world.active is not None or play.stack[-1] is side
    return waiting[0] if choosing and len(waiting) == 1 and not waiting[0].for_players else None


def _map(play: Play, secrets: bool) -> MapView:
    world, in_sight = play.world, vision.party_field(play)
    terrain, known = world.terrain, world.ground.inside
    if not secrets:
        terrain, known = vision.fogged(world.chart, world.explored), in_sight
    traps = [
        TrapView(hazard.name, hazard.icon, hazard.text, trap.square, trap.found)
        for trap in world.traps
        if (secrets or (trap.found and not grid.has(world.covered, trap.square)))
        and (hazard := play.content.hazards[trap.hazard])
    ]
    unlit = runs(known & world.ground.clear & ~vision.lit(positions.of(play)))
    walls, windows = map(list, (world.walls, world.windows) if secrets else vision.known_barriers(play))
    return MapView(
        grid.ROW,
        terrain,
        runs(in_sight),
        unlit,
        traps,
        list(_spots(play, secrets)),
        walls,
        windows,
        world.picture[:12],
        runs(world.covered if secrets else 0),
    )


def _spots(play: Play, secrets: bool) -> Iterator[SpotView]:
    for spot in play.world.spots if secrets or not play.world.journey else requirements.known_spots(play):
        if spot.door:
            if secrets and not spot.found:
                yield SpotView("Secret door", "secret-door", spot.square, False)
        elif features := requirements.features(play, spot.letter):
            yield SpotView(requirements.name(features[0]), features[0].icon, spot.square, spot.found)


def _actor(play: Play, actor: Actor, secrets: bool) -> ActorView:
    placed = play.world.mapped and actor.fate is None
    ground = play.world.ground if secrets else vision.charted(positions.of(play))
    reach = ground.view(actor.square, actor.size, states.reach(play, actor)) if placed and states.can_act(actor) else 0
    open_book, hits_known = secrets or actor.role != CREATURES, forecast.hits_known(play, actor, not secrets)
    return _as_known(play, actor, open_book, hits_known, _doing(play, actor, secrets), reach)


@memoized
def _as_known(play: Play, actor: Actor, open_book: bool, hits_known: bool, doing: str, reach: int) -> ActorView:
    kind, outnumbered = actor.kind, positions.outnumbered(play, actor)
    speeds, talents, weapons = _abilities(stat_block(play, actor), actor.role != CREATURES)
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
        below=actor.below if play.world.mapped else 0,
        fate=actor.fate,
        unseen=not vision.seen(play, actor),
        hits=Pool(actor.hits, kind.hits) if hits_known else None,
        wounds="Unhurt" if actor.hits == kind.hits else "Hurt" if 2 * actor.hits > kind.hits else "Badly hurt",
        essence=Pool(actor.essence, modifiers.essence_total(actor)) if open_book else None,
        heroics=Pool(actor.heroics, modifiers.heroics_total(actor)) if actor.hero else None,
        actions=actor.actions + actor.haste,
        next_attack=-2 * min(actor.attacks, 2),
        done=actor.turn == "done" and actor.id != play.world.active,
        doing=doing,
        defenses=_defenses(stat_block(play, actor), outnumbered),
        speeds=speeds,
        reach=runs(reach),
        states=list(_states(play, actor, open_book, outnumbered)) if actor.fate is None else [],
        talents=talents,
        sacrificed=list(actor.sacrificed),
        weapons=[] if open_book else weapons,
        cards=[card.id for card in activity_cards.held(play, actor)] if actor.cards else [],
        errands=[play.content.activities[activity.activity].name for activity in actor.errands],
        sheet=_sheet(play, actor) if open_book else None,
        dying=hits_known and actor.fate is None and actor.hits == 0,
        on_map=vision.on_the_map(actor),
        boss=set_piece_view.boss(play, actor),
    )


@lru_cache(maxsize=MAX_BLOCKS)
def _abilities(block: StatBlock, ours: bool) -> tuple[dict[str, int], list[str], list[str]]:
    """Return the actor's speeds, talents and weapons."""
    kind, items = block.kind, [block.content.items[gear.item] for gear in block.gear if not gear.useless]
    return (
        {way: modifiers.speed_of(block, way) for way in kind.speeds},
        [talent.id for talent in modifiers.talents_of(block) if ours or talent.id in kind.talents],
        [
            *(f"{item.name}: {rules_blocks.item_text(block.content, item)}" for item in attacks.items_of(kind)),
            *(f"{item.name}: {_about(block.content, item.id)}" for item in items if item.weapon),
        ],
    )


@lru_cache(maxsize=MAX_BLOCKS)
def _defenses(block: StatBlock, outnumbered: bool) -> dict[str, Stat]:
    sums = {
        which: modifiers.defense_of(block, which, outnumbered, False, ())
        for which in DEFENSES
        if which not in block.kind.lacks
    }
    return {which: Stat(total, numbers.breakdown(parts)) for which, (total, parts) in sums.items()}


@lru_cache(maxsize=1024)
def _about(content: Content, item: str) -> str:
    return rules_blocks.item_text(content, content.items[item])


def _doing(play: Play, actor: Actor, secrets: bool) -> str:
    if not (actor.progress or actor.casting or actor.dragging):
        return ""
    talents, dragged = play.content.talents, play.world.actors.get(actor.dragging or "")
    started = {**actor.progress, **({actor.casting[0].talent: actor.casting[1]} if actor.casting else {})}
    notes = [
        f"{talents[activity_id].name}: {done} of {talents[activity_id].steps} actions"
        for activity_id, done in started.items()
        if activity_id in talents
    ]
    return ". ".join(
        [*notes, *([f"Dragging {dragged.name}"] if dragged and (secrets or vision.seen(play, dragged)) else [])]
    )


def _states(play: Play, actor: Actor, open_book: bool, outnumbered: bool) -> Iterator[StateView]:
    terms = play.content.terms
    for condition in actor.conditions:
        if condition.state is None:
            yield StateView(
                "", condition.name, "sparkles", rules_blocks.bonuses(condition.bonuses), _lasts(play, condition)
            )
        elif condition.state != "hidden" or open_book:
            term = terms[condition.state]
            # A player cannot know whether their Hide has worked.
            name = {"dazed": f"Dazed {condition.amount}", "hidden": "Hiding"}.get(condition.state, term.name)
            yield StateView(term.id, name, term.icon, term.text, _lasts(play, condition))
    held = states.own_states(play, actor)
    for state in sorted(held.difference(condition.state for condition in actor.conditions)) if held else ():
        yield StateView(state, terms[state].name, terms[state].icon, terms[state].text, "")
    if outnumbered and "vulnerable" not in held and play.world.mapped:
        term = terms["vulnerable"]
        yield StateView(term.id, term.name, term.icon, term.text, "outnumbered")


def _lasts(play: Play, condition: HeldState) -> str:
    if condition.ruled:
        return numbers.duration(None)
    return "" if condition.until is None else numbers.duration(condition.until - max(play.world.round, 1) + 1)


@lru_cache(maxsize=MAX_BLOCKS)
def _kit(
    block: StatBlock, particulars: tuple[tuple[int, int, str, str], ...]
) -> tuple[dict[str, int], Pool, list[GearView]]:
    """Return the actor's attributes, load and gear."""
    gear = [
        GearView(item.name, item.icon, rules_blocks.item_text(block.content, item), 0, "")
        for item in attacks.items_of(block.kind)
    ]
    for carried, (dings, charges, own_name, own_text) in zip(block.gear, particulars, strict=True):
        item = block.content.items[carried.item]
        wear = "Useless" if carried.useless else counted(dings, "Ding") if dings else ""
        left = f"{charges} liters" if item.liters else f"{charges} left" if item.charges > 1 else ""
        if carried.attuned:
            use = "attuned"
        elif item.attune:
            use = "not attuned"
        else:
            use = "worn" if carried is modifiers.worn_among(block.content, block.gear) else ""
        notes = ", ".join(filter(None, (wear, left or ("spent" if item.daily and not charges else ""), use)))
        name = f"{own_name or item.name} ({notes})" if notes else own_name or item.name
        about = f"{own_text} {_about(block.content, item.id)}".strip()
        gear.append(GearView(name, item.icon, about, item.mass, item.talent or ""))
    attributes = {str(name): block.attribute(name) for name in ATTRIBUTES if name in block.kind.attributes}
    return attributes, Pool(states.mass_of(block), states.carrying(block)), gear


def _sheet(play: Play, actor: Actor) -> HeroSheet:
    attributes, carrying, gear = _kit(
        stat_block(play, actor), tuple([(gear.dings, gear.left, gear.name, gear.text) for gear in actor.gear])
    )
    build = actor.build if actor.hero else None
    story = (play.content.goals.get(build.goal or ""), play.content.bonds.get(build.bond or "")) if build else ()
    return HeroSheet(
        attributes,
        carrying,
        actor.silver,
        gear,
        (rounds.why_not_surge(play, actor) or "") if actor.hero else "",
        [Shown(goal.name, goal.icon, goal.text) for goal in story if goal],
        to_actor.to_hero(actor) if build else None,
    )
