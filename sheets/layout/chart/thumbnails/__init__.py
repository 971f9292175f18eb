"""Pictures of the sector without labels: locator maps, sketches and cover art."""
