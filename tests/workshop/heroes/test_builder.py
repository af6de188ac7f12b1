from random import Random

import pytest
from msgspec.structs import replace

from delve.games.multiverse.heroes import builder, hero_rules, to_actor
from delve.games.multiverse.party.lobby import Bring, Enlist
from delve.kernel.autoplay import new_state
from delve.kernel.prompts import Refusal
from delve.workshop.heroes import adapters, files
from tests.workshop.heroes.kit import (
    ADVENTURERS,
    ATTRIBUTES,
    CLASS,
    GEAR,
    MULTIVERSE,
    PEOPLE,
    STORY,
    TALENT,
    Builder,
    veteran,
)

CONTENT = MULTIVERSE.content


def with_talent(**changes):
    """The game, with one more general talent."""
    talent = replace(CONTENT.talents["fleet"], id="extra", name="Extra", **changes)
    return type(MULTIVERSE)(replace(CONTENT, talents={**CONTENT.talents, "extra": talent}))


@pytest.mark.rule("M01", "M02", "M04", "M05", "M06")
def test_ez_can_place_her_boosts_at_any_step_and_the_knot_follows():
    ez = Builder()
    ez.take(ATTRIBUTES, *["more agility"] * 3)
    assert "3 boosts at most" in ez.offers(ATTRIBUTES)["more agility"].barred
    assert "hits" not in ez.take(PEOPLE, "people human", "more endurance").summary.numbers
    ez.take(CLASS, "class rogue", "more awareness")
    ez.take(GEAR, "more charm")
    numbers = ez.take(STORY, "more charm").summary.numbers
    attributes = [numbers[name] for name in ("agility", "endurance", "might", "awareness", "charm", "knowledge")]
    assert attributes == [4, 2, 1, 2, 3, 1]
    derived = ("agility_defense", "endurance_defense", "armor", "carrying", "essence", "heroics")
    assert [numbers[name] for name in derived] == [14, 12, 14, 11, 2, 3]
    with pytest.raises(Refusal, match="All 7 boosts are placed"):
        ez.take(STORY, "more might")


def test_boosts_that_ill_suit_the_class_can_be_moved_in_one_tap():
    brumtha = Builder(hero=CONTENT.heroes["brumtha"])
    assert "refit" not in brumtha.offers(TALENT)
    brumtha.take(CLASS, "class wizard")
    boosts = brumtha.take(TALENT, "refit").draft.boosts
    assert (boosts["knowledge"], sum(boosts.values()), "refit" in brumtha.offers(TALENT)) == (3, 7, False)


def seasoned_wizard():
    wizard = next(hero for hero in CONTENT.heroes.values() if hero.calling == "wizard")
    return replace(hero_rules.completed(CONTENT, replace(wizard, level=4), Random(1)), experience=60)


@pytest.mark.parametrize(
    ("step", "away"),
    [
        (CLASS, ["level 5"]),
        (CLASS, ["level 1"]),
        (CLASS, ["level 3", "level 1", "level 2"]),
        (CLASS, ["class warrior", "level 2", "class rogue"]),
        (PEOPLE, ["people dwarf"]),
    ],
)
def test_a_change_of_level_class_or_people_and_back_costs_a_hero_nothing(step, away):
    hero = seasoned_wizard()
    editing = Builder(hero=hero)
    tops = [editing.take(step, offer) for offer in away]
    tops += [editing.take(CLASS, offer) for offer in ("class wizard", "level 4")]
    tops.append(editing.take(PEOPLE, f"people {hero.people}"))
    back = editing.top.draft
    assert sorted(back.spells) == sorted(hero.spells) and replace(back, spells=hero.spells) == hero
    returned = tuple(start for top in tops for start in top.returned)
    assert all(line.startswith(returned) for top in tops for line in top.dropped)


def test_a_hero_who_tries_out_another_class_gets_their_own_talents_back():
    hero = seasoned_wizard()
    editing = Builder(hero=hero)
    editing.take(CLASS, "class warrior")
    editing.move(TALENT, choose_for_me="step")
    back = editing.take(CLASS, "class wizard").draft
    assert (back.spells, back.talents["class_4"]) == (hero.spells, hero.talents["class_4"])


