"""Where a run builds, and how long it may take."""

import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import gfgen

ROOT = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Settings:
    build: Path = ROOT / "build"
    jobs: int = 1
    effort: str = "normal"
    """quick, normal or long."""

    @property
    def quick(self) -> bool:
        return self.effort == "quick"

    @property
    def folder(self) -> Path:
        """Holds the results, and what is built outside CMake."""
        return self.build / "scoreboard"

    def use_own_cache(self) -> None:
        """Keeps what `gfgen.load` compiles out of the user's cache."""
        os.environ["GFGEN_CACHE_DIR"] = str(self.folder / "arrays")

    @cached_property
    def backend(self) -> str:
        """The best that this CPU has, or the one that GFGEN_BACKEND names."""
        self.use_own_cache()
        return str(gfgen.load("gf2_2_tower").backend)
