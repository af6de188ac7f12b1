from collections import Counter
from random import Random

import msgspec
import pytest

from delve.games.adventurers.model import events as adventurers
from delve.games.adventurers.referee.staged_fights import StagePrepared
from delve.games.multiverse.model import events as multiverse
from delve.kernel.autoplay import new_state, play_out
from delve.kernel.game import prompt_for
from delve.kernel.prompts import Refusal
from delve.kernel.seats import REFEREE
from delve.table.registry import GAMES, new_game
from delve.workshop.games.multiverse.showcase import eligible_heroes
from delve.workshop.homebrew import pack_files
from delve.workshop.registry import sim_adapter
from delve.workshop.simulator import fights, replays, save_encounter, showcase
from delve.workshop.simulator.scenario import FightResult, Setup
from delve.workshop.simulator.totals import Totals, wilson

MULTIVERSE, ADVENTURERS = new_game("multiverse"), new_game("adventurers")


def trial_of(game, setup, party=None, level=None):
    return fights.prepare(game, fights.make_party(game, party, level), setup)


def played(scenario, seed=1, run=0):
    fight = fights.Fight(scenario, seed, run)
    return fight, [notice.event for notices in fight.steps() for notice in notices]


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def live(game, setup, until):
    state = new_state(game, game.opening(msgspec.convert(setup, game.setup_type)))
    for _ in play_out(game, state, Random(3)):
        if not game.roll(state) and until(state):
            return state
    raise AssertionError("The game ended first.")


