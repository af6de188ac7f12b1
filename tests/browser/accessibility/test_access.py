"""Every screen, checked by axe-core in light and dark, and for its fit on a phone.

`make test-screens` checks the chief screens of each tour, and the long run checks them all.
"""

from itertools import islice
from pathlib import Path

import pytest

from tests.browser.chromium import DESKTOP, PHONE, configure, play_until, press
from tests.browser.tours import TOURS, at_table

pytestmark = pytest.mark.screens
QUICK_STOPS = 2
AXE = Path(__file__).parents[3] / "client/node_modules/axe-core/axe.min.js"
# axe cannot judge text on a gradient, so the page is given the end of its gradient that is nearest to the ink.
AUDIT = """async (rules) => {
    const dark = matchMedia("(prefers-color-scheme: dark)").matches;
    document.body.style.background = dark ? "var(--glow)" : "var(--page)";
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false, runOnly: rules ?? undefined });
    document.body.style.background = "";
    return violations
        .filter(({ impact }) => ["serious", "critical"].includes(impact))
        .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`));
}"""
SPILLS = """() => [...document.querySelectorAll("html, dialog, main, aside")]
    .filter((frame) => frame.scrollWidth > Math.min(frame.clientWidth, 390) + 1)
    .map((frame) => `${frame.localName} is ${frame.scrollWidth} wide`)"""
WATCH_FOR_MOTION = """() => {
    window.moved = [];
    addEventListener("animationstart", (event) => moved.push(event.animationName));
    addEventListener("transitionrun", (event) => moved.push(event.propertyName));
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
        if (timing?.duration ?? timing) moved.push(this.outerHTML);
        return animate.call(this, frames, timing);
    };
}"""


def audit(page, rules=None):
    # Evaluated by the driver, since the page's policy admits no outside script.
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    return page.evaluate(AUDIT, rules)


def faults_of(page, thorough=False):
    """A quick check is of a desktop by day, then of what changes on a phone by night. A thorough one tries all four."""
    found = audit(page)
    page.emulate_media(color_scheme="dark")
    if thorough:
        found += [f"dark, {fault}" for fault in audit(page)]
    page.set_viewport_size(PHONE["viewport"])
    found += [
        f"dark phone, {fault}" for fault in page.evaluate(SPILLS) + audit(page, ["color-contrast", "target-size"])
    ]
    page.emulate_media(color_scheme="light")
    if thorough:
        drawers = [] if page.get_by_role("dialog").count() else page.locator("header [aria-controls^=drawer]").all()
        # The last drawer's button is pressed twice, which leaves the stage in view.
        for button in drawers + drawers[-1:] or [None]:
            if button:
                button.click()
            found += [f"phone, {fault}" for fault in page.evaluate(SPILLS) + audit(page) + audit(page, ["target-size"])]
    page.set_viewport_size(DESKTOP["viewport"])
    return found


@pytest.mark.parametrize("thorough", [False, pytest.param(True, marks=pytest.mark.long)], ids=["quick", "thorough"])
@pytest.mark.parametrize("tour", TOURS)
def test_no_screen_has_a_serious_fault_or_spills_off_a_phone(served, visitor, tour, thorough):
    stops = islice(tour(served, visitor), None if thorough else QUICK_STOPS)
    faults = [f"{name}: {fault}" for page, name in stops for fault in faults_of(page, thorough)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("how", "goal"),
    [({}, ".battlefield"), ({"game": "multiverse", "quick": {"hero": "brumtha"}}, "button:has-text('End turn')")],
    ids=["adventurers", "multiverse"],
)
def test_nothing_is_animated_for_one_who_asks_for_reduced_motion(served, visitor, how, goal):
    page = at_table(served, visitor, **how)
    page.evaluate(WATCH_FOR_MOTION)
    configure(page, "Instant")
    play_until(page, goal)
    assert page.evaluate("moved") == []
    page.emulate_media(reduced_motion="no-preference")
    press(page, "Table", exact=True)
    page.wait_for_function("moved.length")


def test_the_checks_find_faults_that_are_planted(served, visitor):
    page = visitor(f"{served.url}/nowhere")
    page.get_by_role("main").evaluate(
        """(main) => {
            main.insertAdjacentHTML("beforeend", "<button></button><p>Black on whatever</p>");
            Object.assign(main.lastChild.style, { color: "black", width: "600px", textAlign: "left" });
        }"""
    )
    faults = " ".join(faults_of(page))
    assert "button-name" in faults and "dark phone, color-contrast" in faults and "wide" in faults
