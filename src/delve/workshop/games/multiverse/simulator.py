"""This module stages fights in Delve Multiverse for the simulator. It fits `SimAdapter`."""

from collections.abc import Iterator, Sequence
from random import Random
from string import ascii_letters
from typing import Any

import msgspec
from msgspec.structs import replace

from delve.games.multiverse.adventure import requests, site_map
from delve.games.multiverse.campaign import dispatcher, encounter_start
from delve.games.multiverse.combat import falling, pathfinding
from delve.games.multiverse.encounter import lifecycle, lone_encounter, objective_setup, placement, strength
from delve.games.multiverse.entries.adventures import Adventure, Site
from delve.games.multiverse.entries.combat import SQUARES, Encounter, Placing, Talent
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.heroes import TOP_LEVEL as TOP_LEVEL
from delve.games.multiverse.entries.heroes import Hero
from delve.games.multiverse.game import GameState, Multiverse
from delve.games.multiverse.heroes import hero_rules
from delve.games.multiverse.map import generator, grid, looks
from delve.games.multiverse.map.terrain import BRAZIER, FLOOR, TERRAINS, WALL, painted
from delve.games.multiverse.model.world import CREATURES, SLOTS, Actor, Play, Trap, World
from delve.games.multiverse.party import advancement, lobby, membership
from delve.games.multiverse.quick_start import DEFAULT_PARTY
from delve.games.multiverse.stats import modifiers, vision
from delve.kernel.display import Choice
from delve.kernel.events import Notice
from delve.kernel.prompts import Refusal
from delve.kernel.strength import Sides
from delve.workshop.games.multiverse import showcase
from delve.workshop.games.multiverse.scoring import MultiverseScorer
from delve.workshop.simulator.scenario import Calibration, Foe, MarginLine, Setup, Suggestion, unknown

POOL = "Essence"
PARTY_KIND = "heroes"
FIGHT_KINDS: tuple[str, ...] = ("encounters", "adventures")
NEEDED_KINDS: tuple[str, ...] = ("creatures", "talents", "items", "hazards", "classes")
scorer = MultiverseScorer
CALIBRATION = Calibration(4.7, 1.64, MarginLine(17, 9.4, 33, 27), MarginLine(-46, 6.8, 23, 16))
MAX_IMPROVISED = 12
APART = 16
UNNAMED = "An encounter"
BAND_ICON = "three-friends"


def ready_party(content: Content) -> list[Choice]:
    return [Choice(hero.id, hero.name, hero_rules.title(content, hero), hero.icon) for hero in content.heroes.values()]


def default_party() -> Sequence[str]:
    return DEFAULT_PARTY


def _bands(adventure: Adventure) -> Iterator[Choice]:
    """Yield an adventure's bands that have somebody to fight. Each id joins the adventure's and the band's with a
    slash.
    """
    for id, band in adventure.bands.items():
        if any(foe.creature for foe in band.foes) or _site_of(adventure, id):
            yield Choice(f"{adventure.id}/{id}", band.name, f"{adventure.name}, level {adventure.level}", BAND_ICON)


def _site_of(adventure: Adventure, band: str) -> Site | None:
    places = (scene for scene in adventure.scenes.values() if isinstance(scene, Site))
    return next(
        (site for site in places if any(placing.band == band and placing.creature for placing in site.key.values())),
        None,
    )


def encounters(content: Content, state: GameState) -> list[Choice]:
    world = state.world
    is_on = world.phase in ("setup", "fighting")
    on = [Choice("", f"{world.title}, from here on", "Now", "crossed-swords")] if is_on else []
    written = [
        Choice(encounter.id, encounter.name, "Encounters", encounter.icon) for encounter in content.encounters.values()
    ]
    if world.journey is None:
        return [*on, *written, *(band for adventure in content.adventures.values() for band in _bands(adventure))]
    journey, near = world.journey, {actor.band for actor in world.present}
    left = [choice for choice in _bands(journey.adventure) if choice.value.split("/")[1] not in journey.flags]
    return [*on, *sorted(left, key=lambda choice: choice.value.split("/")[1] not in near), *written]


