"""A boss has phases and words, and announces its attacks a round ahead."""

import msgspec
import pytest
from msgspec.structs import replace

from delve.games.multiverse.bots import surge
from delve.games.multiverse.combat.bosses import phases
from delve.games.multiverse.combat.rounds import Pass
from delve.games.multiverse.encounter.lifecycle import Begin
from delve.games.multiverse.entries.bosses import Boss
from delve.games.multiverse.entries.combat import Placing
from delve.games.multiverse.heroes.creature_roles import invent
from delve.games.multiverse.map import grid
from delve.games.multiverse.model.set_piece_events import AttackAnnounced, AttackLanded, BossSpoke
from delve.games.multiverse.validation.vocabulary import built_in
from delve.packs.loading import parts
from tests.multiverse.kit import CONTENT, creature, scene

FIELD = """
. . . . . . . . .
. . . . . . . . .
. A . . . . . . k
. B . . . . . . .
. . . . . . . . .
"""
STOMP = {"name": "Stomp", "warning": "A foot goes up.", "type": "slam"}
ANGRY = {"name": "Angry", "percent": 50, "round": 5, "says": "Grr.", "bonuses": [{"to": "armor", "amount": -2}]}
CALLING = {
    "name": "Calling",
    "percent": 25,
    "says": "Help!",
    "summons": [{"creature": "goblin"}, {"creature": "wolf", "heroes": 3}],
}


def against_the_king(drawing=FIELD, **attack):
    """The king is level 1, so an announced attack deals 3d6."""
    calm = {"name": "Calm", "says": "Kneel.", "attack": STOMP | attack}
    named = {"id": "king", "name": "The King", "source": "house", "icon": "crown", "text": "", "last_words": "Oh."}
    boss = msgspec.convert(named | {"phases": [calm, ANGRY, CALLING]}, Boss)
    fight = scene(drawing, replace(CONTENT, bosses={"king": boss}), begin=False, k=creature("big", nerve=50))
    phases.make_boss(fight["k"], boss)
    fight.say(Begin())
    return fight


def marked(fight):
    return {grid.xy(square) for square in grid.squares(fight["k"].boss.marked)}


def said(fight):
    return [event.text for event in fight.told(BossSpoke)]


def test_whoever_stays_on_the_marked_squares_is_hit_without_a_roll_and_it_costs_the_boss_an_action():
    fight = against_the_king(effects=[{"do": "state", "state": "prone"}])
    fight.turn("A")
    assert marked(fight) == {(x, y) for x in (0, 1, 2) for y in (1, 2, 3)}
    assert fight.view().announced[0].caught == ["Hero A", "Hero B"]
    fight.move("A", 3, 2)
    fight.next_round([4, 5, 6])
    assert (fight["A"].hits, fight["B"].hits, fight.states("B") >= {"prone"}) == (20, 5, True)
    assert (fight["k"].actions, fight.rolls, fight.view().announced) == (2, [], [])


@pytest.mark.parametrize(
    ("shape", "size", "squares"),
    [
        ("rain", 0, {(1, 0), (2, 2)}),
        ("line", 1, {(x, 2) for x in range(4)}),
        ("aura", 1, {(x, y) for x in (3, 4) for y in (1, 2, 3)} - {(4, 2)}),
        ("ring", 2, {(x, y) for x in (2, 3, 4) for y in range(5) if x == 2 or y in (0, 4)}),
    ],
)
def test_each_shape_marks_its_squares(shape, size, squares):
    other = "B" if shape == "rain" else "."
    fight = against_the_king(f". {other} . . .\n. . . . .\n. . A . k\n. . . . .\n. . . . .", shape=shape, size=size)
    fight.turn("A")
    assert marked(fight) == squares


def test_a_cross_is_stopped_by_walls():
    fight = against_the_king(". . . . .\n. . # . .\n. . A . k\n. . . . .", shape="cross", size=2)
    fight.turn("A")
    assert marked(fight) == {(0, 2), (1, 2), (2, 2), (3, 2), (2, 3)}


def test_an_attack_comes_to_nothing_if_the_boss_cannot_act():
    fight = against_the_king()
    fight.turn("A")
    fight.give("k", "asleep")
    fight.next_round()
    assert ("foiled" in fight.notes, fight.told(AttackLanded), fight["A"].hits) == (True, [], 20)


