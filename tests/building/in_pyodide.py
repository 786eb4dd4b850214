"""Runs pytest in Pyodide. The tests get the whole standard library; the product only what ships."""

import builtins
import gc
import os
import sys
from importlib import import_module

WHOLE_LIBRARY = "/project/web/node_modules/pyodide/python_stdlib.zip"
missing = set()


class WholeLibrary:
    def find_spec(self, name, path=None, target=None):
        import zipimport

        return zipimport.zipimporter("/".join([WHOLE_LIBRARY, *name.split(".")[:-1]])).find_spec(name)


def _is_shipped(spec):
    return spec.origin in ("built-in", "frozen") or str(spec.origin).startswith(("/bundles/", "/lib/"))


def _called_by_the_product(frame):
    while frame and (spec := frame.f_globals.get("__spec__")) and _is_shipped(spec):
        if spec.name.startswith("storytable"):
            return True
        frame = frame.f_back
    return False


def _watch_imports():
    usual = builtins.__import__

    def watched(name, globals=None, locals=None, fromlist=(), level=0):
        found = usual(name, globals, locals, fromlist, level)
        spec = None if level else getattr(sys.modules.get(name), "__spec__", None)
        if spec and not _is_shipped(spec) and _called_by_the_product(sys._getframe(1)):
            missing.add(name)
        return found

    builtins.__import__ = watched


def _leave_out_hypothesis(pytest):
    """It has a compiled part, so its property tests run on CPython alone."""
    stand_in = import_module("unittest.mock").MagicMock()
    stand_in.given.return_value = pytest.mark.skip
    stand_in.settings.return_value = stand_in.example.return_value = lambda test: test
    sys.modules |= {"hypothesis": stand_in, "hypothesis.strategies": stand_in.strategies}


def _leave_out_programs(pytest):
    """A test that calls the command, another program or the word list is left to the run on CPython."""

    def skip(*_, **__):
        pytest.skip("Not in a browser")

    namespace = import_module("types").SimpleNamespace
    sys.modules |= {"storytable_web.cli": namespace(main=skip), "wordfreq": namespace(top_n_list=skip)}
    import_module("subprocess").run = skip


def main(*arguments):
    gc.enable()
    entries = sys.modules["sitecustomize"].entries
    for path in [
        path for path in entries if path.startswith("/bundles/storytable") and path.endswith(".pyc")
    ]:
        name = path.removeprefix("/bundles/").removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")
        if name not in ("storytable_web.main", "storytable_web.browser"):
            import_module(name)
    # The samples use a host that does not ship.
    sys.modules["storytable_web.kit.runtime"].__path__.append("/project/web/storytable_web/kit/runtime")
    del entries["/bundles/asyncio.pyc"]  # The test tools want the real one.
    sys.modules.pop("asyncio", None)
    sys.meta_path.append(WholeLibrary())
    sys.path.append("/packages")
    os.chdir("/project")
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    pytest = import_module("pytest")
    _leave_out_hypothesis(pytest)
    _leave_out_programs(pytest)
    _watch_imports()
    status = pytest.main(
        ["-q", "--capture=sys", "-p", "no:cacheprovider", "-p", "no:faulthandler", *arguments]
    )
    if missing:
        print("The product imported modules that the site lacks:", *sorted(missing))
    return int(status) or len(missing)
