"""How many prompts block a turn of four adventurers against three monsters, under random play."""

from statistics import mean

from tests.random_play.test_pace import prompts_in_each_turn

FIGHTS = 1000

if __name__ == "__main__":
    counts = [count for seed in range(FIGHTS) for count in prompts_in_each_turn(seed)]
    print(f"{len(counts)} turns of {FIGHTS} fights: mean {mean(counts):.1f}, most {max(counts)}")
