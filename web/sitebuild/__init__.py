"""Turns the source into the static site. `build.py` sets up the tools and then runs this package."""
