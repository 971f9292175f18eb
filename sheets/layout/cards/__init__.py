"""Cards to hand across the table: a picture, and as many words as fit around it."""
