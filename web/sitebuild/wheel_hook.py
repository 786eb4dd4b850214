"""Hatchling's build hook: it puts the built site in the wheel, so that installing the wheel needs no Node."""

import runpy
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def dependencies(self) -> list[str]:
        lines = Path(self.root, "requirements.txt").read_text(encoding="utf-8").splitlines()
        return [line for line in lines if line and not line.startswith(("#", "pyodide-build"))]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._folder = tempfile.TemporaryDirectory()
        if version == "editable":
            return
        runpy.run_path(str(Path(self.root, "build.py")))["set_up_node"]()
        sys.path[:0] = [str(Path(self.root, folder)) for folder in ("core", "web")]
        from sitebuild.assemble import assemble
        from storytable_web.hosting import write_site

        write_site(assemble(), Path(self._folder.name))
        build_data["force_include"][self._folder.name] = "storytable_web/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()
