"""Writing what the actions give, for every front end that has a file system."""
