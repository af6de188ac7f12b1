"""The fight's own rules hold in a site, a scene, a region, a settlement and the lobby."""

from random import Random

import pytest

from delve.games.multiverse.campaign.encounter_end import MoveOn, SlipAway
from delve.games.multiverse.campaign.encounter_start import Improvise
from delve.games.multiverse.campaign.exploration_activities import Sneak
from delve.games.multiverse.campaign.hexploration import pace
from delve.games.multiverse.campaign.obstacles import Tackle
from delve.games.multiverse.campaign.resting import Rest
from delve.games.multiverse.campaign.scenes import Take
from delve.games.multiverse.campaign.settlements import SpendDay
from delve.games.multiverse.campaign.sites import Attack, Explore, Search, Walk
from delve.games.multiverse.campaign.social_conflict import Argue, StartContest
from delve.games.multiverse.combat.endings import End
from delve.games.multiverse.combat.health import Endure
from delve.games.multiverse.combat.humanoid import Flee, Hide
from delve.games.multiverse.combat.reactions import DeclineReaction, React
from delve.games.multiverse.combat.standing_orders import SetStandingOrder
from delve.games.multiverse.combat.talents import Accept
from delve.games.multiverse.encounter.free_actions import Free
from delve.games.multiverse.encounter.lifecycle import Begin
from delve.games.multiverse.encounter.lingering import LashOut, Remedy, Stare, Withhold
from delve.games.multiverse.model.events import Damaged
from delve.games.multiverse.model.world import CREATURES, TalentUse
from delve.games.multiverse.party.talents_between_fights import Tend
from delve.games.multiverse.referee.story_tools import LetTimePass
from delve.games.multiverse.validation.vocabulary import built_in
from delve.kernel.seats import REFEREE
from tests.multiverse.campaign.kit import PLAIN, site, story, tale, town, wilds
from tests.multiverse.kit import adding, hazard, hero, item, scene, talent

ALL_HEALED = {"shape": "aura", "size": 2, "allies_only": True}
CONTENT = adding(
    *(
        hazard(state, effect={"success": [{"do": "state", "state": state, "rounds": rounds, "mark": 13}]})
        for state, rounds in {"burning": 3, "rimed": 3, "shocked": 3, "confused": 2, "hampered": 6, "asleep": 6}.items()
    ),
    hazard("endless", effect={"success": [{"do": "state", "state": "shocked"}]}),
    talent("douse", target="ally", effect={"success": [{"do": "end", "state": "burning"}]}),
    talent("balm", target="ally", effect={"success": [{"do": "heal", "dice": "5"}]}, elements=["healing", "risky"]),
    talent("chorus", area=ALL_HEALED, effect={"success": [{"do": "heal", "dice": "5"}]}, elements=["healing"]),
    talent(
        "ward",
        casting=["Gestures"],
        sustained=True,
        effect={"success": [{"do": "boon", "rounds": 6, "bonuses": [{"to": "armor", "type": "spell", "amount": 3}]}]},
        sacrifice={},
        elements=["vocal"],
    ),
    item("anvil", mass=30),
    to=PLAIN,
)
PLACES = {"story": story, "settlement": town, "region": lambda **fields: wilds("a..", **fields)}
everywhere = pytest.mark.parametrize("place", ["site", *PLACES])
HIT = 15


def sprung(trap, *party, place="site", heroics=0):
    """The first Hero has set the trap off, and it has rolled a hit."""
    if place == "site":
        cave, unnoticed = site("@t...... @....... @.......", key={"t": {"hazard": trap}}), [1] * (len(party) or 1)
        told = tale(cave, *party, content=CONTENT, dice=unnoticed)
    else:
        told = tale(PLACES[place](ways=[{"label": "On", "upshot": {"hazard": trap}}]), *party, content=CONTENT)
    for letter in told.ids:
        told.set(letter, heroics=heroics)
    told.walk(1, 0, [HIT]) if place == "site" else told.say(Take("On"), [HIT])
    return told


def at_large(told):
    return told.asked == ("party", "scene")


