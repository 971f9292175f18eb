"""The sector's map in a book, and the tables that go with a map of world profiles."""
