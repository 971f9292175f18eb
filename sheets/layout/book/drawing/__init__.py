"""Pages as scene nodes, in reading order."""
