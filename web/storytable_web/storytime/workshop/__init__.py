"""The deck workshop: writing, balancing, importing and sharing decks."""
