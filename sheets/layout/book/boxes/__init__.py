"""Content laid out as boxes, on a page with no bottom."""
