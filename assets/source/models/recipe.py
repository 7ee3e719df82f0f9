"""How one model is made, and where it goes."""
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from . import gltf

ASSETS = Path(__file__).resolve().parents[2]


@dataclass(frozen=True)
class Recipe:
    name: str  # creatures/NAME, items/NAME or models/NAME
    make: Callable[[], gltf.Model]
    remake_clips: Callable[[], gltf.Model] | None = None

    @property
    def file(self) -> Path:
        return ASSETS / (f"{self.name}.glb" if self.name.startswith("models/") else f"{self.name}/model.glb")