def suggested(told):
    told.game.describe_prompt(told.state, told.view(), told.prompt)
    return told.game.bot(told.state, told.prompt, frozenset())


@everywhere
@pytest.mark.rule("M33")
def test_a_burning_hero_takes_a_round_of_flames_before_rolling_them_out(place):
    told = sprung("burning", place=place)
    told.roll(4)
    assert (told["A"].hits, told.notes.count("rolls"), told.states("A"), at_large(told)) == (16, 3, set(), True)


@pytest.mark.rule("M33")
def test_only_the_friend_with_water_is_asked_and_drenching_uses_it_up():
    told = sprung("burning", hero(), hero(), hero(gear=["bucket"]))
    assert [prompt.role for prompt in told.prompts if prompt.blocking] == ["p3"]
    assert suggested(told) == Remedy(told.ids["C"], told.ids["A"])
    told.say(suggested(told))
    assert (told["A"].hits, told["C"].gear[0].left, at_large(told)) == (20, 0, True)


@pytest.mark.rule("M33")
def test_water_can_be_kept():
    told = sprung("burning", hero(gear=["bucket"]))
    told.say(Withhold(told.ids["A"]), [6])
    assert (told["A"].hits, told["A"].gear[0].left, at_large(told)) == (14, 6, True)


@pytest.mark.rule("M33")
def test_nobody_is_asked_when_a_cure_is_free():
    told = sprung("burning", hero(gear=["bucket"]), hero(talents=["douse"]))
    assert (told["A"].hits, told["A"].gear[0].left, told.states("A"), at_large(told)) == (20, 6, set(), True)


@everywhere
@pytest.mark.rule("M34")
def test_a_rimed_hero_takes_cold_until_an_escape_succeeds(place):
    told = sprung("rimed", place=place)
    told.roll(10, 10, 3, 10, 11)
    assert [roll.result for roll in told.rolls if roll.what == "Escape"] == ["failure"] * 3 + ["success"]
    assert (told["A"].hits, told.states("A"), at_large(told)) == (17, set(), True)


@everywhere
@pytest.mark.rule("M43")
def test_a_shocked_hero_takes_every_round_of_it(place):
    told = sprung("shocked", place=place)
    told.roll(1, 2, 3)
    assert (told["A"].hits, told.states("A"), at_large(told)) == (14, set(), True)


@pytest.mark.rule("M27")
def test_a_state_with_no_duration_wears_off_in_a_minute():
    told = sprung("endless")
    told.roll(*[1] * 6)
    assert (told["A"].hits, at_large(told)) == (14, True)


@pytest.mark.rule("M46")
def test_a_healer_is_asked_again_once_a_life_is_at_stake():
    told = sprung("shocked", hero(hits=8), hero(hits=8, talents=["salve"]))
    told.roll(4, 4)
    assert told.asked == ("B", "remedy")
    told.say(suggested(told), [2])
    assert (told["A"].hits, told["A"].essence, at_large(told)) == (3, 1, True)


@pytest.mark.rule("M46", "M47")
def test_lingering_damage_can_kill_and_end_the_adventure():
    told = sprung("endless", hero(hits=8))
    told.roll(4, 4, 1)
    told.say(Endure(False), [1, 1])
    assert (told["A"].fate, told.journey.ending.outcome) == ("dead", "defeat")


@everywhere
@pytest.mark.rule("M35")
def test_a_confused_hero_who_fails_is_the_delve_masters_for_the_round(place):
    told = sprung("confused", hero(), hero(), place=place)
    told.roll(10)
    assert (told.prompt.role, suggested(told)) == (CREATURES, LashOut(TalentUse("strike", told.ids["B"], "sword")))
    told.say(suggested(told), [15, 3])
    assert suggested(told) == Stare()
    told.say(Stare())
    assert (told["B"].hits, told["A"].player, told.states("A"), at_large(told)) == (15, "p1", set(), True)


@pytest.mark.rule("M35")
def test_a_confused_hero_who_succeeds_is_asked_nothing():
    told = sprung("confused", hero(), hero())
    told.roll(11)
    assert at_large(told)


