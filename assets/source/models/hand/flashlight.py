"""A miner's dynamo torch of pressed steel: green enamel, chipped and taped, with nickel at each end. It shines along z
from the middle of its grip, with its switch on top and its crank on the left."""
from collections.abc import Sequence

import numpy as np

from ..materials import Finish, Material, Texels, metal, plain, shaded, stained, wood
from ..noise import fractal, lines, noise
from ..sculpture import Sculpture
from ..shapes import Shape, ball, box, lathe, rod, union
from ..skeleton import Skeleton
from ..vectors import Array, Vector, ramp, turned, vec
from .skin import CLAY, GRIME

RADIUS = 0.0175
TAIL = -0.088
LENS = 0.168
SWITCH = vec((0, RADIUS + 0.0062, 0.06))  # its top
HUB = vec((0.0275, 0.0, 0.099))
KNOB = HUB + (0.003, 0.011, -0.03)  # where it is hinged to the crank
KNOB_LENGTH = 0.024
CAP_HINGE = vec((0, -RADIUS - 0.003, TAIL + 0.002))
CELL = vec((0, 0, TAIL + 0.031))
CELL_LENGTH = 0.056
GLOW = (0.5, 0.33, 0.15)

BRASS = metal((0.55, 0.38, 0.14), (0.05, 0.045, 0.02), 0.2, 0.008)
STEEL = metal((0.4, 0.38, 0.33), (0.09, 0.04, 0.018), 0.22, 0.012)


def bearing_of(points: Array) -> Array:
    return np.asarray(np.arctan2(points[:, 0], points[:, 1]))


def enamel(at: Texels) -> Finish:
    points = at.position
    flutes = ramp(-0.6, 0.6, np.cos(18 * bearing_of(points))) * ramp(0.047, 0.044, points[:, 2]) * ramp(
        TAIL + 0.014, TAIL + 0.017, points[:, 2])
    wear = fractal(points, 0.009, 80, 4) + 0.55 * at.ridge + 0.12 * flutes
    primer, bare = ramp(0.4, 0.44, wear), ramp(0.5, 0.54, wear)
    scratches = lines(points, (0.012, 0.012, 0.04), 0.035, 81) * ramp(0.0, 0.4, noise(points, 0.012, 82))
    bare = np.maximum(bare, 0.8 * scratches)
    dirt = ramp(-0.25, 0.8, fractal(points, 0.02, 83, 4) + 1.2 * at.cavity)
    tone = stained(shaded((0.05, 0.092, 0.066), 0.25 * fractal(points, 0.015, 84) + 0.3 * flutes), (0.1, 0.035, 0.016),
                   primer)
    return Finish(stained(stained(tone, (0.5, 0.48, 0.44), bare), CLAY, 0.7 * dirt),
                  0.3 + 0.35 * (primer - bare).clip(0) + 0.45 * dirt, 0.0006 * flutes - 0.00012 * primer,
                  bare * (1 - dirt))


def knurled(teeth: int) -> Material:
    def finish(at: Texels) -> Finish:
        plated = STEEL(at)
        round_it = ramp(0.6, 0.3, np.abs(at.normal[:, 2]))
        grooves = ramp(-0.5, 0.7, np.cos(teeth * bearing_of(at.position))) * round_it
        return Finish(stained(plated.colour, GRIME, 0.7 * grooves), plated.roughness, plated.height - 0.0005 * grooves,
                      plated.metalness * (1 - 0.6 * grooves))
    return finish


def tape(at: Texels) -> Finish:
    points = at.position
    turns = (points[:, 2] / 0.009 + bearing_of(points) / (2 * np.pi) + 0.08 * noise(points, 0.01, 85)) % 1
    weave = noise(points, 0.0008, 86)
    dirt = 0.7 * ramp(-0.4, 0.7, fractal(points, 0.01, 87)) + 0.6 * ramp(0.2, 0.0, turns)
    return Finish(stained(shaded((0.4, 0.35, 0.24), 0.2 * weave), GRIME, dirt), 0.8, 0.0005 * turns + 0.00005 * weave)


def glass(at: Texels) -> Finish:
    """Its fluted edge carries the bulb's light."""
    flutes = 0.5 + 0.5 * np.cos(40 * bearing_of(at.position))
    return Finish((0.2, 0.19, 0.15), 0.15, 0.0003 * flutes,
                  emission=np.clip(0.3 + 0.55 * flutes + 0.5 * fractal(at.position, 0.01, 88), 0, 1))


def label(at: Texels) -> Finish:
    along = at.position[:, 2] - CELL[2]
    tone = stained((0.7, 0.47, 0.03), (0.02, 0.018, 0.016), ramp(0.011, 0.012, along))
    return Finish(stained(tone, CLAY, 0.6 * ramp(0.0, 0.7, fractal(at.position, 0.012, 89))), 0.5)


def spun(*profile: Vector) -> Shape:
    """(radius, z) points, about the barrel's axis."""
    return lathe([(0, profile[0][1]), *profile, (0, profile[-1][1])]).at(turn=turned(90))


