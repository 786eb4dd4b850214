"""A campaign between evenings: its players, their characters, and its stories."""
