"""This module picks the next thing that a bot does in its turn.

Nothing is remembered: each answer is worked out from the map. `Tactician.decide` tries these in order:

1. `_recover` goes on with a casting, breaks out of ice, helps a friend, stands, climbs or keeps a spell up.
2. `_awake` stops here for a creature that has not noticed its foes, or that lies in ambush.
3. `_run` makes for an exit or surrenders, if the bot `_wants_out`.
4. Otherwise `_fight` follows the `Planner`, unless it is better to wait. With no plan, it advances or looks for foes.
   Once a bot `_is_in_position`, it thinks of moving again only if it finds nothing to do from there.

The players' orders and then `objectives.pursue` come before the fight, and `dodging.made_safe` has the last word.
The bot passes if none of them gives a legal answer.
"""

from typing import TypeVar

from msgspec.structs import replace

from delve.games.multiverse.bots import action_value, companions, dodging, dragging, obedience, objectives, threats
from delve.games.multiverse.bots.planner import Plan, Planner
from delve.games.multiverse.bots.positioning import Positioning
from delve.games.multiverse.combat import conditions, humanoid, humanoid_options, morale, pathfinding, rounds, targeting
from delve.games.multiverse.combat.movement import Move
from delve.games.multiverse.combat.talents import Aim, Use
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import OPEN_DOOR
from delve.games.multiverse.model.stat_block import stat_block
from delve.games.multiverse.model.world import CREATURES, Actor, Play
from delve.games.multiverse.stats import matchups, positions, states, vision
from delve.games.multiverse.stats.positions import Figure
from delve.kernel.prompts import Answer, Option

A = TypeVar("A", bound="humanoid.Basic")
ALL_ALERT_ROUND = 6
"""By this round, every creature has heard the party."""
PATIENCE = 2
"""A bot waits for its foes to come to it until this round is over."""
GIVING_UP = 10
"""From this round on, a creature with no way to its foes leaves."""
HOPELESS = 0.3
AMBUSH_RANGE, SALLY_RANGE = 6, 4
TOO_GOOD_TO_HOLD = 8.0


