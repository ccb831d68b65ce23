"""Bundles the engine afresh for every build, so that no package carries a stale one and none is kept in git."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleEngine(BuildHookInterface):  # type: ignore[type-arg]  # Its parameters differ between releases.
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        package = Path(self.root)
        if (package / "PKG-INFO").exists():
            return  # A source distribution, which got its engine when it was made.
        repository = package.parent
        if not (repository / "package-lock.json").exists():
            raise RuntimeError("python/ can only be built inside the repository, whose TypeScript it bundles")
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError("building tabletop-rules needs Node.js 20 or later, with npm on the PATH")
        if not (repository / "node_modules/tsup").exists():
            subprocess.run([npm, "ci", "--include=dev", "--ignore-scripts", "--no-audit"], cwd=repository, check=True)
        bundle = [npm, "exec", "--no", "--", "tsup", "--config", "python/engine/tsup.config.js"]
        subprocess.run(bundle, cwd=repository, check=True)