def level_of(content: Content, encounter: str) -> int | None:
    """Return the adventure's level if the encounter is one of its bands, and otherwise None."""
    story, _, band = encounter.partition("/")
    return content.adventures[story].level if band else None


def foes(content: Content) -> dict[str, Foe]:
    found = {}
    for creature in content.creatures.values():
        if creature.nature != "object" and creature.nerve < 100:
            kin = {*creature.id.split("_"), creature.nature, f"{creature.nature} {creature.humanoid}"}
            found[creature.id] = Foe(
                creature.name, creature.icon, f"Level {creature.level}", frozenset(kin), MAX_IMPROVISED
            )
    return found


def threat(content: Content, foe: str) -> float:
    return strength.of_creature(content, content.creatures[foe])


def sides(game: Multiverse, state: GameState) -> Sides:
    return strength.sides(game.play(state))


def health(state: GameState) -> tuple[int, int]:
    present = state.world.present
    foes = sum(actor.hits for actor in present if actor.side == "adversaries")
    return sum(actor.hits for actor in present if actor.hero), foes


def suggest(content: Content, usual: Suggestion, kind: str, id: str) -> Suggestion:
    return showcase.suggest(content, foes(content), usual, kind, id)


def make_party(game: Multiverse, party: Sequence[Any], level: int | None) -> GameState:
    """Return a state with this party in it.

    With no `level`, each Hero keeps their own. Open choices are made the same way each time.
    """
    content = game.content
    heroes = [_hero(content, member) for member in party]
    heroes = [hero_rules.at_level(content, hero, level or hero.level) for hero in heroes]
    state = game.start()
    play = game.play(state, read_only=False)
    state.world.experience = max(advancement.total(hero.level, hero.experience) for hero in heroes)
    for slot, hero in zip(SLOTS, heroes, strict=False):
        lobby.seat(play, hero_rules.completed(content, hero, Random(hero.id)), slot)
    dispatcher.run_until_prompt(play)
    return state


def _hero(content: Content, member: Any) -> Hero:
    if isinstance(member, str):
        if member not in content.heroes:
            raise unknown("Hero", member, content.heroes)
        return content.heroes[member]
    hero = msgspec.convert(msgspec.to_builtins(member), Hero)
    if mistake := next(hero_rules.mistakes(content, hero), None):
        raise Refusal(f"{hero.name} does not fit these rules. See {mistake}")
    return hero


def names(state: GameState) -> tuple[str, ...]:
    return tuple(member.name for member in state.world.party if member.hero and not membership.gone_for_good(member))


def why_not_stage(game: Multiverse, setup: Setup) -> str | None:
    squares = sum(SQUARES[game.content.creatures[foe].size] ** 2 for foe in setup.foe_ids)
    if squares > generator.ROOM_FOR_FOES:
        return f"These foes fill {squares} squares, and there is room for {generator.ROOM_FOR_FOES}."
    if "/" in setup.encounter:
        return "Other foes can be put on an encounter's map, but not on a band's."
    try:
        entry(game, setup, "trial", "", "")
    except Refusal as reason:
        return str(reason)
    return None


def stage(game: Multiverse, state: GameState, setup: Setup) -> list[Notice]:
    play, world = game.play(state, read_only=False), state.world
    world.covered, world.covers_new_maps = 0, False
    if setup.talent:
        _lend(play, play.content.talents[setup.talent])
    at_large = world.journey is not None and world.phase in ("scene", "exploring") and not state.stack
    if setup.foes and is_fixed(setup):
        _leave_the_story(play)
        lone_encounter.set_up(play, entry(game, setup, "trial", UNNAMED, ""))
    elif setup.foes and at_large:
        encounter_start.improvise(play, setup.style, setup.dark, setup.foe_ids)
    elif setup.foes:
        _leave_the_story(play)
        lifecycle.announce(play, UNNAMED, "")
        placement.generate(play, setup.style, setup.dark, [Placing(creature=foe) for foe in setup.foe_ids])
    elif "/" in setup.encounter:
        _meet(play, setup.encounter, at_large)
    elif setup.encounter:
        _leave_the_story(play)
        lone_encounter.set_up(play, game.content.encounters[setup.encounter])
    if setup.hazard:
        _lay_traps(play, setup.hazard)
    dispatcher.run_until_prompt(play)
    return play.notices