def test_an_attack_is_announced_once_in_so_many_rounds():
    fight = against_the_king(dice="1", every=2)
    counts = []
    for _ in range(3):
        fight.next_round()
        counts.append(len(fight.told(AttackAnnounced)))
    assert counts == [1, 1, 2]


def test_a_phase_begins_in_its_round_if_the_boss_has_not_been_hurt_enough_by_then():
    fight = against_the_king(dice="0")
    for _ in range(3):
        fight.next_round()
    assert said(fight) == ["Kneel."]
    fight.next_round()
    assert said(fight) == ["Kneel.", "Grr."]


def test_an_attack_passes_over_a_hero_who_has_since_fallen_into_a_pit():
    fight = against_the_king(dice="3")
    fight.turn("A")
    fight["B"].below = 3
    fight.next_round()
    assert [event.caught for event in fight.told(AttackLanded)] == [("Hero A",)]


def test_the_view_says_which_phase_a_boss_is_in_and_whether_it_is_winding_up():
    def shown():
        bosses = [actor.boss for actor in fight.view().actors if actor.boss]
        return [(boss.phase, boss.begun, boss.phases, boss.winding_up) for boss in bosses]

    fight = against_the_king(dice="0")
    fight.turn("A")
    assert shown() == [("Calm", 1, 3, True)]
    fight.next_round()
    assert shown() == [("Calm", 1, 3, False)]
    for _ in range(3):
        fight.next_round()
    assert shown() == [("Angry", 2, 3, False)]


def test_a_creature_that_is_invented_as_a_boss_is_shown_as_one():
    fight = scene("A . v b", v=invent("Vexa", 1, "boss"), b=invent("Thug", 1, "brute"))
    assert [actor.id for actor in fight.view().actors if actor.boss] == [fight["v"].id]


def test_phases_follow_the_hits_and_the_boss_has_the_last_word():
    fight = against_the_king("A k . .\nB . . .", shape="aura")
    assert (said(fight), fight["k"].kind.nerve) == (["Kneel."], 0)
    fight.strike("A", "k", [15, 6])  # 6 and Might 2 leave 12 of 20.
    assert said(fight) == ["Kneel."]
    fight.strike("A", "k", [15, 1])
    assert (said(fight)[-1], fight["k"].hits, fight.defenses("k")[0]) == ("Grr.", 9, 12 - 2 - 2)
    fight.strike("B", "k", [15, 3])
    assert (said(fight)[-1], fight.defenses("k")[0]) == ("Help!", 12 - 2)
    assert [actor.kind.id for actor in fight.world.present if not actor.hero] == ["big", "goblin"]
    fight.strike("B", "k", [15, 6])
    assert (said(fight)[-1], fight["k"].fate, fight.view().announced) == ("Oh.", "dead", [])


@pytest.mark.parametrize(
    ("shape", "size"), [("burst", 2), ("line", 1), ("rain", 1), ("cross", 4), ("aura", 2), ("ring", 3)]
)
@pytest.mark.parametrize("drawing", [FIELD, FIELD.replace("A", ".").replace(". k", "A k")])
def test_bots_end_their_turns_off_the_marked_squares(drawing, shape, size):
    fight = against_the_king(drawing, shape=shape, size=size)
    fight.turn("A")
    while fight.world.round == 1:
        if fight.prompt.roll:
            fight.roll(*[2] * len(fight.prompt.roll.sides))
        else:
            fight.say(fight.game.bot(fight.state, fight.prompt, frozenset()), role=fight.prompt.role)
    assert [name for event in fight.told(AttackLanded) for name in event.caught] == []


def test_a_bot_whose_turn_is_over_surges_to_get_off_the_marked_squares():
    fight = against_the_king()
    fight.do("A", Pass())
    fight.turn("B")
    assert (surge.should_surge(fight.play, fight["A"]), surge.should_surge(fight.play, fight["B"])) == (True, False)


def test_every_enemy_and_written_adventure_has_bosses_and_no_two_share_a_word():
    content = built_in()
    assert all(motif.bosses for motif in content.motifs.values() if motif.leaders)
    assert all(any(placing.boss for _, placing in parts(tale, Placing)) for tale in content.adventures.values())
    words = [phase.says for boss in content.bosses.values() for phase in boss.phases]
    words += [boss.last_words for boss in content.bosses.values()]
    assert all(words) and len(set(words)) == len(words)
    assert all(len(boss.phases) > 1 and all(phase.attack for phase in boss.phases) for boss in content.bosses.values())
