"""Serves the built site, and writes it to a folder. Not shipped to the browser."""

import argparse
import contextlib
import errno
import hashlib
import os
import socket
import socketserver
import sys
import threading
import webbrowser
from collections.abc import Mapping
from functools import partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from typing import Any

from storytable import StorytableError

DEFAULT_PORT = 8000
INVENTORY = ".storytable-files"
# Spelled out, because a computer's own table may be wrong, and browsers refuse code of the wrong type.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".zip": "application/zip",
}


class SiteHandler(SimpleHTTPRequestHandler):
    def guess_type(self, path: "str | os.PathLike[str]") -> str:
        return _TYPES.get(Path(path).suffix, "application/octet-stream")

    def end_headers(self) -> None:
        self.send_header("Access-Control-Allow-Origin", "*")  # A sandboxed frame has no origin of its own.
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def copyfile(self, source: Any, outputfile: Any) -> None:
        self.connection.sendfile(source)

    def log_message(self, format: str, *args: Any) -> None:
        pass


class SiteServer(socketserver.ThreadingTCPServer):
    allow_reuse_address = os.name != "nt"  # On Windows it would let two servers share a port.
    daemon_threads = True
    request_queue_size = 64

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _SiteServer6(SiteServer):
    address_family = socket.AF_INET6


def _port(typed: str) -> int:
    if not (typed.isdecimal() and int(typed) <= 65535):
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(typed)


def add_serve_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=_port, default=DEFAULT_PORT, metavar="N", help="default: %(default)s")
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices on your network in")
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")


def _listen(folder: Path, host: str, port: int) -> SiteServer:
    kind = _SiteServer6 if ":" in host else SiteServer
    try:
        return kind((host, port), partial(SiteHandler, directory=str(folder)))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            # Never another port unasked: a browser keeps saved games by address.
            raise StorytableError(
                f"Port {port} is already in use. Stop the program that has it, or choose another with --port."
            ) from None
        raise StorytableError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None


def serve(folder: Path, options: argparse.Namespace) -> None:
    """Serve until interrupted."""
    with _listen(folder, options.host, options.port) as server, contextlib.suppress(KeyboardInterrupt):
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(options.host, options.host)
        address = f"http://{f'[{host}]' if ':' in host else host}:{server.server_address[1]}/"
        print(f"Storytable is at {address} (Ctrl+C stops it)", flush=True)
        if not options.no_open:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()


def read_site(folder: Path) -> dict[str, bytes]:
    return {name: (folder / name).read_bytes() for name in _inventory(folder)}


def _inventory(folder: Path) -> dict[str, str]:
    """The files that an earlier export wrote, with their checksums."""
    listing = folder / INVENTORY
    lines = listing.read_text(encoding="utf-8", errors="replace").splitlines() if listing.is_file() else []
    entries = [line.partition(" ") for line in lines]
    inside = folder.resolve()
    return {name: mark for mark, _, name in entries if (folder / name).resolve().is_relative_to(inside)}


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def write_site(site: Mapping[str, bytes], folder: Path) -> None:
    """Write the site. Only unchanged files of an earlier export are replaced or removed."""
    try:
        _write(site, folder)
    except OSError as error:
        raise StorytableError(f"Cannot write {error.filename or folder}: {error.strerror}.") from None


def _write(site: Mapping[str, bytes], folder: Path) -> None:
    found = {name: mark for name, mark in _inventory(folder).items() if (folder / name).is_file()}
    ours = {name for name, mark in found.items() if _checksum((folder / name).read_bytes()) == mark}
    for name, content in site.items():
        path = folder / name
        blockers = [parent for parent in path.parents if parent.exists() and not parent.is_dir()]
        foreign = path.exists() and name not in ours and (path.is_dir() or path.read_bytes() != content)
        if blockers or foreign or path.is_symlink():
            raise StorytableError(
                f"Nothing was written, because it would replace {[*blockers, path][0]}. "
                "Move that away, or choose another folder."
            )
    marks = {name: _checksum(content) for name, content in sorted(site.items())}
    # The pages and the service worker go last, so that they never name a file that is not there yet.
    for name in sorted(site, key=lambda name: "/" not in name):
        if name not in ours or found[name] != marks[name]:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(site[name])
    listing = "".join(f"{mark} {name}\n" for name, mark in marks.items())
    (folder / INVENTORY).write_text(listing, encoding="utf-8")
    for name in ours - site.keys():
        (folder / name).unlink()
        with contextlib.suppress(OSError):
            (folder / name).parent.rmdir()
