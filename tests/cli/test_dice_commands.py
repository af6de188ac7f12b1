"""Dice as people type them, through `delve roll` and `delve odds dice`."""


def test_a_repeated_roll_gives_each_total(delve):
    rolled = delve.json("roll", "6#4d6kh3")
    fours = [rolled["dice"][start : start + 4] for start in range(0, 24, 4)]
    assert rolled["totals"] == [sum(four) - min(four) for four in fours]
    assert rolled["total"] == sum(rolled["totals"])


def test_the_words_of_a_roll_may_be_separate_arguments(delve):
    rolled = delve.json("roll", "1d20+5", "attack", "dis")
    assert len(rolled["dice"]) == 2 and rolled["total"] == min(rolled["dice"]) + 5
    assert delve.json("odds", "dice", "1d4", "half")["distribution"] == {"0": "1/4", "1": "1/2", "2": "1/4"}


def test_both_commands_give_the_roll_that_was_meant(delve):
    for command in (["roll"], ["odds", "dice"]):
        assert "‘2d6ro1 damage’" in delve.refusal(*command, "2d6 damage, reroll ones")
