"""The loop that turns a tap into a new page, and what a screen is made of."""
