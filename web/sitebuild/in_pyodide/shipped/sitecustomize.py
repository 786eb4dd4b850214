"""Imports from the site's bundles. Python runs this first, so Pyodide's own modules come this way too.

zipimport would unmarshal each module twice, and cannot spread one package over several zips.
"""

import gc
import io
import marshal
import sys
from _frozen_importlib import ModuleSpec

ROOT = "/bundles/"
entries = {}


def add(path):
    """Make a zip's modules importable. The build stores every entry plain, with its size in front."""
    with open(path, "rb") as file:
        archive = memoryview(file.read())
    at = 0
    while archive[at : at + 4] == b"PK\3\4":
        start = at + 30 + int.from_bytes(archive[at + 26 : at + 28], "little")
        end = start + int.from_bytes(archive[at + 18 : at + 22], "little")
        entries[ROOT + str(archive[at + 30 : start], "utf-8")] = archive[start:end]
        at = end


class Resources:
    """A package's data files, for importlib.resources."""

    def __init__(self, package):
        self.folder = ROOT + package.replace(".", "/") + "/"

    def open_resource(self, name):
        return io.BytesIO(Bundles().get_data(self.folder + name))


class Bundles:
    def find_spec(self, name, path=None, target=None):
        stem = ROOT + name.replace(".", "/")
        for origin in (stem + ".pyc", stem + "/__init__.pyc"):
            if origin in entries:
                spec = ModuleSpec(name, self, origin=origin, is_package=origin != stem + ".pyc")
                spec.has_location = True
                return spec
        return None

    def create_module(self, spec):
        return None

    def exec_module(self, module):
        exec(marshal.loads(entries[module.__spec__.origin][16:]), module.__dict__)

    def get_resource_reader(self, package):
        return Resources(package)

    def get_data(self, path):
        if path not in entries:
            raise FileNotFoundError(path)
        return bytes(entries[path])


gc.disable()  # Starting makes little garbage. main.py turns it on again.
add(__loader__.archive)
sys.meta_path.insert(0, Bundles())
