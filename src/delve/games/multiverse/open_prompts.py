"""This module lists what is asked when nothing is in progress: between adventures, and in a scene."""

from collections.abc import Iterator

from msgspec.structs import replace

from delve.games.multiverse.adventure import conclusion, requirements, site_map
from delve.games.multiverse.campaign import (
    encounter_end,
    encounter_start,
    exploration_activities,
    hexploration,
    obstacles,
    oracle,
    resting,
    scenes,
    settlements,
    sites,
    social_conflict,
)
from delve.games.multiverse.encounter import lifecycle, lone_encounter
from delve.games.multiverse.entries.adventures import Region, Settlement, Site
from delve.games.multiverse.model.world import Actor, Play
from delve.games.multiverse.party import (
    advancement,
    inventory,
    lobby,
    membership,
    money,
    remains,
    talents_between_fights,
)
from delve.games.multiverse.referee import story_tools
from delve.kernel.prompts import Answer, Option, Prompt
from delve.kernel.seats import PARTY, REFEREE
from delve.story import campaign
from delve.story.attempts import ledger
from delve.story.attempts.facts import WriteFact
from delve.story.attempts.trying import Try


def prompts(play: Play) -> Iterator[Prompt]:
    world, journey = play.world, play.world.journey
    if world.phase in ("setup", "ended"):
        yield from encounter_end.prompts(play)
        return
    if journey is None:
        yield from _lobby(play)
    elif journey.ending:
        yield Prompt(PARTY, "concluded", options=(Option(conclusion.ReturnHome()),))
    else:
        yield _scene(play)
        yield story_tools.prompt(play)
    rests = resting.options(play) if journey is None else ()
    yield Prompt(PARTY, "camp", options=(*rests, *lobby.changes(play)), blocking=False)
    yield from lobby.retirements(play)
    for hero in world.heroes:
        yield from (prompt for prompt in _of_a_hero(play, hero) if prompt.options)


def with_the_delve_master(prompt: Prompt) -> Iterator[Prompt]:
    """Yield a prompt, and a copy of a party's prompt for a human Delve Master, who may answer it with no vote."""
    yield prompt
    if prompt.role == PARTY and prompt.kind != "morale":
        yield replace(prompt, role=REFEREE, blocking=False)


def _lobby(play: Play) -> Iterator[Prompt]:
    world, content, barred = play.world, play.content, lifecycle.why_not_begin(play)
    written = sorted(
        content.adventures.values(), key=lambda adventure: (adventure.id in world.finished, adventure.level)
    )
    for_a_human = [scenes.Embark(adventure.id) for adventure in written if adventure.needs_a_human]
    written = [adventure for adventure in written if not adventure.needs_a_human]
    fresh = [scenes.Embark(adventure.id) for adventure in written if adventure.id not in world.finished]
    again = [scenes.Embark(adventure.id) for adventure in written if adventure.id in world.finished]
    answers = (*fresh, scenes.Embark(), *again, *map(lone_encounter.Choose, content.encounters))
    yield Prompt(
        PARTY,
        "encounter",
        options=tuple(Option(answer, barred=barred) for answer in answers),
        forms=(encounter_start.Improvise,),
    )
    yield from campaign.home_prompts(play, barred)
    own = tuple(Option(answer, barred=barred) for answer in (*for_a_human, story_tools.Freeform()))
    yield Prompt(REFEREE, "mastering", options=own, blocking=False)


def _scene(play: Play) -> Prompt:
    journey, here = play.world.current_adventure, requirements.letters_here(play)
    scene, forms = journey.scene, list[type[Answer]]()
    options = list(obstacles.options(play))
    for person in requirements.people(play, here):
        options += (
            Option(scenes.Ask(person.name, way.label), barred=money.why_not_pay(play, way.price))
            for way in requirements.topics(play, person)
        )
        if person.contest and not requirements.times_done_here(play, person.name) and membership.conscious_heroes(play):
            options.append(Option(social_conflict.StartContest(person.name)))
    options += (
        Option(scenes.Take(way.label), barred=money.why_not_pay(play, way.price))
        for way in requirements.ways(play, here)
    )
    if journey.at in journey.unfinished and journey.scripted:
        options.append(Option(encounter_start.ReturnToFight(), barred=lifecycle.why_not_begin(play)))
    rests = list(resting.options(play))
    if isinstance(scene, Settlement):
        options += settlements.spending(play), inventory.provisioning(play)
    elif isinstance(scene, Region):
        options += hexploration.options(play)
        forms.append(hexploration.March)
    elif isinstance(scene, Site):
        options += (
            *sites.options(play),
            Option(
                exploration_activities.Sneak(), on=all("stealth" in hero.cards for hero in play.world.heroes) or None
            ),
        )
        forms.append(sites.Walk)
        if site_map.foes_in_sight(play):
            rests = [replace(rest, barred="Not with foes in sight.") for rest in rests]
    facts = [WriteFact] if ledger.read(play).oracle else []
    listed = (*options, *rests, Option(conclusion.Abandon()))
    guessing = any(way.against is not None for way in requirements.ways(play, here))
    return Prompt(
        PARTY,
        "scene",
        options=listed,
        advised=not guessing,
        forms=(*forms, obstacles.Attempt, Try, oracle.Consult, *facts),
    )


def _of_a_hero(play: Play, hero: Actor) -> Iterator[Prompt]:
    journey = play.world.journey

    def aside(kind: str, *options: Option, lasting: bool = False) -> Prompt:
        return Prompt(hero.role, kind, hero.id, options, blocking=False, lasting=lasting)

    yield aside("advance", *advancement.options(play, hero), lasting=True)
    yield aside("respite", *talents_between_fights.options(play, hero), *inventory.uses(play, hero))
    pack = aside("pack", *inventory.trades(play, hero), *remains.options(play, hero), lasting=True)
    yield replace(pack, forms=(inventory.Pay,)) if len(play.world.heroes) > 1 else pack
    if journey and not journey.ending:
        yield aside("cards", *exploration_activities.options(play, hero))
        if isinstance(journey.scene, Settlement) and not journey.day.spent:
            yield aside("errands", *settlements.options(play, hero))
