"""Names and descriptions, added once the dice have said what is where."""
