"""A chart on a page: standing alone, in a book, or cut into an atlas."""