def test_treasure_that_is_put_back_can_be_taken_back_for_what_it_fetched():
    rare = hero_rules.fresh_gear(CONTENT, next(item.id for item in CONTENT.items.values() if item.rare))
    hero = replace(CONTENT.heroes["ez"], gear=("torch", rare), silver=7)
    editing = Builder(hero=hero)
    editing.take(GEAR, f"return 1 {rare.item}", "return 0 torch", "buy torch")
    assert [id for id in editing.offers(GEAR) if id.startswith("regain")] == [f"regain 0 {rare.item}"]
    assert editing.take(GEAR, f"regain 0 {rare.item}").draft == hero
    assert not any(id.startswith("regain") for id in editing.offers(GEAR))


@pytest.mark.parametrize(("level", "brought", "party", "kept"), [(2, 60, 160, 60), (1, 500, 99, 99), (5, 9, 709, 0)])
def test_experience_comes_to_a_new_table_with_a_hero_and_leaves_with_them(level, brought, party, kept):
    # Levels 2 and 5 take 100 and 700.
    seasoned = replace(CONTENT.heroes["ez"], level=level, experience=brought)
    state = new_state(MULTIVERSE, [("p1", Bring("brumtha")), ("p2", Enlist(seasoned))])
    heroes = [to_actor.to_hero(hero) for hero in state.world.heroes]
    assert (state.world.experience, [(hero.level, hero.experience) for hero in heroes]) == (party, [(level, kept)] * 2)
    assert files.read(files.write("multiverse", heroes[1]).encode(), lambda _: MULTIVERSE)[1].experience == kept


def test_a_new_class_drops_the_old_one_s_talents_and_says_so():
    brumtha = Builder(hero=CONTENT.heroes["brumtha"])
    top = brumtha.take(CLASS, "class wizard")
    assert "Shove was dropped: it is not on the wizard's list." in top.dropped
    assert top.draft.talents["general_1"] == "fleet" and top.hero is None
    short = CONTENT.classes["warrior"].silver - CONTENT.classes["wizard"].silver - CONTENT.heroes["brumtha"].silver
    assert top.steps[GEAR].faults == [f"Your gear costs {short} silver more than you have. Put something back."]
    assert brumtha.move(STORY, choose_for_me="all").hero.silver >= 0


@pytest.mark.rule("M19")
def test_a_talent_says_what_it_needs_and_is_checked_again_when_a_boost_goes():
    hero = Builder(with_talent(needs={"might": 2}))
    hero.take(CLASS, "class rogue")
    assert hero.offers(TALENT)["general_1 extra"].barred == "It needs Might 2, and you have 1."
    hero.take(TALENT, "more might", "general_1 extra")
    assert hero.take(GEAR, "less might").steps[TALENT].faults == [
        "Extra no longer fits. It needs Might 2, and you have 1."
    ]
    finished = hero.move(STORY, choose_for_me="all").hero
    assert (finished.talents["general_1"], finished.boosts["might"]) == ("extra", 1)


def test_what_a_missing_pack_gave_is_dropped_by_name():
    ez = CONTENT.heroes["ez"]
    top = Builder(hero=replace(ez, people="moth_folk", gear=(*ez.gear, "ray_gun"))).top
    assert [line.partition(" was")[0] for line in top.dropped[:2]] == ["“Moth Folk”", "“Ray Gun”"]
    assert (top.draft.gear, top.steps[PEOPLE].todo) == (ez.gear, ["Pick a people."])


