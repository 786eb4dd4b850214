"""The rules of two story games: `storytable.storytime` and `storytable.u`.

Neither game is imported here, so that the browser loads each only when it is opened.
"""

from storytable.errors import StorytableError

__all__ = ["StorytableError"]
