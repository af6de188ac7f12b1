"""The chronicle retells the log as a book."""

import re

import pytest

from delve.games.adventurers.model import events as guide
from delve.games.multiverse.model import campaign_events as between
from delve.games.multiverse.model import events as e
from delve.games.multiverse.model import set_piece_events as set_piece
from delve.kernel.display import Line
from delve.kernel.seats import EVERYONE, REFEREE, Seat
from delve.story.events import StoryChosen, StoryHeading, StoryTold
from delve.story.narration import fights, phrases
from delve.table import chronicle
from delve.table.record import Entry
from delve.table.registry import new_game

SETTING_OUT = between.Arrived("The Job", "", "Go and see.")
QUEST = guide.Embarked("The Quest", "Go and see.", "", ("Ann", "Bo"))


def book(game, *log):
    entries = [body if isinstance(body, Entry) else Entry(EVERYONE, body) for body in log]
    return chronicle.markdown_by_tale(chronicle.retold(new_game(game), entries, Seat()))


def hit(name, target, amount, item="Sword", friend=False):
    return e.Used(name, "Strike", "", target, item), e.Damaged(target, amount, "slash", (), (), friend)


def wolves(*blows, outcome="victory"):
    seen = e.Spotted("Wolf", "", "It has teeth."), e.Spotted("Wolf 2", "", ""), e.Spotted("Ogre", "", "It is large.")
    return e.Opened("Wolves", "They howl."), *seen, e.RoundBegan(1), *blows, e.Ended(outcome, 3)


def sentences_naming(text, *names):
    return [said for said in re.split(r"(?<=\.)\s+", text) if all(name in said for name in names)]


def test_a_long_fight_is_told_by_its_foes_its_turning_point_its_losses_and_its_end():
    text = book(
        "multiverse",
        SETTING_OUT,
        *wolves(
            *hit("Cy", "Wolf", 2) * 30,
            *hit("Ann", "Ogre", 19),
            *hit("Ogre", "Bo", 9, friend=True),
            e.Gained("Bo", "dying"),
            *hit("Ogre", "Bo", 9, friend=True),
            e.Fell("Bo", "dead", True),
            *hit("Di", "Wolf 2", 3),
            e.Fell("Wolf 2", "dead", False),
        ),
    )
    assert re.findall("^#.*", text, re.MULTILINE) == ["# The Job", "## Wolves"]
    assert "two Wolves and an Ogre" in text
    assert len(sentences_naming(text, "Ann", "he Ogre")) == len(sentences_naming(text, "Di", " Wolf")) == 1
    went_down, died = sentences_naming(text, "Bo", "he Ogre")
    assert re.search("kill|die|dead", died) and went_down != died
    assert "Cy" not in text and len(text.split()) < 110


def test_a_creature_is_described_once_and_a_fight_describes_one_kind():
    first, second, third = book("multiverse", SETTING_OUT, *wolves() * 3).split("## Wolves")[1:]
    described = [("It has teeth." in fight, "It is large." in fight) for fight in (first, second, third)]
    assert described == [(True, False), (False, True), (False, False)]


def test_a_fight_that_is_still_going_on_is_told_so_far_with_what_people_typed_in_its_place():
    typed = Line("For the mill!", "story", speaker="Ann", story=True, person="ann")
    text = book("multiverse", SETTING_OUT, *wolves(typed, *hit("Ann", "Ogre", 5))[:-1])
    assert text.index("two Wolves") < text.index("> **Ann:** For the mill!") < text.rindex("Ogre")


def test_a_foe_whom_the_reader_has_not_seen_is_not_counted():
    text = book("multiverse", SETTING_OUT, *wolves(Entry((REFEREE,), e.Spotted("Assassin", "", "Quiet."))))
    assert "Assassin" not in text


def test_rests_and_healing_are_left_out_and_levels_are_told_together():
    routine = between.Rested(8, True), between.Dawned(2), e.Used("Bo", "Mend", "", "Ann"), e.Healed("Ann", 4)
    levels = e.Happened("Ann", "level", "2"), e.Happened("Bo", "level", "2")
    _, _, last = book("multiverse", SETTING_OUT, *routine, *levels).strip().split("\n\n")
    assert "Ann and Bo" in last and "evel 2" in last


@pytest.mark.parametrize(("game", "start"), [("multiverse", SETTING_OUT), ("adventurers", QUEST)])
def test_each_storylet_is_a_paragraph_with_its_choice_and_is_told_even_if_it_has_been_before(game, start):
    ferry = StoryTold("A ferry waits."), StoryChosen("Swim"), StoryTold("I love it.", "Bo"), StoryTold("It is cold.")
    paragraphs = book(game, start, *ferry, *ferry).strip().split("\n\n")
    assert paragraphs[2:] == ["A ferry waits. *Swim.* “I love it,” says Bo. It is cold."] * 2


def test_the_arc_opens_before_the_first_adventure_and_its_ending_follows_the_last():
    ending = between.Concluded("Home", "It is done.", "victory"), StoryHeading("Afterward", "Spring comes.")
    text = book("multiverse", StoryHeading("Winter", "It snows."), SETTING_OUT, *ending)
    assert re.findall("^#.*", text, re.MULTILINE) == ["## Winter", "# The Job", "## Home", "## Afterward"]


