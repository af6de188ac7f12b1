"""This bot makes the party's decisions when no person is there to make them. At a table it only suggests."""

from random import Random

from delve.games.adventurers.bots import missions
from delve.games.adventurers.bots.adventurer import Player
from delve.games.adventurers.combat import fleeing, traps
from delve.games.adventurers.core.clues import ALL_CLUES
from delve.games.adventurers.expedition import camping, dungeon, exploring, leaving, lobby
from delve.kernel.prompts import Answer

LONGEST_FIGHT = 20
BLOWS_LANDED = 0.5
"""A monster takes about this much Health from the party in a turn."""


class PartyBot(Player):
    max_alarm = 3
    """At this alarm, the bot gives the quest up."""

    def decide(self) -> Answer | None:
        match self.prompt.kind:
            case "quest":
                return self.first(lobby.Embark)
            case "explore":
                return self._explore()
            case "grey":
                return (self._vigor() < 0.6 and self._secure()) or dungeon.Secure(False)
            case "obstacle":
                return self._best_attempt(0.0)
            case "pick_up":
                return self.prompt.options[0].answer
            case "flee":
                return fleeing.Flee() if self._hopeless() else None
            case "outside":
                return leaving.GiveUp() if self.sight.alarm >= self.max_alarm else leaving.GoBackIn()
            case "ended":
                return lobby.NewQuest()
        return None

    def _secure(self) -> Answer | None:
        return next((secure for secure, _ in self.offered(dungeon.Secure) if secure.pay), None)

    def _vigor(self) -> float:
        living = [who for who in self.sight.party if who.state != "dead"]
        return sum(max(0, who.health) for who in living) / sum(who.traits["health"] for who in living)

    def _hopeless(self) -> bool:
        """Say whether someone is down and the rest will clearly fall before they win, or the fight has gone on too
        long.

        Where there is a boss, only its Health counts, because its guards leave when it falls.
        """
        sight = self.sight
        if not 1 < sight.turn <= LONGEST_FIGHT:
            return sight.turn > 1
        standing = [who.health for who in sight.party if who.health > 0]
        if len(standing) == len(sight.party) or not sight.monsters:
            return False
        to_beat = [foe for foe in sight.monsters if foe.boss] or sight.monsters
        turns_to_win = sum(foe.health for foe in to_beat) / max(1, len(standing))
        turns_left = (sum(standing) + min(sight.ap, len(standing))) / (BLOWS_LANDED * len(sight.monsters))
        return turns_to_win > max(2, 1.5 * turns_left)

    def _best_attempt(self, least: float) -> Answer | None:
        def worth(attempt: traps.Attempt, chance: float) -> float:
            return chance - (0.2 if self.friend(attempt.who).health == 1 else 0.0)

        rated = [(worth(attempt, float(option.odds[0][1])), attempt) for attempt, option in self.offered(traps.Attempt)]
        best = max(rated, key=lambda pair: pair[0], default=None)
        return best[1] if best and (not least or best[0] >= least) else None

    def _appeal(self, push: exploring.PushAhead) -> int:
        """Rate a door's hint. An unhurt party risks a trap for a clue. Otherwise the quietest door is the best."""
        hint = self.sight.door_hint(push.exit)
        if hint is None:
            return 0
        if "clue" in hint.adds and self._vigor() == 1 and self.sight.clues < ALL_CLUES:
            return 2
        return 1 if hint.sparse else -len(hint.adds)

    def _explore(self) -> Answer:
        sight = self.sight
        areas = [area for area in sight.chart if not area.occupied]
        ways = {way.id: (area, way) for area in areas for way in area.exits}
        pushes = [push for push, _ in self.offered(exploring.PushAhead)]
        lair = next((area for area in sight.chart if area.occupied and area.way_out), None)
        boss_next = lair is not None or any(ways[push.exit][1].way == "lair" for push in pushes)
        # A camp costs only supplies. Without any, healing means leaving and an alarm, so the bot puts up with more.
        fit = 0.5 if not sight.supplies else 1.0 if boss_next else 0.8
        weary = self._vigor() < fit or any(who.state == "unconscious" for who in sight.party)
        if step := missions.before_resting(self, self._vigor()):
            return step
        over = sight.won or bool(sight.mission and sight.mission.lost)
        spare = missions.time_to_spare(self)
        if spare is not None and not over:
            # A rescue is never given up, and stops for a camp only if there is time for one.
            weary = weary and sight.supplies > 0 and spare > (0 if boss_next or self._vigor() < 0.5 else 1)
        elif over or sight.alarm >= self.max_alarm or (weary and not sight.supplies):
            return self.first(leaving.Leave) or exploring.Travel(areas[0].id)
        if weary:
            return self.first(camping.Camp) or exploring.Travel(areas[0].id)
        if attempt := self._best_attempt(0.7):
            return attempt
        if lair:
            return exploring.Travel(lair.id)
        if step := missions.onward(self):
            return step
        if not pushes:
            # In a keyed dungeon, the only way on may lie behind monsters that the party ran from.
            held = (area for area in sight.chart if area.occupied or any(way.to is None for way in area.exits))
            return exploring.Travel(next(held, areas[0]).id)
        rng = Random(sight.here)

        def promise(push: exploring.PushAhead) -> tuple[object, ...]:
            area, way = ways[push.exit]
            onward = area.depth, way.way in ("down", "lair"), way.trail
            return *onward, self._appeal(push), area.id == sight.here, rng.random()

        return max(pushes, key=promise)
