"""Whether a document, opened and written again, still says all that it said."""


def keeps(new, old):
    """A later version may add members to an object and entries to the end of a card, and nothing else."""
    if isinstance(old, dict):
        return all(key == "version" or (key in new and keeps(new[key], value)) for key, value in old.items())
    if isinstance(old, list):
        added = new[len(old) :]
        details = old and isinstance(old[0], str) and len(added) == 1 and isinstance(added[0], dict)
        return (len(new) == len(old) or details) and all(map(keeps, new, old))
    return new == old
