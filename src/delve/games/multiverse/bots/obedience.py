"""This module has the party's bots follow the players' orders, and leave the decisive moments to people.

All of it holds only while a person's Hero or companion is up and able to act. The table's suggestions ignore it.
"""

from msgspec.structs import replace

from delve.games.multiverse.bots import threats
from delve.games.multiverse.bots.planner import Candidate, Planner
from delve.games.multiverse.bots.positioning import Positioning, longest_move
from delve.games.multiverse.combat import forecast, targeting
from delve.games.multiverse.combat.bosses import phases
from delve.games.multiverse.combat.rounds import Pass
from delve.games.multiverse.map import grid
from delve.games.multiverse.model.stat_block import stat_block
from delve.games.multiverse.model.world import CREATURES, Actor, Play
from delve.games.multiverse.stats import matchups, states, vision
from delve.games.multiverse.stats.positions import Figure
from delve.kernel.prompts import Answer

GUARD_RANGE = 2
GOOD_BLOW = 1.5
"""A boss is left to people once its Hits are within this many times the bot's average hit."""
LAST_LEGS = 35
"""A boss whose Hits are secret is left to people in a phase that begins at this percent of them, or lower."""


def leaders(play: Play, actor: Actor, people: frozenset[str]) -> list[Actor]:
    """Return the people's actors whom this bot heeds."""
    if not people or actor.role == CREATURES or actor.puppeteer:
        return []
    friends = threats.sides(play, actor)[0]
    return [
        friend for friend in friends if friend.role != CREATURES and friend.player in people and states.can_act(friend)
    ]


class Obedience:
    def __init__(self, feet: Positioning, leading: list[Actor]) -> None:
        self.play, self.actor, self.feet, self.leading = feet.play, feet.actor, feet, leading
        self.orders = self.play.world.bot_orders
        self.focus = next((foe for foe in feet.foes if foe.id == self.orders.focus), None)
        self.ward = next((friend for friend in feet.friends if friend.id == self.orders.guard), None)

    def permitted(self, planner: Planner) -> Planner:
        """Return a planner without what is being saved, or left to people."""
        return planner.narrowed(
            chance for chance in planner.chances if not (self._saves(chance) or self._steals_the_finish(chance))
        )

    def leaves_the_finish(self, planner: Planner) -> bool:
        return any(map(self._steals_the_finish, planner.chances))

    def ordered_step(self) -> Answer | None:
        """Return what an order to hold, guard or focus calls for, or None if the bot may choose for itself."""
        feet, ward, focus = self.feet, self.ward, self.focus
        if not (self.orders.hold or ward or focus):
            return None
        planner = self.permitted(Planner(feet))
        if ward:
            post = feet.around(ward, GUARD_RANGE)
            planner = planner.narrowed(replace(chance, squares=chance.squares & post) for chance in planner.chances)
        quarry = {foe.id for foe in feet.foes if foe is focus or (ward and foe.threatens(ward))}
        urgent = planner.narrowed(
            chance for chance in planner.chances if self._rescues(chance) or quarry & set(self._caught(chance))
        )
        if plan := urgent.best(moving=not self.orders.hold):
            return plan.first_step
        if not (self.orders.hold or ward):
            return self._close_in(focus) if focus else None
        if plan := planner.best(moving=not self.orders.hold):
            return plan.first_step
        return (ward and feet.head_for(post)) or Pass()

    def _close_in(self, focus: Figure) -> Answer | None:
        """Head for the focus, unless that means turning its back on a foe."""
        feet = self.feet
        if grid.has(feet.in_reach[0], self.actor.square):
            return None
        return feet.head_for(feet.in_sight_of(focus, threats.style(feet.figure.block).distance))

    def _caught(self, chance: Candidate) -> dict[str, Actor]:
        known = vision.known_to(self.play, self.actor)
        return {other.id: other for other in targeting.targets_in_area(self.play, self.actor, chance.deed, known)}

    def _rescues(self, chance: Candidate) -> bool:
        return chance.profile.heals and any(other.hero and not other.hits for other in self._caught(chance).values())

    def _saves(self, chance: Candidate) -> bool:
        """Say whether the candidate spends what the bot should keep. Nothing is kept from a Dying Hero."""
        profile, deed, talent = chance.profile, chance.profile.deed, chance.profile.talent
        spends = deed.sacrifice or talent.essence or talent.heroics or profile.takes_essence
        item = deed.item if not talent.weapon and deed.item and self.play.content.items[deed.item].charges else None
        kept = (self.orders.save and (spends or item)) or (item and profile.heals and self._cures_left() == 1)
        return bool(kept) and not self._rescues(chance)

    def _cures_left(self) -> int:
        content = self.play.content
        return sum(
            gear.left
            for member in self.play.world.party
            if member.fate is None
            for gear in member.gear
            if (talent := content.items[gear.item].talent) and "healing" in content.talents[talent].elements
        )

    def _steals_the_finish(self, chance: Candidate) -> bool:
        """Say whether the candidate may well drop a boss that a person could, while the party can afford to wait."""
        play, actor = self.play, self.actor
        for boss in (self.feet.actor_of(foe) for foe in self.feet.foes if foe is not self.focus):
            if not boss.boss:
                continue
            blow = threats.mean_damage(matchups.between(play, actor, boss), chance.profile.deed)
            if forecast.hits_known(play, boss, True):
                may_fall = boss.hits <= GOOD_BLOW * blow
            else:
                phase = phases.present_phase(play, boss)
                may_fall = bool(blow and phase and phase.percent <= LAST_LEGS)
            if may_fall and boss.id in self._caught(chance) and self._can_wait_for(boss):
                return True
        return False

    def _can_wait_for(self, boss: Actor) -> bool:
        play, danger = self.play, threats.threat_of(stat_block(self.play, boss))
        objective = play.world.objective
        if objective or any(hero.hits <= danger for hero in play.world.heroes):
            return False
        blocks = ((leader, stat_block(play, leader)) for leader in self.leading)
        return any(
            leader.distance(boss) <= threats.style(block).distance + 2 * longest_move(block) for leader, block in blocks
        )
