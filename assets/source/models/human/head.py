"""A head: a skull with the skin drawn tight. Its points are measured from the top of the neck, at the usual size."""
from dataclasses import dataclass

import numpy as np

from ..materials import Material, bone, flesh, plain
from ..sculpture import Binding, Sculpture
from ..shapes import Shape, ball, rod, tube, union
from ..skeleton import Skeleton
from ..vectors import Array, Vector, ramp, turned, vec
from .build import GAPE_AT_REST, JAW_HINGE, SIDES, Build

DARK = plain((0.002, 0.001, 0.001), 1.0)
GUMS = flesh((0.055, 0.014, 0.014), 0.006)
TEETH = bone((0.4, 0.33, 0.2), (0.05, 0.025, 0.01), 0.7)
EYE = (0.031, 0.04, 0.088)


@dataclass(frozen=True)
class Head:
    body: Sculpture
    build: Build
    skeleton: Skeleton
    skin: Material
    jaw: float = 1.0  # its depth, as a share of the usual

    def point(self, point: Vector) -> Array:
        return np.asarray(self.skeleton["head"] + self.build.head * vec(point))

    def placed(self, shape: Shape) -> Shape:
        return shape.at(self.skeleton["head"], scale=self.build.head)

    def on_jaw(self, shape: Shape) -> Shape:
        """From where it would be with the mouth shut."""
        return shape.at(-vec(JAW_HINGE)).at(JAW_HINGE, turned(GAPE_AT_REST), (1, self.jaw, 1))

    def add(self, shape: Shape, blend: float, binding: Binding = "head", material: Material | None = None) -> None:
        self.body.add(self.placed(shape), material or self.skin, binding, blend * self.build.head)

    def cut(self, shape: Shape, blend: float, material: Material | None = None) -> None:
        self.body.cut(self.placed(shape), blend * self.build.head, material)

    def paint(self, shape: Shape, material: Material, blend: float, opacity: float = 1.0) -> None:
        self.body.paint(self.placed(shape), material, blend * self.build.head, opacity)

    def between_jaws(self, points: Array) -> dict[str, Array]:
        offset = (points - self.point(JAW_HINGE)) / self.build.head
        below = np.degrees(np.arctan2(-offset[:, 1], np.maximum(offset[:, 2], 0.01)))
        share = ramp(24, 34 + GAPE_AT_REST, below)
        return {"head": 1 - share, "jaw": share}

    def add_skull(self) -> None:
        """With no openings."""
        fat = 0.003 * self.build.flesh
        self.body.focus(self.point((0, 0.01, 0.06)), 0.13 * self.build.head, 2.3)
        self.add(ball((0, 0.075, 0.006), (0.068, 0.076, 0.092)), 0.02)
        self.add(ball((0, 0.082, 0.048), (0.055, 0.05, 0.05)), 0.015)
        self.cut(ball((0.091 + 2 * fat, 0.055, 0.05), (0.03, 0.028, 0.032)).mirrored(), 0.018)
        self.add(ball((0, 0.008, 0.062), vec((0.036, 0.044, 0.036)) + fat), 0.015)
        self.add(tube([(0.008, 0.056, 0.092), (0.032, 0.061, 0.087), (0.052, 0.052, 0.068), (0.054, 0.028, 0.062)],
                      (0.008, 0.008, 0.007, 0.006)).mirrored(), 0.012)
        self.add(tube([(0.026, 0.016, 0.08), (0.051, 0.018, 0.062), (0.062, 0.022, 0.016)],
                      (0.009, 0.012, 0.006)).mirrored(), 0.011)
        mandible = tube([(0.05, 0.0, 0.016), (0.044, -0.042, 0.024), (0.028, -0.06, 0.064), (0.006, -0.066, 0.085)],
                        (0.008, 0.009, 0.009, 0.011)).mirrored()
        self.add(self.on_jaw(union([mandible, ball((0, -0.047, 0.06), (0.029, 0.018, 0.034))], 0.012).grown(fat)),
                 0.01, "jaw")
        self.add(ball((0, -0.043 * self.jaw, 0.046), vec((0.036, 0.05 * self.jaw, 0.039)) + 3 * fat, turned(14)), 0.012,
                 self.between_jaws)

    def open_sockets(self, depth: float = 1.0, inside: Material = DARK) -> None:
        """The two are never alike."""
        for side, droop in ((1.0, 0.0), (-1.0, 0.003)):
            middle = vec(EYE) * (side, 1, 1) + (0, -droop, 0.024 - 0.02 * depth)
            socket = ball(middle, (0.018, 0.0135 + droop, 0.024), turned(0, 0, -14 * side))
            self.cut(socket, 0.009)
            self.paint(socket.at((0, 0, -0.011)), inside, 0.007)

    def add_nose(self, is_rotted: bool = False) -> None:
        self.add(rod((0, 0.048, 0.092), (0, 0.026, 0.103) if is_rotted else (0.001, 0.012, 0.112), 0.005, 0.0065), 0.01)
        if not is_rotted:
            self.add(ball((0.009, 0.006, 0.101), 0.007).mirrored(), 0.006)
        top = 0.02 if is_rotted else 0.002
        self.cut(rod((0.004, top, 0.104), (0.0075, 0.002, 0.098), 0.003, 0.005).mirrored(), 0.003, DARK)

    def open_mouth(self, width: float = 0.024) -> None:
        middle = vec((0.001, -0.026 - 0.023 * self.jaw, 0.078))
        self.cut(ball(middle, (width, 0.025 * self.jaw, 0.045), turned(22, 0, 4)).lumpy(0.0015, 0.012), 0.005, GUMS)
        throat = ball(middle + (0, 0.008, -0.03), (0.85 * width, 0.022 * self.jaw, 0.03), turned(22))
        self.cut(throat, 0.005)
        self.paint(throat.grown(0.006), DARK, 0.008)

    def tear_mouth(self, seed: int) -> None:
        """Split back into the cheeks, further on one side, with cords of them left across the gap."""
        rng = np.random.default_rng(seed)
        level = -0.024 - 0.016 * self.jaw
        for side, back in ((1.0, 0.022), (-1.0, 0.046)):
            tear = tube([(0.012 * side, level - 0.008, 0.085), (0.036 * side, level + 0.004, 0.06),
                         (0.047 * side, level + 0.026, back)], (0.022, 0.016, 0.004))
            self.cut(tear.lumpy(0.004, (0.01, 0.025, 0.01), seed), 0.003, GUMS)
            for angle in np.radians(rng.uniform(28, 85, 3)).tolist():
                top = vec((0.034 * side * np.sin(angle), -0.01, 0.05 + 0.04 * np.cos(angle)))
                foot = top * (0.8, 1, 1) + (rng.normal(0, 0.005), -0.055 * self.jaw - 0.012, -0.03)
                self.add(tube([top, (top + foot) / 2 * (0.9, 1, 1), foot], (0.0055, 0.0032, 0.005)), 0.004,
                         self.between_jaws)

    def teeth(self, seed: int, longest: float = 0.013, missing: float = 0.2, material: Material = TEETH,
              triangles: int = 700) -> Sculpture:
        """Crowded, crooked and worn, with gaps."""
        teeth = Sculpture(0.0011 * self.build.head, triangles, 1.6)
        rng = np.random.default_rng(seed)
        for binding, way in (("head", -1.0), ("jaw", 1.0)):
            for angle in np.radians(np.linspace(-78, 78, 13)).tolist():
                if rng.random() < missing:
                    continue
                root = vec((0.021 * np.sin(angle), -0.019 if way < 0 else -0.047, 0.066 + 0.024 * np.cos(angle)))
                span = longest * rng.uniform(0.65, 1.15) / (self.jaw if way > 0 else 1.0) + 0.004
                tip = root + rng.normal(0, 0.0011, 3) + (0, way * span, 0.002)
                tooth = rod(root, tip, 0.0029, rng.uniform(0.0011, 0.0021))
                teeth.add(self.placed(self.on_jaw(tooth) if way > 0 else tooth), material, binding)
        return teeth


def mark_eyes(skeleton: Skeleton, build: Build) -> None:
    for letter, side in SIDES.items():
        skeleton.mark(f"eye.{letter}", "head", skeleton["head"] + build.head * vec(EYE) * (side, 1, 1))
