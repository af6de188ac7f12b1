import pytest

from delve.games.multiverse.combat.endings import End, PlayOn
from delve.games.multiverse.combat.humanoid import Seek, Yield
from delve.games.multiverse.combat.reactions import DeclineReaction
from delve.games.multiverse.combat.rounds import Go, HandTo, Pass
from delve.games.multiverse.combat.standing_orders import SetStandingOrder, SetSurge
from delve.games.multiverse.model.world import CALLS, CREATURES
from tests.multiverse.kit import Placed, adding, creature, guard, hero, scene, talent


def going(fight):
    """Who could take the next turn."""
    waiting = {go.actor for go in fight.offered(Go)}
    return "".join(sorted(letter for letter, id in fight.ids.items() if id in waiting)) or fight.asked[0]


@pytest.mark.rule("M50")
def test_everyone_gains_three_actions_at_the_rounds_start_and_keeps_none():
    fight = scene("A g")
    assert (fight["A"].actions, fight["g"].actions) == (3, 3)
    fight.do("g", Seek(), [5])
    fight.next_round()
    assert (fight["A"].actions, fight["g"].actions) == (3, 3)


@pytest.mark.rule("M50")
@pytest.mark.parametrize(("spent", "asked"), [(2, ("g", "react")), (3, ("A", "turn"))])
def test_only_actions_left_over_can_pay_for_a_reaction(spent, asked):
    fight = scene(". A g", g=guard)
    for _ in range(spent):
        fight.do("g", Seek(), [5])
    fight.move("A", 0, 0)
    assert fight.asked == asked


@pytest.mark.rule("M51")
def test_adversaries_go_then_heroes_then_others_each_side_in_the_order_it_likes():
    fight = scene("o A B d . g h", o=Placed(creature("pedlar"), "others"), d=Placed(creature("dog"), "heroes"))
    order = []
    for letter in "hgdBAo":
        order.append(going(fight))
        fight.do(letter, Pass())
    assert (order, going(fight), fight.world.round) == (["gh", "g", "ABd", "AB", "A", "o"], "gh", 2)
    assert fight.rolls == []


@pytest.mark.rule("M51")
def test_a_turn_ends_when_its_actions_run_out():
    fight = scene("A g")
    turns = []
    for _ in range(3):
        fight.say(Seek(), [5])
        turns.append(fight.asked[0])
    assert turns == ["g", "g", "A"]


@pytest.mark.rule("M51")
def test_the_delve_master_ends_the_encounter_or_plays_on():
    fight = scene("A g")
    fight.say(Yield())
    assert (fight["g"].fate, fight.asked) == ("surrendered", (CALLS, "ending"))
    fight.refuses(End("victory"), role="p1")
    fight.say(PlayOn())
    fight.do("A", Pass())
    assert fight.world.outcome is None
    fight.say(End("victory"), role=CALLS)
    assert (fight.world.outcome, fight.state.stack) == ("victory", [])


def surging(letters, **numbers):
    fight = scene("A B C . g")
    for letter in letters:
        fight.say(SetSurge(fight.ids[letter]))
        fight.set(letter, **numbers)
    return fight


@pytest.mark.rule("M52")
def test_a_surge_costs_an_action_but_no_heroics_and_goes_before_the_adversaries():
    fight = surging("AC", heroics=1)
    fight.next_round()
    assert (fight["A"].actions, fight["A"].heroics, fight["B"].actions) == (2, 1, 3)
    order = []
    for letter in "CAgB":
        order.append(going(fight))
        fight.do(letter, Pass())
    assert (order, fight.world.round) == (["AC", "A", "g", "B"], 3)


@pytest.mark.rule("M52")
def test_a_surge_needs_heroics_in_the_pool():
    fight = surging("A", heroics=0)
    fight.next_round()
    assert (going(fight), fight["A"].actions) == ("g", 3)


@pytest.mark.rule("M52")
def test_the_vulnerable_cannot_surge():
    fight = surging("A")
    fight.give("A", "prone")
    fight.next_round()
    assert (going(fight), fight["A"].actions) == ("g", 3)


@pytest.mark.rule("M52")
def test_only_heroes_can_surge():
    fight = scene("A g")
    fight.refuses(SetSurge(fight.ids["g"]), role=CREATURES)


@pytest.mark.rule("M35")
@pytest.mark.parametrize(("die", "player"), [(10, CREATURES), (11, "p1")])
def test_a_confused_hero_passes_to_the_delve_master_on_less_than_eleven(die, player):
    fight = scene("A . g")
    fight.give("A", "confused", 2)
    assert fight.states("A") == {"confused", "vulnerable"}
    fight.next_round([die])
    fight.turn("A")
    assert (fight.rolls[-1].modifier, fight.rolls[-1].mark, fight.prompt.role) == (0, 11, player)
    fight.next_round()
    fight.turn("A")
    assert (fight.prompt.role, len(fight.rolls)) == ("p1", 1)


