"""Measure each kind of thing at some number and at ten times as many, as a Markdown table.

    python -m benchmarks.growth [KIND...]

Needs Linux or macOS.
"""

import argparse
import itertools
import math
import random
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.run import SHEETS, Cost, compile_package, measure

SIDE = 40  # of a typed map
SQUARES_TO_A_SYSTEM = 26
ROUTED_SYSTEMS = 120
ROLLED_SYSTEMS = 20
HEADER = f"""format = 2
[sector]
name = "Typed"
seed = "benchmark"
rules = "frontier"
grid = "square"
width = {SIDE}
height = {SIDE}
"""

Costs = Iterator[tuple[str, Cost]]  # by command


class Kind(NamedTuple):
    words: str
    fewer: int
    costs: Callable[[Path, int], Costs]


def sheets(command: str, folder: Path, *options: object) -> tuple[str, Cost]:
    return command, measure([*SHEETS, command, str(folder), *map(str, options)])


def new(folder: Path, *options: object) -> tuple[str, Cost]:
    return sheets("new", folder, "--seed", "benchmark", *options)


def typed_map(folder: Path, cells: list[tuple[int, int]], more: str = "") -> Costs:
    stars = (
        f'[[system]]\nid = "s{number}"\nname = "Star {number}"\nat = {list(cell)}\n'
        '[[system.star]]\nclass = "G2"\n'
        for number, cell in enumerate(cells)
    )
    (folder / "sector.toml").write_text(HEADER + "".join(stars) + more, encoding="utf-8")
    yield sheets("map", folder, "-o", folder / "map.svg")


def systems(folder: Path, count: int) -> Costs:
    side = round(math.sqrt(count * SQUARES_TO_A_SYSTEM))
    yield new(folder, "--systems", count, "--size", f"{side}x{side}")


def systems_in_one_cell(folder: Path, count: int) -> Costs:
    yield from typed_map(folder, [(SIDE // 2, SIDE // 2)] * count)


def long_routes(folder: Path, count: int) -> Costs:
    chance = random.Random(0)
    cells = chance.sample(list(itertools.product(range(1, SIDE + 1), repeat=2)), ROUTED_SYSTEMS)
    pairs = chance.sample(list(itertools.combinations(range(ROUTED_SYSTEMS), 2)), count)
    routes = (f'[[route]]\nfrom = "s{start}"\nto = "s{end}"\n' for start, end in pairs)
    yield from typed_map(folder, cells, "".join(routes))


def phenomena(folder: Path, count: int) -> Costs:
    yield new(folder, "--systems", ROLLED_SYSTEMS, "--phenomena", count)


def empty_squares(folder: Path, count: int) -> Costs:
    side = math.isqrt(count)
    yield new(folder, "--systems", 2, "--size", f"{side}x{side}")


def played(table: Callable[[int], str], folder: Path, count: int) -> Costs:
    """A rolled sector, with this many more tables typed at its foot."""
    new(folder, "--systems", ROLLED_SYSTEMS, "--no-build")
    with (folder / "sector.toml").open("a", encoding="utf-8") as file:
        file.writelines(map(table, range(count)))
    yield sheets("build", folder)
    yield sheets("map", folder, "-o", folder / "map.svg")
    yield sheets("travel", folder, "0101", "--days", 10)
    yield sheets("log", folder, "We took on water.")


def somewhere(number: int) -> str:
    return f"s{number % ROLLED_SYSTEMS + 1:02}"


def person(number: int) -> str:
    return (
        f'\n[[person]]\nname = "Pilot {number}"\nknown = "charted"\n'
        f'system = "{somewhere(number)}"\nnotes = "Owes money at [[{somewhere(number + 1)}]]."\n'
    )


def job(number: int) -> str:
    return (
        f'\n[[job]]\nname = "Errand {number}"\nknown = "charted"\npatron = "n1"\npay = 500\n'
        f'system = "{somewhere(number)}"\nto = "{somewhere(number + 1)}"\n'
        'offer = "[[n1]] has a crate to send."\n'
    )


def log_entry(number: int) -> str:
    course = [[number % 31 + 1, number % 37 + 1], [number % 29 + 2, number % 23 + 2]]
    return f'\n[[log]]\nday = 0\ntext = "Passed [[{somewhere(number)}]]."\ncourse = {course}\n'


KINDS = {
    "systems": Kind("Systems, evenly spread", 55, systems),
    "crowd": Kind("Systems in one cell", 100, systems_in_one_cell),
    "routes": Kind(f"Long routes among {ROUTED_SYSTEMS} systems", 160, long_routes),
    "phenomena": Kind("Phenomena on 36 × 40", 200, phenomena),
    "squares": Kind("Squares, with two systems", 99_800, empty_squares),
    "people": Kind("People", 300, partial(played, person)),
    "jobs": Kind("Jobs", 300, partial(played, job)),
    "log": Kind("Log entries", 1_000, partial(played, log_entry)),
}


def costs_of(kind: Kind, count: int) -> dict[str, Cost]:
    with tempfile.TemporaryDirectory() as folder:
        return dict(kind.costs(Path(folder), count))


def compare(kind: Kind) -> None:
    fewer, more = costs_of(kind, kind.fewer), costs_of(kind, 10 * kind.fewer)
    for command in fewer:
        small, large = fewer[command], more[command]
        cells = (
            kind.words,
            f"`{command}`",
            f"{kind.fewer:,} → {10 * kind.fewer:,}",
            f"{small.seconds:.2f} → {large.seconds:.2f}",
            f"{small.megabytes:,.0f} → {large.megabytes:,.0f}",
            f"{large.seconds / small.seconds:.1f}",
        )
        print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure how Star Sheets grows with its input.")
    parser.add_argument("kinds", nargs="*", help=f"any of {', '.join(KINDS)} (default all)")
    names = parser.parse_args().kinds or list(KINDS)
    if unknown := set(names) - set(KINDS):
        parser.error(f"no such kind: {', '.join(sorted(unknown))}")
    compile_package()
    print("| What grows | Job | Number | CPU seconds | Peak MB | Times as long |")
    print("|---|---|--:|--:|--:|--:|")
    for name in names:
        compare(KINDS[name])


if __name__ == "__main__":
    main()
