"""Bringing cards in from a file, pasted text or a link. Nothing is saved until the preview is accepted."""
