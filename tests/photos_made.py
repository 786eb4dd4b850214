"""Addresses that begin as a JPEG's does, for tests that show them to no browser."""

import base64
import random


def photo(seed=0, size=30_000):
    content = b"\xff\xd8\xff\xe0" + random.Random(seed).randbytes(size)
    return "data:image/jpeg;base64," + base64.b64encode(content).decode()
