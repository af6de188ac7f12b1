"""Builds the browser client into the wheel, so that a wheel needs only Python."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ClientBuild(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError(
                "Building Delve Table from source needs Node.js 20.19+ or 22.12+, and npm was not found. "
                "Install Node.js, or install a built wheel, which needs only Python."
            )
        for step in (["ci", "--include=dev", "--no-audit", "--no-fund"], ["run", "build"]):
            if subprocess.run([npm, *step], cwd=Path(self.root, "client")).returncode:
                raise RuntimeError(
                    f"`npm {' '.join(step)}` failed; its output is above. "
                    "The browser client needs Node.js 20.19+ or 22.12+."
                )
