"""The root of every refusal."""


class StorytableError(Exception):
    """Something was refused. The message is a plain sentence that can be shown to a player."""
