"""Preparing a story, in four steps."""
