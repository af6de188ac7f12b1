"""An ending's page and its beats are checked against the log's own words, and against short tales told by hand."""

import re
from random import Random

import pytest
from msgspec import convert

from delve.games.multiverse.model import campaign_events as campaign
from delve.games.multiverse.model import events as e
from delve.games.multiverse.wording.moments.epilogue import Tally
from delve.kernel.autoplay import new_state, play_out
from delve.kernel.epilogue import Route, best_deeds
from delve.kernel.seats import EVERYONE, Seat
from delve.table.registry import new_game
from tests.table.playing import ADVENTURES


class Tale:
    def __init__(self, name):
        self.game = game = new_game(name)
        self.events = []
        apply = game.apply

        def note(*move):
            notices = apply(*move)
            self.events += [notice.event for notice in notices if notice.audience == EVERYONE]
            return notices

        game.apply = note
        state = new_state(game, game.opening(convert(ADVENTURES[name], game.setup_type)))
        self.before_the_end = game.epilogue(game.view(state, Seat()), self.events, True)
        next(move for move in play_out(game, state, Random(0)) if game.outcome(state))
        del game.apply
        self.view, self.outcome = game.view(state, Seat()), game.outcome(state)
        self.lines = list(filter(None, map(game.describe_event, self.events)))
        self.page = game.epilogue(self.view, self.events, True)

    def total(self, pattern):
        return sum(int(found[1]) for line in self.lines if (found := re.match(pattern, line.text)))

    def price(self, label):
        return next(amount.number for amount in self.page.price if amount.label == label)


@pytest.fixture(scope="module", params=ADVENTURES)
def tale(request):
    return Tale(request.param)


def test_the_page_comes_only_at_the_end_and_from_this_adventure_alone(tale):
    assert tale.before_the_end is None and tale.page.outcome == tale.outcome
    assert tale.game.epilogue(tale.view, tale.events * 2, False) == tale.page
    assert tale.game.epilogue(tale.view, tale.events[-20:], False) is None


def test_the_route_is_places_that_the_log_told_of_in_their_order(tale):
    headings = iter(line.speaker for line in tale.lines if line.tone == "heading")
    assert len(tale.page.route) > 2 and all(stop.name in headings for stop in tale.page.route)


def test_the_wounds_add_up_to_those_in_the_log(tale):
    names = "|".join(member.name for member in tale.page.party)
    if tale.game.id == "multiverse":
        assert tale.price("damage taken") == tale.total(rf"(?:{names}) takes (\d+) \w+ damage") > 0
        assert tale.price("days") == 1 + sum(line.text.startswith("Dawn,") for line in tale.lines)
    else:
        assert tale.price("Health lost") == tale.total(rf"(?:{names}) loses (\d+) Health") > 0


def test_an_adventure_has_its_beats_and_sounds(tale):
    beats = [line.beat.kind for line in tale.lines if line.beat]
    assert "treasure" in beats and tale.outcome in beats
    assert {"dice", "blow"} <= {line.sound for line in tale.lines}
    assert len(beats) < len(tale.lines) / 10


@pytest.mark.parametrize(
    ("event", "kind"),
    [
        (e.Resolved("Ez", "Strike", "Ogre", 20, 3, (), 12, (), 20, 1, "crit", attack=True), "crit"),
        (e.Resolved("Ez", "Strike", "Ogre", 15, 3, (), 12, (), 20, 1, "success", attack=True), None),
        (e.Gained("Ez", "dying"), "fall"),
        (e.Fell("Ez", "dead", friend=True), "death"),
        (e.Fell("Ez", "fled", friend=True), None),
        (e.Fell("Rat", "dead", friend=False), None),
        (e.Fell("Ysolde", "dead", friend=False, boss=True), "triumph"),
        (e.Spotted("Ysolde", "spider-face", "", boss=True), "boss"),
        (e.Spotted("Rat", "rat", ""), None),
        (e.Happened("Ez", "level", "2"), "level"),
        (e.Happened("Ez", "gets", "1 more action"), None),
        (campaign.Changed("silver", -5), None),
    ],
)
def test_which_of_multiverses_events_have_a_beat(event, kind):
    beat = new_game("multiverse").describe_event(event).beat
    assert (beat and beat.kind) == kind


def told(*events):
    tally = Tally(frozenset({"Ez", "Odrun"}))
    for event in (campaign.Arrived("The Ford", "river", ""), *events):
        tally.note(event)
    return tally


def hurt(name, amount):
    return e.Damaged(name, amount, "fire", (), (), friend=False)


def test_a_deed_goes_to_whoever_did_it_and_a_fire_that_burns_on_to_nobody():
    tally = told(
        e.Used("Ez", "Strike", "", "Rat"),
        hurt("Rat", 4),
        e.Used("Odrun", "Strike", "", "Ysolde"),
        hurt("Ysolde", 9),
        e.Fell("Ysolde", "dead", friend=False, boss=True),
        e.RoundBegan(2),
        hurt("Rat", 2),
        e.Fell("Rat", "dead", friend=False),
    )
    assert best_deeds(tally.deeds("Ez")) == ["dealt 4 damage"]
    assert best_deeds(tally.deeds("Odrun")) == ["brought down Ysolde", "felled 1 foe", "dealt 9 damage"]


def test_the_fallen_are_the_heroes_who_stayed_dead():
    deaths = (e.Fell(name, "dead", friend=True) for name in ("Ez", "Odrun", "A summoned wolf"))
    assert told(*deaths, e.Happened("Odrun", "revived")).dead == {"Ez": "The Ford"}


def test_a_long_route_keeps_its_ends_and_what_mattered_and_counts_the_rest():
    route = Route()
    for number in range(30):
        route.arrive(str(number), "")
        route.mark("death" if number == 20 else "")
    drawn = route.drawn()
    assert [stop.name for stop in drawn[-2:]] == ["20", "29"] and drawn[0].name == "0"
    assert len(drawn) + sum(stop.passed for stop in drawn) == 30
