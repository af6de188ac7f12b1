"""`delve sim` simulates a fight, and `delve balance` finds foes for one."""

from contextlib import suppress
from math import isnan
from pathlib import Path
from random import randrange
from typing import Annotated, Literal

import typer

from delve.cli.output import AsJson, exit_on, fail, show
from delve.cli.progress import progress

app = typer.Typer()
USUAL_RUNS, MAX_RUNS = 1000, 10_000_000

GameName = Annotated[
    str | None, typer.Option("--game", help="multiverse or adventurers. Default: the one that has these foes.")
]
Party = Annotated[str | None, typer.Option(help="Ready names or Hero files, with commas between.")]
Level = Annotated[int | None, typer.Option(help="The party's level. Default: its own, or that of a band's adventure.")]
Ground = Annotated[Literal["ruin", "cave", "field"], typer.Option(case_sensitive=False, help="For multiverse.")]
Dark = Annotated[bool, typer.Option("--dark", help="For multiverse: the ground is unlit.")]
Depth = Annotated[int, typer.Option(min=1, max=9, help="For adventurers: the level of the dungeon.")]
Packs = Annotated[list[Path] | None, typer.Option("--pack", help="A homebrew file or folder. May be repeated.")]
Data = Annotated[Path | None, typer.Option(help="Use the packs in this data folder's library too.")]
Database = Annotated[str | None, typer.Option(help="Use the packs in this PostgreSQL URL's library too.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same result, whatever --jobs is.")]
Jobs = Annotated[int | None, typer.Option(min=1, max=61, help="Processes. Default: one for each core.")]


@app.command()
def sim(
    encounter: Annotated[str, typer.Argument(help="Such as skirmish. With no foes either, they are listed.")] = "",
    foes: Annotated[str, typer.Option(help='Such as "4 goblin, ogre". With an encounter, on its map.')] = "",
    runs: Annotated[
        int | None, typer.Option(min=1, max=MAX_RUNS, help="Default: 1000, or as many as --precision takes.")
    ] = None,
    precision: Annotated[
        float | None, typer.Option(min=0.1, max=25, help="Stop once the win rate is known to within so many points.")
    ] = None,
    party: Party = None,
    level: Level = None,
    game_name: GameName = None,
    ground: Ground = "ruin",
    dark: Dark = False,
    depth: Depth = 1,
    packs: Packs = None,
    data: Data = None,
    database: Database = None,
    seed: Seed = None,
    jobs: Jobs = None,
    story: Annotated[Literal["typical", "worst"] | None, typer.Option(help="Print that fight as well.")] = None,
    as_json: AsJson = False,
) -> None:
    """Have bots play one fight many times, and report how it goes."""
    import msgspec

    from delve.cli import sim_options, sim_report
    from delve.kernel.prompts import Refusal
    from delve.workshop.registry import sim_adapter
    from delve.workshop.simulator import fights, replays
    from delve.workshop.simulator.scenario import Setup

    if precision is not None and isnan(precision):
        fail("--precision is a number of points, such as 3.")
    with exit_on(Refusal):
        games = sim_options.games(game_name, packs or [], data, database, encounter if encounter or foes else None)
        if not encounter and not foes:
            return show(as_json, *sim_options.listing(games))
        game, prepared, lineup = sim_options.find(games, encounter, foes)
        state = fights.make_party(
            game,
            sim_options.party(game, party),
            level if level is not None or party else sim_adapter(game.id).level_of(game.content, prepared),
        )
        scenario = fights.prepare(game, state, Setup(prepared, lineup, ground, dark, depth=depth))
    seed = randrange(10**6) if seed is None else seed
    runs = runs or (MAX_RUNS if precision else USUAL_RUNS)
    with sim_options.batch_runner(jobs, runs) as runner, progress(scenario.title, None if precision else runs) as tell:
        figures = runner.simulate(
            scenario,
            seed,
            runs,
            precision,
            lambda totals: tell(sim_report.fought(totals.runs, scenario), totals.runs, sim_report.so_far(totals)),
        ).figures()
    text = sim_report.report(scenario, figures, seed)
    result = {
        **msgspec.to_builtins(figures),
        "game": game.id,
        "title": scenario.title,
        "party": scenario.party,
        "seed": seed,
    }
    if story:
        result["story"] = [line.text for line in replays.lines(scenario, seed, getattr(figures, story))]
        text = "\n".join([*result["story"], "", text])
    return show(as_json, result, text)


@app.command()
def balance(
    foe: Annotated[str, typer.Argument(help="A creature or monster, or a word such as undead.")],
    difficulty: Annotated[
        str, typer.Option(help="easy (90), fair (75), hard (60), deadly (40), or the party's chance in percent.")
    ] = "fair",
    party: Party = None,
    level: Level = None,
    game_name: GameName = None,
    on: Annotated[str, typer.Option("--map", help="For multiverse: an encounter whose map to use.")] = "",
    ground: Ground = "ruin",
    dark: Dark = False,
    depth: Depth = 1,
    packs: Packs = None,
    data: Data = None,
    database: Database = None,
    seed: Seed = None,
    jobs: Jobs = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Keep the result as a new pack file.")] = None,
    name: Annotated[str, typer.Option(help="The kept encounter's name.")] = "",
    as_json: AsJson = False,
) -> None:
    """Find the foes against which a party wins as often as you ask."""
    import msgspec

    from delve.cli import sim_options, sim_report
    from delve.kernel.prompts import Refusal
    from delve.workshop.simulator import balancing, fights, save_encounter
    from delve.workshop.simulator.scenario import Setup

    if output and (output.exists() or not output.absolute().parent.is_dir()):
        fail(f"{output} exists already." if output.exists() else f"There is no folder called {output.parent}.")
    seed = randrange(10**6) if seed is None else seed
    with exit_on(Refusal):
        target = sim_options.target(difficulty)
        game, kind = sim_options.find_kind(sim_options.games(game_name, packs or [], data, database, on), foe)
        state = fights.make_party(game, sim_options.party(game, party), level)
        setup = Setup(sim_options.as_id(on), {}, ground, dark, layout=seed % 10**9, depth=depth)
        balancer = balancing.Balancer(game, state, setup, kind, target, seed)
        found = balancer.first_guess()
        with sim_options.batch_runner(jobs) as runner, progress(found.scenario.title) as tell:

            def show_best(best: balancing.Balanced) -> None:
                nonlocal found
                found = best
                tell(sim_report.fought(best.fights, best.scenario), detail=f"{best.statement} Ctrl+C takes it.")

            with suppress(KeyboardInterrupt):
                found = balancer.run(runner, show_best)
    file = save_encounter.encounter_file(game, found.scenario, name)
    report = sim_report.report(found.scenario, found.figures, seed) if found.figures else found.scenario.title
    text = f"{report}\n\n{found.statement}"
    result = {
        **msgspec.to_builtins(found.figures or {}),
        "game": game.id,
        "foes": found.scenario.setup.foes,
        "target": target / 100,
        "verdict": found.verdict,
        "statement": found.statement,
        "fights": found.fights,
        "seed": seed,
        "id": file.id,
        "pack": file.text,
    }
    if output:
        try:
            output.write_text(file.text, "utf-8")
        except OSError as error:
            fail(f"Cannot write {output}: {error.strerror}. Here is the pack:\n\n{file.text}")
        text += f"\nKept as '{file.id}' in {output}."
    show(as_json, result, text)
