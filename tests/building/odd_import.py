"""Run inside Pyodide by test_trimmed_library.py."""

from storytable import words


def test_the_core_imports_a_module_that_the_build_cannot_see():
    assert eval("__import__('netrc').__name__", vars(words)) == "netrc"
