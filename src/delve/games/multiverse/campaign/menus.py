"""What is asked when nothing is in progress: between adventures, and in a scene."""

from collections.abc import Iterator

from msgspec.structs import replace

from delve.games.multiverse import encounters, gathering
from delve.games.multiverse.campaign import (
    advancement,
    cards,
    clashes,
    contests,
    gates,
    inventory,
    mastering,
    obstacles,
    oracle,
    overland,
    purse,
    remains,
    respite,
    resting,
    scenes,
    settlements,
    sites,
)
from delve.games.multiverse.campaign.entries import Region, Settlement, Site
from delve.games.multiverse.world import Actor, Play
from delve.kernel.prompts import Answer, Option, Prompt
from delve.kernel.seats import PARTY, REFEREE


def prompts(play: Play) -> Iterator[Prompt]:
    world, journey = play.world, play.world.journey
    if world.phase in ("setup", "ended"):
        yield from encounters.prompts(play)
        return
    if journey is None:
        yield from _lobby(play)
    elif journey.ending:
        yield Prompt(PARTY, "concluded", options=(Option(scenes.Homeward()),))
    else:
        yield _scene(play)
        yield mastering.prompt(play)
    rests = resting.options(play) if journey is None else ()
    yield Prompt(PARTY, "camp", options=(*rests, *gathering.changes(play)), blocking=False)
    yield from gathering.retirements(play)
    for hero in world.heroes:
        yield from (prompt for prompt in _of_a_hero(play, hero) if prompt.options)


def with_the_delve_master(prompt: Prompt) -> Iterator[Prompt]:
    """A human Delve Master may answer whatever the party is asked, with no vote."""
    yield prompt
    if prompt.role == PARTY and prompt.kind != "morale":
        yield replace(prompt, role=REFEREE, blocking=False)


def _lobby(play: Play) -> Iterator[Prompt]:
    world, content, barred = play.world, play.content, encounters.unready(play)
    written = sorted(content.adventures.values(), key=lambda one: (one.id in world.finished, one.level))
    fresh = [scenes.Embark(one.id) for one in written if one.id not in world.finished]
    again = [scenes.Embark(one.id) for one in written if one.id in world.finished]
    answers = (*fresh, scenes.Embark(), *again, *map(encounters.Choose, content.encounters))
    yield Prompt(
        PARTY, "encounter", options=tuple(Option(one, barred=barred) for one in answers), forms=(encounters.Improvise,)
    )
    yield Prompt(REFEREE, "mastering", options=(Option(mastering.Freeform(), barred=barred),), blocking=False)


def _scene(play: Play) -> Prompt:
    journey, here = play.world.quest, gates.letters_here(play)
    scene, forms = journey.scene, list[type[Answer]]()
    options = list(obstacles.options(play))
    for person in gates.people(play, here):
        options += (
            Option(scenes.Ask(person.name, way.label), barred=purse.short_of(play, way.price))
            for way in gates.topics(play, person)
        )
        if person.contest and not gates.times(play, person.name) and gates.able(play):
            options.append(Option(contests.Approach(person.name)))
    options += (
        Option(scenes.Take(way.label), barred=purse.short_of(play, way.price)) for way in gates.ways(play, here)
    )
    if journey.at in journey.unfinished and journey.scripted:
        options.append(Option(clashes.Face(), barred=encounters.unready(play)))
    rests = list(resting.options(play))
    if isinstance(scene, Settlement):
        options += settlements.spending(play), inventory.provisioning(play)
    elif isinstance(scene, Region):
        options += overland.options(play)
        forms.append(overland.March)
    elif isinstance(scene, Site):
        options += (
            *sites.options(play),
            Option(cards.Sneak(), on=all("stealth" in one.cards for one in play.world.heroes) or None),
        )
        forms.append(sites.Walk)
        if sites.foes_in_sight(play):
            rests = [replace(rest, barred="Not with foes in sight.") for rest in rests]
    listed = (*options, *rests, Option(scenes.Abandon()))
    return Prompt(PARTY, "scene", options=listed, forms=(*forms, obstacles.Attempt, oracle.Consult))


def _of_a_hero(play: Play, hero: Actor) -> Iterator[Prompt]:
    journey = play.world.journey

    def aside(kind: str, *options: Option, lasting: bool = False) -> Prompt:
        return Prompt(hero.role, kind, hero.id, options, blocking=False, lasting=lasting)

    yield aside("advance", *advancement.options(play, hero), lasting=True)
    yield aside("respite", *respite.options(play, hero), *inventory.uses(play, hero))
    pack = aside("pack", *inventory.trades(play, hero), *remains.options(play, hero), lasting=True)
    yield replace(pack, forms=(inventory.Pay,)) if len(play.world.heroes) > 1 else pack
    if journey and not journey.ending:
        yield aside("cards", *cards.options(play, hero))
        if isinstance(journey.scene, Settlement) and not journey.day.spent:
            yield aside("errands", *settlements.options(play, hero))
