"""A web host like GitHub Pages: a sub-path, and no headers but the one for sandboxed frames."""

import os
import subprocess
import sys
import threading
from pathlib import Path

from sitebuild.tools import ROOT
from storytable_web.hosting import SiteHandler, SiteServer

SUB_PATH = "/some/where/"


def build_site(folder):
    """The folder named by STORYTABLE_SITE, or else a fresh build in `folder`."""
    if ready := os.environ.get("STORYTABLE_SITE"):
        return Path(ready)
    return build_afresh(folder)


def build_afresh(folder, **environment):
    path = os.pathsep.join([str(ROOT / "core"), str(ROOT / "web")])
    command = [sys.executable, "-m", "sitebuild", "site", "--out", str(folder)]
    subprocess.run(
        command, env=os.environ | environment | {"PYTHONPATH": path}, check=True, stdout=subprocess.DEVNULL
    )
    return Path(folder)


class Server:
    """Serves `folder` at `url`. Change `folder` to publish a release; `requests` lists what was asked for.

    `before(name, handler)` runs ahead of each answer. It may wait, or answer itself and return True.
    """

    def __init__(self, folder, host="127.0.0.1"):
        self.folder, self.requests, self.before = Path(folder), [], lambda name, handler: False
        server = self

        class Handler(SiteHandler):
            def do_GET(self):
                name = self.path.removeprefix(SUB_PATH).partition("?")[0]
                server.requests.append(name)
                self.folder = server.folder
                del self.headers["If-Modified-Since"]  # Two releases may be built within a second.
                if not self.path.startswith(SUB_PATH):
                    self.send_error(404)
                elif not server.before(name, self):
                    self.directory, self.path = str(server.folder), f"/{name}"
                    super().do_GET()

        self._server = SiteServer(("127.0.0.1", 0), Handler)
        self.origin = f"http://{host}:{self._server.server_address[1]}"
        self.url = self.origin + SUB_PATH
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


def as_itch(name, handler):
    """For `Server.before`: itch.io refuses a folder's address, and labels whatever holds gzip as encoded."""
    path = handler.folder / name
    if path.is_dir():
        handler.send_error(403)
        return True
    if not path.is_file() or not (content := path.read_bytes()).startswith(b"\x1f\x8b"):
        return False
    handler.send_response(200)
    handler.send_header("Content-Encoding", "gzip")
    handler.end_headers()
    handler.wfile.write(content)
    return True


def blog_post(folder, address, sandbox=None, width=720):
    """A page for another origin to serve, with a field above the frame and much to scroll below it."""
    boxed = "" if sandbox is None else f'sandbox="{sandbox}"'
    page = f"""<!doctype html><title>A post</title><link rel="icon" href="data:,">
        <body style="margin:0"><div style="height:100px"><input aria-label="Comment"></div>
        <iframe src="{address}" {boxed} style="border:0" width="{width}" height="680"></iframe>
        <div style="height:3000px"></div>"""
    Path(folder, "index.html").write_text(page, encoding="utf-8")
    return Server(folder, host="localhost")
