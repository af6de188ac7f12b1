"""`delve autoplay` has bots play whole adventures."""

from collections import Counter
from random import Random, randrange
from typing import Annotated, Literal

import typer

from delve.cli.output import AsJson, exit_on, fail, show
from delve.cli.progress import progress

Length = Literal["short", "evening"]


def autoplay(
    game: str,
    runs: Annotated[int, typer.Option(min=1, max=100_000)] = 1,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same games.")] = None,
    party: Annotated[str | None, typer.Option(help="Names with commas between, such as elf,dwarf,bard.")] = None,
    length: Annotated[Length, typer.Option(help="For adventurers.")] = "short",
    quest: Annotated[
        str | None, typer.Option(help="For adventurers. Default: any. `delve pack list` names them.")
    ] = None,
    adventure: Annotated[
        str | None, typer.Option(help="For multiverse: one of its own, or 'generated'. Default: each in turn.")
    ] = None,
    encounter: Annotated[
        str | None, typer.Option(help="For multiverse: one encounter in place of an adventure.")
    ] = None,
    campaign: Annotated[bool, typer.Option("--campaign", help="Play one party's whole arc, and tell it.")] = False,
    arc: Annotated[str | None, typer.Option(help="With --campaign: which arc. Default: any.")] = None,
    as_json: AsJson = False,
) -> None:
    """Have bots play whole adventures. One run prints its story."""
    from delve.kernel.autoplay import Stalled, new_state, play_out
    from delve.kernel.prompts import Refusal
    from delve.kernel.seats import Seat
    from delve.table import chronicle
    from delve.table.record import Entry
    from delve.table.registry import new_game
    from delve.workshop.openings import openings
    from delve.workshop.registry import AutoplayOptions

    names = None if party is None else party.lower().replace(",", " ").split()
    with exit_on(Refusal):
        rules = new_game(game.lower())
        starts = openings(rules, AutoplayOptions(names, length, quest, adventure, encounter))
    seed = randrange(10**6) if seed is None else seed
    if campaign or arc:
        from delve.workshop import campaigns

        if runs > 1 or quest or adventure or encounter:
            fail("A campaign is one run of its own adventures. Leave out --runs, --quest, --adventure and --encounter.")
        with exit_on(Refusal, Stalled), progress("Playing the campaign"):
            played = campaigns.play(rules, starts[0], seed, arc)
        return show(as_json, played.summary, played.markdown)
    tally: Counter[str] = Counter()
    log: list[Entry] = []
    with progress("Playing", runs if runs > 1 else None) as tell:
        for run in range(runs):
            tell(f"Playing run {run + 1:,} of {runs:,}", run)
            state = new_state(rules, starts[(seed + run) % len(starts)])
            try:
                for move in play_out(rules, state, Random(f"{seed}/{run}")):
                    if move.prompt.roll is None:
                        tally["decisions"] += 1
                    log += [Entry(notice.audience, notice.event) for notice in move.notices if runs == 1]
                tally[str(rules.outcome(state))] += 1
            except Stalled:
                tally["stalled"] += 1
    counts = {
        "victories": tally["victory"],
        "defeats": tally["defeat"],
        "retreats": tally["retreat"],
        "stalled": tally["stalled"],
    }
    text = f"Runs: {runs}, with seed {seed}. " + ", ".join(f"{name.title()}: {count}" for name, count in counts.items())
    if runs == 1:
        text = f"{chronicle.markdown(rules.summary(state)[0], chronicle.retold(rules, log, Seat()))}\n{text}"
    show(as_json, {"runs": runs, **counts, "decisions": tally["decisions"], "seed": seed}, text)
