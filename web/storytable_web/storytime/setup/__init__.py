"""Setting up a game: who plays, with which cards and by which rules."""
