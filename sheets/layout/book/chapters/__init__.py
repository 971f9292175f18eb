"""What each chapter says, as content. Nothing here knows a size or a position."""
