"""The frames on their hard cases. The game is saved and loaded after every answer."""

from typing import Any

import msgspec
import pytest

from delve.games.adventurers.narration import BuyNarration, Narrate, Offer, Reply
from delve.games.adventurers.trait_tests import Assist, Keep
from delve.kernel import frames
from delve.kernel.game import Rules, prompt_for
from delve.kernel.prompts import Answer, Refusal, Rolled
from tests.adventurers.kit import Table, fight
from tests.kernel.corridor import GUARD, HERO, Corridor, FallUnconscious, LoseEssence, Move, React, State, Stepped


class Run:
    def __init__(self) -> None:
        self.game: Rules = Corridor()
        self.state: State = self.game.start()
        self.steps: list[int] = []
        self.say(GUARD, Rolled((77,)))

    @property
    def asked(self) -> tuple[str, str]:
        (prompt,) = self.game.prompts(self.state)
        return prompt.role, prompt.kind

    def say(self, role: str, answer: Answer) -> None:
        prompts = self.game.prompts(self.state)
        prompt = prompts[0] if isinstance(answer, Rolled) else prompt_for(prompts, role, answer)
        notices = self.game.apply(self.state, prompt, answer)
        self.steps += [notice.event.square for notice in notices if isinstance(notice.event, Stepped)]
        loaded = msgspec.json.decode(msgspec.json.encode(self.state), type=State)
        assert loaded == self.state
        self.state = loaded


def struck_down_on_the_way(essence: int = 2) -> Run:
    run = Run()
    run.state.world.essence = essence
    run.say(HERO, Move(4))
    assert (run.asked, run.steps) == ((GUARD, "reaction"), [1, 2])
    run.say(GUARD, React(True))
    assert run.asked == (GUARD, "roll")
    run.say(GUARD, Rolled((7,)))
    return run


def test_a_dying_mover_who_loses_essence_finishes_the_move() -> None:
    run = struck_down_on_the_way()
    assert (run.asked, run.state.world.state) == ((HERO, "dying"), "dying")
    run.say(HERO, LoseEssence())
    assert (run.asked, run.steps, run.state.world.essence) == ((HERO, "turn"), [1, 2, 3, 4], 1)


def test_a_dying_mover_who_falls_unconscious_stops_there() -> None:
    run = struck_down_on_the_way()
    run.say(HERO, FallUnconscious())
    assert (run.steps, run.state.stack, run.game.outcome(run.state)) == ([1, 2], [], "defeat")


def test_a_choice_with_one_answer_is_not_asked() -> None:
    run = struck_down_on_the_way(essence=0)
    assert (run.steps, run.state.world.state, run.state.stack) == ([1, 2], "unconscious", [])


def test_a_reaction_that_misses_lets_the_move_go_on() -> None:
    run = Run()
    run.say(HERO, Move(4))
    run.say(GUARD, React(True))
    run.say(GUARD, Rolled((6,)))
    assert (run.asked, run.steps) == ((HERO, "turn"), [1, 2, 3, 4])


def test_the_mover_cannot_answer_while_the_reaction_is_open() -> None:
    run = Run()
    run.say(HERO, Move(4))
    with pytest.raises(Refusal):
        run.say(HERO, Move(0))


@pytest.mark.parametrize(("faces", "why"), [((21,), "1 to 20, not 21"), ((0,), "not 0"), ((3, 4), "not 2")])
def test_impossible_dice_are_refused(faces: tuple[int, ...], why: str) -> None:
    run = Run()
    run.say(HERO, Move(4))
    run.say(GUARD, React(True))
    with pytest.raises(Refusal, match=why):
        run.say(GUARD, Rolled(faces))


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
        play.run_on()
    assert len(play.stack) <= frames.MAX_DEPTH + 1
