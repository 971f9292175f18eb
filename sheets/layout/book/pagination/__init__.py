"""Boxes cut into fragments, and fragments broken into pages."""
