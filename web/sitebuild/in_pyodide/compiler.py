"""Compiles and scans Python source. It runs on the runtime's version of Python, usually under Node."""

import ast
import json
import marshal
import sys
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER


def _imports(node: ast.AST, lazy: bool) -> Iterator[tuple[str, list[str], bool]]:
    if isinstance(node, ast.Import):
        yield from ((alias.name, [], lazy) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield "." * node.level + (node.module or ""), [alias.name for alias in node.names], lazy
    elif isinstance(node, ast.If) and _never_true(ast.dump(node.test)):
        for child in node.orelse:
            yield from _imports(child, lazy)
    elif not isinstance(node, ast.expr):
        # What a handler imports is a fallback for a missing accelerator, and Pyodide has them all.
        lazy = lazy or isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ExceptHandler)
        for inner in ast.iter_child_nodes(node):
            yield from _imports(inner, lazy)


def _never_true(test: str) -> bool:
    return "Not()" not in test and ("'TYPE_CHECKING'" in test or "'__main__'" in test)


def imports(source: str) -> list[tuple[str, list[str], bool]]:
    """Each import's module and names, and whether it waits until a function is called."""
    return list(_imports(ast.parse(source), False))


def bytecode(source: str, path: str) -> str:
    code = compile(source, path, "exec", dont_inherit=True, optimize=2)
    return (MAGIC_NUMBER + b"\1" + bytes(11) + marshal.dumps(code)).hex()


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
