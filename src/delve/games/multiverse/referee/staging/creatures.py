"""This module brings a card's creature into the fight that is on, or starts a fight with it."""

from msgspec.structs import replace

from delve.games.multiverse.campaign import encounter_start, stealth
from delve.games.multiverse.combat import pathfinding
from delve.games.multiverse.combat.bosses import phases
from delve.games.multiverse.encounter import lone_encounter, placement
from delve.games.multiverse.entries.card_rules import CreatureRules
from delve.games.multiverse.entries.combat import Creature, Side
from delve.games.multiverse.heroes import hero_rules
from delve.games.multiverse.heroes.creature_roles import INVENTED
from delve.games.multiverse.map import grid
from delve.games.multiverse.model.world import CREATURES, Actor, BossState, Frame, Play
from delve.games.multiverse.referee import combat_tools
from delve.games.multiverse.referee.staging import places
from delve.kernel.prompts import Answer, Refusal
from delve.packs.card_rules import Staged


def creature_of(card: Staged[CreatureRules]) -> Creature:
    numbers = Creature(**{name: getattr(card.rules, name) for name in Creature.__struct_fields__})
    return replace(numbers, id=INVENTED, name=card.name, text=card.text)


def _make_boss(actor: Actor, boss: str | None) -> None:
    if boss != (actor.boss.boss if actor.boss else None):
        actor.title, actor.boss = ("Boss", BossState(boss)) if boss else ("", None)


def _square_ahead(play: Play) -> int:
    """Return a square that is some way from the party, and that it can walk to."""
    world, ground = play.world, play.world.ground
    start = next((hero.square for hero in world.heroes), world.start)
    flood = pathfinding.Flood(start, pathfinding.on_foot(ground, ground.firm), encounter_start.APPROACH)
    farthest = next(layer for layer in reversed(flood.layers) if layer)
    return world.rng().choice(
        list(grid.squares(farthest & ground.view(start, 1, encounter_start.APPROACH) or farthest))
    )


def _turn_up(play: Play, card: Staged[CreatureRules], side: Side = "adversaries") -> Actor:
    crowded = len(play.world.actors) >= placement.MAX_ACTORS
    actor = None if crowded else phases.call_in(play, creature_of(card), _square_ahead(play), None)
    if actor is None:
        raise Refusal(f"There is no room on this map for {card.name}.")
    actor.side = side
    _make_boss(actor, card.rules.boss)
    return actor


class StageCreature(Answer, tag="stage_creature", frozen=True):
    """A creature turns up near the party, which starts a fight if none is on. With a `square`, it is only put there."""

    creature: Staged[CreatureRules]
    square: int | None = None
    side: Side | None = None
    hidden: bool = False

    def apply(self, play: Play, role: str) -> None:
        places.leave_an_ended_story(play)
        world, card = play.world, self.creature
        side = self.side or ("others" if card.rules.role == "bystander" and world.mapped else "adversaries")
        if self.square is not None:
            _make_boss(combat_tools.add(play, creature_of(card), side, self.square, self.hidden), card.rules.boss)
        elif world.phase in ("setup", "fighting") or side != "adversaries":
            _turn_up(play, card, side)
        elif world.journey:
            if world.phase == "scene":
                world.phase = "setup"
                placement.generate(play, "field", False, ())
            encounter_start.engage(play, [_turn_up(play, card)], by_chance=True)
            play.push(*stealth.rolls(play))
        else:
            play.push(lone_encounter.SetupRoll(None), TurnUp(card))


class TurnUp(Frame, tag="card_turns_up", frozen=True):
    creature: Staged[CreatureRules]

    def run(self, play: Play) -> None:
        _turn_up(play, self.creature)


def actors_of(play: Play, name: str) -> list[Actor]:
    """Return the creatures in play that came from the card of this name, or that it was made from."""
    world = play.world
    return [
        actor
        for actor in (*world.present, *world.dormant)
        if actor.role == CREATURES
        and (actor.kind.name == name if actor.kind.id == INVENTED else actor.name == name != actor.kind.name)
    ]


class ReviseCreature(Answer, tag="revise_creature", frozen=True):
    """A creature takes its card's new numbers. It keeps its wounds, and its size until it is next staged."""

    was: str
    creature: Staged[CreatureRules]

    def apply(self, play: Play, role: str) -> None:
        for actor in actors_of(play, self.was):
            old, new = actor.kind, replace(creature_of(self.creature), size=actor.kind.size)
            actor.hits = max(1, new.hits - (old.hits - actor.hits)) if actor.hits else 0
            actor.kind, actor.name = new, actor.name.replace(self.was, new.name, 1)
            if actor.named and actor.name not in play.world.names:
                play.world.names.append(actor.name)
            if new.gear != old.gear:
                actor.gear = tuple(hero_rules.fresh_gear(play.content, item) for item in new.gear)
            _make_boss(actor, self.creature.rules.boss)
