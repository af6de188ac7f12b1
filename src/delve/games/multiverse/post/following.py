"""This module carries out the orders that a player has left for a turn, one action at a time.

The orders are checked as the turn comes. If they no longer make sense, nothing is spent, and the player is told why.
Like a bot of the party, this uses only what the party knows.
"""

from msgspec.structs import replace

from delve.games.multiverse.bots import action_value, dodging, talent_profiles, threats
from delve.games.multiverse.bots.planner import Planner
from delve.games.multiverse.bots.tactics import Tactician
from delve.games.multiverse.bots.talent_profiles import TalentProfile
from delve.games.multiverse.combat import humanoid, rounds, targeting
from delve.games.multiverse.combat.bosses import announced_attacks
from delve.games.multiverse.combat.talents import Aim, Use
from delve.games.multiverse.map import grid
from delve.games.multiverse.model.stat_block import stat_block
from delve.games.multiverse.model.world import Actor, NextTurn, Play
from delve.games.multiverse.stats import vision
from delve.games.multiverse.wording import warnings
from delve.kernel.events import Event
from delve.kernel.prompts import Answer, Prompt
from delve.kernel.seats import EVERYONE


class OrdersFollowed(Event, tag="orders_followed", frozen=True):
    name: str


class OrdersFailed(Event, tag="orders_failed", frozen=True):
    name: str
    why: str


