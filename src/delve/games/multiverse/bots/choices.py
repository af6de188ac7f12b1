"""A bot's answer to any prompt. Turns are left to `Tactician`."""

from delve.games.multiverse import (
    damage,
    dying,
    endings,
    gathering,
    modifiers,
    orders,
    reactions,
    rounds,
    talents,
    vision,
)
from delve.games.multiverse.bots import journeying, sizing_up, surge, upkeep, worth
from delve.games.multiverse.bots.tactics import Tactician
from delve.games.multiverse.campaign import hours
from delve.games.multiverse.events import Part
from delve.games.multiverse.world import Actor, Play
from delve.kernel.prompts import Answer, Prompt

LONGEST_FIGHT, LAST_ROUND = 25, 35
ROUTED = 0.15
COMPANIONS = ("brumtha", "ez", "odrun", "ilsabet", "craw")
_FOR_A_HERO = {
    "opening": upkeep.open_with,
    "advance": upkeep.advance,
    "respite": upkeep.tend,
    "pack": upkeep.trade,
    "errands": upkeep.plan_day,
}


def decide(play: Play, prompt: Prompt, people: frozenset[str]) -> Answer | None:
    world, answers = play.world, [option.answer for option in prompt.open_options]
    match prompt.kind:
        case "turn":
            return Tactician(play, prompt, people).decide()
        case "scene" if prompt.blocking:
            return journeying.Guide(play, answers).decide()
        case "contest" if prompt.blocking:
            return journeying.argue(play, answers)
        case kind if kind in _FOR_A_HERO and answers:
            return _FOR_A_HERO[kind](play, world.actors[prompt.subject], answers)
        case "claim":
            return _claim(play, answers, people)
        case "react":
            return _react(play, prompt, answers)
        case "endure":
            return dying.Endure(world.actors[prompt.subject].essence > 2)
        case "bonus":
            picks = (pick for pick in answers if isinstance(pick, damage.PickBonus))
            return max(picks, key=lambda pick: modifiers.average(Part("", pick.amount, dice=pick.dice)))
        case "bring":
            # A bot whose Hero has died brings another only in the lobby or a settlement.
            taken = {actor.kind.id for actor in world.party} | set(world.fallen)
            fresh = (gathering.Bring(hero) for hero in sorted(COMPANIONS, key=taken.__contains__))
            newcomer = gathering.hero_of(play, prompt.role) is None or world.phase == "gathering"
            newcomer |= world.phase == "scene" and not world.quest.ending and hours.in_town(play)
            return next((bring for bring in fresh if bring in answers), None) if newcomer else None
        case "morale":
            return call if (call := _morale(play)) in answers else None
        case "orders" if prompt.role not in people:
            return _orders(play, answers)
    return answers[0] if prompt.blocking and answers else None


def _claim(play: Play, answers: list[Answer], people: frozenset[str]) -> Answer | None:
    """People go first, unless they have said otherwise. Then those nearest a foe, so that others can gang up."""
    world = play.world
    if any(actor.player in people and actor.turn == "waiting" for actor in play.top(rounds.Side).waiting(play)):
        return None

    def distance_to_a_foe(go: rounds.Go) -> int:
        actor = world.actors[go.actor]
        foes = (one for one in vision.known_to(play, actor) if one.opposes(actor) and one.fate is None)
        return min(map(actor.distance, foes), default=0)

    return min((go for go in answers if isinstance(go, rounds.Go)), key=distance_to_a_foe, default=None)


def _react(play: Play, prompt: Prompt, answers: list[Answer]) -> Answer:
    actor = play.world.actors[prompt.subject.split("/")[0]]
    for react in (answer for answer in answers if isinstance(answer, reactions.React)):
        talent = play.content.talents[react.deed.talent]
        does = {effect.do for effect in talent.effect.success}
        if "avert" in does:
            wanted = _blow_to_come(play, actor) >= (actor.hits if actor.heroics == 1 else actor.hits / 2)
        else:
            # Once its turn is over, the action has no other use.
            price = 0 if actor.turn == "done" and play.world.active != actor.id else 1.5
            wanted = "lost" not in does and (
                talent.trigger == "falling" or worth.of_deed(play, actor, react.deed) > price
            )
        if wanted:
            return react
    return reactions.Refrain()


def _blow_to_come(play: Play, actor: Actor) -> float:
    hit = next((frame for frame in reversed(play.stack) if isinstance(frame, talents.TakingEffect)), None)
    if hit is None or not vision.seen(play, play.world.actors[hit.actor]):
        return 7.0
    return sizing_up.mean_damage(play, play.world.actors[hit.actor], hit.deed, actor, hit.result == "crit")


def _orders(play: Play, answers: list[Answer]) -> Answer | None:
    for toggle in answers:
        if isinstance(toggle, orders.SetSurge) and surge.time_to_choose(play):
            hero = play.world.actors[toggle.actor]
            if hero.surge != surge.pays(play, hero):
                return toggle
    return None


def _morale(play: Play) -> Answer | None:
    """Run from a fight that is lost, or that will not end."""
    world = play.world
    if world.round > LAST_ROUND:
        return endings.End("defeat")
    heroes = [actor for actor in world.party if actor.hero]
    caller = next((hero for hero in heroes if hero.fate is None and not hero.puppeteer), None)
    if world.retreating or caller is None:
        return None
    lost = 2 * sum(hero.hits > 0 for hero in heroes) <= len(heroes) and sizing_up.advantage(play, caller) < ROUTED
    return endings.Retreat(True) if lost or world.round > LONGEST_FIGHT else None
