"""A run, page by page."""
