"""Playing alone: the ladder, Today's deal, and looking back at a loss."""
