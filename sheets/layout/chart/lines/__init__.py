"""Lines: the grid and its frame, routes and wormholes."""
