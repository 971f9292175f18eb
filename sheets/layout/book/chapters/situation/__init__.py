"""How the referee's booklet opens."""
