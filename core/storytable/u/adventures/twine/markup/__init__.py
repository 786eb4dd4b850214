"""The markup and the code of Twine's story formats, read into paragraphs, styles and links."""
