"""Systems to draw."""

from dataclasses import replace
from functools import cache

from hypothesis import strategies as st

from sheets.layout.stars import SYMBOLS
from sheets.model.printing import THEMES
from sheets.rules.load import rules_of
from sheets.support import limits
from sheets.view.sector import view_of
from sheets.view.types import FeatureView
from tests.drawings import THEME
from tests.sectors import rolled

RULES = rules_of(rolled(systems=1))
BODY_SYMBOLS = sorted({kind.symbol for kind in RULES.bodies.values()})
STATION = FeatureView(name="High Dock", kind="", held_back=False, notes="", secret="")


@cache
def rolled_systems(rules, seed="orbits"):
    return view_of(rolled(seed, rules=rules, systems=30, setting=False), "referee").systems


def _model():
    return next(system for system in rolled_systems("pulp") if system.bodies)


def body(symbol="pangaea", **facts):
    plain = {
        "name": "Meridian",
        "label": "World",
        "zone": "habitable",
        "settled": False,
        "size": None,
        "count": None,
        "moons": 0,
        "rings": False,
        "outpost": "",
        "survey": "",
        "population": None,
        "features": [],
    }
    return replace(_model().bodies[0], symbol=symbol, **plain | facts)


def star(symbol="main-sequence", code="G6", size=None):
    facts = {"label": symbol.capitalize(), "letter": code[:1], "colour_name": ""}
    return replace(_model().stars[0], symbol=symbol, code=code, size=size, **facts)


def system(*bodies, **facts):
    numbered = [replace(each, number=number) for number, each in enumerate(bodies, 1)]
    plain = {"name": "Wick", "stars": [star()], "condition": "", "has_habitats": False}
    # Hypothesis prints its examples, and would follow the neighbours round the whole sector.
    plain |= {"neighbours": [], "routes": {}, "hazards": [], "port_world": None}
    return replace(_model(), bodies=numbered, remarks=[], **plain | facts)


_names = st.one_of(
    st.sampled_from(["Io", "Meridian", "Wick IV", "The Tinker’s Necklace", "Ηλέκτρα Мир"]),
    st.sampled_from(["W", "Long name "]).map(lambda part: (part * 120)[:119] + "W"),
)
_bodies = st.builds(
    body,
    st.sampled_from(BODY_SYMBOLS),
    name=_names,
    zone=st.sampled_from(sorted(RULES.zones)),
    settled=st.booleans(),
    held_back=st.booleans(),
    distance=st.none() | st.integers(1, 100),
    size=st.none() | st.integers(0, 10),
    moons=st.sampled_from([0, 0, 1, 4, 10, 40, limits.MOONS]),
    rings=st.booleans(),
    outpost=st.sampled_from(["", "A mine."]),
    features=st.sampled_from([[], [STATION]]),
)
stars = st.builds(
    star,
    st.sampled_from(sorted(SYMBOLS)),
    st.sampled_from(["", "G6", "M0", "A9", "K2 III", "B1 Ia+ peculiar, as typed"]),
    st.none() | st.integers(1, 14),
)


def _several(things, counts):
    return st.sampled_from(counts).flatmap(lambda n: st.lists(things, min_size=n, max_size=n))


systems = st.builds(
    lambda bodies, **facts: system(*bodies, **facts),
    _several(_bodies, [0, 1, 2, 3, 5, 9, 14, 24]),
    stars=_several(stars, [1, 2, 3, 4, 7, 13]),
    condition=st.sampled_from(["", *RULES.conditions]),
    has_habitats=st.booleans(),
    ecosphere=st.none() | st.integers(0, 101).map(lambda near: (near, near + 6)),
)
themes = st.sampled_from(THEMES).map(THEME.get)
widths = st.integers(330, 520)
