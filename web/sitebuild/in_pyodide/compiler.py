"""Compiles and scans Python source. It runs on the runtime's version of Python, usually under Node."""

import ast
import json
import marshal
import sys
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER

Import = tuple[str, list[str], str]


def _imports(node: ast.AST, function: str) -> Iterator[Import]:
    if isinstance(node, ast.Import):
        yield from ((alias.name, [], function) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield "." * node.level + (node.module or ""), [alias.name for alias in node.names], function
    elif isinstance(node, ast.If) and _never_true(ast.dump(node.test)):
        for child in node.orelse:
            yield from _imports(child, function)
    elif not isinstance(node, ast.expr):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            function = function or node.name
        elif isinstance(node, ast.ExceptHandler):
            function = "except"  # A fallback for a missing accelerator, and Pyodide has them all.
        for inner in ast.iter_child_nodes(node):
            yield from _imports(inner, function)


def _never_true(test: str) -> bool:
    return "Not()" not in test and ("'TYPE_CHECKING'" in test or "'__main__'" in test)


def imports(source: str) -> list[Import]:
    """Each import's module and names, and the function that makes it, if any."""
    return list(_imports(ast.parse(source), ""))


def pyc(marshalled: bytes) -> bytes:
    """Undated, so that builds repeat."""
    return MAGIC_NUMBER + b"\1" + bytes(11) + marshalled


def bytecode(source: str, path: str) -> str:
    code = compile(source, path, "exec", dont_inherit=True, optimize=2)
    return pyc(marshal.dumps(code)).hex()


def built_in() -> list[str]:
    return list(sys.builtin_module_names)


def loaded() -> list[str]:
    return [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]


def answer(request: str) -> str:
    name, *arguments = json.loads(request)
    try:
        return json.dumps({"result": globals()[name](*arguments)})
    except SyntaxError as error:
        return json.dumps({"error": f"line {error.lineno}: {error.msg}"})