@pytest.mark.rule("M31")
@pytest.mark.parametrize("friends", [0, 1])
def test_a_sleeper_is_roused_or_sleeps_it_off(friends):
    told = sprung("asleep", *[hero()] * (1 + friends))
    assert (told.notes.count("rouses"), told.states("A"), at_large(told)) == (friends, set(), True)


@pytest.mark.rule("M27", "M38")
def test_hampered_lasts_its_minute_which_is_three_squares_of_walking():
    told = sprung("hampered")
    told.walk(3, 0)
    assert "hampered" in told.states("A")
    told.walk(4, 0)
    assert told.states("A") == set()


@pytest.mark.rule("M27", "M38")
def test_a_fight_that_follows_a_trap_finds_the_hero_still_hampered():
    told = sprung("hampered")
    told.walk(3, 0)
    told.say(Improvise(style="ruin", first="foe", first_count=1), role=REFEREE)
    told.say(Begin())
    told.next_round()
    assert "hampered" in told.states("A")
    told.next_round()
    assert "hampered" not in told.states("A")


@pytest.mark.rule("M27", "M43")
@pytest.mark.parametrize("lone", [False, True])
def test_a_state_left_when_a_fight_ends_has_the_rest_of_its_rounds(lone):
    if lone:
        told = scene("A . . g")
    else:
        told = tale(site("@..........f"))
        told.say(Attack())
        told.say(Begin())
    told.give("A", "shocked", rounds=3)
    told.next_round([1])
    told.say(End("victory"))
    told.say(MoveOn(), [2, 3])
    assert (told["A"].hits, told.states("A"), told.state.stack) == (14, set(), [])


@pytest.mark.rule("M27", "M43")
def test_a_fight_that_ends_with_its_round_does_not_give_that_round_twice():
    fight = scene("A . . g")
    fight.set("g", hits=1)
    fight.give("A", "shocked", rounds=2)
    fight.give("g", "shocked", rounds=2)
    fight.next_round([1, 1])
    fight.say(End("victory"))
    fight.say(MoveOn(), [2])
    assert (fight["A"].hits, fight.state.stack) == (17, [])


@pytest.mark.rule("M39")
def test_the_end_of_a_fight_does_not_break_a_fall():
    fight = scene("! A B . g")
    fight.move("A", 0, 0, "jump")
    fight.say(End("victory"), [1] * 6)
    assert (fight["A"].hits, fight.asked) == (14, ("party", "ended"))


@pytest.mark.rule("M59", "M33")
def test_fleeing_ends_neither_fatigue_nor_flames():
    fight = scene("> A . . . g")
    fight.give("A", "fatigued")
    fight.give("A", "burning", rounds=2)
    fight.move("A", 0, 0)
    fight.say(Flee())
    fight.say(End("retreat"))
    fight.say(MoveOn(), [5])
    assert (fight["A"].hits, fight.states("A")) == (15, {"fatigued"})


@everywhere
@pytest.mark.rule("M23", "M19")
def test_feather_fall_is_offered_over_a_pit(place):
    told = sprung("covered_pit", hero(talents=["feather_fall"], level=3), hero(hits=8), place=place)
    assert told.offered(React) == [suggested(told)] == [React(TalentUse("feather_fall"))]
    told.react("feather_fall")
    assert (told.told(Damaged), told["A"].below, told.states("A"), at_large(told)) == ([], 0, set(), True)


@everywhere
@pytest.mark.rule("M39")
def test_only_the_one_on_the_pit_falls_and_is_then_hauled_out(place):
    told = sprung("covered_pit", hero(), hero(), place=place)
    told.roll(5)
    assert (told["A"].hits, told["B"].hits, told["A"].below, told.states("A")) == (15, 20, 0, set())
    assert at_large(told)


