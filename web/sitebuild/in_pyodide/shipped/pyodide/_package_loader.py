"""A stand-in for Pyodide's wheel installer, which would bring in zipfile, shutil and tempfile."""


class _Folder:
    def __str__(self):
        return "/lib"


SITE_PACKAGES = DSO_DIR = _Folder()


def init_loaded_packages():
    pass
