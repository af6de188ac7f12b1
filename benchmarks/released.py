"""The CPU time of `delve sim` beside that of another checkout, such as the last release, as Markdown. Not for Windows.

The two commands run at the same time, so that a machine's drift and load fall on both alike. Each starts afresh, in one
process. A fight's length changes with its rules, so the time is given for a round too.
"""

import argparse
import json
import os
import subprocess
from pathlib import Path

from tests.served import DELVE

HERE = Path(__file__).parents[1]


def checkout(path: str) -> Path:
    """Read a checkout's path from the command line."""
    if not Path(path, "src", "delve").is_dir():
        raise argparse.ArgumentTypeError(f"{path} has no src/delve, so it is not a checkout of this project")
    return Path(path).resolve()


def start(tree: Path, fight: str, runs: int) -> subprocess.Popen:
    command = [DELVE, "sim", fight, f"--runs={runs}", "--seed=1", "--jobs=1", "--json"]
    return subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | {"PYTHONPATH": str(tree / "src")})


def finish(process: subprocess.Popen) -> tuple[float, float]:
    """Return the CPU seconds that a simulation took, and the mean of its fights' rounds."""
    with process.stdout:
        report = process.stdout.read()
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"`delve sim {process.args[2]}` failed.")
    return usage.ru_utime + usage.ru_stime, json.loads(report)["rounds"]["mean"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=checkout, help="the other checkout's folder")
    parser.add_argument("fights", nargs="*", default=["skirmish", "pale_abbot"])
    parser.add_argument("--runs", type=int, default=1000)
    options = parser.parse_args()
    print("| Fight | Runs | CPU, s | The other's | Ratio | Rounds | The other's | Ratio for a round |")
    print("| --- |" + " ---: |" * 7)
    for fight in options.fights:
        running = [start(tree, fight, options.runs) for tree in (HERE, options.other)]
        (ours, rounds), (theirs, their_rounds) = map(finish, running)
        print(
            f"| {fight} | {options.runs:,} | {ours:.1f} | {theirs:.1f} | {ours / theirs:.2f} "
            f"| {rounds:.1f} | {their_rounds:.1f} | {ours / rounds / (theirs / their_rounds):.2f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
