"""What a news-sheet says of itself, and what it leads with."""