class Follower(Tactician):
    def __init__(self, play: Play, actor: Actor, orders: NextTurn) -> None:
        super().__init__(play, actor, frozenset())
        self.orders, self.target = orders, play.world.actors.get(orders.target or "")

    def why_not_begin(self) -> str | None:
        play, actor, orders = self.play, self.actor, self.orders
        if not actor.hits and orders.kind != "heal":
            return f"{actor.name} is Dying."
        if play.world.retreating and orders.kind in ("attack", "hold"):
            return "The party is retreating."
        if orders.kind == "hold":
            marked = grid.has(announced_attacks.danger_to(play, actor), actor.square)
            return f"An attack is about to land where {actor.name} stands." if marked else None
        if reason := self._why_not_aim() or (orders.deed and targeting.why_not_afford(play, actor, orders.deed)):
            return reason
        if orders.deed and not self._profiles():
            return f"{actor.name} can no longer do that."
        turn, uses = (
            Prompt(actor.player, "turn", actor.id),
            (Use(each.at(self.target or actor)) for each in self._profiles()),
        )
        if orders.kind == "heal" and any(warnings.of(play, turn, use) for use in uses):
            return f"It would take {actor.name}'s last Essence."
        if self._recover() or self._has_arrived() or self._ordered_step():
            return None
        if self.target and any(self._legal(Use(profile.at(self.target))) for profile in self._profiles()):
            return "It would catch a friend."
        return f"{actor.name} has no way to do that from here."

    def _why_not_aim(self) -> str | None:
        orders, target = self.orders, self.target
        if not orders.target:
            return "No foe is in sight." if orders.kind == "attack" and not self.feet.foes else None
        # Sight comes first, since what has become of an unseen creature is a secret.
        if target is None or not vision.seen(self.play, target):
            return f"The party no longer sees {orders.target_name}."
        if target.fate or (orders.kind == "attack" and target not in map(self.feet.actor_of, self.feet.foes)):
            return f"{orders.target_name} is out of the fight."
        unhurt = orders.kind == "heal" and target.hits >= target.kind.hits
        return f"{orders.target_name} needs no healing." if unhurt else None

    def next_step(self) -> tuple[Answer | None, NextTurn | None]:
        """Return the next action, and what is left of the orders after it. With neither, the player takes over."""
        orders = replace(self.orders, begun=True)
        step = self._recover()
        if step is None and not (orders.done or orders.kind == "hold" or self._why_not_aim() or self._has_arrived()):
            step = self._ordered_step()
            once = orders.deed and not threats.repeatable(self.play, orders.deed)
            if once and isinstance(step, Use | Aim):
                safe = self._made_safe(step)
                return safe, replace(orders, done=safe == step)
        if step is None:
            if orders.then == "ask":
                return None, None
            orders, step = replace(orders, done=True), self._spare_attack() if orders.then == "fight" else None
        return self._made_safe(step), orders

    def _made_safe(self, step: Answer | None) -> Answer:
        step = dodging.made_safe(self.feet, step)
        return step if step and self._legal(step) else rounds.Pass()

    def _profiles(self) -> list[TalentProfile]:
        """Return the talent that was ordered, or else the attacks that spend nothing."""
        deed, every = self.orders.deed, talent_profiles.every(stat_block(self.play, self.actor))
        if self.orders.kind == "go":
            return []
        return [profile for profile in every if (profile.deed == deed if deed else _is_free_attack(profile))]

    def _destination(self) -> int:
        feet = self.feet
        if self.target:
            return feet.around(self.target, 1)
        if self.orders.place == "exit":
            return feet.exits()
        objective = self.play.world.objective
        if self.orders.place == "objective":
            return objective.squares & feet.known if objective else 0
        return feet.known & feet.ground.firm & ~feet.chargeable(1) & ~feet.in_reach[0]

    def _has_arrived(self) -> bool:
        return self.orders.kind == "go" and grid.has(self._destination(), self.actor.square)

    def _ordered_step(self) -> Answer | None:
        play, actor, feet, target = self.play, self.actor, self.feet, self.target
        if self.orders.kind == "go":
            return self._towards(self._destination())
        profiles, planner = self._profiles(), Planner(feet)
        deeds = [profile.deed for profile in profiles]
        planner = planner.narrowed(
            chance
            for chance in planner.chances
            if chance.profile.deed in deeds and (target is None or chance.target is target)
        )
        if plan := (planner.best(moving=False) if actor.attacks else None) or planner.best():
            return plan.first_step
        # The planner leaves out whatever it thinks is not worth doing, but these are orders.
        target = target or feet.actor_of(min(feet.foes, key=actor.distance))
        if uses := [use for profile in profiles if self._legal(use := Use(profile.at(target)))]:
            return next((use for use in uses if not action_value.endangers_friend(play, actor, use.deed)), None)
        distance = max((profile.distance for profile in profiles), default=1)
        return self._towards(feet.in_sight_of(target, distance))

    def _towards(self, squares: int) -> Answer | None:
        if not squares or grid.has(squares, self.actor.square):
            return None
        step = self.feet.head_for(squares) or self.first(humanoid.Escape)
        return step if step and self._legal(step) else None

    def _spare_attack(self) -> Answer | None:
        """Return an attack that spends nothing. Only an actor who was ordered to attack moves to make it."""
        planner = Planner(self.feet, moving=self.orders.kind == "attack")
        plan = planner.narrowed(chance for chance in planner.chances if _is_free_attack(chance.profile)).best()
        return plan.first_step if plan and not self._holds_last_action(plan) else None


def _is_free_attack(profile: TalentProfile) -> bool:
    return profile.repeatable and not profile.takes_essence


class FollowOrders(Answer, tag="follow_orders", frozen=True):
    actor: str

    def apply(self, play: Play, role: str) -> None:
        actor = play.world.actors[self.actor]
        orders = actor.next_turn
        assert orders
        follower = Follower(play.read_only(), actor, orders)
        if not orders.begun:
            if why := follower.why_not_begin():
                actor.next_turn = replace(orders, why_not=why)
                return play.emit((role,), OrdersFailed(actor.name, why))
            actor.next_turn = replace(orders, begun=True)
            play.emit(EVERYONE, OrdersFollowed(actor.name))
            return None if isinstance(play.stack[-1], rounds.Turn) else rounds.take_turn(play, actor)
        step, actor.next_turn = follower.next_step()
        return step.apply(play, role) if step else None
