"""Every screen that a table would send a player, in two fights that differ only in a secret."""

import re

import msgspec
import pytest

from delve.games.multiverse.combat.humanoid import Seek
from delve.games.multiverse.combat.movement import Move
from delve.games.multiverse.combat.rounds import Go, Pass
from delve.games.multiverse.encounter.lifecycle import Begin
from delve.games.multiverse.map import grid
from delve.games.multiverse.referee.combat_tools import AddCreature, AddHazard, Call, Invent, Paint
from delve.kernel.game import prompt_for
from delve.kernel.seats import PARTY, REFEREE
from delve.table import chronicle, undo
from delve.table.record import HOST, Person, Record
from delve.table.screen import screen
from delve.table.table import Draft, Table
from tests.multiverse.kit import Placed, creature, guard, scene

# The foe in sight is across a chasm, and has nothing to shoot with.
CHASM = """
    . . . . ! ! ! ! ! f # . .
    A . . . ! ! ! ! ! . # . 1
    . . . . ! ! ! ! ! . # . .
"""


class Evening:
    """Ann plays the Hero. She hosts, unless there is a human Delve Master. `sent` is her socket's traffic."""

    def __init__(self, fight, human=False, real_dice=False):
        self.ann = "ann" if human else HOST
        people = [Person(name, name.title()) for name in dict.fromkeys((HOST, self.ann))]
        seats = {"p1": self.ann} | ({REFEREE: HOST} if human else {})
        self.ids, self.sent, self.last = fight.ids, [], None
        self.table = Table(
            "t", fight.game, 0, Record(people=people, seed="s", seats=seats, real_dice=real_dice), fight.state
        )
        self.commit(Draft(self.table))

    def commit(self, draft):
        table = self.table = draft.finish()
        lines = chronicle.lines(table.game, draft.entries, table.seating.seat(self.ann))
        now = screen(table, self.ann, frozenset({HOST, self.ann}))
        if lines or now != self.last:
            self.sent.append((now, lines))
        self.last = now

    def say(self, role, answer):
        draft = Draft(self.table)
        person = self.ann if role in ("p1", PARTY) else HOST
        draft.take_step(person, "A step", prompt_for(self.table.prompts, role, answer), answer)
        self.commit(draft)
        while move := self.table.automatic():
            draft = Draft(self.table)
            draft.answer(*move, by_bot=move[0].role in self.table.seating.bots)
            self.commit(draft)

    @property
    def traffic(self):
        """Ids are opaque, so only whether they change counts."""
        met = {}
        text = msgspec.json.encode(self.sent).decode()
        return re.sub(r'"([0-9a-f]{10}|(?<="id":")[\w-]{12})"', lambda id: f"#{met.setdefault(id[0], len(met))}", text)


def chasm(secret=None, **how):
    cast = {"s": secret} if secret else {}
    return Evening(scene(CHASM.replace("1", "s" if secret else "."), begin=False, **cast), **how)


@pytest.mark.rule("M51")
@pytest.mark.parametrize("real_dice", [False, True])
@pytest.mark.parametrize("secret", [guard, Placed(guard, hidden=True), Placed(guard, "others")])
def test_with_the_automatic_delve_master_unseen_turns_send_no_message(secret, real_dice):
    evenings = chasm(real_dice=real_dice), chasm(secret, real_dice=real_dice)
    for evening in evenings:
        evening.say(PARTY, Begin())
        for y in (0, 2, 0):
            evening.say("p1", Move(grid.at(1, y)))
            evening.say("p1", Seek())
            evening.say("p1", Pass())
        assert evening.table.state.world.round == 4
    assert evenings[0].traffic == evenings[1].traffic


def test_a_human_delve_master_can_play_an_unseen_creature_first_without_a_trace():
    plain, haunted = chasm(human=True), chasm(guard, human=True)
    for evening in (plain, haunted):
        evening.say(PARTY, Begin())
    for answer in (Go(haunted.ids["s"]), Move(grid.at(11, 0)), Seek(), Pass()):
        haunted.say("creatures", answer)
    for evening in (plain, haunted):
        evening.say("creatures", Pass())
        assert evening.last.questions[0].kind == "turn"
    assert plain.traffic == haunted.traffic


def test_a_hidden_foe_that_lets_a_hero_pass_makes_no_pause_and_bars_no_undo():
    watcher = Placed(creature("watcher", talents=["opportunity_strike"]), hidden=True)
    evenings = []
    for drawing, cast in (("f # . A . . .", {}), ("f # s A . . .", {"s": watcher})):
        fight = scene(drawing, **cast)
        fight.turn("A")
        if cast:
            fight["s"].habits["opportunity_strike"] = "never"
        evenings.append(Evening(fight, human=True))
        evenings[-1].say("p1", Move(grid.at(5, 0)))
    assert evenings[0].traffic == evenings[1].traffic
    assert evenings[1].last.undo.barred == ""


@pytest.mark.rule("M13")
@pytest.mark.parametrize(
    "ruling",
    [
        lambda ids: AddCreature(grid.at(1, 1), "goblin", hidden=True),
        lambda ids: Invent(grid.at(12, 0), 3, "brute"),
        lambda ids: AddHazard(grid.at(1, 1), "arrow_trap"),
        lambda ids: Paint((grid.at(12, 0),), "~"),
        lambda ids: Call(ids["A"], "awareness", 12, secret=True),
    ],
    ids=["add", "invent", "hazard", "paint", "call"],
)
def test_a_secret_ruling_and_its_undoing_send_a_player_nothing(ruling):
    evening = chasm(human=True, real_dice=True)
    evening.say(PARTY, Begin())
    evening.say("creatures", Pass())
    evening.say("p1", Move(grid.at(0, 0)))
    before, evening.sent = evening.table, []
    evening.say(REFEREE, ruling(evening.ids))
    assert evening.table.record.steps[-1].secret
    draft = Draft(evening.table)
    undo.undo(draft, HOST, before.snapshot)
    evening.commit(draft)
    assert evening.sent == []
