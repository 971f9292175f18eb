"""TOML as text: writing it, and changing it without disturbing what was typed."""
