"""The covers. They grow with the paper: a length is in units, a hundredth of the page's width."""

from typing import NamedTuple

from sheets.layout.scene import Face


class CoverType(NamedTuple):
    """Words are set at this size if they fit, and otherwise as large as they can be."""

    face: Face
    size: float
    colour: str = "page.ink"
    leading: float = 1.25  # this and the tracking are in ems
    tracking: float = 0.0
    uppercase: bool = False
    least: float = 8.0  # in points


MARGIN = 9.5  # just over half an inch on the narrowest paper
GAP = 2.4
# A room is the most height that some words may take.
TITLE_ROOM_OVER_PICTURE, BYLINE_ROOM, LINE_ROOM = 14.0, 7.0, 6.0

TITLE = CoverType("title", 16, leading=1.02, least=12)
BYLINE = CoverType("bold", 3.3)
TAGLINE = CoverType("label", 2.1, "page.muted", tracking=0.14, uppercase=True, least=7)
IMPRINT = CoverType("title", 2.3, tracking=0.1, uppercase=True)
BAND = CoverType("title", 5, "page.paper", leading=1.1, tracking=0.03, uppercase=True)
BAND_NOTE = CoverType("label", 2, "page.paper", tracking=0.16, uppercase=True, least=7)
HEADLINE = CoverType("title", 6.4, leading=1.08)
BLURB = CoverType("text", 2.35, leading=1.42, least=8.5)
NAME = CoverType("bold", 2.05, leading=1.15)
KICKER = CoverType("label", 2.1, "page.accent", tracking=0.14, uppercase=True, least=7)
CAPTION = CoverType("label", 1.7, "page.muted", leading=1.15, least=7)


class Night:
    """The referee's covers."""

    TITLE_TOP, TITLE_ROOM = 11.0, 26.0
    BAND_BOTTOM, BAND_HEIGHT, BAND_PADDING = 9.5, 13.0, 2.4
    STRIPE, STRIPE_HEIGHT = 2.2, 1.5


class Sky:
    """The referee's picture. A place is from the left of the page, and down from the titles."""

    BLUE = 0.12  # enough that a press mixes the sky from all its inks, as it does the haze
    WORLD, WORLD_RADIUS = (61, 67), 56.0
    RINGED_WORLD, RINGED_RADIUS = (60, 43), 34.0  # the rings keep off a spine
    HAZE, HAZE_STEPS, HAZE_STRENGTH = 0.42, 72, 0.6  # its depth is a share of the world's radius
    SUN, SUN_RADIUS, SUN_GLARE = (13, 14), 1.1, 8.0
    SHIP, SHIP_LENGTH, SHIP_HEADING = (87, 8), 8.0, -52  # in degrees
    WAKE_FROM = (42, 36)
    # How many stars there are, how wide in points, and how bright.
    STARS = ((420, 0.7, 0.4), (150, 1.1, 0.65), (36, 1.8, 0.95))
    MONO_STARS = ((110, 0.9, 1.0), (30, 1.8, 1.0))


class Pilot:
    """The players' covers."""

    PARCHMENT = 0.2  # the strength of its tint
    FRAME_INSET, FRAME_WIDTH, FRAME_BAR = 36.0, 1.0, 5.0  # the inset is in points
    PADDING = 5.5  # inside the frame
    BAND_HEIGHT, TITLE_ROOM, AROUND_DIAL = 8.5, 20.0, 1.8
    RHUMBS, RHUMB_STRENGTH = 32, 0.26
    # Shares of the dial's radius.
    DIAL_INNER, WORLD_RADIUS = 0.915, 0.86
    TICKS = ((180, 0.25, 0.35), (36, 0.5, 0.7))  # how many, how long, and how wide in points
    POINT_WIDTH = 0.045  # in radians
    BAND_TO_TITLE, OWNER_HEIGHT, OWNER_LINE = 3.6, 4.0, 3.4
    RULE, HAIRLINE = 0.9, 0.35  # in points


class Back:
    HEADLINE_ROOM, BLURB_ROOM = 7.0, 26.0
    BETWEEN_PARAGRAPHS = 1.8
    PORTRAITS, PORTRAIT_RADIUS, PORTRAIT_ROOM = 3, 7.2, 22.4
    NAME_ROOM, CAPTION_ROOM = 2.4, 4.2
    POWERS_WIDTH, EMBLEM, EMBLEM_PITCH = 30.0, 4.4, 6.0
    STARS = (("charted", 0.55), ("surveyed", 1.15))  # their widths
    FEWEST_STARS = 10  # fewer would look like dust on the page
    CAPITAL = 2.8
    ROUTE = 0.8  # in points
    IMPRINT_WIDTH, IMPRINT_HEIGHT = 12.0, 6.0  # on two lines, to the left of a barcode
    BARCODE_HEIGHT = 126.0  # in points: Lulu's inch and a quarter, above its half-inch margin


class Spine:
    CLEARANCE = 9.0  # in points, from the letters to each fold, as Lulu asks
    LENGTH = 0.78  # a share of the height, which ends above the referee's band
    WORDS = CoverType("title", 3.4, leading=1.2, least=6)


class TitlePage:
    DROP, TITLE_ROOM, WORLD_RADIUS = 14.0, 22.0, 22.0
    SUBTITLE = CoverType("label", 2.8, "page.accent", tracking=0.2, uppercase=True)
