"""This module carries out the consequences that an adventure describes."""

from collections.abc import Iterator

from msgspec.structs import replace

from delve.games.multiverse.adventure import (
    conclusion,
    foe_bands,
    grudges,
    learning,
    reputation,
    requirements,
    story_moments,
)
from delve.games.multiverse.adventure.requests import ApplyConsequence, EnterScene, StartEncounter
from delve.games.multiverse.campaign import mishaps, timekeeping, unscripted
from delve.games.multiverse.combat import concealment
from delve.games.multiverse.entries.adventures import Consequence
from delve.games.multiverse.entries.heroes import MAX_GEAR
from delve.games.multiverse.heroes import hero_rules
from delve.games.multiverse.model.world import Actor, Play
from delve.games.multiverse.party import advancement, membership, money, party_log, rations
from delve.games.multiverse.stats import modifiers, states, vision
from delve.kernel import frames
from delve.story import telling


def apply(play: Play, request: ApplyConsequence) -> None:
    if not request.bought:
        request = replace(request, upshot=reputation.on_trust(play, request.upshot))
    request = replace(request, upshot=grudges.without_the_fee(play, request.upshot))
    world, upshot = play.world, request.upshot
    party_log.narrate(play, upshot.text, request.speaker)
    for clue in upshot.clues:
        learning.learn(play, clue)
    unheard = upshot.learn and not learning.hear(play, upshot.learn)
    for flag in upshot.flags:
        requirements.raise_flag(play, flag)
    actor = next((hero for hero in world.heroes if hero.id == request.actor), None) or membership.leader(play)
    for door in (spot for spot in world.spots if upshot.uncover and spot.door and not spot.found):
        concealment.reveal_if_noticed(play, door, door.notice)
    then = [*story_moments.apply(play, upshot), *_afterwards(play, upshot)]
    if actor:
        _reward(play, request, actor)
        play.push(mishaps.ApplyToHero(upshot, actor.id), *then)
    else:
        play.push(*then)
    for band in upshot.calm:
        foe_bands.disband(play, band)
    if unheard:
        unscripted.ask_what_is_learned(play, "The party", upshot.learn)


def _reward(play: Play, request: ApplyConsequence, actor: Actor) -> None:
    upshot, journey = request.upshot, play.world.current_adventure
    money.share(play, upshot.silver, actor if request.actor else None)
    rations.change_food(play, upshot.food)
    for item in map(play.content.items.__getitem__, upshot.items):
        roomy = [other for other in (actor, *play.world.heroes) if len(other.gear) < MAX_GEAR]
        if not roomy:
            party_log.log_note(play, "drops", actor.name, item.name)
            continue
        bearer = min(roomy, key=lambda other: states.mass(play, other) + item.mass > states.carrying(other))
        bearer.gear += (hero_rules.fresh_gear(play.content, item.id),)
        vision.log_happening(play, bearer, "finds", item.name)
    driven = [hero for hero in play.world.heroes if upshot.goal and hero.build and hero.build.goal == upshot.goal]
    for hero in (other for other in driven if other.id not in journey.rewarded):
        journey.rewarded.append(hero.id)
        hero.heroics = modifiers.heroics_total(hero)
        party_log.log_note(play, "goal", hero.name, play.content.goals[upshot.goal or ""].name)
    advancement.earn(play, upshot.experience)


def _afterwards(play: Play, upshot: Consequence) -> Iterator[frames.Frame[Play]]:
    clocks = play.world.current_adventure.adventure.clocks
    yield from (
        timekeeping.TickClock(clock, by)
        for clock, by in upshot.tick.items()
        if requirements.is_open(play, clocks[clock])
    )
    if upshot.hours:
        yield timekeeping.PassTime(60 * upshot.hours)
    elif upshot.wait == "dawn":
        yield timekeeping.PassTime(timekeeping.until_dawn(play.world.minutes))
    elif upshot.wait == "night" and timekeeping.is_daylight(play.world.minutes):
        yield timekeeping.PassTime(timekeeping.NIGHTFALL - play.world.minutes % timekeeping.DAY)
    yield from telling.once(play, *upshot.tell)
    if upshot.go:
        yield EnterScene(upshot.go)
    if upshot.fight:
        yield StartEncounter(upshot.fight)
    if upshot.end:
        yield conclusion.Concluding(upshot.end)
