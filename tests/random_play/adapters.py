"""One adapter for each game that the random-play suite covers."""

from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from delve.games.adventurers.expedition import dungeon, exploring, leaving, lobby
from delve.games.adventurers.game import Adventurers, GameState
from delve.games.adventurers.model import events, record_sheet
from delve.games.adventurers.model.entries import TRAITS, built_in
from delve.games.adventurers.model.world import World
from delve.games.adventurers.referee import rulings
from delve.kernel.display import Form
from delve.kernel.prompts import Answer, Prompt
from tests.random_play.campaign import CampaignAdapter
from tests.random_play.multiverse import MultiverseAdapter
from tests.random_play.walk import Adapter, Step

# Beside a blocking prompt's 1. There is a sheet and a list of habits for each adventurer.
INTEREST = {
    "assist": 0.5, "level": 3, "flee": 0.04, "narrate": 0.05, "hand_over": 0.02, "sheet": 0.02, "habits": 0.003,
    "hazards": 0.015, "rulings": 0.04, "veto": 0.005, "detail": 0.005, "bring": 0.03, "settings": 0.1, "retire": 0.02,
    "party_orders": 0.005, "dungeon_sketch": 0.03, "quest": 0.05,
    **dict.fromkeys(("campaign", "founding", "voice", "sell"), 0),  # Campaigns have walks of their own.
}  # fmt: skip
WEIGHTS = {
    "push_ahead": 12, "force_way_on": 40, "roll_area": 6, "travel": 0.15, "attack": 4, "unleash": 8, "go_back_in": 3,
    "leave": 5, "enlist": 4, "conclude": 0.1, "truce": 0.3, "overrule": 3, "give_treasure": 2,
}  # fmt: skip


def points(world: World) -> int:
    return world.ap + world.hazard + sum(who.plan.stake for who in world.party)


def _sketched(world: World, picked: dict[str, Any], rng: Random) -> dict[str, Any]:
    """A few rooms near the party, keyed at random, with doors that are sometimes secret or impossible."""
    here, rooms = (world.area.depth, world.area.x, world.area.y), []
    for _ in range(rng.randint(1, 3)):
        cell = (here[0] + (rng.random() < 0.2), here[1] + rng.randint(-2, 2), here[2] + rng.randint(-2, 2))
        key = {
            "monsters": [picked["monsters"]], "trap": picked["trap"], "treasures": [picked["treasures"]],
            "holds": ["strays", "clue"], "safety": "grey", "lair": rng.random() < 0.5, "found": "A loose stone.",
        }  # fmt: skip
        rooms.append({"cell": cell, "notes": "Hush", **dict(rng.sample(list(key.items()), rng.randint(0, 2)))})
    doors = [{"between": (here, room["cell"]), "secret": rng.random() < 0.4} for room in rooms[1:]]
    erased = [room.cell for room in world.keyed_rooms if rng.random() < 0.1]
    return {"rooms": rooms, "doors": doors, "erased_rooms": erased, "boss": rng.choice(["", "", picked["boss"]])}


