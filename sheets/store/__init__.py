"""The sector file: reading, checking, changing and keeping it."""
