"""Labels: their wording, their candidate positions, and the constraints that choose among them."""
