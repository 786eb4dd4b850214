"""What every screen is built from: the loop, messages, effects, the store and widgets."""
