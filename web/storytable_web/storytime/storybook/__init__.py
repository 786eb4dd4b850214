"""The storybook: finished stories, kept, and the ways that they leave the device."""
