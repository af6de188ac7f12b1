"""Attempts and stunts in Multiverse, from the sentence to what it changes."""

import msgspec
import pytest

from delve.games.multiverse.campaign.oracle import Consult
from delve.games.multiverse.campaign.scenes import Ask, Take
from delve.kernel.cards import CardFiled
from delve.kernel.prompts import Refusal
from delve.story.attempts import preview
from delve.story.attempts.facts import WriteFact
from delve.story.attempts.trying import Try, Weigh
from delve.story.events import StoryTold
from tests.multiverse.campaign.kit import story, tale, town
from tests.multiverse.campaign.test_story import WALL, WALLED

MAUD = {
    "name": "Maud the miller",
    "text": "She has flour in her hair.",
    "talk": [{"label": "What happened?", "upshot": {"text": "Find my boy."}}],
}
HOME = {"label": "Bring him home", "upshot": {"silver": 40, "end": "won"}}
VILLAGE = town(text="Forty houses, and a mill wheel standing still.", people=[MAUD], ways=[HOME])
BAND = {"first": {"name": "First", "foes": [{"creature": "foe"}]}}
FIGHT = {"label": "Fight", "upshot": {"fight": "first"}}


def read(told, text, **corrections):
    return preview.read(told.play, {"p1"}, preview.AttemptRequest(text, **corrections))


def send(told, text, dice=(), **corrections):
    reading = read(told, text, **corrections)
    assert reading.answer, reading.question
    told.say(msgspec.convert(reading.answer, Try), dice)


def attempt(told, text, die, **corrections):
    send(told, text, **corrections)
    told.say(Weigh(), [die])


def story_of(told):
    return " ".join(event.text for event in told.told(StoryTold))


def card(told, name):
    return next(card for card in told.world.saga.cards.values() if card.name == name)


def test_a_burnt_mill_is_burnt_and_its_owner_neither_offers_the_job_nor_pays():
    told = tale(VILLAGE)
    assert told.offered(Ask)
    attempt(told, "I set fire to the mill", 19)
    maud = card(told, "Maud the miller")
    assert card(told, "The mill at Town").status == "ruined"
    assert "wronged" in maud.tags and maud.standing == -3 and "scarred" not in maud.tags
    assert "burned the mill" in told.journey.scene.text
    assert told.offered(Ask) == []
    assert "too little left" in read(told, "I burn the mill").question
    notes = [notice.event.note for notice in told.log if isinstance(notice.event, CardFiled)]
    assert any("saw who did it" in note for note in notes)
    told.say(Take("Bring him home"))
    assert told["A"].silver == 0


def test_burning_the_mill_with_maud_inside_and_eating_a_hat_get_different_answers():
    arson, supper = tale(VILLAGE), tale(VILLAGE)
    reading = read(arson, "I burn down the mill with Maud inside")
    assert (reading.verb, reading.target) == ("burn", "The mill")
    assert "Maud the miller hurt" in reading.success
    attempt(arson, "I burn down the mill with Maud inside", 19)
    attempt(supper, "I eat my own hat", 19)
    assert "badly burned" in story_of(arson) and "scarred" in card(arson, "Maud the miller").tags
    assert "the last of your hat" in story_of(supper) and supper.offered(Ask)
    assert read(supper, "I eat my own hat").answer is None


def test_the_odds_shown_are_the_odds_rolled():
    # Awareness 2 against Mark 13 needs 11 or more: ten faces of twenty.
    assert (read(tale(VILLAGE), "I search the mill").percent, read(tale(VILLAGE), "I search").difficulty) == (
        50,
        "Mark 13",
    )
    for die, minutes in ((11, 30), (10, 120)):
        told = tale(VILLAGE)
        began = told.world.minutes
        attempt(told, "I search the mill", die)
        assert told.world.minutes - began == minutes


def test_might_cannot_recall_lore():
    told = tale(VILLAGE)
    reading = read(told, "I recall what I know of the mill", attribute="might")
    assert reading.attribute == "knowledge"
    with pytest.raises(Refusal, match="takes Knowledge"):
        told.say(msgspec.convert(reading.answer | {"attribute": "might"}, Try))
    assert read(told, "I threaten Maud", attribute="might").answer["attribute"] == "might"


