"""The screens of -U- the Game of Stories."""
