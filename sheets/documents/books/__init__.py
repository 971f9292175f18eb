"""What goes into each book, and in what order."""
