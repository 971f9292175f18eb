"""The covers."""

from sheets.layout.book.style.properties import Stroke, Style, StyleSet, TextStyle


class CoverFigure:
    """The dial on the cover. Radii and distances are shares of its own radius."""

    HEIGHT_SHARE = 0.94  # the most of its room that it may take
    RISE = 0.2  # above the middle, as a share of the spare height
    SKY_RADIUS = 0.94
    WORLD_ANGLE = 52  # in degrees
    WORLD_DISTANCE = 0.92
    WORLD_RADIUS = 0.3
    HALO_RADIUS = 0.325
    INNER_RING, OUTER_RING = 1.4, 0.6  # in points
    # How many there are, how far they reach from one ring to the other, and their stroke.
    TICKS = (
        (180, 0.3, Stroke("page.ink", 0.4)),
        (36, 0.6, Stroke("page.ink", 0.8)),
        (4, 0.85, Stroke("page.accent", 2.2)),
    )


class CoverStyle:
    """The cover grows with the paper: its `unit` is a hundredth of the text width."""

    SMALLEST_TITLE = 14
    TITLE_LEADING = 1.04  # these two are in ems
    TITLE_DROP = 0.06

    def __init__(self, width: float, height: float) -> None:
        unit = width / 100
        self.kicker = TextStyle("label", 5.5 + 1.3 * unit, "page.accent", 0.55 * unit)
        self.tagline = TextStyle("text", 6 + 1.1 * unit, "page.muted")
        self.imprint = TextStyle("title", 5.5 + 1.1 * unit, tracking=0.2 * unit)
        self.largest_title = round(width / 7.5)
        self.title_top = self.kicker.size + 3 * unit
        self.title_room = height * 0.17
        self.title_to_rule = 2.4 * unit
        self.rule_weight = 0.8 * unit
        self.rule_to_tagline = self.tagline.size + 1.6 * unit
        self.rule_to_figure = 8 * unit
        self.figure_bottom = height - 5 * unit
        self.imprint_baseline = height + unit
        self.caption_left = 35 * unit
        self.caption_bottom = self.imprint_baseline + 2.5


COVERS = StyleSet(blocks={"cover-caption": Style(align="right", max_lines=2)})
