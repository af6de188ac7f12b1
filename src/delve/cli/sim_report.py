"""This module words the simulator's progress and results for a terminal."""

from collections.abc import Iterator

from delve.kernel.english import listed
from delve.workshop.registry import sim_adapter
from delve.workshop.simulator.scenario import Scenario
from delve.workshop.simulator.totals import Figures, Share, Spread, Totals, wilson

BAR = 30
SOURCES_SHOWN = 8


def fought(count: int, scenario: Scenario) -> str:
    return f"{count:,} fights  {scenario.title}"


def so_far(totals: Totals) -> str:
    return f"Win rate {_between(totals.wins / totals.runs, wilson(totals.wins, totals.runs))}" if totals.runs else ""


def _between(rate: float, interval: tuple[float, float]) -> str:
    return f"{rate:.1%}  (95% interval {interval[0]:.1%} to {interval[1]:.1%})"


def _spread(spread: Spread) -> str:
    return f"{spread.mean:.1f} on average, from {spread.counts[0][0]} to {spread.counts[-1][0]}"


def _damage(title: str, shares: list[Share]) -> Iterator[str]:
    yield f"\n{title}: {sum(share.mean for share in shares):.1f} a fight"
    for share in shares[:SOURCES_SHOWN]:
        source = f"{share.who}: {share.what}" if share.who else share.what
        yield f"  {source:<36} {share.mean:6.1f} {'#' * round(BAR * share.mean / shares[0].mean)}"
    if rest := shares[SOURCES_SHOWN:]:
        yield f"  {'All else':<36} {sum(other_share.mean for other_share in rest):6.1f}"


def report(scenario: Scenario, figures: Figures, seed: int) -> str:
    rows = {
        "Win rate": _between(figures.win_rate, figures.win_interval),
        "Otherwise": f"{figures.retreats:,} retreats, {figures.defeats:,} defeats"
        + (f", {figures.stalled:,} that the bots could not finish" if figures.stalled else "")
        + (f", {figures.unreached:,} in which no way led to some of the foes" if figures.unreached else ""),
        "Chance of a death": _between(figures.death_rate, figures.death_interval),
        "Rounds": _spread(figures.rounds),
        f"{sim_adapter(scenario.game).POOL} spent": _spread(figures.spent),
    }
    return "\n".join([
        f"{scenario.title}\n{listed(scenario.party)}, played by bots. Fights: {figures.runs:,}, with seed {seed}.\n",
        *(f"{label:<18} {value}" for label, value in rows.items()),
        *_damage("Damage to the foes", figures.dealt),
        *_damage("Damage to the party", figures.taken),
    ])  # fmt: skip
