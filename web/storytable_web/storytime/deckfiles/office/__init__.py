"""Readers for office programs' files. The browser fetches them only when it is given one."""
