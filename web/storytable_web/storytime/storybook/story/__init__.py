"""A story's own screen, whether it is in the storybook or has arrived in a link."""
