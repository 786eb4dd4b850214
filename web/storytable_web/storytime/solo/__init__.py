"""Playing alone: Quick play and its ladder of opponents, and Today’s deal."""
