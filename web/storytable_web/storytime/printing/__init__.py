"""Print-and-play: a deck as sheets of cards to cut out."""