@everywhere
@pytest.mark.rule("M06", "M19")
@pytest.mark.parametrize(("saves", "after"), [(True, (20, 1)), (False, (17, 2))])
def test_heroic_save_is_offered_against_a_trap(place, saves, after):
    told = sprung("dart", place=place, heroics=2)
    told.react("heroic_save") if saves else told.say(DeclineReaction())
    assert ((told["A"].hits, told["A"].heroics), at_large(told)) == (after, True)


@pytest.mark.rule("M19", "M28")
def test_standing_orders_and_being_vulnerable_hold_outside_a_fight():
    for prepare in (
        lambda told: told.say(SetStandingOrder(told.ids["A"], "heroic_save", "never")),
        lambda told: told.give("A", "hampered", rounds=9),
    ):
        told = tale(site("@t"), dice=[1])
        prepare(told)
        told.walk(1, 0, [HIT])
        assert (told["A"].hits, at_large(told)) == (17, True)


@pytest.mark.rule("M19")
def test_a_reaction_that_could_not_matter_outside_a_fight_is_not_asked_about():
    assert at_large(sprung("dart", hero(talents=["fury"], level=5)))


@pytest.mark.rule("M48")
def test_heroic_sacrifice_is_offered_outside_a_fight():
    told = tale(story(), hero(), hero())
    told.set("A", essence=0, hits=0)
    told.react("heroic_sacrifice")
    assert (told["A"].hits, told["B"].fate) == (20, "lost")


@pytest.mark.rule("M46")
@pytest.mark.parametrize("place", PLACES)
def test_a_dying_caster_pays_for_a_risky_talent(place):
    told = tale(PLACES[place](), hero(talents=["balm"]), hero(), content=CONTENT)
    told.set("A", hits=0)
    told.set("B", hits=5)
    told.say(Tend(told.ids["A"], TalentUse("balm", told.ids["B"])))
    told.say(Endure(True))
    assert (told["A"].essence, told["B"].hits) == (1, 10)


@pytest.mark.rule("M46", "M56")
def test_a_dying_hero_pays_for_a_day_of_a_risky_activity():
    told = tale(story(), hero(), hero())
    told.set("A", hits=0)
    told.hold("A", "forage")
    told.say(LetTimePass(24), [2])
    told.say(Endure(True))
    assert told["A"].essence == 1


@pytest.mark.rule("M32", "M42")
@pytest.mark.parametrize(("state", "why"), [("blinded", "Blinded"), ("immobilized", "Immobilized")])
def test_states_bar_a_spell_outside_a_fight_as_in_one(state, why):
    told = tale(story(), hero(talents=["salve"]), hero())
    told.set("B", hits=5)
    told.give("A", state)
    told.refuses(Tend(told.ids["A"], TalentUse("salve", told.ids["B"])), why)


@pytest.mark.rule("M42")
def test_an_immobilized_hero_neither_searches_nor_tackles_an_obstacle():
    approaches = [{"label": "Lift", "attribute": "might"}, {"label": "Pick", "attribute": "agility"}]
    gate = {"name": "Gate", "icon": "gems", "text": "", "mark": 10, "approaches": approaches}
    told = tale(site("@@.", obstacles=[gate | {"success": {}, "failure": {}}]), hero(), hero())
    told.give("A", "immobilized")
    assert {answer.actor for answer in (*told.offered(Search), *told.offered(Tackle))} == {told.ids["B"]}


@pytest.mark.rule("M04", "M38")
def test_an_encumbered_hero_holds_the_party_up_in_a_site():
    told = tale(site("@.."), hero(gear=["anvil"]), content=CONTENT)
    told.refuses(Walk(2), "carrying too much")
    told.refuses(Explore(), "carrying too much")


@pytest.mark.rule("M22", "M53", "M55")
@pytest.mark.parametrize("recuperating", [False, True])
def test_sleep_ends_a_spell_that_was_kept_up(recuperating):
    told = tale(town(healer=0, activities=["recuperate"]), hero(talents=["ward"]), content=CONTENT)
    told.hold("A", "continue_casting")
    told.say(Tend(told.ids["A"], TalentUse("ward", sacrifice=True)))
    if recuperating:
        told.plan("A", "recuperate")
    told.say(SpendDay() if recuperating else Rest(8))
    assert (told.defenses("A")[0], told["A"].sacrificed) == (12, [])


