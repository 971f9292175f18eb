"""Penalties for a page break. For scale, a page left a fifth empty costs 4."""

GOOD_BREAK = -9.0
POOR_BREAK = 14.0
BAD_BREAK = 30.0
NO_BREAK = 10_000.0
MID_PARAGRAPH_PENALTY = 18.0
LONE_ROW_PENALTY = BAD_BREAK  # added where a table's first or last row would be left alone

PAGE_PENALTY = 30.0
SHEET_PAGE_PENALTY = 300.0  # a sheet takes another page only if it must
EMPTY_PAGE_PENALTY = 100.0  # times the square of the share that is empty
TOO_EMPTY, TOO_EMPTY_PENALTY = 0.25, 60.0  # added for a page that is emptier than this
FAR_TOO_EMPTY, FAR_TOO_EMPTY_FACTOR = 0.4, 5  # such a page isn't stretched either
MIDWAY_GAP_PENALTY = 300.0  # times the share left empty under a table or text that runs on
LAST_PAGE_FACTOR = 0.15

UNBROKEN_LINES = 9  # a paragraph, row or box with no more lines than this stays whole
UNBROKEN_HEIGHT = 200.0  # unless it is taller than this
LINES_TOGETHER = 2  # the fewest on either side of a break
INDEX_LINES_TOGETHER = 4

# Shares of a page's height.
SHARED_PAGE = 0.48  # two sheets of this height go on one
ONE_BAND_SHARE = 0.9  # balanced columns any taller than this are set as several bands
BAND_SHARE = 0.25
WELL_FILLED = 0.86  # no sheet is moved to make a page any fuller than this

TIGHTEST = 0.64  # no setting of a sheet is less than this share of its roomiest
LOOK_AHEAD = 6  # how many sheets may be passed over to find one that fits