@pytest.mark.rule("M04")
def test_gear_is_bought_from_the_class_s_silver_and_weighed():
    hero, purse, axe = Builder(), CONTENT.classes["warrior"].silver, CONTENT.items["battleaxe"]
    hero.take(CLASS, "class warrior")
    assert hero.take(GEAR, "buy battleaxe").status.startswith(f"{purse - axe.price} silver · Mass {axe.mass} of 11")
    assert hero.take(GEAR, "return 0 battleaxe").draft.silver == purse
    top = hero.take(GEAR, *["buy battleaxe"] * (purse // axe.price))
    assert "Hampered" in top.sections[1].note
    offers = hero.offers(GEAR)
    assert offers["buy battleaxe"].barred == f"It costs {axe.price} silver, and you have {purse % axe.price}."
    assert "buy doomhammer" not in offers


def test_choosing_the_rest_leaves_gear_that_was_already_chosen():
    brumtha = Builder(hero=replace(CONTENT.heroes["brumtha"], level=2, silver=100))
    assert brumtha.move(STORY, choose_for_me="all").hero.gear == CONTENT.heroes["brumtha"].gear
    assert "battleaxe" not in brumtha.move(GEAR, choose_for_me="step").hero.gear


def test_a_hero_who_has_gained_levels_has_the_choices_that_are_due():
    hero = Builder(hero=replace(CONTENT.heroes["ez"], level=3))
    assert [todo for step in hero.top.steps for todo in step.todo] == ["Raise an attribute.", "Pick a Free 3 talent."]
    hero.take(CLASS, "raise 2 might")
    assert hero.move(TALENT, choose_for_me="step").hero.raised == ("might",)
    assert len(hero.take(CLASS, "level 1").dropped) == 2


@pytest.mark.parametrize("order", [range(6), range(5, -1, -1)], ids=["in order", "backwards"])
def test_choose_for_me_finishes_each_step(order):
    for seed in range(3):
        hero = Builder(seed=seed)
        for step in order:
            state = hero.move(step, choose_for_me="step").steps[step]
            assert (state.todo, state.faults) == ([], [])
        assert hero.top.hero


def test_choose_for_me_passes_over_a_talent_that_the_gear_cannot_serve():
    content = with_talent(weapon="ranged", level=3).content
    for gear, wanted in ((("longbow",), True), (("mace",), False)):
        hero = replace(content.heroes["brumtha"], level=3, gear=gear)
        picks = {hero_rules.favorite(content, hero, "free_3", Random(seed)).id for seed in range(40)}
        assert ("extra" in picks) == wanted


@pytest.mark.parametrize("calling", CONTENT.classes)
def test_random_builds_of_every_people_are_legal_at_each_level_and_survive_a_file(calling):
    content = builder.with_blanks(CONTENT)
    for people in CONTENT.peoples:
        for level in range(1, 6):
            start = builder.of_class(content, replace(builder.BLANK, people=people, level=level), calling)
            hero = builder.autofill(content, start, None, Random(f"{calling} {people} {level}"))
            assert [*hero_rules.mistakes(CONTENT, hero), *builder.open_choices(content, hero)] == []
            assert list(hero.talents) == hero_rules.slots(CONTENT, hero) and hero_rules.spells_due(CONTENT, hero) == 0
            held, (mass, carrying) = hero_rules.items(CONTENT, hero), builder.load(CONTENT, hero)
            assert hero.silver + sum(item.price for item in held) == CONTENT.classes[calling].silver
            assert mass <= carrying and hero.boosts[CONTENT.classes[calling].favors[0]] == 3
            for talent in hero_rules.talents(CONTENT, hero):
                assert talent.weapon != "ranged" or any(item.weapon and item.weapon.range for item in held)
            assert files.read(files.write("multiverse", hero).encode(), lambda _: MULTIVERSE)[1] == hero


@pytest.mark.parametrize("game", [MULTIVERSE, ADVENTURERS], ids=lambda game: game.id)
def test_whatever_is_tapped_the_rest_can_be_chosen_and_is_legal(game):
    for seed in range(4):
        hero, rng = Builder(game, seed=seed), Random(seed)
        for _ in range(25):
            step = rng.randrange(len(hero.top.steps))
            if able := [id for id, offer in hero.offers(step).items() if not offer.barred]:
                hero.take(step, rng.choice(able))
        finished = hero.move(0, choose_for_me="all").hero
        assert finished and adapters.why_not_play(game, finished) is None, hero.top.steps


@pytest.mark.rule("A02")
def test_an_adventurer_s_traits_trade_numbers_and_two_specials_are_picked():
    hero = Builder(ADVENTURERS)
    hero.take(0, "profile elf")
    assert list(hero.take(1, "more strike").summary.numbers.values()) == [4, 5, 6, 1, 2, 3]
    assert "1 to 6" in hero.offers(1)["more move"].barred
    assert "You have two" in hero.offers(2)["special ward"].barred
    hero.take(2, "special nightsight", "special ward")
    finished = hero.move(3, texts={"name": " Ada ", "hand": "Ladle"}).hero
    assert (finished.name, finished.specials, finished.gear.hand) == ("Ada", ("spellcasting", "ward"), "Ladle")


@pytest.mark.rule("A41")
def test_editing_a_seasoned_adventurer_keeps_what_their_levels_gave():
    maud = Builder(ADVENTURERS, veteran())
    maud.take(0, "profile dwarf")
    edited = maud.take(1, "more health").hero
    assert (edited.traits["health"], edited.traits["strike"]) == (4, 2)
    assert (edited.level, edited.specials, edited.treasure) == (3, veteran().specials, veteran().treasure)