def _lend(play: Play, talent: Talent) -> None:
    """Lend the first Hero a talent, with whatever it requires. An exploration activity is held as a card."""
    hero = play.world.heroes[0]
    if talent.kind == "exploration":
        hero.cards = (talent.id,)
    elif all(talent.id not in actor.kind.talents for actor in play.world.party):
        kind, more_hits = hero.kind, talent.hits * hero.kind.level
        needed = {name: max(least, kind.attributes.get(name, 0)) for name, least in talent.needs.items()}
        lent = tuple(id for id in (*talent.after, talent.id) if id not in kind.talents)
        hero.kind = replace(
            kind, talents=kind.talents + lent, attributes=kind.attributes | needed, hits=kind.hits + more_hits
        )
        hero.hits += more_hits
        hero.essence, hero.heroics = modifiers.essence_total(hero), modifiers.heroics_total(hero)


def _lay_traps(play: Play, hazard: str) -> None:
    """Lay one trap for each Hero, on the free square beside them that is nearest to a foe."""
    world = play.world
    foes = [actor.square for actor in world.present if actor.side == "adversaries"]
    free = world.ground.firm & ~pathfinding.bodies(world.present) if foes else 0
    for hero in world.heroes:
        beside = grid.squares(grid.spread(hero.body) & free)
        square = min(beside, key=lambda square: min(grid.gap(square, 1, foe, 1) for foe in foes), default=None)
        if square is not None:
            world.traps.append(Trap(hazard, square))
            free &= ~(1 << square)


def _leave_the_story(play: Play) -> None:
    """Clear the adventure and the map away. Only the party is kept, with its wounds and gear."""
    play.stack.clear()
    lifecycle.stand_down(play)
    placement.clear_away(play)
    world = play.world
    world.journey, world.active, world.playing_on = None, None, False
    for actor in world.party:
        actor.conditions = tuple(
            condition for condition in actor.conditions if condition.until is None and condition.source is None
        )
        actor.casting = actor.puppeteer = actor.dragging = None


def _meet(play: Play, which: str, at_large: bool) -> None:
    story, id = which.split("/")
    world = play.world
    adventure = world.journey.adventure if world.journey else play.content.adventures[story]
    band, site = adventure.bands[id], _site_of(adventure, id)
    members = [actor for actor in world.present if actor.band == id]
    if at_large and (members or not site):
        if members:
            _come_upon(play, members)
        return play.push(requests.StartEncounter(id, by_chance=True))
    _leave_the_story(play)
    lifecycle.announce(play, band.name, band.text)
    if site is None:
        placement.generate(play, band.style, band.dark, band.foes)
        return objective_setup.set_up(play, band.objective, None)
    key = {sign: placing for sign, placing in site.key.items() if placing.band == id or not placing.creature}
    placement.lay_out(play, replace(site, key=key))
    members = [actor for actor in world.present if actor.band == id]
    _come_upon(play, members)
    for actor in members:
        actor.alert = not actor.condition("hidden")
    return objective_setup.set_up(play, band.objective, site)


