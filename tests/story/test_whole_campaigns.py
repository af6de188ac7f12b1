"""Bots play whole campaigns, which end, keep their story straight and do not repeat themselves."""

import re
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from benchmarks import campaigns as measure
from delve.kernel.seats import Seat
from delve.story import autoplay, roles, templates
from delve.table import chronicle
from delve.table.record import Entry
from delve.table.registry import new_game
from delve.workshop import campaigns
from delve.workshop.openings import openings
from delve.workshop.registry import AutoplayOptions

GAMES = pytest.mark.parametrize("game", ["adventurers", "multiverse"])
SEEDS = [1, 2, 3, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(4, 31))]


def the_dead(state):
    saga = state.world.saga
    return {card.name for card in saga.cards.values() if card.status == "dead"} if saga else set()


@cache
def played(game_id, seed):
    """Return a campaign, with the slips that were made in telling it."""
    game, slips, log = new_game(game_id), [], []
    state = campaigns.gathered(game, openings(game, AutoplayOptions())[0])
    lists = game.content.name_lists.values()
    drawn = {name: pronoun for names in lists for pronoun in ("he", "she") for name in getattr(names, pronoun)}
    fill, complete = templates.fill, roles.complete

    def checked_fill(saga, cast, text):
        for card in (saga.cards[cast[role]] for role, pronoun in templates.PLACEHOLDER.findall(text) if pronoun):
            if card.hero or not card.pronoun or drawn.get(card.name, card.pronoun) != card.pronoun:
                slips.append(f"{card.name} has the wrong pronoun in: {text}")
        return fill(saga, cast, text)

    def checked_complete(play, entry, casting):
        cast = complete(play, entry, casting)
        for name, role in entry.cast.items():
            if role.pronoun not in (None, play.world.saga.cards[cast[name]].pronoun):
                slips.append(f"{entry.id} was written for another pronoun in the role of {name}.")
        return cast

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(templates, "fill", checked_fill)
        patch.setattr(roles, "complete", checked_complete)
        dead = set()
        for move in autoplay.play_campaign(game, state, Random(f"{seed}/campaign")):
            entries = [Entry(notice.audience, notice.event) for notice in move.notices]
            for line in chronicle.lines(game, entries, Seat()):
                if line.tone != "heading" and line.speaker in dead & the_dead(state):
                    slips.append(f"{line.speaker} is dead, and says: {line.text}")
                if re.search(r"[{}]|[a-z,] None\b", line.speaker + line.text):
                    slips.append(f"A name is missing from: {line.text}")
            dead = the_dead(state)
            log += entries
    return campaigns.Campaign(seed, state.world.saga, chronicle.retold(game, log, Seat())), slips


@GAMES
@pytest.mark.parametrize("seed", SEEDS)
def test_a_campaign_ends_with_no_dead_speaker_wrong_pronoun_or_unfilled_name_and_few_repeats(game, seed, caplog):
    campaign, slips = played(game, seed)
    assert slips == []
    assert not caplog.records
    assert not {"{", "}"} & set(campaign.markdown)
    assert max(measure.repeated_shares(campaign.markdown)) <= 1 / 4
    assert len({chapter.structure for chapter in campaign.saga.history}) >= 4
    assert sum(map(bool, campaign.returning)) >= len(campaign.returning) / 2


@GAMES
def test_a_second_campaign_shares_at_most_half_of_its_sentences_with_the_first(game):
    books = [played(game, seed)[0].markdown for seed in (1, 2, 3)]
    assert max(measure.shared(*pair) for pair in pairwise(books)) <= 1 / 2


def test_the_measure_masks_names_skips_short_sentences_and_counts_a_repeat_within_an_adventure():
    first = "# One\n\nAnn the Elf walks a long way to Eel Hythe. It rains. The dog has eaten all of the pies.\n"
    second = "# Two\n\n> **Bo:** Cy walks a long way to the Mill. Nobody has ever seen so many geese. It rains.\n"
    assert measure.repeated_shares(first + second) == [0, 1 / 2]
    assert measure.repeated_shares(first + "\nThe dog has eaten all of the pies.") == [pytest.approx(1 / 3)]
    assert measure.shared(first, second) == 1 / 2


@GAMES
def test_a_villain_has_the_pronoun_that_its_boss_is_described_with(game):
    content = new_game(game).content
    cast = [role for entry in (*content.arcs.values(), *content.calls.values()) for role in entry.cast.values()]
    for role in (role for role in cast if role.boss):
        words = set(re.findall(r"\w+", content.bosses[role.boss].text.lower()))
        used = {pronoun for pronoun in ("he", "she") if words & set(templates.PRONOUNS[pronoun].values())}
        assert not used or role.pronoun in used, role.name
