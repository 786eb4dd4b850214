"""Together: a whole room makes one story after another, on one screen."""
