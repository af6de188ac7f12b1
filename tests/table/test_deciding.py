"""Decisions that cannot be taken back, and those that must wait for somebody."""

import asyncio

import pytest

from delve.games.multiverse.quick_start import QuickStart
from delve.store.database import open_database
from delve.store.store import Store
from delve.table import chronicle, voting
from delve.table.registry import new_game
from delve.table.table import open_table
from tests.table.kit import Sitting


class Multiverse(Sitting):
    """The host is the Delve Master."""

    def __init__(self, folder, setup=None):
        self.folder, self.runner, self.heard, self._sockets = folder, asyncio.Runner(), {}, {}
        self.store = Store(open_database(folder))
        draft = open_table(new_game("multiverse"), "Host", True, setup)
        self.store.save(draft, draft.finish())
        self.id = draft.before.id
        self.run(self._open())


@pytest.fixture
def lobby(sit, tmp_path):
    """A Multiverse lobby, where Ann has a Hero."""
    table = Multiverse(tmp_path / "lobby")
    table.join("Ann", "p1")
    table.answer("Ann", "bring", "bring", hero="brumtha")
    yield table
    table.close()


@pytest.fixture
def adventure(sit, tmp_path):
    table = Multiverse(tmp_path / "adventure", QuickStart("brumtha", 1, adventure="shimmer"))
    table.join("Ann", "p1")
    table.join("Bob", "p2")
    yield table
    table.close()


def vote(table, name, agree=True, **fields):
    table.send(name, "vote", proposal=table.table.record.proposal.id, agree=agree, **fields)


def decide(table, kind, type, **fields):
    """Ann proposes it, and everybody who has a say agrees."""
    table.answer("Ann", kind, type, **fields)
    for person in table.table.record.people:
        if (motion := table.screen(person.name).proposal) and motion.mine_to_vote:
            vote(table, person.name)


def warnings(table, name, kind):
    return {button.label: button.warning for button in table.asked(name, kind)[0].buttons if button.warning}


def test_leaving_waits_for_the_gamemaster_and_the_players_who_are_away(table):
    table.connect("Ann")
    assert list(warnings(table, "Ann", "explore")) == ["Leave the dungeon"]
    table.answer("Ann", "explore", "leave")
    motion = table.screen("Host").proposal
    assert motion.mine_to_vote and "boss" in motion.warning
    assert motion.waiting_for == ["Host (away)", "Bob (away)"]
    vote(table, "Bob")
    assert table.world.phase == "delving"
    vote(table, "Host")
    assert table.world.phase == "outside"
    assert list(warnings(table, "Ann", "outside")) == ["Give up the quest"]


def test_the_delve_master_can_refuse_to_let_the_party_give_up(adventure):
    adventure.connect("Ann")
    adventure.answer("Ann", "scene", "abandon")
    adventure.restart()
    vote(adventure, "Host", agree=False)
    assert adventure.world.journey.ending is None
    assert adventure.log()[-1] == "Host objects to “Give up the adventure”."
    decide(adventure, "scene", "abandon")
    assert adventure.world.journey.ending.outcome == "retreat"
    assert list(warnings(adventure, "Ann", "concluded")) == ["On to another adventure"]


def test_the_delve_master_decides_for_the_party_with_no_vote(adventure):
    assert "Give up the adventure" in warnings(adventure, "Host", "scene")
    adventure.answer("Host", "scene", "abandon")
    assert adventure.world.journey.ending


def test_surrendering_and_moving_on_from_a_fight_wait_for_the_delve_master(lobby):
    lobby.answer("Ann", "encounter", "choose", encounter="skirmish")
    lobby.answer("Ann", "setup", "begin")
    lobby.answer("Ann", "morale", "end", outcome="defeat")
    assert lobby.world.phase == "fighting"
    vote(lobby, "Host")
    lobby.answer("Ann", "ended", "move_on")
    assert lobby.world.phase == "ended"
    vote(lobby, "Host")
    assert lobby.world.phase == "gathering"


