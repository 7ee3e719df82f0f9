"""The skin of a hand that has been underground for days: creased, grazed, and with clay in every line."""
from collections.abc import Sequence

import numpy as np

from ..materials import Finish, Material, Texels, shaded, stained
from ..noise import fractal, lines, noise
from ..shapes import tube
from ..vectors import Array, length, ramp, unit
from .digits import Digit

SKIN = (0.44, 0.29, 0.215)
FLUSH = (0.4, 0.155, 0.115)
VEIN = (0.2, 0.2, 0.2)
CLAY = (0.1, 0.066, 0.04)
GRIME = (0.035, 0.022, 0.014)
SCAB = (0.085, 0.012, 0.009)
NAIL = (0.46, 0.28, 0.22)
NAIL_EDGE = (0.5, 0.42, 0.3)

# Life, head and heart, as (x, z) across the palm; and the two at the wrist.
PALM_LINES = (((-0.034, 0.068), (-0.012, 0.056), (-0.001, 0.034), (0.0, 0.01)),
              ((-0.036, 0.072), (-0.008, 0.064), (0.012, 0.054), (0.028, 0.042)),
              ((-0.016, 0.086), (0.002, 0.072), (0.022, 0.064), (0.044, 0.06)),
              ((-0.028, 0.002), (-0.01, 0.005), (0.01, 0.004), (0.028, 0.001)),
              ((-0.026, -0.007), (-0.01, -0.004), (0.01, -0.005), (0.026, -0.008)))


def joint_marks(digits: Sequence[Digit], points: Array) -> tuple[Array, Array]:
    """How much each point is over a knuckle, and how deep in a wrinkle."""
    knuckles, wrinkles = np.zeros(len(points)), np.zeros(len(points))
    wander = 0.0008 * noise(points, 0.005, 40)
    for digit in digits:
        for joint in range(3):
            if digit.name == "thumb" and joint == 0:
                continue
            axes = unit((digit.axes[joint] + digit.axes[max(joint - 1, 0)]).T).T
            radius = digit.radii[joint]
            offset = (points - digit.points[joint]) @ axes
            near = np.flatnonzero(length(offset) < 2 * radius)
            x, y, z = offset[near].T
            z = z + wander[near]
            on_back = ramp(1.15, 0.3, np.hypot(x, 0.9 * z) / radius) * ramp(0, 0.4 * radius, y)
            # On the back they bow round the knuckle. Inside there are one or two, and straight.
            rings = ramp(0.2, 1.0, np.cos(2 * np.pi * z * (1 + 0.55 * (x / radius) ** 2) / 0.0027))
            inside = ramp(0.3 * radius, -0.3 * radius, y) * ramp(1.3 * radius, radius, np.abs(x)) * (joint > 0)
            folds = ramp(0.0009, 0.0001, np.abs(np.abs(z) - 0.001))
            knuckles[near] = np.maximum(knuckles[near], on_back)
            wrinkles[near] = np.maximum(wrinkles[near], on_back * rings * (0.9 if joint else 0.35) + inside * folds)
    return knuckles, wrinkles


def palm_lines(points: Array) -> Array:
    flat = points * (1, 0, 1) + 0.0004 * noise(points, 0.009, 41)[:, None] * (1, 0, 1)
    gap = np.min([tube([(x, 0, z) for x, z in line], 0.0).distance(flat, 0.002) for line in PALM_LINES], axis=0)
    on_palm = ramp(-0.004, -0.011, points[:, 1]) * ramp(-0.034, -0.028, points[:, 1])
    return np.asarray(ramp(0.0013, 0.0001, gap) * on_palm)


