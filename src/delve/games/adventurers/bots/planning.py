"""This bot plans an adventurer's turn. It reads the monsters' intentions, and follows the players' orders."""

from delve.games.adventurers.bots.base import PLENTY_OF_AP, Bot, is_frail
from delve.games.adventurers.bots.sight import Foe, Sight
from delve.games.adventurers.combat import attacks, plans
from delve.games.adventurers.model.characters import Adventurer
from delve.kernel.prompts import Answer, Option

LIKELY = 0.7
"""The bot stakes its safety on an attack that has at least this chance."""


def may_guard(sight: Sight, who: Adventurer) -> bool:
    """Say whether a bot with no orders might Guard, which it does only against attacks that could kill a friend."""
    most_attacks = min(len(sight.monsters), who.health - 1)
    return not is_frail(who) and any(
        friend.state == "conscious" and friend.health < most_attacks for friend in sight.party
    )


class Planner(Bot):
    def aim(self) -> Answer:
        return max(self.offered(attacks.Aim), key=lambda aim: self._worth(aim[0].target, aim[1]))[0]

    def plan(self) -> Answer:
        return self._leave_the_last_blow() or self._answer_a_heavy_blow() or self._guard() or self._attack()

    def _ordered(self, kind: str) -> bool:
        return self.order is not None and self.order.kind == kind

    def _attacks(self) -> list[tuple[plans.Attack, Option]]:
        offered = list(self.offered(plans.Attack))
        return [pair for pair in offered if pair[0].to == self.me.place] if self._ordered("hold") else offered

    def _leave_the_last_blow(self) -> Answer | None:
        """Leave the boss's last Health to a person who can take it, unless the delay could cost somebody dear."""
        if not self.people:
            return None
        party = self.sight.party
        waiting = any(who.id in self.people and who.standing and who is not self.me for who in party)
        safe = all(who.standing for who in party if who.state != "dead") and not any(
            foe.boss for who in party if who.health == 1 for foe in self.threats(who)
        )
        offered = (leave for leave, option in self.offered(plans.LeaveLastBlow) if not option.on)
        return next(offered, None) if waiting and safe else None

    def _heavy_blow_at(self, who: Adventurer) -> Foe | None:
        wound_up = (foe for foe in self.sight.monsters if foe.is_wound_up)
        return next((foe for foe in wound_up if foe.intention and foe.intention.target == who.id), None)

    def _answer_a_heavy_blow(self) -> Answer | None:
        """Choose the cheapest answer to a heavy blow: to stop it, to slip it, or else to Brace."""
        me = self.me
        foe = self._heavy_blow_at(me)
        if foe is None or self.is_covered(me):
            return None
        return self._forestall(foe) or self.first(plans.Sneak) or self._slip_away(foe) or self.first(plans.Brace)

    def _forestall(self, foe: Foe) -> Answer | None:
        """Return an attack that is likely to land first, and to fell, spoil or Paralyze the heavy blow."""
        assert foe.intention
        paralyzes = self.purse >= PLENTY_OF_AP and self.me.grade("paralyze") > 0
        if not (paralyzes or foe.intention.spoilable or (foe.health == 1 and not foe.boss)):
            return None
        in_order = ("shoot", "strike", "magic")
        chances = [
            (_chance(option), attack)
            for attack, option in self._attacks()
            if attack.target == foe.id and in_order.index(attack.by) <= in_order.index(foe.intention.by)
        ]
        chance, attack = max(chances, key=lambda pair: pair[0], default=(0.0, None))
        return attack if chance >= LIKELY else None

    def _slip_away(self, foe: Foe) -> Answer | None:
        """Return a Fast Move out from under a Strike, onto another foe if one is that close."""
        me = self.me
        follows = "fast" in foe.specials
        if not foe.intention or foe.intention.by != "strike" or follows or self._ordered("hold"):
            return None
        dashes = [dash for dash, _ in self.offered(plans.Dash) if abs(dash.place - me.place) == 1]
        others = {other.place for other in self.sight.monsters if other is not foe}
        # With nobody there to Strike, Bracing is as good and costs nothing, unless one wound would matter.
        dashes = [dash for dash in dashes if dash.place in others or me.health == 1 or self.purse > PLENTY_OF_AP]
        return None if self.sight.risky else max(dashes, key=lambda dash: dash.place in others, default=None)

    def _guard(self) -> Answer | None:
        """Guard a friend who has asked for it and is in danger, or one whom this turn's attacks could kill."""
        me = self.me
        if is_frail(me) or self.sight.plan(me.id).fast is not None:
            return None
        for guard, option in self.offered(plans.Brace):
            if guard.guards is None or _chance(option) < LIKELY:
                continue
            friend = self.friend(guard.guards)
            if self.is_covered(friend) or (self._ordered("hold") and friend.place != me.place):
                continue
            attackers = len(self.threats(friend))
            if self.order and (self.order.kind, self.order.target) == ("guard", friend.id):
                if self._heavy_blow_at(friend) or is_frail(friend) or attackers > 1:
                    return guard
            elif friend.health < attackers < me.health:
                return guard
        return None

    def _worth(self, target: str | None, option: Option) -> float:
        foe = self.foe(target)
        return _chance_to_land(option) * self._urgency(foe) if foe else 0.0

    def _urgency(self, foe: Foe) -> float:
        urgency = 1 + 0.6 / foe.health + (0.8 if foe.boss else 0.0)
        if foe.off_balance and foe.health > 1:
            urgency *= 1.8
        if foe.has_a_spoilable_spell and foe.intention and foe.intention.spoilable:
            urgency += 0.3
        if self.order and self.order.target:
            threatens = foe.intention is not None and foe.intention.target == self.order.target
            urgency += 20 if foe.id == self.order.target or threatens else 0
        if foe.boss and foe.health == 1 and self.sight.plan(self.prompt.role).leaves_last_blow:
            urgency = 0.1
        return urgency

    def _attack(self) -> Answer:
        me = self.me
        for sneak, option in self.offered(plans.Sneak, reserve=1):
            pressed = any(abs(foe.place - me.place) <= 1 for foe in self.threats(me))
            if option.on is False and pressed and (me.health == 1 or self.purse > PLENTY_OF_AP):
                return sneak

        exposed = {foe.place for foe in self.sight.monsters}
        urgencies = {foe.id: self._urgency(foe) for foe in self.sight.monsters if foe.health > 0}
        price = 0.08 if self.purse >= PLENTY_OF_AP else 0.25
        exposure = -0.25 if is_frail(me) else 0.05

        def worth(choice: tuple[plans.Attack, Option]) -> float:
            attack, option = choice
            gain = _chance_to_land(option) * urgencies[attack.target] if attack.target else 0.0
            return gain - option.cost * price + (exposure if attack.to in exposed else 0.0)

        choices, plan = self._attacks(), self.sight.plan(me.id)
        guarded = any(friend.plan.guards == me.id for friend in self.sight.party)
        if guarded or (plan.fast is not None and plan.to is None):
            # A guard expects it here, and so does its own Fast Move out of the way.
            choices = [choice for choice in choices if choice[0].to == me.place]
        best = max(choices, key=worth, default=None)
        return (self._dash(*best) or best[0]) if best else self.first(plans.Brace) or plans.HoldBack()

    def _dash(self, attack: plans.Attack, option: Option) -> Answer | None:
        """Return the next step in adding Fast to a charge that may fall short, or None.

        Fast gives a second Move, and its AP comes back if the first Move arrives.
        """
        dashes = list(self.offered(plans.Dash, reserve=1))
        if attack.by != "strike" or dict(option.odds).get("move", 1) == 1 or any(dash.on for _, dash in dashes):
            return None
        dash = next((dash for dash, _ in dashes if dash.place == attack.to), None)
        run_up = next(
            (move for move, way in self.offered(plans.MoveTo) if move.place == attack.to and not way.on), None
        )
        return dash and (run_up or dash)


def _chance_to_land(option: Option) -> float:
    """Return an attack's chance to hit, discounted if its Move may fall short."""
    *move, (_, hits) = option.odds
    return float(hits) * (0.4 + 0.6 * float(move[0][1])) if move else float(hits)


def _chance(option: Option) -> float:
    """Return the chance that every test of an option succeeds."""
    chance = 1.0
    for _, odds in option.odds:
        chance *= odds
    return chance
