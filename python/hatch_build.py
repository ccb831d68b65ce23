"""Bundles the engine for every build, so that no package carries a stale one and none is kept in git."""

import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

FILES = ("package.json", "package-lock.json", "tsconfig.json", "LICENSE")
FOLDERS = ("src", "scripts", "python/engine")
BUNDLE = "python/src/tabletop_rules/dist"


class BundleEngine(BuildHookInterface):  # type: ignore[type-arg]  # Its parameters differ between releases.
    """Runs npm in a temporary copy of the sources, so that the user's clone gets nothing but the bundle."""

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        """Builds the bundle, unless this is a source distribution, which already has it."""
        package = Path(self.root)
        if (package / "PKG-INFO").exists():
            return
        repository = package.parent
        if not (repository / "package-lock.json").exists():
            raise RuntimeError("python/ can only be built inside the repository, whose TypeScript it bundles")
        npm = shutil.which("npm")
        if npm is None:
            raise RuntimeError("building tabletop-rules needs Node.js 20 or later, with npm on the PATH")

        with tempfile.TemporaryDirectory() as temporary:
            copy = Path(temporary)
            for file in FILES:
                shutil.copy(repository / file, copy / file)
            for folder in FOLDERS:
                shutil.copytree(repository / folder, copy / folder)
            install = [npm, "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--prefer-offline"]
            subprocess.run(install, cwd=copy, check=True)
            bundle = [npm, "exec", "--no", "--", "tsup", "--config", "python/engine/tsup.config.js"]
            subprocess.run(bundle, cwd=copy, check=True)
            shutil.copytree(copy / BUNDLE, repository / BUNDLE, dirs_exist_ok=True)