def test_a_player_with_nobody_else_to_ask_waits_for_nobody(sit):
    table = sit()
    table.answer("Host", "explore", "leave")
    table.answer("Host", "outside", "give_up")
    assert table.world.outcome == "retreat"


def test_nobody_waits_for_a_player_who_has_gone_and_left_a_bot_in_charge(table):
    table.send("Bob", "automate", role="p2", on=True)
    table.answer("Ann", "explore", "leave")
    vote(table, "Host")
    assert table.world.phase == "outside"


def test_silence_carries_it_in_the_end_but_the_gamemaster_is_given_longest(table, monkeypatch):
    monkeypatch.setattr(voting, "OBJECTION_SECONDS", 0)
    monkeypatch.setattr(voting, "PLAYER_SECONDS", 0)
    table.answer("Ann", "explore", "leave")
    table.send("Ann", "say", text="Anybody there?")
    assert table.world.phase == "delving"
    monkeypatch.setattr(voting, "LONGEST_SECONDS", 0)
    table.connect("Ann")
    table.wait_until(lambda: table.world.phase == "outside")


def test_only_the_host_or_the_gamemaster_goes_ahead_and_only_without_the_absent(table):
    table.connect("Host", "Ann", "Bob")
    table.answer("Ann", "explore", "leave")
    table.refuses("only without somebody away", vote, table, "Host", for_absent=True)
    table.disconnect("Bob")
    assert [table.screen(name).proposal.may_go_ahead for name in ("Host", "Ann")] == [True, False]
    table.refuses("Only the host or the gamemaster", vote, table, "Ann", for_absent=True)
    vote(table, "Host", for_absent=True)
    assert table.world.phase == "outside"
    assert "Host goes ahead without Bob." in table.log("Bob")


def test_a_proposal_can_be_withdrawn(table):
    table.answer("Ann", "explore", "leave")
    assert table.screen("Ann").proposal.mine
    vote(table, "Ann", agree=False)
    assert (table.screen("Bob").proposal, table.log()[-1]) == (None, "Ann withdraws “Leave the dungeon”.")


def test_a_quest_waits_for_a_seated_friend_and_starts_once_they_have_picked(sit, monkeypatch):
    monkeypatch.setattr(voting, "OBJECTION_SECONDS", 0)
    table = sit(quick=None)
    table.answer("Host", "bring", "bring", profile="dwarf")
    table.join("Ann", "p2")
    table.connect("Host", "Ann")
    table.answer("Host", "quest", "embark")
    assert table.screen("Host").proposal.waiting_for == ["Ann (still picking)"]
    assert table.world.phase == "gathering"
    table.answer("Ann", "bring", "bring", profile="elf")
    table.wait_until(lambda: table.world.phase == "delving")
    assert (len(table.world.party), table.world.supplies) == (2, 4)


@pytest.mark.parametrize(
    ("who", "kind", "answer"),
    [
        ("Ann", "encounter", {"type": "embark"}),
        ("Ann", "encounter", {"type": "choose", "encounter": "skirmish"}),
        ("Host", "encounter", {"type": "embark"}),
        ("Host", "mastering", {"type": "freeform"}),
    ],
)
def test_no_multiverse_start_leaves_a_picking_friend_behind_unless_they_say_so(lobby, who, kind, answer):
    lobby.join("Bob", "p2")
    lobby.send(who, "answer", prompt=lobby.asked(who, kind)[0].id, answer=answer)
    assert lobby.world.phase == "gathering"
    vote(lobby, "Bob")
    assert lobby.world.phase != "gathering"


@pytest.mark.parametrize(("agree", "phase"), [(True, "delving"), (False, "gathering")])
def test_the_party_does_not_set_out_without_a_gamemaster_who_is_here(sit, monkeypatch, agree, phase):
    monkeypatch.setattr(voting, "OBJECTION_SECONDS", 0)
    table = sit(quick=None, referee=True)
    table.join("Ann", "p1")
    table.answer("Ann", "bring", "bring", profile="elf")
    table.connect("Host", "Ann")
    table.answer("Ann", "quest", "embark")
    assert (table.world.phase, table.screen("Ann").proposal.waiting_for) == ("gathering", ["Host"])
    vote(table, "Host", agree=agree)
    assert (table.world.phase, table.screen("Ann").proposal) == (phase, None)


