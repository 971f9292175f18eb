"""Sectors from other people's files.

A reader for each format makes an `ImportDraft` of what the file gives, and `complete.py` rolls the
rest.
"""
