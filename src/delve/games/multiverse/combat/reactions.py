"""This module offers reactions (M19, M26, M28, M50).

Each seat sets each reaction to ask, always or never. A window that nobody can use is skipped. Outside a fight's rounds
the party's reactions take no action, and only those that could matter there are offered.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from delve.games.multiverse.combat import talents, targeting
from delve.games.multiverse.entries.combat import SIDES, BoonEffect, Talent, Trigger
from delve.games.multiverse.model.stat_block import MAX_BLOCKS, StatBlock, stat_block
from delve.games.multiverse.model.world import Actor, Frame, Play, TalentUse
from delve.games.multiverse.stats import modifiers, positions, vision
from delve.kernel.prompts import Answer, Option, Prompt

UNSEEN = "react_unseen"
"""This standing order lets a creature react while the party cannot see it. Without it, the creature holds back."""


def window(
    play: Play, trigger: Trigger, subject: Actor, other: Actor | None = None, spared: Sequence[str] = ()
) -> list["Reacting"]:
    """Return a frame for each actor who might react, in the round's order.

    `subject` is whom the trigger happens to, and `other` is who hit or missed them.
    """
    if trigger == "risky":
        foes = positions.threats(*positions.locate(play, subject))
        reactors = [play.world.actors[foe.id] for foe in foes if foe.id not in spared]
    elif trigger == "ally_dies":
        allies = play.world.present if subject.hero else ()
        reactors = [ally for ally in allies if ally.side == subject.side and ally is not subject]
    else:
        reactors = [subject]
    able = [reactor for reactor in reactors if triggered(stat_block(play, reactor), trigger)]
    if len(able) > 1:
        able.sort(key=lambda actor: SIDES.index(actor.side))
    return [Reacting(reactor.id, trigger, (other or subject).id) for reactor in able]


@lru_cache(maxsize=4 * MAX_BLOCKS)
def triggered(block: StatBlock, trigger: Trigger) -> list[Talent]:
    return [talent for talent in modifiers.talents_of(block) if talent.trigger == trigger]


def _matters_outside_rounds(talent: Talent, deed: TalentUse) -> bool:
    """Say whether a reaction does more than hit back, give a passing bonus or save an action."""
    boon = all(isinstance(effect, BoonEffect) for effect in talent.effect.success)
    stronger = bool(talent.sacrifice and talent.sacrifice.success)
    return talent.target != "foe" and not boon and (stronger or not deed.sacrifice)


class Reacting(Frame, tag="reacting", frozen=True):
    actor: str
    trigger: Trigger
    cause: str

    def choices(self, play: Play) -> list[TalentUse]:
        actor, cause = play.world.actors[self.actor], play.world.actors[self.cause]
        if actor.fate or (self.trigger == "falling" and not actor.condition("falling")):
            return []
        if self.trigger == "ally_dies" and (cause.hits or cause.fate):
            return []
        if not (able := triggered(stat_block(play, actor), self.trigger)):
            return []
        offered = [
            deed
            for talent in able
            if actor.habits.get(talent.id) != "never"
            if talent.target == "self" or targeting.fits(actor, talent, cause)
            for deed in targeting.variants(stat_block(play, actor), talent, None if talent.target == "self" else cause)
        ]
        if play.world.phase != "fighting":
            offered = [deed for deed in offered if _matters_outside_rounds(play.content.talents[deed.talent], deed)]
        usable = [deed for deed in offered if targeting.why_not_attempt(play, actor, deed) is None]
        if not usable or positions.vulnerable(play, actor):
            return []
        return [deed for deed in usable if targeting.why_not_reach(play, actor, deed) is None]

    def waits(self, play: Play) -> bool:
        return bool(self.choices(play))

    def prompts(self, play: Play) -> Iterator[Prompt]:
        actor, choices = play.world.actors[self.actor], self.choices(play)
        # Asking about a creature that the party cannot see would make a pause that gives it away, so its orders decide.
        unseen = not vision.seen(play, actor)
        usual = (React(deed) for deed in choices if not deed.sacrifice or not actor.actions)
        pounces = unseen and actor.habits.get(UNSEEN) == "always"
        habitual = next((react for react in usual if pounces or actor.habits.get(react.deed.talent) == "always"), None)
        options = (*(Option(React(deed)) for deed in choices), Option(DeclineReaction()))
        standing_answer = habitual or (DeclineReaction() if unseen else None)
        yield Prompt(
            actor.player, "react", f"{self.actor}/{self.trigger}/{self.cause}", options, standing_answer=standing_answer
        )


class React(Answer, tag="react", frozen=True):
    deed: TalentUse

    def apply(self, play: Play, role: str) -> None:
        talents.begin(play, play.world.actors[play.pop(Reacting).actor], self.deed)


class DeclineReaction(Answer, tag="refrain", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        actor = play.world.actors[play.pop(Reacting).actor]
        if not vision.seen(play, actor):
            vision.log_happening(play, actor, "holds")
