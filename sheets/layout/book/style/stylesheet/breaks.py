"""Penalties for a page break. For scale, a page left a third empty costs 11."""

GOOD_BREAK = -9.0
POOR_BREAK = 14.0
BAD_BREAK = 30.0
NO_BREAK = 10_000.0
MID_PARAGRAPH_PENALTY = 18.0
LONE_ROW_PENALTY = BAD_BREAK  # added where a table's first or last row would be left alone

PAGE_PENALTY = 4.0
TIGHT_PAGE_PENALTY = 120.0
EMPTY_PAGE_PENALTY = 100.0  # times the square of the share that is empty
TOO_EMPTY = 0.4  # a page emptier than this isn't stretched, and costs more
TOO_EMPTY_FACTOR = 5
LAST_PAGE_FACTOR = 0.04

UNBROKEN_LINES = 9  # a paragraph, row or box with no more lines than this stays whole
UNBROKEN_HEIGHT = 200.0  # unless it is taller than this
LINES_TOGETHER = 2  # the fewest on either side of a break
INDEX_LINES_TOGETHER = 4
