"""The news-sheet: what the players have learnt since some day."""
