"""An adventure being played."""
