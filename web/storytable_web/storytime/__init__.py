"""StoryTime's screens."""