class AdventurersAdapter(Adapter):
    name = "adventurers"
    game: Adventurers
    seeds, steps = 6, 450
    milestones = frozenset({"fight", "boss", "flight", "death", "unseen", "grey", "leaving", "new quest"})
    raw_id = r"\b[0-9a-f]{10}\b|\bp[1-6]\b"

    def __init__(self) -> None:
        self.game = Adventurers(built_in())

    def interest(self, state: GameState, prompt: Prompt) -> float:
        if prompt.kind == "bring" and (state.world.phase == "gathering" or state.world.find(prompt.role)):
            return 0.7
        return 1 if prompt.blocking else INTEREST[prompt.kind]

    def weight(self, state: GameState, prompt: Prompt, answer: Answer | type[Answer]) -> float:
        if isinstance(answer, leaving.Leave) and state.world.prize:
            return 30
        if isinstance(answer, exploring.Travel) and state.world.areas[answer.area].monsters:
            return 2
        return WEIGHTS.get(str(answer.__struct_config__.tag), 1)

    def fill(self, state: GameState, form: Form, rng: Random) -> dict[str, Any]:
        values = super().fill(state, form, rng)
        if form.type == "enlist":
            sheet = record_sheet.of_profile(rng.choice(list(self.game.content.profiles.values())))
            traits = dict(zip(TRAITS, rng.sample(range(1, 7), 6) if rng.random() < 0.8 else [6] * 6, strict=True))
            values["hero"] = msgspec.to_builtins(replace(sheet, name=f"Żółw {rng.randrange(10**6)}", traits=traits))
        return _sketched(state.world, values, rng) if form.type == "redraw" else values

    def awaits_a_newcomer(self, prompt: Prompt, prompts: list[Prompt]) -> bool:
        return prompt.kind == "quest" and any(other.kind == "bring" and other.open_options for other in prompts)

    def secrets(self, state: GameState) -> set[str]:
        world, content = state.world, self.game.content
        if world.quest is None:
            return set()
        secrets = {str(world.salt)}
        for area in world.areas.values():
            for monster in area.monsters:
                if not monster.named:
                    # A pack's monster may have been met or spoken of before. `disguise` covers those names.
                    invented = monster.kind.id == "invented" and monster.name not in area.names
                    secrets |= {monster.id, monster.name} if invented else {monster.id}
        boss = content.bosses[(world.own_quest or content.quests[world.quest]).boss]
        secrets.update(boss.clues[world.clues :])
        if not world.clues and not any(area.setting == "lair" for area in world.areas.values()):
            secrets.add(boss.name)
        return secrets

    def disguise(self, draft: GameState) -> None:
        world = draft.world
        world.salt, world.draws = world.salt + 1, world.draws + 1
        world.keyed_rooms, world.keyed_doors = (), ()
        for area in world.areas.values():
            area.finds = []
            for monster in area.monsters:
                if monster.hidden:
                    monster.id = monster.id if monster.named else monster.id[::-1]
                    monster.name, monster.place = "Impostor", int(not monster.place)
                    monster.kind = replace(monster.kind, name="Impostor", defense=0, attacks={"magic": 9})
        draft.stack = [dungeon.GreyArea(()) if isinstance(f, dungeon.GreyArea) else f for f in draft.stack]

    def reached(self, step: Step) -> set[str]:
        world = step.after.world
        monsters = world.area.monsters if world.here else []
        happened = {
            "fight": world.fight,
            "boss": any(monster.boss for monster in monsters),
            "flight": world.alarm,
            "death": len(world.living) < len(world.party),
            "unseen": any(not monster.named for monster in monsters),
            "grey": step.prompt.kind == "grey",
            "leaving": isinstance(step.answer, leaving.Leave),
            "new quest": isinstance(step.answer, lobby.NewQuest),
        }
        return {milestone for milestone, so in happened.items() if so}

    def check(self, step: Step) -> None:
        before, world = step.before.world, step.after.world
        assert min(world.ap, world.hazard, world.supplies, *(who.plan.stake for who in world.party)) >= 0
        assert world.fight or not any(who.plan.stake for who in world.party)
        self._points_are_conserved(step, points(world) - points(before))
        for area in world.areas.values():
            assert not (area.safe and (area.monsters or area.trap)), "A14: a hazard in a safe area"
            if area.id in before.areas:
                assert before.areas[area.id].safe in (None, area.safe), "A14: safety is for good"
        for who in world.party:
            assert who.health <= who.full_health
            assert who.state == "conscious" or who.health <= 0

    def _points_are_conserved(self, step: Step, gained: int) -> None:
        """A09. The log must also account for every point, since the screen moves them by it."""
        before, world = step.before.world, step.after.world
        top = step.before.stack[-1] if step.before.stack else None
        if isinstance(step.answer, lobby.NewQuest):
            assert points(world) == 0
        elif isinstance(top, lobby.Shuffle) and step.prompt.roll:
            assert gained == 2 * len(world.party)
        elif (isinstance(top, dungeon.DungeonRoll) and step.prompt.roll) or step.answer == dungeon.EnterKeyed():
            assert gained > 0
        elif isinstance(step.answer, exploring.PushAhead) and len(world.areas) > len(before.areas):
            assert gained > 0  # Stairs and the boss's door pay without a roll (A10).
        elif isinstance(step.answer, rulings.Overrule) and step.answer.number in ("ap", "hazard"):
            assert gained == step.answer.value - getattr(before, step.answer.number)
        elif isinstance(step.answer, leaving.GainLevel):
            assert sorted([gained, world.ap_kept - before.ap_kept]) == [-1, 0]
        else:
            assert gained == 0
        moves = [notice.event for notice in step.notices if isinstance(notice.event, events.PointsMoved)]
        for pool in ("ap", "hazard"):
            logged = sum(move.amount * ((move.to == pool) - (move.source == pool)) for move in moves)
            assert getattr(world, pool) - getattr(before, pool) == logged


ADAPTERS: list[Adapter] = [AdventurersAdapter(), MultiverseAdapter(), CampaignAdapter()]
