"""Beats, sound, the replay and the page that ends an adventure."""

import re
from typing import get_args

import pytest
from msgspec import to_builtins
from playwright.sync_api import expect

from delve.kernel.display import Beat, BeatKind, Line, Sound
from delve.kernel.seats import EVERYONE
from delve.store.schema import last_seen
from delve.table import table as tables
from delve.table.record import Entry
from tests.browser.chromium import LAPTOP, PHONE_WITH_BARS, press
from tests.seeded_delve import SEED
from tests.server.kit import InThread, command, open_table, until
from tests.table.playing import ADVENTURES, BOSS_FIGHTS, play_to_the_end

WATCH = """
window.beats = []; window.voices = 0;
new MutationObserver(() => {
    const beat = document.querySelector("[data-beat]");
    if (!beat || beat.noted) return;
    beat.noted = true;
    const { x, y, width, height } = beat.querySelector(".ribbon").getBoundingClientRect();
    const takesTaps = !!document.elementFromPoint(x + width / 2, y + height / 2)?.closest(".moments");
    beats.push([beat.dataset.beat, getComputedStyle(beat).opacity, beat.getAnimations().length, takesTaps]);
}).observe(document, { childList: true, subtree: true });
const start = AudioScheduledSourceNode.prototype.start;
AudioScheduledSourceNode.prototype.start = function (...when) { voices++; start.apply(this, when); };
"""
NO_LONG_TIMERS = """() => {
    const wait = setTimeout;
    window.setTimeout = (then, ms, ...rest) => (ms >= 700 ? 0 : wait(then, ms, ...rest));
}"""
RENDER = """async (sounds) => {
    const url = performance.getEntriesByType("resource").find(({ name }) => /synth-.*js$/.test(name)).name;
    const { synthesizer } = await import(url);
    async function peak(names) {
        const audio = new OfflineAudioContext(1, 3 * 22050, 22050);
        const play = synthesizer(audio);
        names.forEach((name) => play(name));
        return (await audio.startRendering()).getChannelData(0).reduce((most, at) => Math.max(most, Math.abs(at)), 0);
    }
    const peaks = { all: await peak(sounds) };
    for (const name of sounds) peaks[name] = await peak([name]);
    return peaks;
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch, InThread(tmp_path_factory.mktemp("moments") / "data") as running:
        patch.setattr(tables, "new_seed", lambda: SEED)
        patch.setattr("delve.server.security.rate_limits.TokenBucket.take", lambda *_: True)
        yield running


class Seat:
    def __init__(self, server, game, quick):
        self.server, self.table = server, open_table(server.web, game=game, quick=quick)
        self.room = server.run(server.app_state.room(self.table.split("/")[-1]))
        self.link = f"{server.url}/t/{self.room.table.id}#host={server.key}"
        self.send("configure", pace="instant")

    def send(self, name, **fields):
        command(self.server.web, self.table, self.server.key, name, **fields).raise_for_status()
        until(lambda: self.room.table.automatic() is None)

    def step(self):
        prompt = next(prompt for prompt in self.room.table.prompts if prompt.blocking)
        if prompt.role == "party":
            self.send("answer", prompt=self.room.table.id_of(prompt), answer=to_builtins(prompt.open_options[0].answer))
        else:
            self.send("pass", role=prompt.role)

    def tell(self, *lines):
        self.server.run(self.room.change(lambda draft: draft.entries.extend(Entry(EVERYONE, line) for line in lines)))

    def watch(self, visitor):
        page = visitor("about:blank", LAPTOP)
        page.add_init_script(WATCH)
        page.goto(self.link)
        page.locator("[data-stage]").wait_for()
        return page


def marked(kind):
    return Line(f"A line with a {kind}.", beat=Beat(kind, kind, "Ez", "tombstone"))


def test_a_rush_of_beats_shows_the_weightiest_held_still_and_a_reload_shows_none_again(server, visitor):
    seat = Seat(server, "multiverse", BOSS_FIGHTS["multiverse"])
    page = seat.watch(visitor)
    seat.tell(*map(marked, ["crit"] * 30 + ["fall", "treasure", "death"]))
    page.wait_for_function("() => beats.length === 2 && !document.querySelector('[data-beat]')")
    assert page.evaluate("beats") == [["fall", "1", 0, False], ["death", "1", 0, False]]
    page.reload()
    page.locator("[data-stage]").wait_for()
    seat.tell(marked("crit"))
    page.wait_for_function("() => beats.length")
    assert [kind for kind, *_ in page.evaluate("beats")] == ["crit"]


def test_an_undo_shows_no_beat_again(server, visitor):
    seat = Seat(server, "multiverse", BOSS_FIGHTS["multiverse"])
    seat.step()
    page = seat.watch(visitor)
    seat.tell(marked("level"))
    page.wait_for_function("() => beats.length && !document.querySelector('[data-beat]')")
    press(page, "Undo")
    expect(page.get_by_role("log")).to_contain_text(re.compile("turns the game back|undoes"))
    seat.tell(marked("crit"))
    page.wait_for_function("() => beats.length > 1")
    assert [kind for kind, *_ in page.evaluate("beats")] == ["level", "crit"]


def test_sound_waits_for_a_tap_has_one_switch_and_is_neither_silent_nor_clipped(server, visitor):
    seat = Seat(server, "multiverse", BOSS_FIGHTS["multiverse"])
    page = seat.watch(visitor)

    def voices_after(kind):
        before = page.evaluate("voices")
        seat.tell(marked(kind))
        page.wait_for_function("(kind) => beats.at(-1)?.[0] === kind", arg=kind)
        return page.evaluate("voices") - before

    assert voices_after("crit") == 0
    switch = page.get_by_role("button", name="Sound")
    switch.click()
    expect(switch).to_have_attribute("aria-pressed", "false")
    page.wait_for_function("() => performance.getEntriesByType('resource').some(({ name }) => /synth-/.test(name))")
    peaks = page.evaluate(RENDER, [*get_args(Sound), *get_args(BeatKind), "chime"])
    assert peaks.pop("all") < 0.95 and all(0.04 < peak < 0.7 for peak in peaks.values()), peaks
    assert voices_after("fall") == 0
    switch.click()
    expect(switch).to_have_attribute("aria-pressed", "true")
    assert voices_after("death") > 0


@pytest.mark.parametrize("game", BOSS_FIGHTS)
def test_a_table_opens_on_what_was_missed_and_replays_it_on_the_stage(server, visitor, game):
    seat = Seat(server, game, BOSS_FIGHTS[game])
    server.web.post(f"{seat.table}/seen").raise_for_status()
    while seat.room.table.game.round_of(seat.room.table.state) < 2:
        seat.step()
    seat.tell(Line("The torches gutter.", story=True))
    with server.app_state.store.writing() as db:
        db.execute(last_seen.update().filter_by(table_id=seat.room.table.id).values(at=1))

    page = visitor(seat.link, PHONE_WITH_BARS)
    welcome, bar = page.get_by_role("dialog", name="Welcome back"), page.get_by_role("region", name="Replay")
    expect(welcome).to_contain_text("The torches gutter.")
    # The replay stays on each step until it is moved, however slow the machine.
    page.evaluate(NO_LONG_TIMERS)
    press(welcome, "Replay", exact=True)
    expect(bar).to_contain_text("This is how things stood.")
    expect(page.locator(".dock")).to_have_count(0)
    stage = page.locator("[data-stage]")
    then = stage.inner_html()
    bar.get_by_role("slider").press("End")
    expect(bar).to_contain_text("The torches gutter.")
    assert stage.inner_html() != then
    page.keyboard.press("Escape")
    expect(bar).to_have_count(0)
    expect(page.locator(".dock")).to_be_visible()


@pytest.mark.parametrize("game", ADVENTURES)
def test_an_ending_fits_a_phone_with_its_next_step(server, visitor, game):
    seat = Seat(server, game, ADVENTURES[game])
    server.run(seat.room.change(play_to_the_end))
    page = visitor(seat.link, PHONE_WITH_BARS)
    ending = page.get_by_role("region", name="How it ended")
    for part in (ending.get_by_role("heading", level=2), ending.get_by_role("list", name="The route")):
        expect(part).to_be_in_viewport(ratio=0.99)
    expect(ending.locator(".price")).to_be_in_viewport(ratio=0.99)
    expect(page.get_by_role("button", name="On to another")).to_be_in_viewport(ratio=0.99)
