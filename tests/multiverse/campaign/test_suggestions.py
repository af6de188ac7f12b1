"""The bot's step, which is also what players are offered as the likely one."""

import pytest

from delve.games.multiverse.adventure.conclusion import Abandon
from delve.games.multiverse.campaign.exploration_activities import Sneak
from delve.games.multiverse.campaign.scenes import Take
from delve.games.multiverse.campaign.social_conflict import Parley
from delve.games.multiverse.encounter.lifecycle import Begin
from tests.multiverse.campaign.kit import site, story, tale, town
from tests.multiverse.campaign.test_sites import end
from tests.multiverse.kit import hero


def step(told, kind=None, people=()):
    prompt = next(prompt for prompt in told.prompts if prompt.kind == kind) if kind else told.prompt
    return told.game.bot(told.state, prompt, frozenset(people))


@pytest.mark.parametrize(("drawing", "size", "answer"), [("@.ff", 1, Parley()), ("@@@.f", 3, Begin())])
def test_it_talks_first_unless_the_fight_looks_easy(drawing, size, answer):
    assert step(tale(site(drawing), *[hero()] * size)) == answer


def test_after_a_rout_it_does_not_try_to_sneak_and_after_three_it_gives_up():
    told = tale(story(ways=[{"label": "In", "upshot": {"go": "cave"}}]), scenes={"cave": site("@...........f")})
    for _ in range(3):
        assert step(told) == Take("In")
        told.say(Take("In"))
        assert step(told) != Sneak()
        told.walk(5, 0)
        end(told, "retreat")
    assert step(told) == Abandon()


def test_among_people_it_spends_no_silver_on_its_day():
    told = tale(town(), hero(silver=20), hero())
    assert [step(told, "errands", people).errand.silver for people in ((), ["p2"])] == [3, 0]


@pytest.mark.parametrize(("hits", "people", "drinks"), [(2, (), True), (2, ["p2"], False), (0, ["p2"], True)])
def test_among_people_it_uses_a_draught_only_on_the_dying(hits, people, drinks):
    told = tale(story(), hero(gear=["healing_draught"]), hero())
    told.set("B", hits=hits)
    assert bool(step(told, "respite", people)) == drinks


def test_a_battered_party_does_not_camp_in_the_last_scene():
    told = tale(story(ways=[{"label": "Take a bow", "upshot": {"end": "won"}}]))
    told["A"].hits = 1
    [asked] = (prompt for prompt in told.prompts if prompt.kind == "scene" and prompt.blocking)
    assert told.game.bot(told.state, asked, frozenset()).found(told.play).label == "Take a bow"
