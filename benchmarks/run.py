"""Measure whole processes, and print the results as a Markdown table.

    python benchmarks/run.py [--runs N] [--up-to SYSTEMS]

Needs the `test` extra, and Linux or macOS.
"""

import argparse
import compileall
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parent.parent
SHEETS = [sys.executable, "-m", "sheets"]
BASELINE = [sys.executable, str(ROOT / "benchmarks" / "baseline.py")]
COUNT_PAGES = "import sys, pypdf; print(sum(len(pypdf.PdfReader(f).pages) for f in sys.argv[1:]))"
# The same density throughout: one system to about 26 squares.
SIZES = {55: "36x40", 550: "114x126", 5500: "360x400"}
BYTES_TO_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def compile_package() -> None:
    """As pip has done for reportlab, and Python does at the first run unless it is told not to."""
    compileall.compile_dir(ROOT / "sheets", quiet=1)


def measure(command: list[str]) -> Cost:
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"Failed: {' '.join(command)}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * BYTES_TO_RSS_UNIT / 1e6)


def typical(costs: list[Cost]) -> Cost:
    return Cost(
        statistics.median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs)
    )


def pages_in(folder: Path) -> int:
    # In a process of its own, since a child's peak memory starts from its parent's.
    books = map(str, folder.glob("*/*.pdf"))
    return int(subprocess.check_output([sys.executable, "-c", COUNT_PAGES, *books]))


def row(job: str, systems: int, cost: Cost, remark: str) -> None:
    cells = (job, f"{systems:,}", f"{cost.seconds:.2f}", f"{cost.megabytes:,.0f}", remark)
    print(f"| {' | '.join(cells)} |", flush=True)


def one_round(systems: int, folder: Path) -> tuple[int, dict[str, Cost]]:
    """Every job once, so that a busy spell on the machine weighs on all of them alike."""
    options = ["--seed", "benchmark", "--systems", str(systems), "--size", SIZES[systems]]
    new = measure([*SHEETS, "new", str(folder), *options])
    pages = pages_in(folder)
    return pages, {
        "baseline": measure([*BASELINE, str(pages), str(folder / "baseline.pdf")]),
        "`new`": new,
        "`map`": measure([*SHEETS, "map", str(folder), "-o", str(folder / "map.svg")]),
        "`reroll`": measure([*SHEETS, "reroll", str(folder), "s07"]),
        "`travel`": measure([*SHEETS, "travel", str(folder), "0101", "--days", "10"]),
        "`build --since`": measure([*SHEETS, "build", str(folder), "--since", "0"]),
    }


def benchmark(systems: int, runs: int) -> None:
    rounds = []
    for _ in range(runs):
        with tempfile.TemporaryDirectory() as folder:
            pages, costs = one_round(systems, Path(folder))
        rounds.append(costs)
    jobs = {job: typical([each[job] for each in rounds]) for job in rounds[0]}
    ratio = jobs["`new`"].seconds / jobs["baseline"].seconds
    remarks = {"baseline": f"{pages:,} pages", "`new`": f"{ratio:.1f}× the baseline"}
    for job, cost in jobs.items():
        row(job, systems, cost, remarks.get(job, ""))


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure Star Sheets against bare reportlab.")
    parser.add_argument("--runs", type=int, default=5, help="runs of each job (default 5)")
    parser.add_argument("--up-to", type=int, default=max(SIZES), help="the most systems to try")
    arguments = parser.parse_args()
    compile_package()
    print("| Job | Systems | CPU seconds | Peak MB | |\n|---|--:|--:|--:|---|")
    for systems in SIZES:
        if systems <= arguments.up_to:
            benchmark(systems, arguments.runs)


if __name__ == "__main__":
    main()
