"""The frames on their hard cases. The game is saved and loaded after every answer."""

from typing import Any

import pytest

from delve.games.adventurers.core.narration import BuyNarration, Narrate, Offer, Reply
from delve.games.adventurers.core.trait_tests import Assist, Keep
from delve.games.multiverse.combat.health import Endure
from delve.games.multiverse.combat.movement import Move
from delve.kernel import frames
from delve.kernel.prompts import Refusal, Rolled
from tests.adventurers.kit import Table, fight
from tests.multiverse.kit import Fight, guard, scene


def stopped_by_the_guard(hits: int = 3, essence: int = 2) -> Fight:
    run = scene(
        """
        A . . . . # B
        . . . g . # .
        """,
        g=guard,
    )
    run.set("B", heroics=0)
    run.set("A", essence=essence, heroics=0, hits=hits)
    run.move("A", 4, 0)
    assert (run.asked, run.at("A")) == (("g", "react"), (2, 0))
    return run


def test_a_mover_left_dying_by_a_reaction_chooses_once_the_risky_move_is_complete() -> None:
    run = stopped_by_the_guard()
    run.react("opportunity_strike", [15, 6])
    assert (run.asked, run.at("A"), run.states("A")) == (("A", "endure"), (4, 0), {"dying", "vulnerable"})
    run.say(Endure(True))
    assert (run.asked, run["A"].essence, run["A"].actions) == (("A", "turn"), 1, 2)


def test_a_dying_mover_who_is_hit_and_loses_essence_finishes_the_move() -> None:
    run = stopped_by_the_guard(hits=0, essence=3)
    run.react("opportunity_strike", [15, 6])
    assert (run.asked, run.at("A")) == (("A", "endure"), (2, 0))
    run.say(Endure(True))
    assert (run.asked, run.at("A"), run["A"].essence) == (("A", "endure"), (4, 0), 2)


def test_a_dying_mover_who_is_hit_and_falls_unconscious_stops_there() -> None:
    run = stopped_by_the_guard(hits=0)
    run.react("opportunity_strike", [15, 6])
    run.say(Endure(False))
    assert (run.asked, run.at("A"), run["A"].essence) == (("B", "turn"), (2, 0), 2)


def test_a_mover_with_no_essence_has_no_choice_to_make() -> None:
    run = stopped_by_the_guard(essence=0)
    run.react("opportunity_strike", [15, 6])
    assert (run.asked, run.at("A"), run["A"].fate) == (("B", "turn"), (2, 0), "dead")


def test_a_reaction_that_misses_lets_the_move_go_on() -> None:
    run = stopped_by_the_guard()
    run.react("opportunity_strike", [9])
    assert (run.asked, run.at("A")) == (("A", "turn"), (4, 0))


def test_the_mover_cannot_answer_while_the_reaction_is_open() -> None:
    stopped_by_the_guard().refuses(Move(0), role="p1")


@pytest.mark.parametrize(("faces", "why"), [((21,), "1 to 20, not 21"), ((0,), "not 0"), ((3, 4), "not 2")])
def test_impossible_dice_are_refused(faces: tuple[int, ...], why: str) -> None:
    run = stopped_by_the_guard()
    run.react("opportunity_strike")
    with pytest.raises(Refusal, match=why):
        run.game.apply(run.state, run.prompt, Rolled(faces))


def assisted_miss() -> Table:
    table = fight("swashbuckler goblin | bard", ap=3, hazard=3)
    table.plan("swashbuckler", "strike", "goblin")
    table.go(idle=True)
    table.roll(1, 2)
    table.say("bard", Assist())
    assert table.asked == ("bard", "roll")
    table.roll(6, 5)
    assert table.asked == ("swashbuckler", "keep")
    return table


def test_an_assist_interrupts_a_roll_and_the_roller_then_buys_the_narration() -> None:
    table = assisted_miss()
    table.say("swashbuckler", Keep("black", lender=table["bard"].id))
    told = table.narration
    assert (told.narrator, table["goblin"].health) == ("story", 2)
    table.say("swashbuckler", BuyNarration(told.id))
    table.say("swashbuckler", Narrate(told.id, "color", text="The bard's shout turns its head."))
    assert (table.pools, table.world.area.details[-1].text) == ((1, 5), "The bard's shout turns its head.")


def test_an_assist_interrupts_a_roll_and_the_gamemaster_then_buys_the_narration() -> None:
    table = assisted_miss()
    table.say("swashbuckler", Keep("white", lender=table["bard"].id))
    table.say("story", Offer(table.narration.id))
    table.say("swashbuckler", Reply(table.narration.id, accept=True))
    assert (table.narration.narrator, table.pools, table["goblin"].health) == ("story", (3, 3), 2)


class Echo(frames.Frame[Any], frozen=True):
    copies: int

    def run(self, play: Any) -> None:
        play.push(*[self] * self.copies)


@pytest.mark.parametrize("copies", [1, 2], ids=["in a circle", "ever deeper"])
def test_rules_that_never_ask_anything_are_stopped(copies: int) -> None:
    play = frames.Play(None, [Echo(copies)], None)
    with pytest.raises(frames.Runaway):
        play.run_until_prompt()
    assert len(play.stack) <= frames.MAX_DEPTH + 1
