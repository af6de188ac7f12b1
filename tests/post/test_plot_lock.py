"""Between evenings the plot is locked, and downtime stays open."""

import msgspec
import pytest

from delve.games.multiverse.campaign.settlements import SpendDay
from delve.games.multiverse.entries.adventures import Activity
from delve.kernel.prompts import Refusal
from delve.table import plot_lock
from delve.table.plot_lock import LOCKED
from delve.table.table import Table
from tests.multiverse.campaign.kit import PLAIN, site, tale, town
from tests.multiverse.kit import adding, hero
from tests.post.kit import GAMES
from tests.random_play.adapters import ADAPTERS
from tests.random_play.walk import walk

each_game = pytest.mark.parametrize("game", GAMES)


def lock(club, locked=True):
    club.send(club.host, "configure", plot_locked=locked)


def fill_in(club, name, tag, /, **fields):
    question = next(asked for asked in club.screen(name).questions if tag in (form.type for form in asked.forms))
    club.send(name, "answer", prompt=question.id, answer={"type": tag, **fields})


@each_game
def test_nothing_moves_a_locked_fight(found, game):
    club = found(game).reach_the_fight()
    lock(club)
    before = club.table.snapshot
    question = next(question for question in club.screen("Bob").questions if question.blocking)
    assert ({button.barred for button in question.buttons}, question.forms) == ({LOCKED}, [])
    with pytest.raises(Refusal, match=LOCKED):
        club.send("Bob", "answer", prompt=question.id, answer=msgspec.to_builtins(question.buttons[0].answer))
    with pytest.raises(Refusal, match=LOCKED):
        club.send("Ann", "pass", role=club.roles["Bob"])
    club.wait(hours=3)
    assert (club.table.snapshot, club.indexed()) == (before, [])

    lock(club, False)
    assert club.turn_of("Bob").until == club.store.now() + 3600


@each_game
@pytest.mark.parametrize("tempo", ["live", "post"])
def test_bots_wait_for_the_plot_to_be_unlocked(found, game, tempo):
    club = found(game).reach_the_fight()
    club.send("Ann", "configure", tempo=tempo, plot_locked=True, pace="instant")
    first_round, lines = club.round, len(club.store.entries(club.table))
    for role in club.roles.values():
        club.send("Ann", "automate", role=role, on=True)
    club.wait(hours=0.1)
    assert (club.round, len(club.store.entries(club.table))) == (first_round, lines + 3)
    lock(club, False)
    assert club.round is None


@each_game
def test_letters_and_standing_orders_stay_open(found, game):
    club = found(game).reach_the_fight()
    lock(club)
    club.send("Bob", "say", text="Dear all")
    club.send("Bob", "say", text="/w Ann Dear Ann")
    club.send("Bob", "write", text="Dear diary")
    assert (club.said("Dear"), len(club.store.journal(club.id))) == (2, 1)
    orders = [asked for asked in club.screen("Bob").questions if asked.kind in ("habits", "orders", "standing_orders")]
    assert orders
    assert all(button.barred != LOCKED for question in orders for button in question.buttons)


def test_a_change_of_standing_orders_does_not_roll_the_dice_that_a_locked_fight_waits_for(found):
    club = found().reach_the_fight()
    club.send("Ann", "configure", tempo="live", real_dice=True, pace="instant")
    while not any(prompt.roll for prompt in club.table.prompts):
        club.send("Ann", "pass", role=club.screen("Ann").awaited[0].role)
    club.send("Ann", "configure", real_dice=False, plot_locked=True)
    rolls = club.table.record.rolls
    club.press("Bob", "set_pace")
    assert club.table.record.rolls == rolls


def test_only_whoever_referees_holds_the_lock(found):
    club = found()
    with pytest.raises(Refusal, match="Only the host or the gamemaster"):
        club.send("Bob", "configure", plot_locked=True)
    club.send("Ann", "assign", role="referee", person="Bob")
    with pytest.raises(Refusal, match="Only the gamemaster"):
        club.send("Ann", "configure", plot_locked=True)
    club.send("Bob", "configure", plot_locked=True)
    with pytest.raises(Refusal, match="Only the gamemaster"):
        club.send("Ann", "configure", plot_locked=False)


def test_a_proposal_is_put_off_and_no_player_undoes_the_plot(found):
    club = found().reach_the_fight()
    club.play_turn("Bob")
    step = club.screen("Bob").undo
    assert not step.barred
    club.press("Cy", "flee")
    lock(club)
    assert (club.table.record.proposal, club.said("is put off")) == (None, 1)
    with pytest.raises(Refusal, match="only Ann can undo"):
        club.send("Bob", "undo", step=step.id)


