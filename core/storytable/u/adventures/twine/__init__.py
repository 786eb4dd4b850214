"""Reading, checking and writing an adventure's file."""
