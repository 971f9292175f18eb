"""The party on the map: its ship, and the trail that the log gives it."""
