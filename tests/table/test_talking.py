"""Rolling in chat, and the journal."""

import re

import pytest

from delve.kernel.display import Line
from delve.kernel.seats import EVERYONE, REFEREE_ONLY, Seat
from delve.table.past.recap import highlights
from delve.table.record import Entry


@pytest.mark.parametrize(
    "typed", ["/roll 1d8 + 2 kick the door", " /R d8+2, kick the door", "/roll1d8+2 #kick the door"]
)
def test_a_roll_in_chat_shows_its_working_and_leaves_the_tables_dice_alone(table, typed):
    rolls = table.table.record.rolls
    table.send("Ann", "say", text=typed)
    line = table.lines("Bob")[-1]
    face, total = map(int, re.fullmatch(r"1d8 \[(\d)\] \+ 2 = (\d+)\nkick the door", line.text).groups())
    assert (line.speaker, line.icon, total, table.table.record.rolls) == ("Ann", "rolling-dices", face + 2, rolls)


def test_chat_obeys_the_words_of_a_roll_or_gives_the_roll_that_was_meant(table):
    table.send("Ann", "say", text="/r 1d20+5 stealth adv")
    found = re.fullmatch(r"2d20kh1 \[\(?(\d+)\)?, \(?(\d+)\)?\] \+ 5 = (\d+)\nstealth adv", table.lines()[-1].text)
    first, second, total = map(int, found.groups())
    assert total == max(first, second) + 5
    table.refuses("4d6kh3", table.send, "Ann", "say", text="/roll 4d6 keep three")


def test_typing_a_rolls_words_does_not_make_a_roll(table):
    table.send("Ann", "say", text="/roll 1d20")
    rolled = table.lines()[-1]
    table.send("Ann", "say", text=rolled.text)
    assert rolled.icon and not table.lines()[-1].icon


@pytest.mark.parametrize(
    ("typed", "why"), [("/roll", "nothing to roll"), ("/roll 3d6!", "Exploding"), ("/rol 1d6", "mistyped command")]
)
def test_what_is_not_understood_is_refused(table, typed, why):
    table.refuses(why, table.send, "Ann", "say", text=typed)


def journal(table):
    return [(entry.text, entry.struck) for entry in table.store.journal(table.id)]


def test_only_its_writer_edits_or_strikes_an_entry_and_undo_leaves_it(table):
    table.answer("Ann", "sheet", "add_detail")
    table.send("Ann", "write", text="The key is under the idol.")
    table.undo("Ann")
    [entry] = table.store.journal(table.id)
    for name in ("Bob", "Host"):
        table.refuses("Only its writer", table.send, name, "write", entry=entry.id, text="Mine now")
    table.send("Ann", "write", entry=entry.id, text="Behind the idol.")
    assert journal(table) == [("Behind the idol.", False)]
    table.send("Ann", "write", entry=entry.id, text="Behind the idol.", struck=True)
    assert journal(table) == [("Behind the idol.", True)]
    assert b"idol." not in table.table.snapshot


def test_a_journal_entry_is_not_overwritten_or_struck_from_an_older_text(table):
    table.send("Ann", "write", text="One")
    [entry] = table.store.journal(table.id)
    table.send("Ann", "write", entry=entry.id, was="One", text="One, two")
    for change in ({"text": "One, three"}, {"text": "One", "struck": True}):
        table.refuses("changed somewhere else", table.send, "Ann", "write", entry=entry.id, was="One", **change)
    assert journal(table) == [("One, two", False)]


def test_a_watcher_or_a_blank_entry_or_one_too_many_is_refused(table, monkeypatch):
    monkeypatch.setattr("delve.store.store.MAX_JOURNAL_ENTRIES", 1)
    table.join("Cy")
    table.refuses("Take a seat", table.send, "Cy", "write", text="Hello")
    table.refuses("nothing to write", table.send, "Ann", "write", text=" \n")
    table.send("Ann", "write", text="One")
    table.refuses("journal is full", table.send, "Ann", "write", text="Two")


def test_a_recap_is_the_last_headings_and_story_that_the_seat_heard(table):
    entries, tones = [], ("heading", "story", "story")
    for n in range(5):
        entries += [Entry(EVERYONE, Line(f"{n}{part}", tone, story=True)) for part, tone in enumerate(tones)]
    entries += [Entry(REFEREE_ONLY, Line("secret", story=True)), Entry(EVERYONE, Line("chatter", "chat"))]
    told = [line.text for line in highlights(table.table.game, entries, Seat())]
    assert told == ["20", "22", "30", "31", "32", "40", "41", "42"]
