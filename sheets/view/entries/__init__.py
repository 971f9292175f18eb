"""The setting in words, which read the same on paper, on the web and in a terminal."""
