"""The margins of a page."""

# The most of the text width that each part of a header or footer may take.
HEADER_SHARES = {"chapters": 0.36, "guide-words": 0.62}
FOOTER_SHARES = {"title": 0.85, "page-number": 0.1}
ANCHOR_HEADROOM = 8.0  # shown above the place that a link leads to
RULED_PAGE_PITCH = 20.0
MONO_RULING = (0.3, 2.2)
LEAST_FOR_NOTES = 0.18  # the share of a page that must be blank for it to be ruled
