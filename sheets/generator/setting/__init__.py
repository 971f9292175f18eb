"""A setting for the stars that the dice made: powers, threads, history, and play at every port."""