def come_out_with_the_prize(table, ap):
    def win(world):
        world.area.setting, world.prize, world.ap = "lair", True, ap

    table.arrange(win)
    decide(table, "explore", "leave")
    assert table.world.outcome == "victory"


def levels(table):
    return [who.level for who in table.world.party]


@pytest.mark.rule("A41")
@pytest.mark.parametrize("stand_in", ["automate", "lend"])
def test_a_level_and_its_ap_wait_for_the_owner_into_the_next_quest(table, stand_in):
    table.send("Bob", stand_in, role="p2", **({"on": True} if stand_in == "automate" else {"person": "host"}))
    come_out_with_the_prize(table, ap=2)
    assert levels(table) == [1, 1, 1], "the bot leaves an AP for each person"
    assert not table.asked("Host", "level")
    [offered] = table.asked("Bob", "level")
    table.refuses("waits for Bob", table.press, "Host", offered, offered.buttons[0])
    table.answer("Ann", "level", "gain_level", gain="health")
    decide(table, "ended", "new_quest")
    decide(table, "quest", "embark")
    assert (levels(table), table.world.ap) == ([2, 1, 1], 3)
    table.answer("Bob", "level", "gain_level", gain="health")
    assert (levels(table), table.world.ap) == ([2, 2, 1], 3)
    assert not table.asked("Bob", "level")


@pytest.mark.rule("A41")
def test_a_level_that_is_being_chosen_outlasts_moving_on(table):
    come_out_with_the_prize(table, ap=1)
    [offered] = table.asked("Bob", "level")
    assert "is kept for" in warnings(table, "Ann", "ended")["On to another quest"]
    decide(table, "ended", "new_quest")
    table.press("Bob", offered, offered.buttons[0])
    assert levels(table) == [1, 2, 1]
    assert {button.barred for button in table.asked("Ann", "level")[0].buttons} == {
        "The AP that was kept for Levels has been spent."
    }


def test_a_heros_level_choice_waits_for_the_owner_into_the_next_adventure(adventure):
    adventure.send("Bob", "lend", role="p2", person=adventure.person("Ann"))
    adventure.answer("Host", "mastering", "award", experience=100)
    decide(adventure, "scene", "abandon")
    decide(adventure, "concluded", "homeward")
    decide(adventure, "encounter", "embark")
    assert [[prompt.role for prompt in adventure.asked(name, "advance")] for name in ("Ann", "Bob")] == [["p1"], ["p2"]]


def headings(table):
    text = chronicle.markdown(table.table.summary[0], table.lines("Ann"))
    return [line for line in text.splitlines() if line.startswith(("# ", "## "))]


def test_a_chronicle_gives_each_quest_a_heading_and_is_not_named_after_the_latest(table):
    first = table.table.summary[0]
    come_out_with_the_prize(table, ap=0)
    decide(table, "ended", "new_quest")
    assert headings(table)[0] == f"# {first}"
    decide(table, "quest", "embark")
    second = table.table.summary[0]
    assert headings(table) == [f"# The chronicle, from {first} to {second}", f"## {first}", f"## {second}"]


def test_a_chronicle_gives_each_adventure_and_each_fight_outside_one_a_heading(adventure):
    first = adventure.table.summary[0]
    decide(adventure, "scene", "abandon")
    decide(adventure, "concluded", "homeward")
    decide(adventure, "encounter", "choose", encounter="skirmish")
    fight = adventure.table.summary[0]
    decide(adventure, "setup", "begin")
    decide(adventure, "morale", "end", outcome="defeat")
    decide(adventure, "ended", "move_on")
    decide(adventure, "encounter", "embark", adventure="shimmer")
    assert headings(adventure)[1:] == [f"## {first}", f"## {fight}", f"## {first}"]
