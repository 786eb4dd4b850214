"""Cards and decks, and how they read as prose."""
