"""The steps of `build_site.py`. They need nothing but Python, pip and npm."""
