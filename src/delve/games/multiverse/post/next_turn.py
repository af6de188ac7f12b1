"""A player leaves orders for their next turn here, and changes or withdraws them. `following` carries them out."""

from collections.abc import Iterator

from delve.games.multiverse.bots import talent_profiles, threats
from delve.games.multiverse.bots.positioning import Positioning
from delve.games.multiverse.combat import targeting
from delve.games.multiverse.model.stat_block import stat_block
from delve.games.multiverse.model.world import Actor, NextTurn, Play, SpareActions, TalentUse
from delve.games.multiverse.stats import vision
from delve.kernel.post import FAILED_ORDERS, NEXT_TURN, Players
from delve.kernel.prompts import Answer, Option, Prompt, Refusal

ANY = "any"
"""This stands for whichever foe, or whichever attack, is best when the turn comes."""


def _key(deed: TalentUse) -> str:
    return f"{deed.talent}/{deed.item or ''}"


def _deeds(play: Play, actor: Actor, healing: bool) -> dict[str, TalentUse]:
    return {
        _key(profile.deed): profile.deed
        for profile in talent_profiles.every(stat_block(play, actor))
        if (profile.heals and profile.talent.target in ("ally", "self") if healing else profile.talent.target == "foe")
        if not profile.deed.sacrifice and not targeting.why_not_afford(play, actor, profile.deed)
    }


def attacks(play: Play, actor: Actor) -> dict[str, TalentUse]:
    return _deeds(play, actor, healing=False)


def cures(play: Play, actor: Actor) -> dict[str, TalentUse]:
    return _deeds(play, actor, healing=True)


def foes(play: Play, actor: Actor) -> list[Actor]:
    return sorted(threats.sides(play, actor)[1], key=actor.distance)


def patients(play: Play) -> list[Actor]:
    """Return the party, the worst hurt first."""
    party = (member for member in play.world.party if member.fate is None)
    return sorted(party, key=lambda member: member.hits / member.kind.hits)


def landmarks(play: Play, actor: Actor) -> list[Actor]:
    return [other for other in vision.known_to(play, actor) if other.fate is None and other is not actor]


def places(play: Play, actor: Actor) -> list[str]:
    feet, objective = Positioning(play, actor), play.world.objective
    found = {"away": True, "objective": objective and objective.squares & feet.known, "exit": feet.exits()}
    return [place for place, known in found.items() if known]


def _may_leave_orders(play: Play, actor: Actor) -> bool:
    return play.world.phase in ("setup", "fighting") and actor.fate is None and actor.id != play.world.active


def _ordered(play: Play, actor_id: str, role: str) -> Actor:
    actor = play.world.actors.get(actor_id)
    if actor is None or actor.role != role or not _may_leave_orders(play, actor):
        raise Refusal("You cannot leave orders for that character now.")
    return actor


def _among(actors: list[Actor], which: str) -> Actor:
    """Return one of these actors. The refusal is the same for an unseen creature as for an id that is nobody's."""
    found = next((actor for actor in actors if actor.id == which), None)
    if found is None:
        raise Refusal("Pick somebody from the list.")
    return found


def _deed(deeds: dict[str, TalentUse], how: str) -> TalentUse:
    if how not in deeds:
        raise Refusal("Pick a talent from the list.")
    return deeds[how]


class OrderAttack(Answer, tag="order_attack", frozen=True):
    actor: str
    foe: str = ANY
    how: str = ANY
    then: SpareActions = "fight"

    def apply(self, play: Play, role: str) -> None:
        actor = _ordered(play, self.actor, role)
        deed = None if self.how == ANY else _deed(attacks(play, actor), self.how)
        foe = None if self.foe == ANY else _among(foes(play.read_only(), actor), self.foe)
        actor.next_turn = NextTurn("attack", foe.id if foe else None, foe.name if foe else "", deed, then=self.then)


class OrderHealing(Answer, tag="order_healing", frozen=True):
    actor: str
    patient: str
    how: str
    then: SpareActions = "fight"

    def apply(self, play: Play, role: str) -> None:
        actor = _ordered(play, self.actor, role)
        deed, patient = _deed(cures(play, actor), self.how), _among(patients(play), self.patient)
        talent = play.content.talents[deed.talent]
        if talent.target == "self" and not talent.area and patient is not actor:
            raise Refusal(f"{talent.name} heals only {actor.name}.")
        actor.next_turn = NextTurn("heal", patient.id, patient.name, deed, then=self.then)


class OrderMove(Answer, tag="order_move", frozen=True):
    """The actor is to go beside somebody, or to one of the `places`."""

    actor: str
    where: str
    then: SpareActions = "fight"

    def apply(self, play: Play, role: str) -> None:
        actor = _ordered(play, self.actor, role)
        if self.where in places(play.read_only(), actor):
            actor.next_turn = NextTurn("go", place=self.where, then=self.then)
        else:
            other = _among(landmarks(play, actor), self.where)
            actor.next_turn = NextTurn("go", other.id, other.name, then=self.then)


class OrderHold(Answer, tag="order_hold", frozen=True):
    actor: str

    def apply(self, play: Play, role: str) -> None:
        play.world.actors[self.actor].next_turn = NextTurn("hold")


class WithdrawOrders(Answer, tag="withdraw_orders", frozen=True):
    actor: str

    def apply(self, play: Play, role: str) -> None:
        play.world.actors[self.actor].next_turn = None


def prompts(play: Play, players: Players) -> Iterator[Prompt]:
    for actor in play.world.party:
        if actor.role not in players.roles or actor.fate:
            continue
        withdrawal = (Option(WithdrawOrders(actor.id)),) if actor.next_turn else ()
        if actor.next_turn and actor.next_turn.why_not:
            yield Prompt(actor.role, FAILED_ORDERS, actor.id, withdrawal, blocking=False)
            withdrawal = ()
        if _may_leave_orders(play, actor):
            forms: tuple[type[Answer], ...] = (OrderAttack, OrderMove)
            forms += (OrderHealing,) if cures(play, actor) else ()
            options = (Option(OrderHold(actor.id)), *withdrawal)
            yield Prompt(actor.role, NEXT_TURN, actor.id, options, forms, blocking=False)
        elif withdrawal:
            yield Prompt(actor.role, NEXT_TURN, actor.id, withdrawal, blocking=False)
