"""Making a character, and changing one later."""
