"""What happens to a sector in play."""