def test_the_guide_gives_no_room_sizes_and_tells_a_shared_fate_once():
    room = guide.Entered("Crypt", "It is damp.", "room", "small", 1, False)
    soaked = (guide.Told("{name} is soaked.", name) for name in ("Ann", "Bo", "Cy"))
    text = book("adventurers", QUEST, room, *soaked)
    assert "It is damp.\n\nAnn is soaked." in text and "Bo and Cy" in text
    assert "small" not in text and text.count("soaked") == 1


def test_the_guide_credits_a_kill_to_the_last_blow_that_landed_on_that_monster():
    blows = (guide.BlowResolved(0, name, "Puffball", "strike", "Axe", name == "Ann") for name in ("Ann", "Bo"))
    end = guide.Became("Puffball", "defeated", True), guide.Scene(0, "fight_won")
    text = book("adventurers", QUEST, guide.Appeared("Puffball", 1, "", ""), *blows, *end)
    assert sentences_naming(text, "Ann", "he Puffball") and not sentences_naming(text, "Bo", "Puffball")


def test_a_vetoed_detail_leaves_the_book_even_in_a_fight():
    detail = guide.Narrated(0, "Ann", "The roof falls in.", "color", "", 0)
    log = QUEST, guide.Appeared("Puffball", 1, "", ""), detail
    assert "roof" in book("adventurers", *log)
    assert "roof" not in book("adventurers", *log, guide.Vetoed(detail))


def test_no_phrase_comes_again_before_the_others_have():
    words = phrases.Phrasebook()
    assert {words.clause(phrases.WON) for _ in phrases.WON} == set(phrases.WON)


def test_creatures_are_counted_in_english():
    kinds = "Wolf", "Pikeman", "Goblin Chief", "Thief", "Harpy", "Lamprey", "Stone Colossus", "Shaman"
    assert list(map(fights.plural, kinds)) == [
        "Wolves", "Pikemen", "Goblin Chiefs", "Thieves", "Harpies", "Lampreys", "Stone Colossuses", "Shamans",
    ]  # fmt: skip


def test_a_call_that_was_left_is_explained_where_it_is_heard_of_or_else_in_its_own_chapter():
    left = StoryTold("The well is dry.", background="Ann's well is low.")
    text = book("multiverse", left, SETTING_OUT)
    assert text.index("Ann's well is low.") < text.index("The well is dry.") < text.index("# The Job")
    text = book("multiverse", left, between.Arrived("The Well", "", "Ann's well is low."))
    assert text.startswith("# The Well\n\nAnn's well is low.") and text.count("The well is dry.") == 1


def test_a_parley_keeps_its_opening_its_best_appeal_and_its_last_word():
    def exchange(what, lever, answer):
        return between.CampaignNote(what, "Ann", lever, "Mab"), between.Narrated(answer, "Mab")

    talk = (
        *exchange("sways", "gain", "Hm."),
        *exchange("strikes_home", "pride", "Oh!"),
        *exchange("sways", "mercy", "Yes."),
    )
    opening = between.CampaignNote("contest", "Mab"), between.Narrated("Well?", "Mab")
    text = book("multiverse", SETTING_OUT, *opening, *talk, between.CampaignNote("wins", "Mab"))
    assert text.strip().split("\n\n")[3:] == [
        "> **Mab:** Well?", "Ann appeals to pride.", "> **Mab:** Oh!", "Ann appeals to mercy.", "> **Mab:** Yes.",
        "Mab is won over.",
    ]  # fmt: skip


def test_a_companion_goes_by_a_first_name_after_the_heading_except_in_what_people_wrote():
    quest = guide.Embarked("The Quest", "Go.", "", ("Ida the Viking",))
    text = book("adventurers", quest, StoryTold("Ida the Viking sighs."), guide.Described("Hail Ida the Viking.", ""))
    assert "Ida the Viking takes the quest." in text and "Ida sighs." in text and "Hail Ida the Viking." in text


def test_a_wonder_is_described_with_what_comes_of_it_whatever_happened_in_between():
    wonder = next(trap for trap in new_game("adventurers").content.traps.values() if trap.victims == "wonder")
    log = guide.Told(wonder.text), StoryTold("A rat passes."), guide.Told(wonder.success_text, "Ann")
    assert book("adventurers", QUEST, *log).strip().split("\n\n")[2:] == [
        "A rat passes.",
        f"{wonder.text} {wonder.success_text.format(name='Ann')}",
    ]


def test_an_ally_strikes_a_monster_and_not_its_number():
    help = guide.Told("{name} trips Puffball 2. Puffball 2 sulks.", "Maud")
    assert "Maud trips a Puffball. A Puffball sulks." in book(
        "adventurers", QUEST, guide.Appeared("Puffball", 2, "", ""), help
    )


def test_an_objective_is_the_last_word_of_a_fight_unless_the_fight_goes_on():
    freed = set_piece.ObjectiveEnded(name="Free Ann", won=True, text="Ann is free.")
    assert book("multiverse", SETTING_OUT, *wolves(freed)).endswith("Ann is free.\n")
    later = e.RoundBegan(2), e.Fell("Bo", "dead", True), e.Happened("", "retreat")
    text = book("multiverse", SETTING_OUT, *wolves(freed, *later, outcome="retreat"))
    assert text.split("Ann is free. Bo dies. ")[1].strip() in phrases.RETREATS
