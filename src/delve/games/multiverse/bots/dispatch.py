"""This module finds a bot's answer to any prompt. It hands turns to `Tactician`."""

from delve.games.multiverse.bots import campaign, downtime, lingering, off_turn
from delve.games.multiverse.bots.tactics import Tactician
from delve.games.multiverse.campaign import encounter_end, timekeeping, unscripted
from delve.games.multiverse.combat import health
from delve.games.multiverse.model.events import Part
from delve.games.multiverse.model.world import Play
from delve.games.multiverse.party import lobby, membership
from delve.games.multiverse.stats import modifiers
from delve.kernel.prompts import Answer, Prompt
from delve.kernel.seats import REFEREE
from delve.story import bots as story_bots

COMPANIONS = ("brumtha", "ez", "odrun", "ilsabet", "craw")
_FOR_A_HERO = {
    "opening": downtime.choose_free_action,
    "advance": downtime.advance,
    "respite": downtime.tend,
    "pack": downtime.trade,
    "errands": downtime.plan_day,
}


def decide(play: Play, prompt: Prompt, people: frozenset[str]) -> Answer | None:
    world, answers = play.world, [option.answer for option in prompt.open_options]
    match prompt.kind:
        case "turn":
            return Tactician(play, play.world.actors[prompt.subject], people).decide()
        case kind if kind in story_bots.KINDS:
            return story_bots.answer(play, prompt, people)
        case "scene" if prompt.blocking:
            return campaign.CampaignBot(play, answers).decide()
        case "contest" if prompt.blocking:
            return campaign.argue(play, answers)
        case "setup" if prompt.blocking and encounter_end.SlipAway() in answers:
            return encounter_end.SlipAway()
        case "setup" if prompt.blocking:
            return campaign.choose_fight_or_parley(play, answers)
        case kind if kind in _FOR_A_HERO and answers:
            hero = world.actors[prompt.subject]
            return _FOR_A_HERO[kind](play, hero, downtime.thrifty(play, hero, answers) if people else answers)
        case "remedy":
            return lingering.choose_remedy(play, world.actors[prompt.subject], answers)
        case "confused":
            return lingering.lash_out(play, world.actors[prompt.subject], answers)
        case "essence":
            return lingering.spend_essence(play, world.actors[prompt.subject])
        case "claim":
            return off_turn.claim(play, answers, people)
        case "react":
            return off_turn.react(play, prompt, answers, people)
        case "endure":
            return health.Endure(world.actors[prompt.subject].essence > 2)
        case "bonus":
            picks = (pick for pick in answers if isinstance(pick, health.PickBonus))
            return max(picks, key=lambda pick: modifiers.average(Part("", pick.amount, dice=pick.dice)))
        case "bring":
            # A bot whose Hero has died brings another only in the lobby or a settlement, or after an unscripted defeat.
            taken = {actor.kind.id for actor in world.party} | set(world.fallen)
            fresh = (lobby.Bring(hero) for hero in sorted(COMPANIONS, key=taken.__contains__))
            newcomer = membership.hero_of(play, prompt.role) is None or world.phase == "gathering"
            newcomer |= world.phase == "scene" and not world.current_adventure.ending and timekeeping.in_town(play)
            newcomer |= any(isinstance(frame, unscripted.AskWhatFollowsDefeat) for frame in play.stack)
            return next((bring for bring in fresh if bring in answers), None) if newcomer else None
        case kind if kind in unscripted.KINDS and not prompt.blocking:
            return None if REFEREE in people else answers[0]
        case "fog":
            return None if REFEREE in people else answers[0]
        case "tell":
            return None  # There is nothing to suggest: the likely step is to write something.
        case "beaten" if not world.heroes:
            return None  # Ending the story is never the suggested step.
        case "morale":
            return call if (call := off_turn.morale(play)) in answers else None
        case "orders" if prompt.role not in people:
            return off_turn.give_orders(play, answers)
    return answers[0] if prompt.blocking and answers else None
