"""What a sector is made of."""
