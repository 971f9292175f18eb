"""All that a page can ask for."""
