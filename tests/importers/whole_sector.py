"""A made-up Traveller sector of 440 worlds, as a T5 tab file and its metadata."""

import math
import random
from itertools import product

from sheets.model.uwp import DIGITS
from sheets.space.grid import HexGrid
from tests.importers.files import TRAVELLER_HEADINGS, t5_tab

GRID = HexGrid(32, 40)
HEADINGS = (*TRAVELLER_HEADINGS, "{Ix}", "W")
# The code, name, colour, middle and reach of each.
POWERS = (
    ("LaGu", "Lamp Guild", "Red", (25, 14), 12),
    ("ThSy", "Thorn Synod", "Blue", (5, 6), 7),
    ("FrHa", "Free Haulers", "Green", (9, 27), 4),
    ("OsCo", "Osier Compact", "Purple", (22, 35), 4),
)
SUBSECTORS = [
    "Thornhold",
    "Cinder Gap",
    "Wick",
    "Lantern",
    "The Shallows",
    "Merrow",
    "Tallow Main",
    "High Sconce",
    "Drover’s Rift",
    "Haulage",
    "Pale March",
    "Snuffer",
    "Outfall",
    "Withy",
    "Osier",
    "Last Light",
]
_OPENINGS = "Al Bry Cal Dun El Fen Gar Hol Ish Jor Kel Lor Mar Ner Os Pel Quil Ros Sar Tor Ul Ves"
_ENDINGS = "a ath by dor eth ia is kar lin mere o on ora rin sk tha us wick ydon"
_LONG_NAMES = ("{}’s World", "New {}", "{} Deep", "Port {}", "{} Anchorage")


def whole_sector(seed=1):
    """The text of the two files."""
    dice = random.Random(seed)
    cells = sorted(dice.sample(list(GRID.full_window.cells()), 440))
    names = [start + end for start, end in product(_OPENINGS.split(), _ENDINGS.split())]
    names = dice.sample(names + [f"{name}{end}" for name in names for end in ("ne", "ris")], 440)
    capitals = {min(cells, key=lambda cell: GRID.distance(cell, each[3])) for each in POWERS}
    rows = [_row(dice, *pair, pair[0] in capitals) for pair in zip(cells, names, strict=True)]
    ports = [cell for cell, row in zip(cells, rows, strict=True) if row[2][0] in "AB"]
    return t5_tab(rows, HEADINGS), _metadata(ports)


def _holder(cell):
    return next((code for code, *_, at, reach in POWERS if GRID.distance(cell, at) <= reach), "")


def _row(dice, cell, name, is_capital):
    def roll(change, most):
        return max(0, min(most, dice.randint(1, 6) + dice.randint(1, 6) + change))

    size, people = roll(-2, 10), 9 if is_capital else roll(-2, 10)
    air = roll(size - 7, 15) if size else 0
    water = roll(air - 7, 10) if size > 1 else 0
    rule = roll(people - 7, 15) if people else 0
    law, tech = (roll(rule - 7, 17), roll(2, 15)) if people else (0, 0)
    port = "A" if is_capital else "AAABBCCDEEX"[roll(-2, 10)] if people else "X"
    uwp = port + "".join(DIGITS[n] for n in (size, air, water, people, rule, law))
    codes = {
        "Ag": 4 <= air <= 9 and 4 <= water <= 8 and 5 <= people <= 7,
        "As": not size,
        "Ba": not people,
        "De": air > 1 and not water,
        "Hi": people > 8,
        "Lo": 0 < people < 4,
        "Ni": 3 < people < 7,
        "Ri": air in (6, 8) and 6 <= people <= 8,
        "Va": not air,
        "Sa": dice.random() < 0.05,
        "Cp": not is_capital and port == "A" and people > 7 and dice.random() < 0.5,
        "Cx": is_capital,
    }
    if dice.random() < 0.12:
        name = dice.choice(_LONG_NAMES).format(name)
    stars = [f"{dice.choice('AFFGGKKMMM')}{dice.randrange(10)} V", *dice.choice([[], [], ["M4 V"]])]
    return [
        GRID.label(cell),
        name,
        f"{uwp}-{DIGITS[tech]}",
        dice.choice(["", "", "", "S", "N", "NS", "KM", "NW"]) if port in "ABC" else "",
        " ".join(code for code, applies in codes.items() if applies),
        dice.choices(["", "A", "R"], [88, 8, 30 if port == "X" else 1])[0],
        f"{dice.randint(1, 9)}{dice.choice('0012')}{dice.choice('00123')}",
        _holder(cell) or dice.choice(["NaHu", "NaHu", "NaHu", "CsLg"]),
        " ".join(stars),
        f"{{ {dice.randint(-2, 3)} }}",
        "",
    ]


def _outline(middle, reach):
    ring = (
        cell for cell in product(range(-20, 60), repeat=2) if GRID.distance(cell, middle) == reach
    )
    x, y = GRID.centre(middle)

    def bearing(cell):
        across, down = GRID.centre(cell)
        return math.atan2(down - y, across - x)

    clamped = ((min(33, max(0, c)), min(41, max(0, r))) for c, r in sorted(ring, key=bearing))
    return " ".join(f"{column:02}{row:02}" for column, row in clamped)


def _metadata(ports):
    lines = ["<Sector><Name>Far Lantern</Name>"]
    for letter, name in zip("ABCDEFGHIJKLMNOP", SUBSECTORS, strict=True):
        lines.append(f'<Subsector Index="{letter}">{name}</Subsector>')
    lines.append('<Allegiance Code="CsLg">Client state of the Guild</Allegiance>')
    for code, name, colour, middle, reach in POWERS:
        lines.append(f'<Allegiance Code="{code}">{name}</Allegiance>')
        attributes = f'Allegiance="{code}" Color="{colour}" LabelPosition="{GRID.label(middle)}"'
        lines.append(f"<Border {attributes}>{_outline(middle, reach)}</Border>")
    lines.append('<Label Hex="1422">The Snuffed Lands</Label>')
    held = [cell for cell in ports if _holder(cell)]
    for number, cell in enumerate(held[1:], 1):
        allies = [other for other in held[:number] if _holder(other) == _holder(cell)]
        nearest = min(allies, key=lambda other: GRID.distance(cell, other), default=None)
        if nearest and GRID.distance(cell, nearest) <= 4:
            lines.append(f'<Route Start="{GRID.label(nearest)}" End="{GRID.label(cell)}"/>')
    return "\n".join([*lines, "</Sector>"])
