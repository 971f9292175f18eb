"""Clouds, fields and storms: their outlines, tints and patterns."""
