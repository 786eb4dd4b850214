"""Saves and backup: the room used, restoring, and Recently deleted."""
