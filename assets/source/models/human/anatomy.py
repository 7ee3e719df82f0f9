"""One skin over bone, tendon and whatever muscle is left."""
from dataclasses import dataclass

import numpy as np

from ..materials import Material
from ..sculpture import Sculpture
from ..shapes import Shape, ball, rod, tube, union
from ..skeleton import Skeleton
from ..vectors import Array, facing, lerp, on_side, turned, unit, vec
from .build import FINGERS, SIDES, Build, finger_points, hand_axes

BACK = ("hips", "spine", "chest")
RIBS = (0.505, 0.475, 0.443, 0.41, 0.377, 0.344, 0.312, 0.281, 0.252)  # their heights at the spine


def muscle(start: Array, end: Array, radius: float, belly: float = 0.4) -> Shape:
    """A spindle, which is thickest at the share `belly` of its length."""
    return tube([start, lerp(start, end, belly), end], (0.35 * radius, radius, 0.3 * radius))


@dataclass(frozen=True)
class Anatomy:
    body: Sculpture
    build: Build
    skeleton: Skeleton
    skin: Material

    def fleshed(self, starved: float, fed: float) -> float:
        return starved + (fed - starved) * self.build.flesh

    def add_all(self, nails: Material | None = None) -> None:
        """All but the head."""
        self.add_trunk()
        self.add_neck()
        for letter in SIDES:
            self.add_arm(letter)
            self.add_hand(letter, nails)
            self.add_leg(letter)
            self.add_foot(letter)

    def in_trunk(self, shape: Shape) -> Shape:
        return shape.at(self.build.in_trunk((0, 0, 0)),
                        scale=(self.build.breadth, self.build.trunk, self.build.breadth))

    def add_trunk(self) -> None:
        def add(shape: Shape, binding: str | tuple[str, ...], blend: float) -> None:
            self.body.add(self.in_trunk(shape), self.skin, binding, blend)

        fat = self.fleshed(0.0, 0.016)
        add(ball((0, 0.345, -0.002), vec((0.127, 0.185, 0.099)) + fat), ("spine", "chest"), 0)
        self.body.cut(self.in_trunk(ball((0, 0.17, 0.095), (0.088, 0.135, max(self.fleshed(0.075, 0.03), 0.01)))), 0.02)
        add(ball((0, 0.15, self.fleshed(-0.025, 0.005)), (self.fleshed(0.07, 0.125), 0.17, self.fleshed(0.048, 0.1))),
            BACK, 0.04)
        add(ball((0, 0.02, -0.015), vec((0.105, 0.085, 0.066)) + 1.5 * fat), "hips", 0.04)
        add(tube([(0.035, 0.085, -0.066), (0.098, 0.115, -0.03), (0.121, 0.09, 0.02), (0.1, 0.05, 0.052),
                  (0.02, -0.03, 0.045)], (0.012, 0.014, 0.014, 0.013, 0.01)).mirrored(), "hips", 0.028)
        add(ball((0.058, -0.02, -0.045), vec((0.045, 0.06, 0.036)) + 1.6 * fat).mirrored(), "hips", 0.025)
        add(union([rib for index in range(len(RIBS)) for rib in ribs_at(index)]), ("spine", "chest"), 0.011)
        add(rod((0, 0.485, 0.052), (0, 0.31, 0.098), 0.013, 0.01), "chest", 0.018)
        for height in np.linspace(0.05, 0.56, 16).tolist():
            depth = float(np.interp(height, (0.05, 0.15, 0.27, 0.37, 0.48, 0.56),
                                    (0.074, 0.07, 0.093, 0.102, 0.084, 0.058)))
            add(ball((0.004 * np.sin(9 * height), height, -depth - 0.7 * fat), (0.011, 0.011, 0.016)), BACK, 0.016)
        for letter, side in SIDES.items():
            collar = f"collar.{letter}"
            blade = union([ball((0.088, 0.425, -0.079 - fat), (0.047, 0.075, 0.013), turned(8, -25, -14)),
                           rod((0.055, 0.455, -0.094 - fat), (0.16, 0.5, -0.04), 0.008, 0.012)], 0.012)
            clavicle = tube([(0.018, 0.497, 0.048), (0.07, 0.505, 0.04), (0.125, 0.515, 0.002), (0.168, 0.513, -0.02)],
                            (0.011, 0.008, 0.008, 0.012))
            trapezius = rod((0.015, 0.56, -0.045), (0.14, 0.5, -0.035), 0.018 + fat, 0.015 + fat)
            breast = ball((0.085, 0.44, 0.045 + fat), (0.075, 0.035 + 2 * fat, 0.014 + fat), turned(-25, 32, 22))
            for shape, blend in ((blade, 0.012), (clavicle, 0.014), (trapezius, 0.03), (breast, 0.02)):
                add(shape.at(scale=(side, 1, 1)), ("chest", collar), blend)

    def fill_pelvis(self) -> None:
        """For bare hips, whose crests would stand clear of a starved belly."""
        wing = ball((0.075, 0.05, -0.005), (0.042, 0.07, 0.052), turned(0, 0, -20)).mirrored()
        self.body.add(self.in_trunk(wing), self.skin, "hips", 0.025)

    def join_thigh(self, letter: str) -> None:
        """Skin stretched from the ribs over the hip to the thigh, so that a bare pelvis is no separate lump."""
        thigh, side, size = f"thigh.{letter}", SIDES[letter], self.build.breadth
        flank = [self.build.in_trunk(on_side(side, point)) for point in (
            (0.07, 0.3, -0.01), (0.058, 0.17, -0.01), (0.078, 0.04, -0.005))]
        self.body.add(tube(flank, size * vec((0.04, 0.04, 0.052))), self.skin, BACK, 0.03)
        haunch = rod(flank[-1], lerp(self.skeleton[thigh], self.skeleton[f"shin.{letter}"], 0.75), 0.06 * size, 0.04)
        self.body.add(haunch, self.skin, ("hips", thigh), 0.03)

    def add_neck(self) -> None:
        base, top = self.skeleton["neck"], self.skeleton["head"]
        bones = ("chest", "neck", "head")
        self.body.add(rod(base - (0, 0.02, -0.005), top + (0, 0.02, -0.005), self.fleshed(0.03, 0.05),
                          self.fleshed(0.026, 0.046)), self.skin, bones, 0.025)
        pit = self.build.in_trunk((0, 0.5, 0.04))
        self.body.add(rod(pit - (0, 0, 0.018), top + (0, -0.025, 0.025), 0.011, 0.014), self.skin, bones, 0.012)
        for side in SIDES.values():
            self.body.add(muscle(top + on_side(side, (0.043, 0.015, -0.012)), pit + on_side(side, (0.016, 0, 0.004)),
                                 self.fleshed(0.012, 0.017)).grown(0.002), self.skin, bones, 0.012)

    def add_limb(self, bones: tuple[str, str, str], girth: float) -> None:
        """Two long bones and the joint between them."""
        upper, lower, _ = bones
        root, joint, end = (self.skeleton[bone] for bone in bones)
        bend = unit(unit(joint - root) + unit(joint - end))
        hinge = unit(np.cross(joint - root, end - joint))
        fat = girth * self.fleshed(0.0, 0.013)
        self.body.add(rod(root, joint, 0.025 * girth + 1.3 * fat, 0.016 * girth + fat), self.skin, upper, 0.03)
        self.body.add(muscle(root - 0.012 * bend, joint - 0.012 * bend, 0.019 * girth + 1.5 * fat, 0.5), self.skin,
                      upper, 0.012)
        self.body.add(muscle(root + 0.014 * bend, joint + 0.012 * bend, 0.018 * girth + 1.5 * fat, 0.35), self.skin,
                      upper, 0.01)
        knobs = [ball(joint + offset * girth, radius * girth + 0.5 * fat) for offset, radius in (
            (0.013 * hinge, 0.016), (-0.013 * hinge, 0.017), (0.017 * bend, 0.013))]
        self.body.add(union(knobs, 0.01), self.skin, (upper, lower), 0.022)
        pair = [rod(joint + side * 0.008 * girth * hinge, end + side * 0.009 * hinge, 0.013 * girth + fat,
                    0.0095 * girth + 0.5 * fat) for side in (-1, 1)]
        self.body.add(union(pair, 0.006), self.skin, lower, 0.014)
        self.body.add(muscle(joint - 0.008 * girth * bend, end - 0.008 * bend, 0.019 * girth + 1.4 * fat, 0.25),
                      self.skin, lower, 0.01)

    def add_arm(self, letter: str) -> None:
        arm = f"arm.{letter}"
        self.add_limb((arm, f"forearm.{letter}", f"hand.{letter}"), self.build.girth)
        shoulder, elbow = self.skeleton[arm], self.skeleton[f"forearm.{letter}"]
        along = unit(elbow - shoulder)
        radius = self.fleshed(0.031, 0.048) * self.build.girth
        self.body.add(ball(shoulder + 0.022 * along, (radius, radius, 0.062 * self.build.girth), facing(along)),
                      self.skin, arm, 0.015)

    def add_hand(self, letter: str, nails: Material | None = None) -> None:
        hand, size = f"hand.{letter}", self.build.hand

        def add(shape: Shape, binding: str | tuple[str, ...], blend: float, material: Material | None = None) -> None:
            placed = shape.at(self.skeleton[hand], hand_axes(SIDES[letter]))
            self.body.add(placed, material or self.skin, binding, blend * size)

        thick = size * self.fleshed(0.0066, 0.0088)
        add(ball((0, 0, 0.004), (0.023 * size, 0.015 * size, 0.02 * size)), hand, 0.014)
        add(ball((0, -0.004 * size, 0.048 * size), (0.032 * size, 1.5 * thick, 0.046 * size)), hand, 0.012)
        for finger in FINGERS:
            points = finger_points(self.build, finger)
            add(rod(points[0] * (0.35, 0, 0.1) + (0, 0.007 * size, 0), points[0] + (0, 0.003, 0), 0.8 * thick), hand,
                0.006)
            shafts = [rod(one, other, thick * taper, thick * taper * 0.85)
                      for one, other, taper in zip(points, points[1:], (1.0, 0.92, 0.82))]
            joints = [ball(point, thick * swelling) for point, swelling in zip(points, (1.4, 1.22, 1.0))]
            bones = (hand, f"{finger}.{letter}.0", f"{finger}.{letter}.1")
            add(union(shafts + joints, 0.004), bones, 0.004)
            if nails:
                way = unit(points[3] - points[2])
                add(rod(points[3] - 0.008 * way + (0, 0.002, 0), points[3] + 0.014 * way, 0.72 * thick, 0.45 * thick),
                    bones[2], 0, nails)

    def add_leg(self, letter: str) -> None:
        self.add_limb((f"thigh.{letter}", f"shin.{letter}", f"foot.{letter}"), 0.55 + self.build.girth)

    def add_foot(self, letter: str) -> None:
        foot, side = f"foot.{letter}", SIDES[letter]
        parts = [ball((0, 0, 0), (0.029, 0.022, 0.022)), rod((0, 0.07, -0.025), (0, -0.04, -0.04), 0.007, 0.021)]
        for across, reach, radius in ((-0.028, 0.19, 0.012), (-0.007, 0.195, 0.008), (0.011, 0.183, 0.0075),
                                      (0.027, 0.168, 0.007), (0.041, 0.145, 0.007)):
            parts.append(tube([(0.3 * across, -0.012, 0.015), (0.85 * across, -0.046, 0.68 * reach),
                               (across, -0.047, 0.86 * reach), (1.1 * across, -0.056, reach)],
                              (0.019, 1.4 * radius, radius, 0.9 * radius), 2))
        shape = union(parts, 0.007).grown(self.fleshed(0.0, 0.004))
        self.body.add(shape.at(self.skeleton[foot], scale=(side, 1, 1)), self.skin, foot, 0.016)

    def limb_outline(self, bones: tuple[str, str, str], radii: tuple[float, float, float], reach: float = 1.0) -> Shape:
        """A sleeve or a trouser leg, which covers the share `reach` of the lower bone."""
        root, joint, end = (self.skeleton[bone] for bone in bones)
        return union([rod(root, joint, radii[0], radii[1]), rod(joint, lerp(joint, end, reach), radii[1], radii[2])])


def ribs_at(index: int) -> list[Shape]:
    """The lower ones stop short of the breastbone."""
    angles = np.radians(np.linspace(14, 172 - 13 * max(index - 4, 0), 7))
    heights = RIBS[index] - 0.05 * np.sin(0.62 * angles) ** 2 + 0.02 * np.clip(angles - 2.3, 0, 1)
    spread = np.sqrt(np.clip(1 - ((heights - 0.345) / 0.185) ** 2, 0.05, 1))
    points = np.column_stack([0.124 * spread * np.sin(angles), heights, -0.096 * spread * np.cos(angles) - 0.002])
    return [tube(points * (side, 1, 1) + (0, 0.003 * side * np.sin(index), 0), 0.0068, 2) for side in SIDES.values()]
