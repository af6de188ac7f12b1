"""One answer and the seven screens that follow it, on a small and a large Multiverse map, as Markdown.

Six Heroes fight on seeded, uncharted maps, with a person in every seat. The figure is CPU time in this process, for
applying a suggested answer and then building and encoding every screen. Nothing is saved or sent.
"""

import argparse
from random import Random
from statistics import median, quantiles
from time import process_time

import msgspec
from msgspec.structs import replace

from delve.games.multiverse.encounter.lifecycle import Begin
from delve.games.multiverse.entries.combat import Encounter, Placing
from delve.games.multiverse.game import Multiverse
from delve.games.multiverse.model.world import SLOTS
from delve.games.multiverse.quick_start import opening
from delve.games.multiverse.validation.vocabulary import built_in
from delve.kernel.game import prompt_for
from delve.kernel.seats import PARTY, REFEREE
from delve.table import chronicle
from delve.table.answers import suggestion
from delve.table.record import HOST, Person, Record
from delve.table.screen import Update, screen
from delve.table.table import Draft, Table

HEROES = ("brumtha", "odrun", "craw", "ilsabet", "brumtha", "craw")
FOES = {"b": "gnoll_bouda", "r": "gnoll_raider", "h": "gnoll_hunter", "g": "goblin", "a": "goblin_archer"}
SIZES = ((20, 8), (60, 40))


def adapter(side: int, foes: int, rng: Random) -> Encounter:
    """Uncharted, with stretches of wall all over. The Heroes start in the middle, where they see the most."""
    cells = [["."] * side for _ in range(side)]
    for _ in range(side * side // 70):
        x, y, across = rng.randrange(side - 5), rng.randrange(side - 5), rng.random() < 0.5
        for step, sign in enumerate(rng.choice(("#####", "##+##", "###", "==", ":::"))):
            cells[y + step * (not across)][x + step * across] = sign
    cells[side // 2][side // 2] = "@"
    floor = [(x, y) for y in range(side) for x in range(side) if cells[y][x] == "."]
    for x, y in rng.sample(floor, foes):
        cells[y][x] = rng.choice(list(FOES))
    key = {sign: Placing(creature=creature) for sign, creature in FOES.items()}
    return replace(built_in().encounters["skirmish"], charted=False, key=key, map="\n".join(map("".join, cells)))


def seated(side: int, creatures: int, seed: int) -> Table:
    """The six Heroes count among the creatures."""
    game = Multiverse(replace(built_in(), encounters={"arena": adapter(side, creatures - len(HEROES), Random(seed))}))
    record = Record(
        people=[Person(person, person) for person in (HOST, *SLOTS)],
        seed=str(seed),
        seats={REFEREE: HOST} | {s: s for s in SLOTS},
    )
    draft = Draft(Table("benchmark", game, 0, record, game.start()))
    for role, answer in (*opening(game.content, HEROES, "arena"), (PARTY, Begin())):
        draft.answer(prompt_for(game.prompts(draft.state), role, answer), answer)
    return draft.finish()


def fight(table: Table, rounds: int, timings: dict[str, list[float]]) -> None:
    """People hold every seat, and each takes the suggested answer."""
    present = frozenset(person.id for person in table.record.people)
    while table.state.world.round <= rounds and not table.state.world.outcome:
        prompt = next(prompt for prompt in table.prompts if prompt.blocking)
        answer = prompt.standing_answer or suggestion(table, prompt)
        whose = "Heroes'" if table.state.world.stage == "heroes" else "creatures'"
        began = process_time()
        draft = Draft(table)
        draft.take_step(table.seating.holder(prompt.role) or HOST, "Step", prompt, answer)
        table = draft.finish()
        for person in present:
            lines = chronicle.lines(table.game, draft.entries, table.seating.seat(person))
            msgspec.json.encode(Update(screen(table, person, present), lines, False))
        timings.setdefault(whose, []).append(1000 * (process_time() - began))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fights", type=int, default=3, help="for each size")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    small: dict[str, list[float]] = {}
    large: dict[str, list[float]] = {}
    for seed in range(options.fights):
        for size, timings in zip(SIZES, (small, large), strict=True):
            fight(seated(*size, seed), options.rounds, timings)
    print("| turns | 20×20 with 8: median, p95 (answers) | 60×60 with 40: median, p95 (answers) | ratio of medians |")
    print("| --- | --- | --- | --- |")
    for whose, few in small.items():
        cells = (f"{median(ms):.1f} ms, {quantiles(ms, n=20)[-1]:.1f} ms ({len(ms)})" for ms in (few, large[whose]))
        print(f"| {whose} | {' | '.join(cells)} | {median(large[whose]) / median(few):.1f} |")


if __name__ == "__main__":
    main()
