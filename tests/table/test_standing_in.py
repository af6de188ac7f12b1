"""Lending, and the lasting choices that wait for a seat's owner."""

import pytest
from msgspec.structs import replace

from delve.games.adventurers.game import Adventurers


def mark(monkeypatch, kind):
    prompts = Adventurers.prompts

    def marked(game, state):
        return [replace(prompt, lasting=prompt.kind == kind) for prompt in prompts(game, state)]

    monkeypatch.setattr(Adventurers, "prompts", marked)


def lend(table, who, role, to):
    table.send(who, "lend", role=role, person=to and table.person(to))


def test_a_borrower_plays_the_seat_until_it_is_taken_back(table):
    lend(table, "Ann", "p1", "Bob")
    assert table.log()[-1].startswith("Bob borrows")
    [chair] = [chair for chair in table.screen("Host").chairs if chair.id == "p1"]
    assert (chair.person, chair.lender) == (table.person("Bob"), table.person("Ann"))
    table.call_test("p1")
    [keep] = table.asked("Bob", "keep")
    assert not table.asked("Ann", "keep")
    table.refuses("another seat", table.press, "Ann", keep, keep.buttons[0])
    lend(table, "Ann", "p1", None)
    assert table.asked("Ann", "keep") and not table.asked("Bob", "keep")


def test_a_borrower_can_hand_back_but_neither_keep_nor_pass_on(table):
    lend(table, "Ann", "p1", "Bob")
    table.refuses("whoever holds", table.assign, "Bob", "p1", "Bob")
    table.refuses("Only Ann can lend", lend, table, "Bob", "p1", "Host")
    lend(table, "Bob", "p1", None)
    assert table.table.seating.holder("p1") == table.person("Ann")


def test_the_host_lends_only_for_somebody_who_is_away(table):
    table.connect("Ann")
    table.refuses("while they are away", lend, table, "Host", "p1", "Bob")
    table.disconnect("Ann")
    lend(table, "Host", "p1", "Bob")
    assert table.table.seating.holder("p1") == table.person("Bob")


@pytest.mark.parametrize("role", ["p3", "referee", "monsters"])
def test_only_a_players_character_can_be_lent(table, role):
    table.refuses("own character", lend, table, "Host", role, "Bob")


def test_a_lasting_choice_waits_for_the_owner_whoever_stands_in(table, monkeypatch):
    mark(monkeypatch, "keep")
    table.send("Ann", "automate", role="p1", on=True)
    table.call_test("p1")
    [keep] = table.asked("Ann", "keep")
    table.refuses("waits for Ann", table.send, "Host", "pass", role="p1")
    lend(table, "Ann", "p1", "Bob")
    assert not table.asked("Bob", "keep")
    table.refuses("waits for Ann", table.press, "Bob", keep, keep.buttons[0])
    table.refuses("waits for Ann", table.send, "Bob", "pass", role="p1")
    table.press("Ann", keep, keep.buttons[0])
    assert table.world.tests[-1].kept


def test_a_bot_makes_its_own_characters_lasting_choices(table, monkeypatch):
    mark(monkeypatch, "keep")
    table.call_test("p3")
    assert table.world.tests[-1].kept
