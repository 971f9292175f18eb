"""The orbit zone diagram of one system."""

from sheets.layout.orbits.backdrops import backdrop
from sheets.layout.orbits.bands import bands, borders
from sheets.layout.orbits.bodies import axis_of, orbits
from sheets.layout.orbits.captions import captions, ecosphere_range, missing_names, star_caption
from sheets.layout.orbits.plan import plan_rows
from sheets.layout.orbits.star_groups import star_group
from sheets.layout.scene import Box, Group, Node, Scene
from sheets.layout.theme import Theme
from sheets.support.words import counted, listed, uncapitalised
from sheets.view.types import BodyView, SystemView

_STAR_CAPTION = 7.5  # the height kept clear for it


def diagram_height(system: SystemView, theme: Theme, width: float, compact: bool = False) -> float:
    return plan_rows(system, theme, width, compact)[-1].bottom


def orbit_diagram(system: SystemView, theme: Theme, width: float, compact: bool = False) -> Scene:
    """It lies on the theme's paper, above a list of its orbits. A compact one names none."""
    rows = plan_rows(system, theme, width, compact)
    panel = rows[0].panel
    zones: list[Node] = []
    bodies: list[Node] = []
    labels = star_caption(system, theme, rows[0])
    for row in rows:
        zones += (*bands(theme, row), *backdrop(system, theme, row), *borders(theme, row))
        bodies += orbits(system, theme, row)
        labels += captions(system, theme, row)
    stars = star_group(
        system, theme, Box(0, 0, panel.left, rows[0].star_baseline - _STAR_CAPTION), axis_of(panel)
    )
    layers = {"zones": zones, "stars": stars, "orbits": bodies, "labels": labels}
    return Scene(
        width,
        rows[-1].bottom,
        [Group(nodes, layer=name) for name, nodes in layers.items()],
        f"The orbits of {system.name}",
        diagram_description(system),
    )


def standalone_diagram(system: SystemView, theme: Theme, width: float) -> Scene:
    """With no list of orbits to follow it, it has to name every one itself."""
    diagram = orbit_diagram(system, theme, width)
    names, height = missing_names(theme, plan_rows(system, theme, width, compact=False), width)
    layers = [Group([Group(names, y=diagram.height)], layer="names")] if names else []
    return diagram._replace(height=diagram.height + height, nodes=[*diagram.nodes, *layers])


def diagram_description(system: SystemView) -> str:
    stars = "; ".join(star.description for star in system.stars)
    sentences = [f"{counted(len(system.stars), 'star')}: {stars}."]
    if system.bodies:
        orbit_list = "; ".join(map(_body_in_words, system.bodies))
        sentences.append(
            f"{counted(len(system.bodies), 'orbit')}, from the star outward: {orbit_list}."
        )
    else:
        sentences.append("No planets." if system.has_sheet else "Not surveyed.")
    if system.ecosphere:
        sentences.append(f"The ecosphere is at {ecosphere_range(system)}.")
    return " ".join([*sentences, *system.remarks])


def _body_in_words(body: BodyView) -> str:
    extras = {
        counted(body.moons, "moon"): body.moons,
        "rings": body.rings,
        "an outpost": body.outpost,
    }
    present = listed([words for words, has in extras.items() if has])
    words = f"{body.name}, {uncapitalised(body.label)} in the {body.zone} zone"
    return f"{words}, with {present}" if present else words
