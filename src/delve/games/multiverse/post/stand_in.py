"""This module answers for a player who is away, as a bot would, but sparing what they might not want spent.

It never spends their last Essence, and uses up an item only to heal a Dying Hero.
"""

from msgspec.structs import replace

from delve.games.multiverse.bots import dispatch, obedience
from delve.games.multiverse.bots.planner import Candidate
from delve.games.multiverse.bots.tactics import Tactician
from delve.games.multiverse.combat import reactions, talents, targeting
from delve.games.multiverse.encounter import free_actions, lingering
from delve.games.multiverse.entries.combat import HealEffect
from delve.games.multiverse.model.world import CREATURES, Actor, Play, TalentUse
from delve.kernel.prompts import Answer, Prompt


def _costs_last_essence(play: Play, actor: Actor, deed: TalentUse) -> bool:
    """Say whether a use leaves its user no Essence. Healing oneself while Dying is what the last is kept for."""
    talent = play.content.talents[deed.talent]
    on_self = actor.hits > 0 and deed.target in (None, actor.id) and not talent.area and targeting.takes_essence(talent)
    return 0 < actor.essence <= talent.essence + (1 if on_self else 0)


def _uses_up_an_item(play: Play, deed: TalentUse) -> bool:
    if deed.item is None or play.content.talents[deed.talent].weapon:
        return False
    item = play.content.items[deed.item]
    return bool(item.charges) and not item.daily


def _is_too_dear(play: Play, actor: Actor, deed: TalentUse) -> bool:
    if _uses_up_an_item(play, deed):
        heals = any(isinstance(effect, HealEffect) for effect in targeting.effects(play, deed, "success"))
        helped = targeting.targets_in_area(play, actor, deed, play.world.party) if heals else ()
        if not any(member.hero and not member.hits for member in helped):
            return True
    return _costs_last_essence(play, actor, deed)


class _Sparing(obedience.Obedience):
    def _saves(self, chance: Candidate) -> bool:
        return _is_too_dear(self.play, self.actor, chance.deed) or super()._saves(chance)


class _StandIn(Tactician):
    def __init__(self, play: Play, actor: Actor, people: frozenset[str]) -> None:
        super().__init__(play, actor, people)
        self.obedience = _Sparing(self.feet, obedience.leaders(play, actor, people))

    def _legal(self, answer: Answer) -> bool:
        # A bot that holds an objective plans without its orders.
        too_dear = isinstance(answer, talents.Use) and _is_too_dear(self.play, self.actor, answer.deed)
        return not too_dear and super()._legal(answer)


def _is_spared(play: Play, prompt: Prompt, answer: Answer) -> bool:
    match answer:
        case lingering.Remedy(deed=TalentUse() as deed):
            # A bot already keeps an item for a life that is at stake.
            return _costs_last_essence(play, play.world.actors[answer.actor], deed)
        case reactions.React(deed=deed) | free_actions.Free(deed=TalentUse() as deed):
            return _is_too_dear(play, play.world.actors[prompt.subject.split("/")[0]], deed)
    return False


def decide(play: Play, prompt: Prompt, people: frozenset[str]) -> Answer | None:
    """Return the answer to a prompt that holds up play. The creatures have nothing to spare."""
    if prompt.kind in ("turn", "essence") and (actor := play.world.actors[prompt.subject]).role != CREATURES:
        if prompt.kind == "turn":
            return _StandIn(play, actor, people).decide()
        if actor.hits and actor.essence == 1:
            return talents.Accept(False, play.top(talents.ResolveTarget).deed.talent)
    if prompt.role != CREATURES:
        options = tuple(option for option in prompt.options if not _is_spared(play, prompt, option.answer))
        prompt = replace(prompt, options=options)
    return dispatch.decide(play, prompt, people)