@pytest.mark.rule("M55")
def test_a_spell_that_nobody_keeps_up_runs_out_on_the_way_to_a_fight():
    told = tale(site("@..............f"), hero(talents=["ward"]), content=CONTENT)
    told.say(Tend(told.ids["A"], TalentUse("ward")))
    told.walk(9, 0)
    assert (told.world.phase, told.defenses("A")[0]) == ("setup", 12)


@pytest.mark.rule("M41")
def test_a_vocal_spell_gives_away_a_hero_who_is_sneaking():
    told = tale(site("@..........f"), hero(talents=["ward"]), content=CONTENT)
    told.hold("A", "stealth")
    told.walk(8, 0, [15])
    told.say(Tend(told.ids["A"], TalentUse("ward")))
    assert told.world.phase == "setup"


def met_on_the_road(*dice):
    told = tale(
        wilds("a..", wandering=["first"]), hero(), hero(), bands={"first": {"name": "F", "foes": [{"creature": "foe"}]}}
    )
    told.hold("A", "travel", "travel")
    told.hold("B", "travel", "travel")
    told.say(Sneak())
    assert pace(told.play) == 4
    told.say(Rest(8), [20, *dice])
    return told


@pytest.mark.rule("M60")
def test_stealth_on_the_road_lets_a_party_slip_away_and_sleep_on():
    told = met_on_the_road(10, 10)
    assert suggested(told) == SlipAway()
    told.say(SlipAway())
    assert (at_large(told), told.clock, told.world.experience, told.states("A")) == (True, (0, 14, 0), 0, set())


@pytest.mark.rule("M13", "M60")
def test_one_poor_stealth_roll_is_secret_until_it_gives_the_party_away():
    told, luckier = met_on_the_road(10, 9), met_on_the_road(10, 10)
    assert (told.view(), told.prompts) == (luckier.view(), luckier.prompts)
    told.say(SlipAway())
    assert (told.offered(SlipAway), told.offered(Begin), told.states("A")) == ([], [Begin()], set())


@pytest.mark.rule("M41")
@pytest.mark.parametrize(("die", "modifier"), [(10, 4), (9, 2)])
def test_an_attack_from_hiding_has_its_bonus_only_against_a_foe_who_was_fooled(die, modifier):
    fight = scene("= A g")
    fight.do("A", Hide(), [die])
    assert fight.strike("A", "g", [2]).modifier == modifier


@pytest.mark.rule("M25")
@pytest.mark.parametrize("fighting", [False, True])
def test_area_healing_takes_no_essence_from_the_unhurt(fighting):
    healer = hero(talents=["chorus"])
    if fighting:
        told = scene("A B C . . g", CONTENT, A=healer)
    else:
        told = tale(story(), healer, hero(), hero(), content=CONTENT)
    told.set("A", essence=0)
    told.set("B", hits=10)
    told.use("A", "chorus") if fighting else told.say(Tend(told.ids["A"], TalentUse("chorus")))
    assert [(told[letter].hits, told[letter].essence) for letter in "ABC"] == [(20, 0), (15, 1), (20, 2)]


@pytest.mark.rule("M25")
@pytest.mark.parametrize(("hits", "willing", "after"), [(19, False, (19, 1)), (5, True, (10, 0))])
def test_the_last_essence_is_asked_for_and_a_bot_keeps_it_over_a_scratch(hits, willing, after):
    told = tale(story(), hero(talents=["chorus"]), hero(), content=CONTENT)
    told.set("B", hits=hits, essence=1)
    told.say(Tend(told.ids["A"], TalentUse("chorus")))
    assert (told.asked, suggested(told)) == (("B", "essence"), Accept(willing, "chorus"))
    told.say(suggested(told))
    assert (told["B"].hits, told["B"].essence) == after