def nail_places(digits: Sequence[Digit], points: Array) -> tuple[Array, Array]:
    """Each point's distance outside the nearest nail; and how far along it, from -1 at the root to 1."""
    outside, along = np.full(len(points), 0.01), np.zeros(len(points))
    for digit in digits:
        radius = digit.radii[3]
        offset = (points - digit.points[3]) @ digit.axes[2]
        near = np.flatnonzero((length(offset) < 2.3 * radius) & (offset[:, 1] > 0) & (offset[:, 1] < 1.25 * radius))
        x, z = offset[near, 0] / (0.74 * radius), (offset[near, 2] + 0.06 * radius) / (0.9 * radius)
        gap = ((np.abs(x) ** 3 + np.abs(z) ** 3) ** (1 / 3) - 1) * 0.8 * radius
        along[near] = np.where(gap < outside[near], z, along[near])
        outside[near] = np.minimum(outside[near], gap)
    return outside, along


def skin_of(digits: Sequence[Digit]) -> Material:
    def finish(at: Texels) -> Finish:
        points = at.position
        knuckles, wrinkles = joint_marks(digits, points)
        wrinkles = np.maximum(wrinkles, 0.95 * palm_lines(points)) * (0.75 + 0.4 * noise(points, 0.005, 42))
        off_nail, up_nail = nail_places(digits, points)
        nail, cuticle = ramp(0.0002, -0.0003, off_nail), ramp(0.0008, 0.0001, np.abs(off_nail))
        tips = ramp(0.009, 0.0, off_nail)
        pores = noise(points, 0.0009, 43)
        grain = lines(points, (0.011, 0.011, 0.0035), 0.22, 44) * ramp(-0.5, 0.6, noise(points, 0.015, 45))
        veins = ramp(0, 1, lines(points, (0.022, 0.03, 0.055), 0.2, 46)) * ramp(0.075, 0.05, points[:, 2])
        clay = ramp(-0.4, 0.75, fractal(points, 0.02, 47, 5) + 0.16 * noise(points, 0.0018, 54) + 0.2 * tips
                    + 0.25 * knuckles + 0.3 * grain)
        graze = ramp(0.66, 0.9, 0.55 * knuckles + 0.45 * fractal(points, 0.009, 48) + 0.16 * pores)
        crust = ramp(0.68, 0.76, 0.55 * clay + 0.55 * fractal(points, 0.004, 55))
        scratches = lines(points, (0.02, 0.09, 0.06), 0.03, 49) * ramp(0.1, 0.4, noise(points, 0.017, 50))

        tone = shaded(SKIN, 0.07 * pores + 0.14 * fractal(points, 0.006, 51) + 0.2 * at.ridge)
        tone = stained(tone, FLUSH, 0.6 * knuckles + 0.5 * tips + 0.45 * ramp(-0.2, 0.8, fractal(points, 0.02, 52)))
        tone = stained(stained(tone, VEIN, 0.3 * veins), CLAY, 0.66 * clay + 0.22 * grain)
        tone = stained(tone, shaded(CLAY, 0.5 * pores - 0.3), 0.8 * crust)
        tone = stained(stained(tone, SCAB, 0.85 * graze + 0.8 * scratches), GRIME, 0.55 * wrinkles + 0.6 * at.cavity)
        horn = stained(NAIL, NAIL_EDGE, ramp(0.5, 0.62, up_nail) + 0.6 * ramp(-0.5, -0.7, up_nail))
        horn = stained(horn, GRIME, 0.5 * clay + 0.9 * ramp(0.62, 0.85, up_nail + 0.15 * noise(points, 0.002, 53)))
        tone = stained(stained(tone, horn, nail), GRIME, (0.55 + 0.35 * up_nail) * cuticle)
        relief = 0.00005 * pores - 0.00011 * grain - 0.00032 * wrinkles + 0.0006 * veins + 0.00015 * (graze + crust)
        return Finish(tone, (0.42 + 0.33 * clay + 0.07 * pores + 0.2 * wrinkles) * (1 - nail) + 0.3 * nail,
                      relief * (1 - nail) - 0.0004 * cuticle)
    return finish
