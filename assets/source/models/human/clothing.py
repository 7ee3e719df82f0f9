"""Clothes. They are solid but for their hems and cuffs, so whatever they cover is best left unsculpted."""
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..materials import Material
from ..noise import fractal, noise
from ..sculpture import Sculpture
from ..shapes import Shape, ball, box, rod, tube, union
from ..skeleton import Skeleton
from ..vectors import Array, Vector, facing, length, lerp, ramp, spline, turned, unit, vec
from .build import ANKLE_HEIGHT, SIDES, Build

THICKNESS = 0.017  # of an edge: the two sides of a thinner one would cross when simplified


def loft(rows: Sequence[Vector] | Array) -> Shape:
    """Through level ellipses, from the lowest: each is a height, a half width, a half depth and its middle's z."""
    heights, widths, depths, middles = spline(rows, 5).T
    steepness = np.hypot(1, np.gradient(np.maximum(widths, depths), heights))

    def distance(points: Array, _: float) -> Array:
        x, y, z = points.T
        width, depth, middle, slope = (np.interp(y, heights, row) for row in (widths, depths, middles, steepness))
        across, ahead = x / width, (z - middle) / depth
        spread = np.maximum(np.hypot(across, ahead), 1e-4)
        side = (spread - 1) * spread / np.maximum(np.hypot(across / width, ahead / depth), 1e-4) / slope
        return np.asarray(np.maximum(side, np.maximum(heights[0] - y, y - heights[-1])), np.float32)
    return Shape(vec((-widths.max(), heights[0], (middles - depths).min())),
                 vec((widths.max(), heights[-1], (middles + depths).max())), distance)


def creased(points: Array, size: float | Vector, seed: int) -> Array:
    """From -1 to 1: round ridges between sharp valleys."""
    return np.asarray(2 * np.tanh(2.2 * np.hypot(noise(points, size, seed), 0.05)) - 1.1)


def draped(shape: Shape, depth: float, folds: float = 3.0, seed: int = 0) -> Shape:
    """In folds that fan out from its top, and deepen as they fall. It has about five times `folds` of them."""
    top, drop, middle = shape.high[1], shape.high[1] - shape.low[1], (shape.low + shape.high) / 2

    def height(points: Array) -> Array:
        around = unit((points - middle) * (1, 0, 1)) * folds
        around[:, 1] = 1.3 * points[:, 1]
        return np.asarray(depth * (0.25 + 0.75 * ramp(0, 0.8 * drop, top - points[:, 1])) * creased(around, 1.0, seed))
    return shape.displaced(height, depth)


def hemmed(shape: Shape, hollow_to: float, rags: float, seed: int = 0, thickness: float = THICKNESS) -> Shape:
    """Open from below as far up as `hollow_to`, and torn off in tongues as long as `rags`."""
    def distance(points: Array, reach: float) -> Array:
        outer = shape.distance(points, reach + thickness)
        tear = 0.5 + 0.75 * fractal(points, (0.075, 0.6, 0.075), seed + 40, 2)
        hem = 0.45 * (shape.low[1] + 0.04 + rags * tear - points[:, 1])
        return np.asarray(np.maximum(np.maximum(outer, hem), np.minimum(-outer - thickness, hollow_to - points[:, 1])))
    return Shape(shape.low, shape.high, distance)


def limb_cover(joints: Array, radii: Vector, rags: float, seed: int) -> Shape:
    """Round three joints: slack along the bones, bunched at the middle joint, and open at the end."""
    root, joint, end = joints
    first, middle, last = (float(radius) for radius in radii)
    axes, way = facing(end - root, (0, 0, 1)), unit(end - joint)

    def height(points: Array) -> Array:
        local = (points - root) @ axes
        bunching = np.maximum(ramp(0.2, 0.04, length(points - joint)), 0.7 * ramp(0.2, 0.05, length(points - end)))
        return np.asarray(0.13 * middle * (bunching * creased(local, (0.12, 0.12, 0.045), seed)
                                           + (1 - 0.7 * bunching) * creased(local, (0.06, 0.06, 0.3), seed + 1)))
    solid = union([rod(root, joint, first, middle), rod(joint, end, middle, last)]).displaced(height, 0.2 * middle)

    def distance(points: Array, reach: float) -> Array:
        outer, beyond = solid.distance(points, reach + THICKNESS), (points - end) @ way
        tear = rags * (0.5 + 0.7 * noise((points - end) @ axes, (0.035, 0.035, 0.4), seed + 2))
        return np.asarray(np.maximum(np.maximum(outer, 0.6 * (beyond + tear)),
                                     np.minimum(-outer - 0.7 * THICKNESS, beyond + rags + last)))
    return Shape(solid.low, solid.high, distance)


