"""This module makes a bot's choices in a fight, apart from what it does in its turn."""

from functools import lru_cache

from delve.games.multiverse.bots import action_value, obedience, surge, threats
from delve.games.multiverse.combat import endings, movement, reactions, rounds, standing_orders, talents, targeting
from delve.games.multiverse.entries.combat import AvertEffect, DamageEffect, Effect, LostEffect, parse_formula
from delve.games.multiverse.model.world import Actor, Play
from delve.games.multiverse.stats import matchups, positions, vision
from delve.games.multiverse.stats.positions import RECENT, Position
from delve.kernel.prompts import Answer, Prompt

LONGEST_FIGHT, LAST_ROUND = 25, 35
ROUTED = 0.15
OTHER_HARM = 3.5


def claim(play: Play, answers: list[Answer], people: frozenset[str]) -> Answer | None:
    """Choose who goes next: whoever is nearest a foe, so that others can gang up. People go first unless they defer."""
    if people and any(
        actor.player in people and actor.turn == "waiting" for actor in play.top(rounds.SideTurns).waiting(play)
    ):
        return None

    position = positions.of(play)

    def distance_to_a_foe(go: rounds.Go) -> int:
        figure = position.figures[go.actor]
        known = vision.known_figures(position, figure)
        return min([figure.distance(foe) for foe in known if not foe.fate and foe.opposes(figure)], default=0)

    ready = [go for go in answers if isinstance(go, rounds.Go)]
    return ready[0] if len(ready) == 1 else min(ready, key=distance_to_a_foe, default=None)


def react(play: Play, prompt: Prompt, answers: list[Answer], people: frozenset[str]) -> Answer:
    actor = play.world.actors[prompt.subject.split("/")[0]]
    saving = play.world.bot_orders.save and obedience.leaders(play, actor, people)
    offered = (answer for answer in answers if isinstance(answer, reactions.React))
    for react in sorted(offered, key=lambda answer: play.content.talents[answer.deed.talent].heroics):
        talent = play.content.talents[react.deed.talent]
        does = {type(effect) for effect in talent.effect.success}
        if AvertEffect in does:
            share = 0.2 if not talent.heroics else 1 if actor.heroics == 1 or saving else 0.5
            wanted = _blow_to_come(play, actor) >= share * actor.hits
        elif saving and talent.trigger != "falling" and (talent.heroics or talent.essence or react.deed.sacrifice):
            wanted = False
        else:
            # Once its turn is over, the action has no other use.
            price = 0 if actor.turn == "done" and play.world.active != actor.id else 1.5
            wanted = LostEffect not in does and (
                talent.trigger == "falling" or action_value.value_of_use(play, actor, react.deed) > price
            )
        if wanted:
            return react
    return reactions.DeclineReaction()


def _blow_to_come(play: Play, actor: Actor) -> float:
    pending = (frame for frame in reversed(play.stack) if isinstance(frame, talents.QueueEffects | movement.TrapEffect))
    hit = next(pending, None)
    if isinstance(hit, movement.TrapEffect):
        return sum(map(_harm_of, targeting.effects_for_result(play.content.hazards[hit.hazard].effect, hit.result)))
    if hit is None or not vision.seen(play, play.world.actors[hit.actor]):
        return 7.0
    return threats.mean_damage(
        matchups.between(play, play.world.actors[hit.actor], actor), hit.deed, hit.result == "crit"
    )


def _harm_of(effect: Effect) -> float:
    """Return a rough worth in Hits of one effect of a hazard."""
    if not isinstance(effect, DamageEffect):
        return OTHER_HARM
    dice, flat, _ = parse_formula(effect.dice or "0")
    return flat + sum(sides + 1 for sides in dice) / 2


def give_orders(play: Play, answers: list[Answer]) -> Answer | None:
    for toggle in answers:
        if isinstance(toggle, standing_orders.SetSurge) and surge.time_to_choose(play):
            hero = play.world.actors[toggle.actor]
            if hero.surge != surge.should_surge(play, hero):
                return toggle
    return None


@lru_cache(maxsize=RECENT)
def _is_battered(position: Position) -> bool:
    """Say whether half of the Heroes, or more, have no Hits."""
    heroes = [figure.block.has_hits for figure in position.figures.values() if figure.hero and not figure.replaced]
    return 2 * sum(heroes) <= len(heroes)


def morale(play: Play) -> Answer | None:
    """Return the call to retreat from, or give up, a fight that is lost or that will not end."""
    world = play.world
    if world.round > LAST_ROUND:
        return endings.End("defeat")
    battered = _is_battered(positions.of(play))
    if not battered and world.round <= LONGEST_FIGHT:
        return None
    caller = next((hero for hero in world.heroes if not hero.puppeteer), None)
    if world.retreating or caller is None:
        return None
    lost = battered and threats.advantage(play, caller) < ROUTED
    return endings.Retreat(True) if lost or world.round > LONGEST_FIGHT else None
