"""Grids of squares and hexes, and indexes that find what is near."""
