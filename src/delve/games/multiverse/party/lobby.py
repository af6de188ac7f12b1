"""This module lets Heroes join the party, sit out and leave."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from delve.games.multiverse.combat import conditions
from delve.games.multiverse.entries.adventures import Settlement
from delve.games.multiverse.entries.heroes import Hero
from delve.games.multiverse.heroes import hero_rules, to_actor
from delve.games.multiverse.model.world import SLOTS, Actor, HeldState, Play
from delve.games.multiverse.party import activity_cards, advancement, belongings, membership, party_log, remains
from delve.games.multiverse.stats import vision
from delve.kernel.cards import by_name
from delve.kernel.names import tidy_name
from delve.kernel.prompts import Answer, Name, Option, Prompt, Refusal
from delve.story import cards


def _set_aside(play: Play, hero: Actor) -> None:
    """Free a dead Hero's seat. The Hero stays with the party with all that they had, their companion included.

    Each gets a role of their own, which a bot plays for as long as they are alive, unless somebody takes it.
    """
    world, role = play.world, f"former_{hero.id}"
    world.fallen.append(hero.kind.id)
    for actor in (*world.party, *world.bench):
        if actor.role == membership.companion_role(hero.role):
            actor.role = membership.companion_role(role)
    hero.role = role


def _unseat(play: Play, slot: str) -> None:
    """Take a Hero out of the game, with any companion. This happens only outside an encounter."""
    world, roles = play.world, (slot, membership.companion_role(slot))
    world.bench = [actor for actor in world.bench if actor.role not in roles]
    for actor in world.party:
        if actor.role in roles:
            del world.actors[actor.id]
            world.names = [name for name in world.names if name != actor.name]


def _join(play: Play, hero: Hero, slot: str) -> None:
    """Seat a Hero at the party's level. Until the party has played, a seasoned newcomer brings it up to theirs."""
    world = play.world
    if dead := membership.hero_of(play, slot):
        _set_aside(play, dead)
    if not world.salt:
        advancement.earn(play, max(0, advancement.total(hero.level, hero.experience) - world.experience), quietly=True)
    seat(
        play, advancement.credited(world, hero_rules.at_level(play.content, hero, advancement.party_level(world))), slot
    )
    newcomer = membership.hero_of(play, slot)
    assert newcomer
    belongings.record(newcomer)
    _catch_up(play, newcomer)


def tires_newcomers(play: Play) -> bool:
    """Say whether a Hero who joined now would have had to catch up with the party, out on its adventure."""
    journey = play.world.journey
    if journey is None or journey.ending or not journey.scripted or not journey.adventure.endings:
        return False
    return play.world.minutes > journey.began and not isinstance(journey.scene, Settlement)


def _catch_up(play: Play, hero: Actor) -> None:
    if tires_newcomers(play) and not hero.condition("fatigued"):
        party_log.log_note(play, "catches_up", hero.name)
        conditions.gain(play, hero, HeldState(state="fatigued"))


def seat(play: Play, hero: Hero, slot: str) -> None:
    """Put a Hero in an empty seat as they are, whatever the party's level."""
    actor = to_actor.from_hero(play.content, hero, play.world.new_id(), slot)
    vision.assign_name(play, actor)
    membership.arrive(play, actor)
    activity_cards.deal(play, actor)
    membership.bring_companion(play, actor)


def _name_for(play: Play, hero: Hero) -> str:
    """Return a ready Hero's name, or a new one if the campaign has seen the death of somebody who had it."""
    saga = play.world.saga
    namesake = saga.cards.get(by_name("person", hero.name)) if saga and saga.arc else None
    if namesake is None or namesake.status != "dead":
        return hero.name
    return cards.unused_name(play, "person", "she" if re.search(r"\b(she|her)\b", hero.text, re.IGNORECASE) else "he")


class Bring(Answer, tag="bring", frozen=True):
    hero: str
    text: Name = ""

    def bare(self) -> "Bring":
        return replace(self, text="")

    def apply(self, play: Play, role: str) -> None:
        entry = play.content.heroes[self.hero]
        _join(play, replace(entry, name=tidy_name(self.text) or _name_for(play, entry)), role)


