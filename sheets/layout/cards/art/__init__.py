"""The pictures on cards. Each fills a box of any shape."""
