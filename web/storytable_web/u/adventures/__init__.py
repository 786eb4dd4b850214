"""Adventures with the app as their Referee."""