class Enlist(Answer, tag="enlist", frozen=True):
    """A player brings in a copy of a Hero from the builder, the roster or a file."""

    hero: Hero

    def apply(self, play: Play, role: str) -> None:
        hero = self.hero
        if mistake := next(hero_rules.mistakes(play.content, hero), None):
            raise Refusal(f"{hero.name} does not fit this table's rules. See {mistake}")
        _join(play, replace(hero, name=tidy_name(hero.name)), role)


class Retire(Answer, tag="retire", frozen=True):
    slot: str

    def apply(self, play: Play, role: str) -> None:
        world, hero = play.world, membership.hero_of(play, self.slot)
        assert hero
        if membership.gone_for_good(hero):
            if not hero.replaced:
                world.fallen.append(hero.kind.id)
            belongings.send_home(play, hero)
            remains.share_out(play, hero)
        else:
            belongings.settle(play, hero)
        vision.log_happening(play, hero, "buried" if membership.gone_for_good(hero) else "retires")
        for companion in world.present:
            if companion.role == membership.companion_role(self.slot):
                vision.log_happening(play, companion, "retires")
        _unseat(play, self.slot)


class SitOut(Answer, tag="sit_out", frozen=True):
    """The Hero is safe offstage, with any companion, and keeps up with the party's level."""

    slot: str
    out: bool

    def apply(self, play: Play, role: str) -> None:
        world, roles = play.world, (self.slot, membership.companion_role(self.slot))
        hero = membership.hero_of(play, self.slot)
        assert hero
        if self.out:
            belongings.settle(play, hero)
            for actor in (member for member in world.party if member.role in roles):
                vision.log_happening(play, actor, "sits_out")
                actor.conditions = tuple(held for held in actor.conditions if held.lasting or held.state == "fatigued")
                world.bench.append(world.actors.pop(actor.id))
            return
        for actor in [member for member in world.bench if member.role in roles and member.fate is None]:
            membership.arrive(play, actor)
            activity_cards.deal(play, actor)
        world.bench = [member for member in world.bench if member.role not in roles]
        advancement.earn(play, 0)
        _catch_up(play, hero)


def changes(play: Play) -> Iterator[Option]:
    """Yield the party's options to bench a Hero, bring one back or lay one to rest, when no encounter is on."""
    world = play.world
    for hero in (actor for actor in (*world.party, *world.bench) if actor.hero):
        out = hero.id not in world.actors
        if hero.fate is None:
            last = world.journey and not out and len(world.heroes) == 1
            yield Option(SitOut(hero.role, not out), barred="Somebody has to carry the story." if last else None)
        if membership.gone_for_good(hero):
            barred = None if world.heroes else f"Bring in a Hero first, to take what {hero.name} carried."
            yield Option(Retire(hero.role), barred=barred)


def retirements(play: Play) -> Iterator[Prompt]:
    """Yield the prompts that let players retire their own living Heroes between adventures.

    Anyone may lay the dead to rest, through `changes`.
    """
    world = play.world
    for hero in (*world.party, *world.bench):
        if hero.hero and world.journey is None and not membership.gone_for_good(hero):
            leave = Option(Retire(hero.role), barred=belongings.why_not_settle(play, hero))
            yield Prompt(hero.role, "retire", options=(leave,), blocking=False, lasting=True)


def vacancies(play: Play) -> Iterator[Prompt]:
    """Yield a prompt for each seat with no living Hero.

    In a fight or an adventure, a dead Hero cannot be picked again.
    """
    world = play.world
    for slot in SLOTS:
        hero = membership.hero_of(play, slot)
        if hero is None or membership.gone_for_good(hero):
            dead = (
                {*world.fallen, hero.kind.id if hero else ""} if world.phase == "fighting" or world.journey else set()
            )
            options = tuple(
                Option(Bring(member), barred="That Hero has died." if member in dead else None)
                for member in play.content.heroes
            )
            yield Prompt(slot, "bring", options=options, forms=(Enlist,), blocking=False, lasting=hero is not None)
