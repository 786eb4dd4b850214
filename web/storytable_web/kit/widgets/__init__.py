"""One of each control, dialog and list."""
