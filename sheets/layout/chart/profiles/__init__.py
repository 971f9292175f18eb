"""The map that Traveller's players expect, with each mark in a fixed place in its hex."""