def front_opening(edge: Sequence[Vector], askew: float = 0.0) -> Shape:
    """What to leave out of a coat: the front, between edges given from the lowest, as heights and half widths."""
    heights, widths = spline(edge, 4).T

    def distance(points: Array, _: float) -> Array:
        x, y, z = points.T
        side = np.abs(x - askew) - np.interp(y, heights, widths) + 0.012 * noise(points, (0.05, 0.09, 0.5), 44)
        return np.asarray(np.maximum(np.maximum(side, -z), np.maximum(heights[0] - y, y - heights[-1])))
    return Shape(vec((-1, heights[0], 0)), vec((1, heights[-1], 1)), distance)


@dataclass(frozen=True)
class Clothing:
    body: Sculpture
    build: Build
    skeleton: Skeleton

    def on_trunk(self, points: Array) -> dict[str, Array]:
        """The binding of whatever hangs from the shoulders or the waist: below the hips it goes with the legs."""
        x, y, _ = points.T
        hips, spine, chest, knee = (self.skeleton[bone][1] for bone in ("hips", "spine", "chest", "shin.l"))
        upper, middle = ramp(chest - 0.1, chest + 0.08, y), ramp(spine - 0.1, spine + 0.08, y)
        legs, shins = ramp(hips + 0.06, hips - 0.25, y), 0.8 * ramp(knee + 0.1, knee - 0.2, y)
        weights = {"chest": upper, "spine": middle * (1 - upper), "hips": (1 - middle) * (1 - legs)}
        for letter, side in SIDES.items():
            share = legs * ramp(-0.16, 0.16, side * x)
            weights |= {f"thigh.{letter}": share * (1 - shins), f"shin.{letter}": share * shins}
        return weights

    def trunk_rows(self, ease: float, belly: float = 0.0) -> Array:
        """For a loft, from the hips to the collar."""
        rows = np.array([(-0.02, 0.135, 0.085, -0.012), (0.15, 0.115, 0.082, 0.0), (0.33, 0.13, 0.102, -0.004),
                         (0.46, 0.155, 0.088, -0.016), (0.525, 0.125, 0.06, -0.03), (0.575, 0.04, 0.035, -0.035)])
        rows *= (self.build.trunk, self.build.breadth, self.build.breadth, self.build.breadth)
        swelling = np.outer((0.6, 1, 0.4, 0, 0, 0), (0, 0.5 * belly, 0.6 * belly, 0.4 * belly))
        return np.asarray(rows + swelling + (self.skeleton["hips"][1], ease, ease, 0))

    def shirt(self, ease: float = 0.012, belly: float = 0.0, seed: int = 0) -> Shape:
        return loft(self.trunk_rows(ease, belly)).displaced(
            lambda points: 0.006 * creased(points @ turned(roll=20), (0.07, 0.25, 0.07), seed), 0.007)

    def gown(self, hem: float, flare: float, ease: float = 0.02, belly: float = 0.0, rags: float = 0.12,
             hollow_to: float = 0.0, folds: float = 3.0, seed: int = 0) -> Shape:
        """A robe or a coat, which ends at the height `hem`, wider by `flare` than at the hips."""
        rows = self.trunk_rows(ease, belly)
        skirt = [(hem + share * (rows[0, 0] - hem), *(rows[0, 1:] + flare * (1 - share ** 1.5) * vec((1, 1.1, 0))))
                 for share in (0.0, 0.5)]
        whole = draped(loft(np.vstack([skirt, rows])), 0.012 + 0.17 * flare, folds, seed)
        return hemmed(whole, max(hollow_to, hem + rags + 0.08), rags, seed)

    def apron(self, hem: float, half_width: float, ease: float = 0.035, belly: float = 0.0, seed: int = 0) -> Shape:
        """With a bib, and a strap round the neck."""
        waist, top = (self.build.in_trunk((0, height, 0))[1] for height in (0.17, 0.43))
        outline = front_opening([(hem - 0.1, 1.1 * half_width), (waist - 0.15, half_width), (waist, 0.85 * half_width),
                                 (top - 0.1, 0.55 * half_width), (top, 0.48 * half_width)])
        sheet = self.gown(hem, 0.05, ease, belly, 0.16, self.skeleton["hips"][1], 1.3, seed).within(outline)
        strap = [self.build.in_trunk(point) + (0, 0, out * ease) for point, out in (
            ((0.06, 0.41, 0.085), 0.7), ((0.065, 0.5, 0.045), 0.5), ((0.055, 0.57, -0.02), 0), ((0, 0.58, -0.075), 0))]
        return union([sheet, tube(strap, 0.011).mirrored()])

    def belt(self, ease: float, half_height: float = 0.022, belly: float = 0.0) -> Shape:
        middle = self.build.in_trunk((0, 0.1, 0))
        return loft(self.trunk_rows(ease, belly)).within(box(middle, (1, half_height, 1), 0, turned(6, 0, 5)), 0.006)

    def wear(self, garment: Shape, material: Material, blend: float = 0.0) -> None:
        self.body.add(garment, material, self.on_trunk, blend)

    def add_cover(self, bones: tuple[str, str, str], material: Material, radii: Vector, reach: float, rags: float,
                  blend: float) -> None:
        root, joint, end = (self.skeleton[bone] for bone in bones)
        way = unit(end - root)

        def binding(points: Array) -> dict[str, Array]:
            share = ramp(-0.06, 0.06, (points - joint) @ way)
            return {bones[0]: 1 - share, bones[1]: share}
        cover = limb_cover(np.array([root, joint, lerp(joint, end, reach)]), radii, rags,
                           self.skeleton.bones.index(bones[0]))
        self.body.add(cover, material, binding, blend)

    def add_sleeve(self, letter: str, material: Material, radii: Vector = (0.056, 0.05, 0.046), reach: float = 0.9,
                   rags: float = 0.03) -> None:
        """`radii` are at the shoulder, the elbow and the cuff, and it covers the share `reach` of the forearm."""
        self.add_cover((f"arm.{letter}", f"forearm.{letter}", f"hand.{letter}"), material, radii, reach, rags, 0.025)

    def add_trouser_leg(self, letter: str, material: Material, radii: Vector = (0.085, 0.066, 0.058),
                        reach: float = 0.9, rags: float = 0.04) -> None:
        self.add_cover((f"thigh.{letter}", f"shin.{letter}", f"foot.{letter}"), material, radii, reach, rags, 0.012)

    def add_seat(self, material: Material, ease: float = 0.015) -> None:
        """Of a pair of trousers."""
        radii = vec((0.135 * self.build.breadth, 0.14, 0.092 * self.build.breadth)) + ease
        self.wear(ball(self.build.in_trunk((0, 0.02, -0.012)), radii).lumpy(0.006, (0.12, 0.04, 0.12)), material, 0.01)

    def add_boot(self, letter: str, material: Material, height: float = 0.14, width: float = 1.0) -> None:
        foot, shin = f"foot.{letter}", f"shin.{letter}"
        ankle, floor = self.skeleton[foot], -ANKLE_HEIGHT
        upper = union([ball((0, -0.025, -0.012), (0.04, 0.05, 0.052)),
                       rod((0, 0, 0.02), (0, -0.036, 0.15), 0.038, 0.03),
                       ball((0, -0.04, 0.13), (0.047, 0.028, 0.075))], 0.02).lumpy(0.003, (0.08, 0.05, 0.02))
        sole = union([ball((0, floor, 0.11), (0.053, 0.2, 0.103)), ball((0, floor, -0.005), (0.043, 0.2, 0.064))], 0.02)
        shoe = union([upper.within(box((0, floor + 0.2, 0), (1, 0.2, 1))),
                      sole.within(box((0, floor + 0.01, 0), (1, 0.01, 1)))])
        self.body.add(shoe.at(ankle, scale=(width, 1, 1)), material, foot, 0.005)
        shaft = rod(ankle, ankle + height * unit(self.skeleton[shin] - ankle), 0.038 * width, 0.043 * width)
        self.body.add(shaft.lumpy(0.005, (0.07, 0.02, 0.07)), material, shin, 0.015)
