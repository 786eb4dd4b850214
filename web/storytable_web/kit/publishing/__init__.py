"""An adventure or a deck in a blog, or as a website of its own. The browser fetches this on demand."""
