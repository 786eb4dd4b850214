"""Trains the expert computer player. It needs numpy, and is no part of the site or the wheel."""
