import pytest

from delve.story import bots, campaign, telling
from delve.story.entries import TEMPERS
from tests.story.kit import Story, problems


def storylet(id, slot, text, more=""):
    return f'[[storylets]]\nid = "{id}"\nslot = "{slot}"\ntext = "{text}"\n{more}\n'


MILLER = 'cast.miller = { tags = ["miller"], new = "A miller.", name = "Maud", pronoun = "she" }'
FORK = "".join(
    f'[[storylets.choices]]\nlabel = "{temper}"\nurged_by = "{temper}"\nurging = "Be {temper}."\nresult.coin = {coin}\n'
    for coin, temper in enumerate(TEMPERS, -1)
)


def on_the_way(toml, *slots, salt=1):
    story = Story(toml, salt)
    story.set_out()
    story.told()
    story.run(*map(telling.Tell, slots))
    return story


def test_names_and_pronouns_are_filled_in_and_begin_sentences_with_a_capital():
    text = "{miller} fears {nemesis}. {miller.he} says, “{nemesis} has {miller.his} mill.”"
    story = on_the_way(storylet("a", "road", text, MILLER), "road")
    assert story.told() == ["Maud fears the Frost Queen. She says, “The Frost Queen has her mill.”"]


def test_somebody_who_has_died_is_cast_only_as_dead():
    kill = storylet("a", "road", "{miller} falls.", f'{MILLER}\nresult.changes.miller.status = "dead"')
    greet = storylet("b", "camp", "{miller} waves.", MILLER)
    mourn = storylet("c", "camp", "You miss {lost}.", 'cast.lost = { status = ["dead"] }')
    assert on_the_way(kill + greet + mourn, "road", "camp", "camp").told() == ["Maud falls.", "You miss Maud."]


def test_nothing_repeats_until_a_slot_runs_dry_and_then_only_in_a_slot_that_must_be_told():
    toml = "".join(storylet(f"{slot}{n}", slot, f"{slot} {n}") for slot in ("road", "reversal") for n in (1, 2))
    told = on_the_way(toml, *["road"] * 3, *["reversal"] * 3).told()
    assert sorted(told[:2]) == ["road 1", "road 2"] and sorted(told[2:4]) == ["reversal 1", "reversal 2"]
    assert len(told) == 5


@pytest.mark.parametrize("salt", range(1, 6))
def test_a_storylet_that_uses_the_tables_history_comes_first(salt):
    debt = storylet("debt", "road", "{friend} pays.", 'cast.friend = { standing = "friend", returning = true }')
    story = Story(debt + "".join(storylet(f"plain{n}", "road", "Rain.") for n in range(9)), salt)
    story.set_out()
    patron = story.card("patron").name
    story.finish()
    story.set_out()
    story.run(telling.Tell("road"))
    assert story.told()[-1] == f"{patron} pays." and story.saga.chapter.returning[-1] == patron


def test_only_a_companion_gives_an_opinion():
    story = Story(storylet("a", "road", "A fork.") + FORK)
    story.say("p2", campaign.LetStorySpeak())
    story.set_out()
    story.told()
    story.run(telling.Tell("road"))
    temper = next(card.temper for card in story.saga.cards.values() if card.name == "Bo")
    opinions = {button.label: button.opinion for button in story.question.buttons if button.opinion}
    assert opinions == {temper: f"Bo: “Be {temper}.”"}


@pytest.mark.parametrize(("slot", "suggested"), [("road", True), ("dilemma", False)])
def test_choices_show_their_prices_and_none_is_suggested_in_a_dilemma(slot, suggested):
    story = on_the_way(storylet("a", slot, "A fork.") + FORK, slot)
    buttons = story.question.buttons
    assert [button.note for button in buttons] == ["-1 purses.", "", "+1 purses.", "+2 purses."]
    assert buttons[0].barred == "Too poor."
    assert story.prompts[0].advised == suggested
    assert bots.answer(story.play, story.prompts[0], frozenset()) == telling.Choose(3)


@pytest.mark.parametrize(("passed", "coin"), [(True, 3), (False, 1)])
def test_a_roll_decides_between_a_choices_two_results(passed, coin):
    gamble = '[[storylets.choices]]\nlabel = "Climb"\nskill = "force"\nresult.coin = 3\nfailure.coin = 1\n'
    story = on_the_way(storylet("a", "road", "A wall.") + gamble + FORK.split("\n[[")[0], "road")
    story.world.will_pass = passed
    story.say("party", telling.Choose(0))
    assert story.world.coin == coin


@pytest.mark.parametrize(
    ("toml", "problem"),
    [
        (storylet("a", "road", "{milller} waves.", MILLER), "The cast has no 'milller'."),
        (storylet("a", "road", "{miller.her} hat.", MILLER), "A brace is not part of a name."),
        (storylet("a", "town", "{villain} waves."), "The cast has no 'villain'."),
        (storylet("a", "scar", "{hero} rubs {hero.his} arm."), "Only players choose their characters' pronouns."),
        (storylet("a", "death", "Alas.", 'says.fallen = "Ow."'), "'fallen' may be dead."),
        (storylet("a", "scar", "Ow.", 'says.hero = "Ow."'), "The story cannot speak for a player's own character."),
        (storylet("a", "road", "Rain.", 'needs = ["wet"]'), "Nothing sets the flag 'wet'."),
        (storylet("a", "dilemma", "Rain."), "There is nothing to choose between."),
        (storylet("a", "death", "Alas.") + FORK, "Nobody can be asked at a death."),
        (storylet("a", "town", "Rain.", "result.luck = 1"), "No adventure is under way at this point."),
    ],
)
def test_a_mistake_in_a_storylet_is_named(toml, problem):
    assert problems(toml) == [problem]
