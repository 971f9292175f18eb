"""Sectors from other people's files.

A reader for each format makes a `ImportDraft` of what the file gives, and `complete.py` rolls the rest.
"""
