"""The star map: `plan` places things, `drawing` draws them, and `pages` puts them on a page."""
