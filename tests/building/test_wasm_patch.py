import subprocess

import pytest

from sitebuild.tools import NPM
from sitebuild.wasm_patch import IDLE_CATCH, with_idle_catch

_RUN = """const module = new WebAssembly.Module(require("fs").readFileSync(0));
const { small, large } = new WebAssembly.Instance(module).exports;
console.log(small(), large());"""


def sized(content):
    """For fewer than 2**14 bytes."""
    size = len(content)
    return bytes([size] if size < 128 else [size % 128 + 128, size // 128]) + content


def module_with(large):
    """It exports `small`, which gives 1, and `large`, which has these instructions and then gives 2."""
    sections = {
        1: bytes.fromhex("02 6000017f 60017f00"),  # types
        3: bytes.fromhex("02 00 00"),  # functions
        13: bytes.fromhex("01 0001"),  # a tag for exceptions
        7: b"\x02\x05small\x00\x00\x05large\x00\x01",
        10: b"\x02"
        + sized(bytes.fromhex("00 41010b"))
        + sized(b"\x01\xc8\x01\x7f" + large + b"\x41\x02\x0b"),
    }
    return b"\0asm\1\0\0\0" + b"".join(bytes([id]) + sized(content) for id, content in sections.items())


# The function's size, or its section's, or both, come to need a second byte.
@pytest.mark.parametrize("idle_steps", [0, 102, 110, 118, 1000])
def test_only_the_largest_function_gains_the_catch_and_it_does_what_it_did(idle_steps):
    steps = b"\x01" * idle_steps
    patched = with_idle_catch(module_with(steps))
    assert patched == module_with(IDLE_CATCH + steps)
    assert subprocess.run(["node", "-e", _RUN], input=patched, capture_output=True).stdout == b"1 2\n"


def test_the_shipped_interpreter_has_the_catch_once_and_is_no_larger_otherwise(site):
    (shipped,) = [path.read_bytes() for path in site.glob("runtime-*/pyodide.asm.wasm")]
    original = (NPM / "pyodide/pyodide.asm.wasm").read_bytes()
    assert (original.count(IDLE_CATCH), shipped.count(IDLE_CATCH)) == (0, 1)
    assert len(shipped) == len(original) + len(IDLE_CATCH)