def test_a_multiverse_party_shops_and_spends_a_day_in_town(found):
    club = found("multiverse", referee=True, setting_out=False)
    club.press("Ref", "freeform")
    fill_in(club, "Ref", "stage", name="Millbrook", text="A wet town.", setting="settlement")
    lock(club)
    hero = lambda: next(hero for hero in club.table.state.world.heroes if hero.role == club.roles["Bob"])  # noqa: E731

    carried = len(hero().gear)
    club.press("Bob", "sell")
    assert len(hero().gear) == carried - 1
    for tag in ("abandon", "camp"):
        with pytest.raises(Refusal, match=LOCKED):
            club.press("Bob", tag)

    minutes = club.table.state.world.minutes
    club.press("Bob", "intend")
    club.press("Bob", "spend_day")
    club.wait(hours=1)
    while club.awaited("turn"):
        club.play_on()
    assert club.table.state.world.minutes >= minutes + 8 * 60

    fill_in(club, "Ref", "stage", name="The mill", text="It creaks.", setting="story")
    assert club.said("It creaks.") == 1


def is_a_day_locked(found, told):
    record = found("multiverse").table.record
    record.plot_locked = True
    return plot_lock.holds(Table("t", told.game, 1, record, told.state), told.prompt, SpendDay)


@pytest.mark.parametrize(
    ("clock", "locked"),
    [
        ({"hours": 24}, True),
        ({"hours": 24, "secret": True}, True),
        ({"hours": 24, "secret": True, "needs": ["later"]}, True),
        ({"hours": 24, "needs": ["later"]}, False),
        ({}, False),
    ],
)
def test_no_day_passes_under_the_lock_in_an_adventure_against_the_clock(found, clock, locked):
    moon = {"name": "The moon fills", "segments": 1, "full": {"end": "lost"}} | clock
    told = tale(town(healer=0), clocks={"moon": moon})
    told.plan("A", "recuperate")
    assert is_a_day_locked(found, told) == locked


@pytest.mark.parametrize(("upshot", "locked"), [({"end": "lost"}, True), ({"silver": 3}, False)])
def test_an_activity_that_could_move_the_story_waits_for_the_evening(found, upshot, locked):
    named = {"id": "gamble", "name": "Gamble", "source": "house", "icon": "gems", "text": "Dice."}
    gamble = msgspec.convert(named | {"attribute": "charm", "failure": upshot}, Activity)
    told = tale(town(activities=["gamble"]), content=adding(gamble, to=PLAIN))
    told.plan("A", "gamble")
    assert is_a_day_locked(found, told) == locked


def test_nothing_gives_away_a_party_that_is_sneaking_past_foes_under_the_lock(found):
    record = found("multiverse").table.record
    record.plot_locked = True
    told = tale(site("@..........f"), hero(gear=["healing_draught"]))
    told.set("A", hits=5)
    told.hold("A", "stealth")
    told.walk(8, 0, [15])
    table = Table("t", told.game, 1, record, told.state)
    locked = {prompt.kind for prompt in table.prompts if plot_lock.holds_all(table, prompt)}
    assert told.world.phase == "exploring"
    assert {"cards", "respite", "bring"} <= locked and "pack" not in locked


def test_a_guide_party_changes_its_members_and_cannot_set_out(found):
    club = found(setting_out=False)
    lock(club)
    with pytest.raises(Refusal, match=LOCKED):
        club.press("Bob", "embark")
    club.press("Bob", "retire")
    assert len(club.table.state.world.party) == 2


@pytest.mark.parametrize("adapter", ADAPTERS, ids=lambda adapter: adapter.name)
def test_in_random_play_downtime_is_open_and_no_open_answer_starts_a_fight_or_ends_a_quest(found, adapter):
    record = found(adapter.game.id).table.record
    record.plot_locked, opened = True, 0
    for _, step in zip(range(300), walk(adapter, 0), strict=False):
        table = Table("t", adapter.game, 1, record, step.before)
        held = plot_lock.holds(table, step.prompt, type(step.answer))
        assert not (held and step.prompt.kind in ("level", "sell", "trade", "advance", "pack", "errands"))
        if not held:
            opened += 1
            round_of = plot_lock.absence_rules(table).round_of
            assert round_of(step.after) == round_of(step.before)
            assert adapter.game.outcome(step.after) == adapter.game.outcome(step.before)
    assert opened