@pytest.mark.rule("M25")
def test_the_dying_are_healed_with_their_last_essence_unasked():
    told = tale(story(), hero(talents=["salve"]), hero())
    told.set("B", essence=1, hits=0)
    told.say(Tend(told.ids["A"], TalentUse("salve", told.ids["B"])))
    assert (told["B"].hits, told["B"].essence) == (5, 0)


@pytest.mark.rule("M25")
def test_healing_oneself_with_the_last_essence_has_to_be_confirmed():
    told = tale(story(), hero(talents=["salve"]))
    told.set("A", essence=1, hits=19)
    respite = next(prompt for prompt in told.prompts if prompt.kind == "respite")
    assert "last Essence" in told.game.describe_prompt(told.state, told.view(), respite).buttons[0].warning


@pytest.mark.rule("M53", "M57")
@pytest.mark.parametrize(("rounds", "dice", "found"), [(0, [15], True), (1, [], False)])
def test_on_alert_notices_traps_until_the_first_round_is_over(rounds, dice, found):
    told = tale(site("@........t...f"))
    told.say(Attack())
    told.say(Begin())
    told["A"].cards = ("on_alert",)
    for _ in range(rounds):
        told.next_round()
    told.move("A", 5, 0, dice=dice)
    assert (told.world.traps[0].found, told.asked) == (found, ("A", "turn"))


@pytest.mark.rule("M19", "M53")
def test_a_free_step_onto_a_trap_can_be_saved_against_without_losing_the_next_free_action():
    told = tale(site("@t.........f"), dice=[1])
    told.hold("A", "travel", "travel")
    told.say(Attack())
    told.say(Begin())
    told.say(Free(told.ids["A"], "step", to=1), [HIT])
    told.react("heroic_save")
    assert (told["A"].hits, told.asked) == (20, ("A", "opening"))


@pytest.mark.rule("M41", "M42")
def test_in_a_contest_the_immobilized_are_silent_and_speaking_ends_hidden():
    contest = {"stakes": "All.", "wants": "pride", "hates": "gain"}
    told = tale(story(people=[{"name": "Reeve", "text": "Tall.", "contest": contest}]), hero(), hero())
    told.give("A", "immobilized")
    told.give("B", "hidden")
    told.say(StartContest("Reeve"))
    assert {argue.actor for argue in told.offered(Argue)} == {told.ids["B"]}
    told.say(Argue(told.ids["B"], "read"), [15])
    assert told.states("B") == {"hidden"}
    told.say(Argue(told.ids["B"], "reason"), [15])
    assert told.states("B") == set()


@pytest.mark.parametrize(("trap", "saves"), [("dart", False), ("scything_blade", True)])
def test_a_bot_spends_heroics_only_on_a_trap_that_would_hurt_badly(trap, saves):
    assert isinstance(suggested(sprung(trap, heroics=2)), React) == saves


@pytest.mark.parametrize("place", ["site", "story"])
@pytest.mark.parametrize("trap", built_in().hazards)
def test_after_any_hazard_a_battered_party_gets_back_to_its_choices(trap, place):
    party = [CONTENT.heroes[name] for name in ("ilsabet", "odrun", "ez")]
    rng = Random(f"{trap}/{place}")
    ways = [{"label": label, "upshot": {"hazard": trap}} for label in ("On", "Further", "Further still")]
    told = tale(site("@.. @.. @..", ways=ways) if place == "site" else story(ways=ways), *party, content=CONTENT)
    for letter in told.ids:
        told.set(letter, hits=rng.randint(1, 9), essence=rng.randint(1, 2))
    for way in ways:
        if told.journey.ending:
            return
        told.say(Take(way["label"]))
        for _ in range(80):
            prompt = told.prompt
            if prompt.role == "party":
                break
            if prompt.roll:
                told.roll(*(rng.randint(sides // 2, sides) for sides in prompt.roll.sides))
            else:
                told.say(rng.choice([suggested(told), rng.choice(prompt.open_options).answer]))
        assert told.prompt.role == "party"
        assert not any(member.below or member.puppeteer or member.actions for member in told.world.party)
