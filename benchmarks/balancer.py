"""Balances some fights, and then plays each again on seeds that the balancer never saw, as Markdown. Not for Windows.

Given another checkout, such as the last release, it does the same with that one's balancer and rules.
"""

import argparse
import json
import os
import subprocess
import tempfile
from pathlib import Path

from benchmarks.released import HERE, checkout
from tests.served import DELVE

CASES = {
    "goblin": ("brumtha,ez,ilsabet,odrun", 60),
    "drowned_abbey": ("elf,dwarf", 90),
    "wolf": ("brumtha,ilsabet", 90),
    "cinder_works": ("knight,viking", 60),
}


def delve(tree: Path, *words: str) -> tuple[dict, float]:
    """Return what a command prints, and the CPU seconds that it takes in one process."""
    command = [DELVE, *words, "--jobs=1", "--json"]
    process = subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | {"PYTHONPATH": str(tree / "src")})
    with process.stdout:
        report = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"`delve {words[0]}` failed.")
    return json.loads(report), usage.ru_utime + usage.ru_stime


def row(tree: Path, kind: str, runs: int) -> str:
    party, target = CASES[kind]
    with tempfile.TemporaryDirectory() as folder:
        pack, who = f"{folder}/found.toml", f"--party={party}"
        found, seconds = delve(tree, "balance", kind, who, f"--difficulty={target}", "--seed=1", "-o", pack)
        again, _ = delve(tree, "sim", found["id"], who, f"--pack={pack}", f"--runs={runs}", "--seed=2")
    foes = ", ".join(f"{count} {foe}" for foe, count in found["foes"].items())
    low, high = again["win_interval"]
    return (
        f"| `{kind}`, {target}% | {'this' if tree == HERE else 'other'} | {foes} | {found['verdict']} "
        f"| {found['fights']:,} | {seconds:.1f} | {again['win_rate']:.0%} | {100 * low:.0f}–{high:.0%} |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=list(CASES))
    parser.add_argument("--other", type=checkout, help="another checkout's folder")
    parser.add_argument("--runs", type=int, default=400, help="to play each again (default: 400)")
    options = parser.parse_args()
    print("| Asked for | Checkout | Found | Verdict | Fights | CPU, s | Played again | 95% interval |")
    print("| --- | --- | --- | --- | ---: | ---: | ---: | ---: |")
    for kind in options.kinds:
        for tree in filter(None, (HERE, options.other)):
            print(row(tree, kind, options.runs), flush=True)


if __name__ == "__main__":
    main()
