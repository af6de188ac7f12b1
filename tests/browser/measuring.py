"""Measuring a play screen: how much of it is the stage, and whether a figure or an answer is covered or cut off.

The stage is marked `data-stage`, and each figure on it `data-figure`. An answer is any button in "Your move" that is
not folded away. Wait for a question before measuring, and measure with no dialog open.
"""

from typing import NamedTuple

MEASURE = """() => {
    const CONTROLS = "button, a[href], select, input, summary, [role=toolbar]";
    const stage = document.querySelector("[data-stage]");
    const all = (selector) => [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility());
    const nameOf = (element) => (element.dataset.figure || element.getAttribute("aria-label") || element.textContent
        || element.tagName).trim().replace(/\\s+/g, " ").slice(0, 50);
    // The shield against double taps is invisible, and gone in a moment.
    const SHIELD = "[popover][aria-hidden]";
    const topAt = (x, y) => {
        const top = document.elementFromPoint(x, y);
        return top?.matches(SHIELD) ? document.elementsFromPoint(x, y)[1] : top;
    };

    // A control on the stage is not the stage, unless it is a figure, a place to tap or the map itself.
    const coverOfStageAt = (x, y) => {
        const top = topAt(x, y);
        if (!top || !stage.contains(top)) return top ?? document.body;
        const control = top.closest(CONTROLS);
        return control && stage.contains(control) && !top.closest("[data-figure]")
            && !control.matches("[data-place]") ? control : null;
    };

    const bounds = stage?.getBoundingClientRect() ?? new DOMRect();
    const within = (box, x, y) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    const SAMPLES = 20;
    const shares = Array.from({ length: stage ? SAMPLES : 0 }, (_, index) => (index + 0.5) / SAMPLES);
    const uncovered = shares.flatMap((across) => shares.filter((down) =>
        !coverOfStageAt(bounds.left + across * bounds.width, bounds.top + down * bounds.height))).length / SAMPLES ** 2;
    const share = (uncovered * bounds.width * bounds.height) / (innerWidth * innerHeight);

    const pointsOf = (box, inset) => [[0.5, 0.5], [inset, 0.5], [1 - inset, 0.5], [0.5, inset], [0.5, 1 - inset]]
        .map(([across, down]) => [box.left + across * box.width, box.top + down * box.height]);
    const isCutOff = (element) => {
        const box = element.getBoundingClientRect();
        const sticksOutOf = (frame) => box.left < frame.left - 1 || box.right > frame.right + 1
            || box.top < frame.top - 1 || box.bottom > frame.bottom + 1;
        for (let parent = element.parentElement; parent !== document.body; parent = parent.parentElement)
            if (getComputedStyle(parent).overflow !== "visible" && sticksOutOf(parent.getBoundingClientRect()))
                return true;
        return sticksOutOf({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });
    };

    const faults = [];
    const figures = stage ? all("[data-stage] [data-figure]") : [];
    for (const figure of figures) {
        // A map that pans may leave figures out of view, but never the one who acts.
        const mayBeAway = figure.closest("[data-pans]") && !figure.matches("[data-acting]");
        const spots = pointsOf(figure.getBoundingClientRect(), 0.2);
        const cover = spots.filter((spot) => within(bounds, ...spot))
            .map((spot) => coverOfStageAt(...spot)).find(Boolean);
        const away = figure.closest("[data-pans]") ? !spots.every((spot) => within(bounds, ...spot)) : isCutOff(figure);
        if (away && !mayBeAway) faults.push(`The figure "${nameOf(figure)}" is cut off.`);
        else if (cover) faults.push(`The figure "${nameOf(figure)}" is covered by "${nameOf(cover)}".`);
    }

    // A page of a scene may scroll to its lesser choices, but the question bar may not.
    const answers = all(`.dock button, [aria-label="Your move"] :is(.primary, .suggested, [data-main])`);
    for (const answer of answers) {
        const cover = pointsOf(answer.getBoundingClientRect(), 0.2).map((spot) => topAt(...spot))
            .find((top) => top && !answer.contains(top));
        if (isCutOff(answer)) faults.push(`The answer "${nameOf(answer)}" is cut off.`);
        else if (cover) faults.push(`The answer "${nameOf(answer)}" is covered by "${nameOf(cover)}".`);
    }
    if (document.documentElement.scrollWidth > innerWidth) faults.push("The page is wider than the screen.");
    const fighting = !!document.querySelector(".table.fighting");
    return [share, bounds.height, figures.length, answers.length, faults, fighting];
}"""


class Measures(NamedTuple):
    stage_share: float
    stage_height: float
    figures: int
    answers: int
    faults: list[str]
    fighting: bool


def measure(page):
    return Measures(*page.evaluate(MEASURE))
