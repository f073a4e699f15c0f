"""Puts the compiled translations in the wheel."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CatalogueHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        runpy.run_path(str(root / "rummysite" / "catalogues.py"))["compile_stale"](root / "locale")
        for compiled in root.glob("locale/*/LC_MESSAGES/*.mo"):
            build_data["force_include"][str(compiled)] = f"rummysite/{compiled.relative_to(root)}"
