"""What items are made of."""
from dataclasses import replace

import numpy as np

from .. import materials
from ..materials import Finish, Material, Texels, shaded, stained
from ..noise import fractal, lines, noise
from ..vectors import Vector, ramp

GRIME = (0.035, 0.026, 0.016)
INK = (0.012, 0.014, 0.035)
BLOOD = (0.09, 0.008, 0.006)
CHALK = (0.68, 0.66, 0.58)
RED = (0.42, 0.025, 0.018)


def worn(colour: Vector, stain: Vector = GRIME, age: float = 0.3, size: float = 0.03, roughness: float = 0.8,
         metalness: float = 0.0, edge: Vector | None = None, glow: float = 0.0) -> Material:
    """Stained in patches and in its creases, scratched, and rubbed on its edges, where `edge` may show through."""
    def finish(at: Texels) -> Finish:
        grain = fractal(at.position, size / 7, 41, 2)
        dirt = fractal(at.position, size, 42, 4) + 0.25 * grain + 0.9 * at.cavity - 0.25 * at.ridge
        patches = ramp(0.15 - 1.1 * age, 1.15 - 1.1 * age, dirt)
        scratches = lines(at.position, (3 * size, size / 2, size), 0.04, 43) * ramp(0.0, 0.5, noise(at.position, size))
        tone = stained(shaded(colour, 0.12 * grain + 0.2 * at.ridge - 0.3 * scratches), shaded(stain, 0.5 * grain),
                       0.92 * patches)
        if edge is not None:
            tone = stained(tone, edge, ramp(0.55, 0.8, 0.6 * at.ridge + 0.5 * grain + scratches))
        return Finish(tone, roughness + (0.9 - roughness) * patches, size * 0.003 * (grain * patches - scratches),
                      metalness * (1 - patches), glow * (1 - patches))
    return finish


def bright(colour: Vector, tarnish: Vector, age: float = 0.3, size: float = 0.03) -> Material:
    """Old metal is never a mirror, which would be black by one light."""
    return worn(colour, tarnish, age, size, 0.36, 0.55)


def steel(age: float = 0.25, size: float = 0.05) -> Material:
    return bright((0.42, 0.43, 0.45), (0.13, 0.05, 0.022), age, size)


def iron(age: float = 0.5, size: float = 0.05) -> Material:
    return worn((0.13, 0.13, 0.135), (0.15, 0.06, 0.024), age, size, 0.48, 0.4, (0.34, 0.33, 0.32))


def brass(age: float = 0.3, size: float = 0.03) -> Material:
    return bright((0.6, 0.41, 0.13), (0.07, 0.075, 0.04), age, size)


def gold(size: float = 0.02) -> Material:
    return bright((0.72, 0.46, 0.11), (0.09, 0.05, 0.015), 0.2, size)


def silver(age: float = 0.25, size: float = 0.02) -> Material:
    return bright((0.56, 0.55, 0.52), (0.05, 0.045, 0.04), age, size)


def enamel(colour: Vector, age: float = 0.25, size: float = 0.03) -> Material:
    """Chipped paint on iron."""
    return worn(colour, (0.09, 0.04, 0.018), age, size, 0.42, edge=(0.16, 0.13, 0.11))


def paper(age: float = 0.2, size: float = 0.04, colour: Vector = (0.66, 0.6, 0.46)) -> Material:
    """With the tidemarks of damp."""
    dry = worn(colour, (0.26, 0.17, 0.07), age, size, 0.9)

    def finish(at: Texels) -> Finish:
        under, damp = dry(at), fractal(at.position, 1.8 * size, 44) - 0.25
        tide = np.where(damp > 0, 0.22 + 0.4 * ramp(0.09, 0.0, damp), 0.0)
        return replace(under, colour=stained(under.colour, (0.25, 0.16, 0.06), tide))
    return finish


def glass(colour: Vector, size: float = 0.03, glow: float = 0.0) -> Material:
    """Models are opaque, so it is painted as glass looks: pale where it is thick or dusty."""
    def finish(at: Texels) -> Finish:
        dust = ramp(0.5, 1.5, at.normal[:, 1] + 0.6 * fractal(at.position, size / 3, 45))
        streaks = noise(at.position, (size / 3, 3 * size, size / 3), 46)
        return Finish(stained(shaded(colour, 0.5 * streaks + 0.9 * at.ridge), (0.3, 0.28, 0.23), 0.45 * dust),
                      0.14 + 0.6 * dust, emission=glow)
    return finish


def finer(material: Material, times: float) -> Material:
    """With its pattern so many times smaller."""
    def finish(at: Texels) -> Finish:
        under = material(replace(at, position=at.position * times))
        return replace(under, height=under.height / times)
    return finish


def ribbed(material: Material, pitch: Vector, depth: float = 0.5) -> Material:
    """As cord, pages and knurling are. `pitch` is ribs to the metre along each axis."""
    def finish(at: Texels) -> Finish:
        under = material(at)
        rib = np.sin(2 * np.pi * at.position @ np.asarray(pitch) + 1.5 * noise(at.position, 0.02, 47))
        return replace(under, colour=shaded(under.colour, depth * (0.5 * rib - 0.3)),
                       height=under.height + 0.12 * depth * rib / float(np.linalg.norm(pitch)))
    return finish


def linen(colour: Vector = (0.55, 0.51, 0.41), filth: float = 0.25) -> Material:
    return finer(materials.cloth(colour, (0.1, 0.07, 0.04), filth), 1.5)


ASH = materials.wood((0.3, 0.2, 0.1))
OAK = materials.wood((0.16, 0.095, 0.048))
TAN = materials.leather((0.17, 0.08, 0.033))
BLACK_HIDE = materials.leather((0.045, 0.035, 0.03))
BAKELITE = worn((0.025, 0.023, 0.022), (0.09, 0.075, 0.055), 0.2, 0.02, 0.35)
CORD = ribbed(worn((0.42, 0.34, 0.2)), (70, 90, 60))
CORK = materials.stone((0.36, 0.23, 0.11), 0.008)
BONE = finer(materials.bone((0.56, 0.49, 0.34), age=0.35), 2)
WAX = worn((0.62, 0.54, 0.34), (0.2, 0.14, 0.06), 0.2, roughness=0.45)
HOLLOW = materials.plain((0.004, 0.003, 0.003))
FLAME = materials.plain((0.9, 0.6, 0.2), emission=1.0)
FIRELIGHT = (1.0, 0.55, 0.16)
