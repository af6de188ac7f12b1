import pytest

from delve.table import voting
from delve.table.table import STALE


def propose(table, name, which=0):
    [explore] = table.asked(name, "explore")
    table.press(name, explore, explore.buttons[which])
    return explore.buttons[which].label


def vote(table, name, agree):
    table.send(name, "vote", proposal=table.table.record.proposal.id, agree=agree)


def carried(table):
    return bool(table.asked("Host", "next_area")) and table.table.record.proposal is None


@pytest.fixture
def party(table):
    table.connect("Host", "Ann", "Bob")
    return table


def test_a_proposal_waits_for_the_others_and_carries_when_they_agree(party):
    label = propose(party, "Ann")
    motion = party.screen("Bob").proposal
    assert (motion.by, motion.label, motion.mine_to_vote) == ("Ann", label, True)
    assert not party.screen("Ann").proposal.mine_to_vote
    assert not carried(party)
    vote(party, "Bob", True)
    assert carried(party)


def test_choosing_the_same_thing_is_agreeing(party):
    propose(party, "Ann")
    propose(party, "Bob")
    assert carried(party)


def test_an_objection_drops_the_proposal_and_changes_nothing_else(party):
    before, label = party.table.snapshot, propose(party, "Ann")
    vote(party, "Bob", False)
    assert (party.table.snapshot, party.screen("Ann").proposal) == (before, None)
    assert party.log()[-1] == f"Bob objects to “{label}”."


def test_another_proposal_replaces_the_first_and_votes_on_that_are_stale(party):
    propose(party, "Ann")
    first = party.screen("Bob").proposal.id
    propose(party, "Bob", which=1)
    assert party.screen("Ann").proposal.by == "Bob"
    party.refuses(STALE, party.send, "Ann", "vote", proposal=first, agree=True)


def test_a_proposal_carries_when_nobody_objects_in_time(party, monkeypatch):
    monkeypatch.setattr(voting, "OBJECTION_SECONDS", 0.02)
    propose(party, "Ann")
    party.wait_until(lambda: party.table.record.proposal is None)
    assert carried(party)


def test_a_player_who_is_alone_decides_at_once(party):
    party.disconnect("Bob")
    propose(party, "Ann")
    assert carried(party)


def test_neither_a_watcher_nor_the_gamemaster_has_a_vote(party):
    party.join("Wat")
    propose(party, "Ann")
    for name in ("Wat", "Host"):
        party.refuses("Only the party's players", vote, party, name, False)


def test_a_proposal_that_can_no_longer_be_paid_for_falls_through(party):
    party.answer("Host", "rulings", "overrule", number="ap", value=50)
    [explore] = party.asked("Ann", "explore")
    party.press("Ann", explore, next(button for button in explore.buttons if button.cost and not button.barred))
    party.answer("Host", "rulings", "overrule", number="ap", value=0)
    vote(party, "Bob", True)
    assert "falls through" in party.log()[-1]
    assert len(party.world.areas) == 1


def test_a_proposal_lapses_with_its_question(party):
    propose(party, "Ann")
    party.call_test("p1")
    assert party.screen("Bob").proposal is None


def test_bots_make_no_party_decision_even_when_they_run_every_adventurer(sit):
    table = sit()
    table.assign("Host", "p1", None)
    assert table.table.seating.bots >= {"p1", "p2", "p3", "dungeon"}
    assert table.asked("Host", "explore")
    assert len(table.world.areas) == 1


def wizard_facing_a_monster(sit, ap):
    table = sit(quick="wizard", companions=0, referee=True)
    table.join("Ann", "p1")
    table.arrange(lambda world: (setattr(world.area, "safe", False), setattr(world, "hazard", 5)))
    table.answer("Host", "rulings", "overrule", number="p1/magic", value=20)
    table.answer("Host", "hazards", "invent_monster", name="Rat", defense=12, health=3, attack=1)
    table.answer("Host", "rulings", "overrule", number="ap", value=ap)
    assert table.asked("Ann", "plan")
    return table


@pytest.mark.parametrize("stand_in", [{"command": "automate", "on": True}, {"command": "pass"}], ids=["bot", "host"])
@pytest.mark.parametrize("ap", [1, 2])
def test_whoever_stands_in_for_a_player_spends_ap_but_never_the_last(sit, stand_in, ap):
    table = wizard_facing_a_monster(sit, ap)
    table.send("Host", role="p1", **stand_in)
    assert table.world.ap == 1


def test_a_player_who_passes_may_spend_the_last_ap(sit):
    table = wizard_facing_a_monster(sit, ap=1)
    table.send("Ann", "pass", role="p1")
    assert table.world.ap == 0


def test_a_shared_screen_is_shown_the_partys_choices_and_is_asked_nothing(party):
    party.join("Television")
    [explore] = party.asked("Ann", "explore")
    shown = party.screen("Television")
    assert [button.label for button in shown.mooted] == [
        button.label for button in explore.buttons if not button.barred
    ]
    assert shown.mooted and not shown.questions and not party.screen("Ann").mooted
