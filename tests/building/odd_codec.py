"""Run inside Pyodide by test_trimmed_library.py."""

from storytable import words


def test_the_core_uses_a_codec_that_the_build_cannot_see():
    assert eval("'a'.encode('koi8-u')", vars(words)) == b"a"
