"""The Guide's stage and question bar on a phone: nothing is covered, and the bands and the figures take taps."""

import pytest
from playwright.sync_api import expect

from delve.games.adventurers.core.health import Rally
from tests.browser.adventurers.kit import BOSS_AND_NINE, arranged, standing_in
from tests.browser.chromium import LAPTOP, PHONE_WITH_BARS, SMALL_PHONE, configure, open_drawer, open_more, press, roll
from tests.browser.measuring import measure

SPREAD_OUT, IN_ONE_BAND = "00112" + "3001122333", "1" * 15
BOXES = """(figures) => figures.map((figure) => {
    const { left, top, right, bottom } = figure.getBoundingClientRect();
    return { left, top, right, bottom, type: parseFloat(getComputedStyle(figure).fontSize) };
})"""


def in_a_crowd(served, visitor, places, device=SMALL_PHONE, **how):
    page = visitor(arranged(served, standing_in(places), companions=4, ruling=BOSS_AND_NINE, **how), device, drawers=())
    page.locator(".dock .primary").first.wait_for()
    return page


def overlap(first, second):
    across = min(first["right"], second["right"]) - max(first["left"], second["left"])
    down = min(first["bottom"], second["bottom"]) - max(first["top"], second["top"])
    return across > 1 and down > 1


@pytest.mark.parametrize("places", [SPREAD_OUT, IN_ONE_BAND], ids=["spread out", "in one band"])
def test_fifteen_figures_can_each_be_read_and_tapped_on_a_small_phone(served, visitor, places):
    page = in_a_crowd(served, visitor, places)
    figures = page.locator("[data-figure]")
    expect(figures).to_have_count(15)
    assert measure(page).faults == []
    boxes = figures.evaluate_all(BOXES)
    assert min(box["right"] - box["left"] for box in boxes) >= 44
    assert min(box["type"] for box in boxes) >= 11
    others = boxes + page.locator("[data-place]").evaluate_all(BOXES)
    assert not any(overlap(box, other) for box in boxes for other in others if other is not box)
    boss, toad = (page.locator(f"{kind} .disc").first.bounding_box() for kind in (".boss", ".monster:not(.boss)"))
    assert boss["width"] > 1.3 * toad["width"]


@pytest.mark.parametrize(("device", "share"), [(PHONE_WITH_BARS, 0.55), (LAPTOP, 0.65)], ids=["phone", "laptop"])
def test_the_bands_take_the_stage(served, visitor, device, share):
    measures = measure(in_a_crowd(served, visitor, SPREAD_OUT, device))
    assert measures.stage_share >= share and measures.faults == []


def test_a_tap_on_a_bands_floor_plans_a_move_and_two_on_a_monster_attack_it(served, visitor):
    page = in_a_crowd(served, visitor, "00000" + "3333333333")
    band = page.get_by_role("region", name="Band 2")
    band.tap(position={"x": 20, "y": 60})
    expect(band.get_by_role("button", name="Move here")).to_have_attribute("aria-pressed", "true")

    toad = page.locator("[data-figure='Gatepost Toad 3']")
    toad.tap()
    expect(toad).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".dock header")).to_contain_text("Gatepost Toad 3")
    expect(page.locator(".dock .primary")).to_contain_text("Shoot")
    with page.expect_request("**/commands") as attack:
        toad.tap()
    answer = attack.value.post_data_json["answer"]
    assert (answer["type"], answer["by"], answer["to"]) == ("attack", "shoot", 1)


def test_the_choice_of_a_staggered_adventurer_needs_no_scrolling(served, visitor):
    def stagger(world):
        world.party[0].health, world.party[0].habits["resilience"], world.ap = 0, "ask", 3

    page = visitor(arranged(served, stagger, companions=0, ruling=BOSS_AND_NINE, frames=[Rally("p1")]), SMALL_PHONE)
    choice = page.get_by_role("region", name="Viking is staggered")
    for answer in ("heroic resilience", "Not now"):
        expect(choice.get_by_role("button", name=answer)).to_be_in_viewport(ratio=1)
    assert measure(page).faults == []


def test_a_gamemaster_gives_an_order_by_tapping_the_monster(served, visitor):
    page = in_a_crowd(served, visitor, SPREAD_OUT, referee=True)
    toad = page.locator("[data-figure='Gatepost Toad 2']")
    toad.tap()
    press(page.get_by_role("group", name="Its order"), "Wait")
    press(page, "Close", exact=True)
    expect(toad.locator(".intention")).to_have_text("Waits")


def test_a_roll_shows_its_best_consequences_and_keeps_the_rest_and_own_words_under_more(served, visitor):
    page = visitor(arranged(served, lambda world: None, companions=0), SMALL_PHONE)
    configure(page, "Instant", "Real dice")
    press(open_more(page), "Try something else")
    form = page.get_by_role("dialog", name="Try something else")
    form.get_by_label("What do you try?").fill("I climb the wall")
    press(form, "Roll", exact=True)
    page.get_by_role("group", name="White die").wait_for()
    assert measure(page).faults == []
    roll(page, white=6, black=1)
    expect(page.get_by_role("group", name="What comes of it").locator(".primary")).to_be_visible()
    assert measure(page).faults == []
    more = open_more(page)
    more.get_by_label("Your detail").fill("Moss comes away in handfuls.")
    press(more, "Just color")
    expect(more).to_be_hidden()
    expect(open_drawer(page, "Story")).to_contain_text("Moss comes away")
