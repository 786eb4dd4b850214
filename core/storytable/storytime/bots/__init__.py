"""Computer players. They see one seat's view and nothing else."""

from storytable.storytime.bots.choosing import choose_move
from storytable.storytime.bots.hints import Hint, hint

__all__ = ["Hint", "choose_move", "hint"]