def _come_upon(play: Play, band: list[Actor]) -> None:
    """Move the party to where its shortest walk first brings the band near and in line, unless it sees the band
    already.
    """
    world, party = play.world, [member for member in play.world.party if member.fate is None]
    if not band or any(vision.seen(play, actor) for actor in band):
        return
    lurking = all(actor.condition("hidden") for actor in band)
    ground, near, taken = (
        world.ground,
        0,
        pathfinding.bodies(actor for actor in world.present if actor.role == CREATURES),
    )
    for actor in band:
        near |= ground.view(actor.square, actor.size, site_map.AMBUSH_RANGE if lurking else site_map.NOTICE_RANGE)
    open_ground = ground.firm & ~taken
    passable = ground.inside & ~ground.of[WALL]
    walk = pathfinding.Flood(
        party[0].square, pathfinding.MoveCosts(passable, (passable, 0, 0), 0, 0), 2000, until=near & open_ground
    )
    arrival = next(grid.squares(walk.layers[-1] & near & open_ground or near & open_ground), party[0].square)
    for actor in party:
        actor.square, actor.below = arrival, 0
    for actor in reversed(party):
        falling.make_room(play, actor)
    world.explored |= walk.reached


def is_fixed(setup: Setup) -> bool:
    return bool(setup.encounter) or setup.layout is not None


def entry(game: Multiverse, setup: Setup, id: str, name: str, text: str) -> Encounter:
    """Return the setup as an encounter.

    The foes stand where the map's first foe did, or else well away from the party.
    """
    kinds = {foe: game.content.creatures[foe] for foe in setup.foe_ids}
    play = game.play(GameState(World()), read_only=False)
    if setup.encounter:
        plan = game.content.encounters[setup.encounter]
    else:
        rows, west, _ = generator.generate(Random(setup.layout or 0), setup.style)
        drawing = "\n".join(painted(rows, grid.at(*west), "@"))
        plan = Encounter(id=id, name=name, source="house", icon="", text="", map=drawing, dark=setup.dark, charted=True)
    placement.lay_ground(play, plan)
    marks = placement.lettered_squares(plan)
    hostile = {sign for sign, placing in plan.key.items() if placing.creature and placing.side == "adversaries"}
    post = next((square for sign, square in marks if sign in hostile), None)
    if post is None:
        start = next(square for sign, square in marks if sign == "@")
        walk = grid.squares(generator.walk_from(play.world.ground, start, 1))
        post = max(walk, key=lambda square: (-abs(grid.gap(start, 1, square, 1) - APART), -abs(square - start)))
    # The party's squares and the other letters are kept free of foes, as a brazier's is.
    rows = tuple("".join(FLOOR if sign in hostile else sign for sign in row) for row in plan.map.split())
    play.world.terrain = tuple("".join(sign if sign in TERRAINS else BRAZIER for sign in row) for row in rows)
    key = {sign: placing for sign, placing in plan.key.items() if sign not in hostile}
    taken = {*key, *"".join(rows)}
    letters = dict(zip(kinds, (letter for letter in ascii_letters if letter not in taken), strict=False))
    placed = placement.gather(play, [Placing(creature=foe) for foe in setup.foe_ids], post)
    if len(placed) < len(setup.foe_ids) or len(letters) < len(kinds):
        raise Refusal("That map has no room for so many foes.")
    for actor in placed:
        rows = painted(rows, actor.square, letters[actor.kind.id])
    key |= {letter: Placing(creature=foe) for foe, letter in letters.items()}
    icon = next(iter(kinds.values())).icon
    plan = replace(plan, look=looks.of_place(plan) if setup.encounter else looks.of_generated(setup.style, None))
    return replace(plan, id=id, name=name, source="house", icon=icon, text=text, map="\n".join(rows) + "\n", key=key)


def answer(content: Content, setup: Setup) -> encounter_start.Improvise:
    (first, ones), (second, twos), (third, threes) = [*setup.foes.items(), ("", 0), ("", 0)][:3]
    return encounter_start.Improvise(
        style=setup.style, dark=setup.dark, first=first, first_count=ones, second=second, second_count=twos,
        third=third, third_count=threes,
    )  # fmt: skip