@pytest.mark.rule("M35")
def test_a_confused_creature_passes_to_the_player_that_the_delve_master_picks():
    fight = scene("A B . g h")
    fight.give("g", "confused")
    fight.next_round([10])
    assert (fight.prompt.role, fight.offered(HandTo)) == (CALLS, [HandTo("p1"), HandTo("p2")])
    fight.say(HandTo("p2"))
    fight.turn("g")
    assert fight.prompt.role == "p2"
    fight.strike("g", "h", [15, 3])
    fight.next_round([11])
    fight.turn("g")
    assert (fight["h"].hits, fight.prompt.role) == (15, CREATURES)


def actions_by_round(fight, letter, rounds):
    counts = []
    for _ in range(rounds):
        counts.append(fight[letter].actions)
        fight.next_round()
    return counts


@pytest.mark.rule("M36")
def test_the_dazed_lose_actions_at_once_and_in_each_round():
    fight = scene("A g")
    fight.give("A", "dazed", 2, amount=2)
    assert fight.states("A") == {"dazed", "vulnerable"}
    assert actions_by_round(fight, "A", 3) == [1, 1, 3]


@pytest.mark.rule("M27", "M36")
@pytest.mark.parametrize("order", [1, -1])
def test_of_two_dazed_the_higher_applies_while_it_lasts(order):
    fight = scene("A g")
    for rounds, amount in [(2, 2), (3, 1)][::order]:
        fight.give("A", "dazed", rounds, amount)
    assert actions_by_round(fight, "A", 4) == [1, 1, 2, 3]


@pytest.mark.rule("M37")
@pytest.mark.parametrize(("state", "counts"), [("hastened", [3, 4, 4, 3]), ("slowed", [3, 2, 2, 3])])
def test_hastened_gives_an_action_a_round_and_slowed_takes_one(state, counts):
    fight = scene("A g")
    fight.give("A", state, 3)
    assert actions_by_round(fight, "A", 4) == counts


@pytest.mark.rule("M37")
def test_the_extra_action_may_be_restricted():
    hurry = talent("hurry", effect={"success": [{"do": "state", "state": "hastened", "only": ["strike"]}]})
    fight = scene("A g", adding(hurry), g=creature(talents=["hurry"]))
    fight.use("g", "hurry")
    fight.next_round()
    for _ in range(3):
        fight.say(Seek(), [5])
    fight.refuses(Seek(), "No action is left")
    fight.strike("g", "A", [2])
    assert (fight.world.round, fight.asked) == (2, ("A", "turn"))


@pytest.mark.parametrize(("habit", "asked"), [("ask", "react"), ("always", "roll"), ("never", "turn")])
def test_a_reaction_follows_its_standing_order(habit, asked):
    fight = scene("A g .", A=hero(talents=["opportunity_strike"]))
    fight.say(SetStandingOrder(fight.ids["A"], "opportunity_strike", habit))
    fight.move("g", 2, 0)
    assert fight.asked[1] == asked


def test_each_foe_gets_one_chance_at_one_move():
    fight = scene(
        """
        A . . . .
        . g . h .
        """,
        A=hero(speed=6),
        g=guard,
        h=guard,
    )
    fight.move("A", 4, 0)
    chances = []
    while fight.asked[1] == "react":
        chances.append((fight.asked[0], fight.at("A")))
        fight.say(DeclineReaction())
    assert (chances, fight.at("A")) == ([("g", (0, 0)), ("h", (2, 0))], (4, 0))


@pytest.mark.rule("M51")
@pytest.mark.parametrize(("rounds", "then"), [(0, (2, "ending")), (3, (4, "turn"))], ids=["for good", "for a while"])
def test_when_nobody_can_act_rounds_pass_until_somebody_can_or_else_the_delve_master_is_asked(rounds, then):
    fight = scene("A g")
    fight.give("A", "immobilized", rounds)
    fight.give("g", "dazed", amount=3)
    assert (fight.world.round, fight.asked[1]) == then


def test_a_hero_can_stand_ready_to_go_first_without_being_asked():
    fight = scene("A B . g")
    fight.do("g", Pass())
    assert [prompt.standing_answer for prompt in fight.prompts if prompt.kind == "claim"] == [None, None]
    fight.say(SetStandingOrder(fight.ids["B"], "claim", "always"))
    assert [prompt.standing_answer for prompt in fight.prompts if prompt.kind == "claim"] == [None, Go(fight.ids["B"])]