def boss(middle: Vector, profile: Sequence[Vector]) -> Shape:
    """(radius, height) points, about an axis that points left."""
    return lathe([(0, profile[0][1]), *profile, (0, profile[-1][1])]).at(middle, turned(roll=-90))


def add_bones(skeleton: Skeleton) -> None:
    for name, parent, place in (("switch", "root", SWITCH), ("crank", "root", HUB), ("knob", "crank", KNOB),
                                ("cap", "root", CAP_HINGE), ("cell", "root", CELL)):
        skeleton.add(name, parent, place)


def body() -> Sculpture:
    torch = Sculpture(0.0007, 1250, density=1.1)
    torch.add(spun((RADIUS, TAIL), (RADIUS, 0.074), (0.021, 0.079), (0.021, 0.119), (0.0195, 0.122), (0.0215, 0.13),
                   (0.027, 0.139), (0.0305, 0.148), (0.0305, 0.152)), enamel)
    torch.add(boss(HUB * (0, 1, 1), [(0.0205, 0.0), (0.0205, 0.0205), (0.0175, 0.024)]), enamel, blend=0.002)
    for angle in np.radians((40, 130, 220, 310)):
        screw = HUB + (-0.0038, 0.0142 * np.cos(angle), 0.0142 * np.sin(angle))
        torch.add(ball(screw, (0.0012, 0.0022, 0.0022)), BRASS)
    torch.add(spun((0.0183, 0.0705), (0.0197, 0.072), (0.0197, 0.0755)), STEEL)
    torch.add(spun((0.0205, 0.12), (0.0222, 0.129), (0.0262, 0.136)).grown(0.0006).within(
        box((0, 0, 0.128), (0.04, 0.04, 0.0075), 0, turned(7, 4))), tape)
    torch.add(spun((0.031, 0.147), (0.033, 0.149), (0.033, 0.16), (0.0315, 0.1615)), knurled(44))
    torch.add(spun((0.0315, 0.1615), (0.0345, 0.1635), (0.0345, 0.166), (0.031, LENS), (0.015, LENS + 0.002)), glass)
    torch.add(box(SWITCH - (0, 0.0065, 0.002), (0.0072, 0.0022, 0.0155), 0.0012), STEEL)
    torch.cut(spun((0.0152, TAIL - 0.01), (0.0152, TAIL + 0.012)), material=plain((0.012, 0.01, 0.008)))
    return torch


def fittings() -> list[Sculpture]:
    """The parts that move."""
    switch = Sculpture(0.0005, 70)
    ridges = [rod(SWITCH + (-0.003, -0.001, z), SWITCH + (0.003, -0.001, z), 0.0011) for z in (0.001, 0.004, 0.007)]
    switch.add(union([box(SWITCH + (0, -0.003, 0.003), (0.0046, 0.002, 0.0075), 0.001), *ridges]), BRASS, "switch")

    crank = Sculpture(0.0005, 190, density=1.1)
    arm = rod(HUB * (0, 1, 1), KNOB * (0, 1, 1), 0.0062, 0.004).within(box((0, 0, 0.1), (0.0013, 0.1, 0.1)), 0.0005)
    crank.add(arm.at((HUB[0], 0, 0)), STEEL, "crank")
    crank.add(boss(HUB, [(0.0045, -0.004), (0.0045, 0.0026), (0.003, 0.0036)]), BRASS, "crank")
    crank.cut(box(HUB + (0.004, 0, 0), (0.0012, 0.0005, 0.006), 0, turned(25)))
    knob = Sculpture(0.0006, 130)
    knob.add(boss(KNOB, [(0.003, -0.003), (0.003, 0.004)]), BRASS, "knob")
    knob.add(boss(KNOB, [(0.0032, 0.005), (0.003, 0.009), (0.0056, 0.018), (0.004, KNOB_LENGTH - 0.001)]).grown(0.001),
             wood((0.17, 0.05, 0.022)), "knob")

    cap = Sculpture(0.0006, 260)
    cap.add(spun((0.011, TAIL - 0.007), (0.0175, TAIL - 0.0055), (0.0198, TAIL - 0.003), (0.0198, TAIL + 0.009),
                 (0.0185, TAIL + 0.01)), knurled(32), "cap")
    cap.cut(spun((0.0172, TAIL - 0.001), (0.0172, TAIL + 0.02)), material=BRASS)
    cap.cut(spun((0.0085, TAIL - 0.01), (0.007, TAIL - 0.0058)), material=STEEL)

    cell, half = Sculpture(0.001, 110, density=0.5), CELL_LENGTH / 2
    cell.add(spun((0.0145, CELL[2] - half), (0.0145, CELL[2] + half)), STEEL, "cell")
    cell.paint(box(CELL, (0.02, 0.02, half - 0.002)), label, 0.0005)
    return [switch, crank, knob, cap, cell]
