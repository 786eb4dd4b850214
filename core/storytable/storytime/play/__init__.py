"""A game in play: its state, its moves and its score."""