@pytest.mark.parametrize(
    "text", ["Blorp the wug", "I burn the lighthouse", "I don't burn the mill", "I bribe the mill"]
)
def test_what_is_not_understood_is_asked_about_and_never_rolled(text):
    told = tale(VILLAGE)
    reading = read(told, text)
    assert reading.question and reading.answer is None
    with pytest.raises(Refusal):
        told.say(Try(text=text, verb=reading.verb or "", target=reading.target or "", actor=told.ids["A"]))


def test_a_reading_changes_nothing():
    told = tale(VILLAGE)
    before = msgspec.json.encode(told.world)
    read(told, "I burn the mill")
    assert msgspec.json.encode(told.world) == before


def test_repeating_is_no_free_lunch():
    told, marks = tale(VILLAGE), []
    for text in ("I search the mill", "I search the inn", "I search the well", "I search the cart"):
        marks.append(read(told, text).difficulty)
        attempt(told, text, 20)
        assert "has tried that" in read(told, text).question
    assert marks == ["Mark 13", "Mark 15", "Mark 17", "Mark 19"]
    assert "all the luck" in read(told, "I haggle with Maud").question
    assert read(told, "I burn the mill").answer


def test_an_asset_is_spent_on_a_later_roll():
    told = tale(WALLED)
    attempt(told, "I disguise myself", 19, target="This place")
    assert read(told, "I climb the wall", attribute="might").difficulty == "Mark 12"
    assert read(told, "I climb the wall").difficulty == "Mark 14"
    attempt(told, "I climb the wall", 8, asset="a disguise")
    assert (told["A"].silver, told.offered(Take), told.world.ledger.assets) == (1, [Take("On")], [])


def test_a_raised_militia_fights():
    told = tale(town(ways=[FIGHT]), bands=BAND)
    attempt(told, "I rally the villagers", 19)
    assert "sworn" in card(told, "The villagers at Town").tags
    told.say(Take("Fight"))
    allies = [actor.name for actor in told.world.present if actor.side == "heroes" and not actor.hero]
    assert allies == ["The militia 1", "The militia 2"]


def test_the_referee_can_rule_an_attempt_out_or_let_it_work():
    told = tale(VILLAGE)
    send(told, "I burn the mill")
    told.say(Weigh(works=False))
    assert told.world.saga is None
    send(told, "I burn the mill")
    told.say(Weigh(works=True))
    assert card(told, "The mill at Town").status == "ruined"


def test_what_the_oracle_makes_true_can_be_written_down_and_acted_on():
    told, fact = tale(story()), WriteFact(text="A tinker is camped here.", name="Old Pym", kind="person")
    told.refuses(fact)
    told.say(Consult("Is anybody about?"), [15, 1])
    told.say(fact)
    told.refuses(fact)
    [filed] = [notice.event for notice in told.log if isinstance(notice.event, CardFiled)]
    assert (filed.card.name, filed.card.text, filed.known) == ("Old Pym", fact.text, True)
    attempt(told, "I comfort Pym", 19)
    assert "owes" in card(told, "Old Pym").tags


@pytest.mark.parametrize("text", ["I search the idol", "I bribe Maud", "I climb the wall", "I search", ""])
def test_a_reading_is_the_same_whatever_the_secrets(text):
    contest = {"stakes": "All.", "wants": "gain", "hates": "pride"}
    secrets = {
        "notes": "An idol is buried here.",
        "rumors": ["idol"],
        "people": [MAUD | {"notes": "A greedy priest.", "contest": contest}, {"name": "Spy", "text": "", "at": "Z"}],
        "obstacles": [WALL | {"needs": ["idol"]}],
    }
    guarded = tale(VILLAGE | secrets, clues={"idol": {"text": "An idol."}})
    plain = tale(VILLAGE)
    assert read(guarded, text) == read(plain, text)
