"""The books, made in stages: content, boxes, fragments, pages, drawing. See docs/books.md."""
