"""Storytable’s screens, and the command that serves them."""
