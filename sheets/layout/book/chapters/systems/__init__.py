"""The systems: a sheet for each that has people or orbits, and a table for the rest."""
