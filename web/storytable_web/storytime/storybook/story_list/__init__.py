"""The list of stories: search, favourites, deleting, and choosing some for a booklet."""
