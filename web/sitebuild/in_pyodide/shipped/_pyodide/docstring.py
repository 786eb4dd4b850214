"""A stand-in. Pyodide would work out a signature for help() on each of its methods at every start."""


def get_cmeth_docstring(func):
    return ""
