"""A group's players, characters, stories and evenings."""
