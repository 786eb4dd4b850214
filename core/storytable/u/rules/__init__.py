"""The printed rules: characters, checks, Wounds and rewards."""