class Tactician:
    def __init__(self, play: Play, actor: Actor, people: frozenset[str]) -> None:
        self.play, self.actor, self.people = play, actor, people
        self.feet = Positioning(play, actor)
        self.figure = self.feet.figure
        self.style = threats.style(self.figure.block)
        leading = obedience.leaders(play, actor, people)
        self.obedience = obedience.Obedience(self.feet, leading) if leading else None

    def offered(self, kind: type[A]) -> list[A]:
        options = humanoid_options.options(self.play, self.actor, kind)
        return [option.answer for option in options if not option.barred and isinstance(option.answer, kind)]

    def first(self, *kinds: "type[humanoid.Basic]") -> Answer | None:
        return next((answer for kind in kinds for answer in self.offered(kind)), None)

    @property
    def _fresh(self) -> bool:
        """Say whether the actor has spent no action yet this round."""
        actor = self.actor
        return actor.actions >= rounds.ACTIONS - states.actions_lost(actor)

    def decide(self) -> Answer:
        choice = self._recover()
        if choice is None and self._awake():
            choice = self._run() if self._wants_out() else self._obey() or objectives.pursue(self.feet, self._fight)
        choice = dodging.made_safe(self.feet, choice)
        return choice if choice and self._legal(choice) else rounds.Pass()

    def _obey(self) -> Answer | None:
        return self.obedience.ordered_step() if self.obedience else None

    def _legal(self, answer: Answer) -> bool:
        if isinstance(answer, Move | Aim):
            return answer.why_not_make(self.play, self.actor) is None
        return Option(answer) in rounds.turn_options(self.play, self.actor, answer)

    def _awake(self) -> bool:
        actor, world = self.actor, self.play.world
        if actor.side == "others":
            return actor.alert
        if actor.for_players or actor.side == "heroes" or world.round >= ALL_ALERT_ROUND:
            return True
        if actor.condition("hidden"):
            return any(positions.within(self.play.world.ground, actor, foe, AMBUSH_RANGE) for foe in self.feet.foes)
        friends = map(self.feet.actor_of, self.feet.friends)
        if actor.alert or any(friend.alert and actor.distance(friend) <= AMBUSH_RANGE for friend in friends):
            return True
        field = vision.perceived_squares(self.feet.position, self.figure)
        return any(field & foe.body for foe in self.feet.foes)

    def _recover(self) -> Answer | None:
        actor, actors = self.actor, self.play.world.actors
        begun = actor.casting[0] if actor.casting else None
        if begun and self._legal(Use(begun)) and not action_value.endangers_friend(self.play, actor, begun):
            return Use(begun)
        bond = states.bond(actor)
        bound_fast = bond and bond.state in states.HELPLESS
        down = actor.below or bound_fast or (actor.conditions and actor.condition("prone"))
        needed = any(threats.friendly(actor, other) for other in humanoid_options.in_need(self.play, actor))
        if not (down or actor.sustaining or needed):
            return None
        aid: list[humanoid.Rouse | humanoid.Drench] = (
            [*self.offered(humanoid.Rouse), *self.offered(humanoid.Drench)] if needed else []
        )
        helping = next((answer for answer in aid if threats.friendly(actor, actors[answer.target])), None)
        escape = self.first(humanoid.Escape) if bound_fast else None
        fading = any(held.until == self.play.world.round for held in conditions.sustained_effects(self.play, actor))
        upkeep = self.first(humanoid.Sustain) if fading and self.feet.foes else None
        return escape or helping or self.first(humanoid.StandUp, humanoid.Climb) or upkeep

    def _wants_out(self) -> bool:
        """Say whether to flee. The party goes when a retreat is called, and others when hurt past their nerve and
        losing.
        """
        actor, kind = self.actor, self.actor.kind
        objective = self.play.world.objective
        if actor.puppeteer or (objective and objective.captive == actor.id):
            return False
        if actor.role != CREATURES or (actor.side == "heroes" and self.play.world.retreating):
            return self.play.world.retreating
        if morale.is_beaten(self.play, actor):
            return True
        if 100 * actor.hits > 2 * kind.hits * kind.nerve:
            return False
        alone = len(self.feet.foes) > 1 and not any(friend.can_act for friend in self.feet.friends)
        shaken = kind.nerve > 0 and 100 * actor.hits <= kind.hits * kind.nerve * (1 + alone)
        hopeless = kind.nerve >= 100 or not actor.hits or actor.side == "others"
        return shaken and (hopeless or threats.advantage(self.play, actor) < HOPELESS)

    def _run(self) -> Answer | None:
        actor, feet = self.actor, self.feet
        if actor.dragging and not threats.friendly(actor, self.play.world.actors[actor.dragging]):
            return humanoid.LetGo()
        if actor.side == "heroes" and not actor.dragging:
            friends = list(map(feet.actor_of, feet.friends))
            fallen = {friend.id for friend in friends if not friend.hits} - {friend.dragging for friend in friends}
            if drag := next((drag for drag in self.offered(humanoid.Drag) if drag.target in fallen), None):
                return drag
        if way := self.first(humanoid.Flee, humanoid.Escape):
            return way
        path = feet.path_to(feet.exits())
        cornered = path is None or (actor.kind.humanoid and positions.outnumbered(self.play, actor))
        if cornered and actor.side == "adversaries" and actor.kind.humanoid:
            return self.first(humanoid.Yield)
        if path is None:
            return self._fight(may_leave=False)
        return self._door_to_slam(path) or feet.follow(self._up_to_a_door(path))

    def _up_to_a_door(self, path: list[int]) -> list[int]:
        """Cut a path short just past a doorway, so that an actor who is chased can shut the door."""
        doors = self.feet.ground.of[OPEN_DOOR] if self.actor.kind.humanoid and self.feet.foes else 0
        past = next((index + 2 for index, square in enumerate(path) if grid.has(doors, square)), None)
        return path[:past] if past and self.feet.follow(path[:past]) else path

    def _door_to_slam(self, path: list[int]) -> Answer | None:
        """Return the answer that shuts a door behind the actor, with a foe beyond it and no friend."""
        actor, feet = self.actor, self.feet

        def beyond(other: Figure, door: int) -> bool:
            return grid.gap(door, 1, other.square, other.size) < actor.distance(other)

        for door in self.offered(humanoid.Door):
            behind = feet.ground.sign(door.square) == OPEN_DOOR and door.square not in path
            chased = any(beyond(foe, door.square) for foe in feet.foes)
            if behind and chased and not any(beyond(friend, door.square) for friend in feet.friends):
                return door
        return None

    def _fight(self, may_leave: bool = True) -> Answer | None:
        feet = self.feet
        if self.actor.side == "others":
            return None
        if self._is_in_position() and (plan := Planner(feet, moving=False).best()):
            return None if self._holds_last_action(plan) else plan.first_step
        unbound = Planner(feet)
        planner = self.obedience.permitted(unbound) if self.obedience else unbound
        cautious = may_leave and threats.is_companion(self.actor) and not self.actor.puppeteer
        if cautious and (step := companions.cautious_step(planner)):
            return step
        plan = planner.best()
        if plan is None and self.obedience and self.obedience.leaves_the_finish(unbound):
            return None
        if plan is None or plan.move:
            if feet.foes and self._patient() and (plan is None or self._rash(plan)):
                return self._await_the_charge()
            if self._mans_a_barricade():
                return stand.first_step if (stand := planner.best(moving=False)) else None
        if plan:
            return None if self._holds_last_action(plan) else plan.first_step
        if not feet.foes:
            return self._look_for_foes()
        return self.first(humanoid.Escape) or self._advance(may_leave)

    def _is_in_position(self) -> bool:
        """Say whether the actor has begun its turn and stands where it likes: at a foe, or clear if it shoots."""
        actor = self.actor
        if actor.actions < 2 or self._fresh or self.obedience or threats.is_companion(actor):
            return False
        if self.style.shoots:
            return not threats.threatening(self.feet.position, self.figure)
        return any(map(self.figure.threatens, self.feet.foes))

    def _holds_last_action(self, plan: Plan) -> bool:
        """Say whether to keep the last action for a reaction.

        A late attack is worth less than spoiling a spell or a shot, or than averting a hit that could drop the actor.
        """
        play, actor = self.play, self.actor
        if actor.actions != 1 or actor.haste or not actor.attacks or plan.chance.worth > TOO_GOOD_TO_HOLD:
            return False
        actors = play.world.actors
        to_come = [foe for foe in self.feet.foes if actors[foe.id].turn != "done" and actors[foe.id].actions]
        to_come = [foe for foe in to_come if foe.can_act]
        if actor.attacks > 1 and to_come and threats.reacts(play, actor, "risky"):
            return any(self.figure.threatens(foe) and threats.style(foe.block).shoots for foe in to_come)
        in_danger = any(foe.threatens(self.figure) and threats.threat_of(foe.block) >= actor.hits for foe in to_come)
        return in_danger and threats.reacts(play, actor, "hit")

    def _mans_a_barricade(self) -> bool:
        """Say whether to stay behind its own side's defenses. It leaves when a foe is near or it is being worn down."""
        play, actor = self.play, self.actor
        if play.world.round >= ALL_ALERT_ROUND or 3 * actor.hits < 2 * actor.kind.hits:
            return False
        manned = any(
            other.kind.nature == "object" and other.side == actor.side and not other.fate and actor.distance(other) == 1
            for other in vision.known_figures(self.feet.position, self.figure)
        )
        return manned and all(actor.distance(foe) > SALLY_RANGE for foe in self.feet.foes)

    def _patient(self) -> bool:
        """Say whether to wait for the foes, since whoever closes the gap gets fewer attacks.

        A bot does not wait for foes who would only shoot.
        """
        play, actor, feet = self.play, self.actor, self.feet
        if play.world.round > PATIENCE or self.figure.hiding or objectives.hurries(play, actor):
            return False
        ours = [self.figure, *feet.friends]
        if any(other.hits < other.kind.hits for other in map(feet.actor_of, ours)):
            return False
        bodies = pathfinding.bodies(ours)
        if bodies & feet.in_reach[0] or not bodies & feet.around_foes(grid.SIGHT):
            return False
        our_bows, their_bows = (sum(threats.style(other.block).snipes for other in side) for side in (ours, feet.foes))
        return our_bows >= their_bows and not all(threats.style(foe.block).shoots for foe in feet.foes)

    def _rash(self, plan: Plan) -> bool:
        """Say whether the plan sends the actor out alone to meet foes who are still far off."""
        feet = self.feet
        far_off = not grid.has(feet.chargeable(1), self.actor.square)
        return bool(plan.move and (plan.actions > 1 or (far_off and grid.has(feet.chargeable(2), plan.move.to))))

    def _await_the_charge(self) -> Answer | None:
        """Wait just beyond where a foe could arrive with an action left to strike, backing off a square or two if need
        be.
        """
        feet, distance = self.feet, self.style.distance
        for strides in (2, 1):
            danger = feet.chargeable(strides)
            if not grid.has(danger, self.actor.square):
                return feet.follow(feet.path_to(feet.around_foes(distance)), danger) if self._fresh else None
            for way in feet.ways_within(self.actor.actions + self.actor.haste) if self._fresh else ():
                if back := way.ends & ~danger & grid.spread(self.actor.body, 2):
                    return Move(feet.best_of(back), way.gait)
        return None

    def _advance(self, may_leave: bool) -> Answer | None:
        """Move toward the foes when no plan is in range, without walking up to one who would then hit first."""
        play, actor, feet = self.play, self.actor, self.feet
        wanted = feet.around_foes(self.style.distance)
        if grid.has(wanted, actor.square) and not actor.below:
            if not self._fresh:
                return None
            # It has had no use for a whole turn here, so it tries from nearer.
            wanted = feet.around_foes(1)
        path = feet.path_to(wanted)
        if path and actor.dragging and may_leave:
            return feet.follow(path) if len(path) <= dragging.PAST_THE_BODY else humanoid.LetGo()
        if path is not None:
            short = feet.follow(self._a_stride_short(path), feet.in_reach[0])
            return short or (feet.follow(path) if self._fresh else None)
        if way_through := self._breach() or dragging.next_step(feet, wanted, self._fresh):
            return way_through
        hopeful = actor.for_players or play.world.round < GIVING_UP or feet.joined
        if hopeful and feet.friends and (queue := feet.path_to(feet.around_foes(3))) is not None:
            return feet.follow(queue)
        if actor.for_players:
            return feet.search()
        return self._run() or self.first(humanoid.Yield) if may_leave and play.world.round >= GIVING_UP else None

    def _a_stride_short(self, path: list[int]) -> list[int]:
        """Cut a path a Stride short. Going nearer gains nothing next round, and saves the foes an action."""
        play, actor, ground = self.play, self.actor, self.feet.ground
        last = pathfinding.pace(play, actor, "stride") - 1
        open_ground = ground.firm & ~ground.difficult[0] & ~ground.difficult[1]
        if last < 1 or self.style.shoots or not all(grid.has(open_ground, square) for square in path[-last:]):
            return path
        return path[:-last]

    def _breach(self) -> Answer | None:
        """Attack an object that may bar the way, or head for one."""
        play, actor = self.play, self.actor
        things = [
            other
            for other in vision.known_to(play, actor)
            if other.kind.nature == "object" and other.fate is None and other.side != actor.side
        ]
        repeatable_attacks = (
            plain for plain in targeting.untargeted_uses(stat_block(play, actor)) if threats.repeatable(play, plain)
        )
        uses = (Use(replace(plain, target=other.id)) for plain in repeatable_attacks for other in things)
        if blows := list(filter(self._legal, uses)):
            return max(blows, key=lambda use: threats.mean_damage(matchups.between(play, actor, things[0]), use.deed))
        return self.feet.head_for(grid.spread(pathfinding.bodies(things))) if things else None

    def _look_for_foes(self) -> Answer | None:
        """Search for foes. A bot in a party with people leaves the exploring to them, and keeps up."""
        actor, feet = self.actor, self.feet
        friends = list(map(feet.actor_of, feet.friends))
        leader = next((friend for friend in friends if friend.player in self.people and states.can_act(friend)), None)
        if leader and actor.for_players:
            return feet.head_for(feet.around(leader, 2)) if actor.distance(leader) > 2 else None
        seek = self.first(humanoid.Seek)
        sharpest = all(actor.attribute("awareness") >= friend.attribute("awareness") for friend in friends)
        if self._fresh and sharpest:
            return seek
        return self.first(humanoid.Escape) or feet.search() or self._breach() or seek
