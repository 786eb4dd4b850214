"""The table during an evening: who is here, a sheet, a check, and the story so far."""
