"""Both games are played on small screens. At every question the stage has its share, and nothing needed is hidden.

`test_frame.py` plants faults, to show that the measuring finds them.
"""

import pytest

from tests.browser.chromium import LAPTOP, LIKELY, PHONE_WITH_BARS, SMALL_PHONE, configure
from tests.browser.measuring import measure
from tests.browser.tours import at_table

EXPEDITION = {}
SKIRMISH = {"game": "multiverse", "quick": {"hero": "brumtha"}}
ADVENTURE = {"game": "multiverse", "quick": {"hero": "brumtha", "adventure": "shimmer"}}
SCREENS = [
    pytest.param(PHONE_WITH_BARS, 0.55, id="phone"),
    pytest.param(SMALL_PHONE, 0.45, id="small phone", marks=pytest.mark.screens),
    pytest.param(LAPTOP, 0.65, id="laptop", marks=pytest.mark.screens),
]
MOST_STEPS = 400
MOST_LOOKS = 20
NEXT_FRAMES = "new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))"


def look(page, least_share):
    """Return whether this is a fight, and what is wrong. A view that follows the action is given frames to settle."""
    for _ in range(MOST_LOOKS):
        page.evaluate(NEXT_FRAMES)
        measures = measure(page)
        faults = measures.faults
        if measures.fighting and measures.stage_share < least_share:
            faults.append(f"The stage has {measures.stage_share:.0%} of the screen.")
        if measures.fighting and not measures.figures:
            faults.append("No figure is on the stage.")
        if not faults:
            break
    return measures.fighting, faults


def play(served, visitor, how, device, least_share, until):
    """Take likely steps, looking at each question, `until` enough have been seen in fights and out of them."""
    page = at_table(served, lambda link: visitor(link, device, drawers=()), **how)
    configure(page, "Instant")
    likely, ending = page.locator(LIKELY), page.get_by_role("button", name="On to another")
    seen = []
    while not until(seen):
        assert len(seen) < MOST_STEPS
        likely.or_(ending).first.wait_for()
        if not page.get_by_role("dialog").count():
            fighting, faults = look(page, least_share)
            assert not faults, page.locator("main, .moves").all_inner_texts()
            seen.append(fighting)
        if ending.count():
            break
        likely.evaluate_all("(steps) => (steps.find((step) => step.closest('dialog')) ?? steps[0])?.click()")
    return seen


@pytest.mark.parametrize(("device", "least_share"), SCREENS)
@pytest.mark.parametrize("how", [EXPEDITION, SKIRMISH], ids=["adventurers", "multiverse"])
def test_the_way_to_a_fight_and_its_first_turns_fit(served, visitor, how, device, least_share):
    seen = play(served, visitor, how, device, least_share, until=lambda seen: sum(seen) >= 8)
    assert set(seen) == {True, False}


@pytest.mark.parametrize(("device", "least_share"), SCREENS)
def test_the_first_scenes_of_an_adventure_fit(served, visitor, device, least_share):
    assert len(play(served, visitor, ADVENTURE, device, least_share, until=lambda seen: len(seen) >= 8)) == 8


@pytest.mark.long
@pytest.mark.parametrize(("device", "least_share"), SCREENS)
@pytest.mark.parametrize("how", [EXPEDITION, SKIRMISH, ADVENTURE], ids=["expedition", "skirmish", "adventure"])
def test_a_long_evening_fits(served, visitor, how, device, least_share):
    assert any(play(served, visitor, how, device, least_share, until=lambda seen: len(seen) >= 150))


def test_a_stage_that_is_too_small_is_found(served, visitor):
    page = at_table(served, lambda link: visitor(link, PHONE_WITH_BARS), **SKIRMISH)
    page.get_by_role("button", name="Begin the fight").click()
    page.locator(".table.fighting").wait_for()
    page.locator(".moves").evaluate("(bar) => (bar.style.minHeight = '40vh')")
    assert any(fault.startswith("The stage has") for fault in look(page, 0.55)[1])
