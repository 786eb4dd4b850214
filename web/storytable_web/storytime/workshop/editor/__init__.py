"""Writing and changing the cards of one deck."""
