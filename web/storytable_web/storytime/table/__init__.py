"""A game in progress: what the table shows, and what a tap on it does."""
