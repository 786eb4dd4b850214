"""Storytable’s screens, and the command that serves them."""

__version__ = "1.2"