@pytest.mark.parametrize(
    ("hits", "runs", "interval"),
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_the_interval_ends_where_a_score_test_begins_to_reject(hits, runs, interval):
    assert wilson(hits, runs) == pytest.approx(interval, abs=1e-4)
    for end in filter(None, wilson(hits, runs)):
        assert abs(hits / runs - end) / (end * (1 - end) / runs) ** 0.5 == pytest.approx(1.96, abs=1e-3)


def test_totals_are_the_same_in_any_order_and_name_a_typical_and_a_worst_fight():
    bouts = [
        FightResult("victory", 3, 0, 1, 10, Counter({("Ez", "Dagger"): 6})),
        FightResult("victory", 5, 0, 1, 10),
        FightResult("retreat", 4, 1, 2, 10, taken=Counter({("Ogre", "Club"): 30})),
        FightResult("victory", 9, 0, 4, 10),
        FightResult("defeat", 2, 3, 2, 10, taken=Counter({("Ogre", "Club"): 12})),
        FightResult(None, 1, 4),
    ]
    forward, backward = Totals(), Totals()
    for run, result in enumerate(bouts):
        forward.count(run, result)
        backward.count(5 - run, bouts[5 - run])
    figures = forward.figures()
    assert figures == backward.figures()
    assert (figures.victories, figures.retreats, figures.defeats, figures.stalled) == (3, 1, 1, 1)
    assert (figures.win_rate, figures.death_rate, figures.rounds.mean, figures.attacks) == (0.5, 0.5, 4, 50)
    assert (figures.dealt[0].mean, figures.taken[0].mean, figures.typical, figures.worst) == (1, 7, 1, 4)


def test_a_multiverse_fight_is_scored_as_its_log_tells_it():
    fight, events = played(trial_of(MULTIVERSE, Setup("skirmish")))
    result, world, blows = fight.result, fight.state.world, only(multiverse.Damaged, events)
    assert (result.ending, result.rounds) == (world.outcome, len(only(multiverse.RoundBegan, events)))
    assert result.deaths == sum(member.hero and member.corpse for member in world.party)
    assert result.attacks == sum(event.attack for event in only(multiverse.Resolved, events)) > 0
    assert result.taken.total() == sum(blow.amount for blow in blows if blow.friend) > 0
    assert result.dealt.total() == sum(blow.amount for blow in blows if not blow.friend)
    assert result.dealt["Brumtha", "Doomhammer"] and any(who.startswith("Gnoll") for who, _ in result.taken)


def test_an_adventurers_fight_is_scored_as_its_log_tells_it_and_stops_at_its_end():
    fight, events = played(trial_of(ADVENTURERS, Setup("briar_prince")))
    result, wounds = fight.result, [event for event in only(adventurers.HealthChanged, events) if event.amount < 0]
    assert result.rounds == only(adventurers.TurnBegan, events)[-1].turn > 1
    assert result.taken.total() == -sum(wound.amount for wound in wounds if not wound.monster) > 0
    assert {who for who, _ in result.dealt} & {"Dwarf", "Viking"} and result.spent > 0
    assert (result.ending == "victory") == fight.state.world.prize


@pytest.mark.parametrize("game", [MULTIVERSE, ADVENTURERS], ids=lambda game: game.id)
def test_every_prepared_encounter_can_be_staged_with_foes_in_it(game):
    for choice in sim_adapter(game.id).encounters(game.content, game.start()):
        fight = fights.Fight(trial_of(game, Setup(choice.value)), 1, 0)
        fight.stage()
        world = fight.state.world
        if game is MULTIVERSE:
            assert any(actor.side == "adversaries" for actor in world.present), choice
            assert len({actor.square for actor in world.present}) == len(world.present), choice
        else:
            assert world.fight and world.area.monsters, choice


@pytest.mark.parametrize("game", [MULTIVERSE, ADVENTURERS], ids=lambda game: game.id)
def test_the_party_is_brought_to_the_level(game):
    world = fights.make_party(game, level=3).world
    assert {member.kind.level if game is MULTIVERSE else member.level for member in world.party} == {3}


@pytest.mark.parametrize(
    ("game", "setup", "under_way"),
    [
        (MULTIVERSE, {"hero": "ez"}, lambda state: state.world.round == 3),
        (MULTIVERSE, {"hero": "ez", "adventure": "shimmer"}, lambda state: state.world.round == 1),
        (ADVENTURERS, {"profile": "elf"}, lambda state: state.world.fight and state.world.fight.turn == 2),
    ],
)
def test_a_running_fight_is_played_on_without_its_salt_and_is_left_as_it_was(game, setup, under_way):
    state = live(game, setup, under_way)
    before, salt = msgspec.json.encode(state), state.world.salt
    scenario = fights.prepare(game, state, Setup())
    fight, _ = played(scenario)
    assert fight.result.ending and fight.result.rounds >= 1
    assert msgspec.json.encode(state) == before
    assert str(salt).encode() in before and str(salt).encode() not in scenario.state
    state.world.salt += 1
    assert fights.prepare(game, state, Setup()) == scenario


def test_while_exploring_a_site_any_band_or_foes_or_encounter_can_be_met():
    state = live(MULTIVERSE, {"hero": "ez", "adventure": "shimmer"}, lambda state: state.world.phase == "exploring")
    with pytest.raises(Refusal, match="No fight is on"):
        fights.prepare(MULTIVERSE, state, Setup())
    for setup, here in (Setup("shimmer/hall"), True), (Setup(foes={"goblin": 2}), True), (Setup("crypt"), False):
        fight, _ = played(fights.prepare(MULTIVERSE, state, setup))
        assert fight.result.ending and fight.result.attacks
        assert (len(fight.state.world.terrain[0]) == len(state.world.terrain[0])) == here


@pytest.mark.parametrize(
    ("game", "setup"),
    [
        (MULTIVERSE, Setup(foes={"ogre": 1, "goblin": 3}, layout=5, style="cave")),
        (MULTIVERSE, Setup("sewers", {"wolf": 4})),
        (ADVENTURERS, Setup(foes={"briar_prince": 1, ADVENTURERS.content.bosses["briar_prince"].guards[0]: 2})),
        (ADVENTURERS, Setup(foes={"briar_prince": 1})),
    ],
)
def test_a_kept_encounter_plays_exactly_as_it_was_measured(game, setup):
    scenario = trial_of(game, setup)
    page = save_encounter.encounter_file(game, scenario, "Skirmish")
    assert page.id == ("skirmish_2" if game is MULTIVERSE else "skirmish")
    packed = GAMES[game.id].bind(pack_files.content_with(game.id, [("kept.toml", page.text)]))
    assert played(trial_of(packed, Setup(page.id)))[0].result == played(scenario)[0].result


def test_the_gamemaster_stages_a_prepared_fight_only_while_the_party_is_free():
    page = save_encounter.encounter_file(ADVENTURERS, trial_of(ADVENTURERS, Setup(foes={"puffball": 2})))
    game = GAMES["adventurers"].bind(pack_files.content_with("adventurers", [("kept.toml", page.text)]))
    state, staged = live(game, {"profile": "elf"}, lambda state: state.world.areas), StagePrepared(page.id)
    game.apply(state, prompt_for(game.prompts(state), REFEREE, staged), staged)
    assert state.world.fight and [monster.kind.id for monster in state.world.area.monsters] == ["puffball"] * 2
    with pytest.raises(Refusal):
        prompt_for(game.prompts(state), REFEREE, staged)


@pytest.mark.parametrize("name", GAMES)
def test_each_entry_of_the_example_pack_is_featured_and_its_foes_are_kept_with_their_encounter(name):
    game = GAMES[name].bind(pack_files.content_with(name, pack_files.examples(name)))
    built_in, tried = GAMES[name].built_in(), 0
    for kind in ("creatures", "classes", "talents", "items", "monsters", "bosses", "profiles", "treasures"):
        for id in getattr(game.content, kind, {}).keys() - getattr(built_in, kind, {}).keys():
            hint = showcase.suggestion(game, game.start(), kind, id)
            scenario = trial_of(game, msgspec.structs.replace(hint.setup, layout=1), hint.party, hint.level)
            fight = fights.Fight(scenario, 1, 0)
            fight.stage()
            world, tried = msgspec.json.encode(fight.state.world).decode(), tried + 1
            assert f'"{id}"' in world or f'"{getattr(game.content, kind)[id].name}"' in world, id
            if hint.setup.foes:
                assert pack_files.content_with(
                    name, [("kept.toml", save_encounter.encounter_file(game, scenario).text)]
                ).encounters
    assert tried


def test_every_talent_that_can_be_picked_has_a_hero_to_show_it():
    content = MULTIVERSE.content
    pickable = (talent_id for talent_id in content.talents.values() if talent_id.open_to)
    assert [talent.id for talent in pickable if not next(eligible_heroes(content, talent), None)] == []


def test_a_replay_is_the_fight_that_was_counted():
    scenario = trial_of(MULTIVERSE, Setup(foes={"goblin": 3}))
    fight, events = played(scenario, run=4)
    film = msgspec.json.decode(replays.record_replay(scenario, 1, 4))
    told = [line.text for line in map(MULTIVERSE.describe_event, events) if line]
    assert [line["text"] for moment in film["moments"] for line in moment["lines"]] == told
    last = [film["pieces"][piece] for piece in film["moments"][-1]["view"]["actors"]]
    assert {actor["id"]: actor["fate"] for actor in last} == {
        actor.id: actor.fate for actor in fight.state.world.actors.values()
    }
