"""Materials for what is not bare skin."""
import numpy as np

from ..materials import Finish, Material, Texels, flesh, shaded, stained
from ..noise import fractal, lines, noise
from ..vectors import Vector, ramp

GORE = flesh((0.028, 0.009, 0.008), 0.012)


def shell(colour: Vector, blotch: Vector, size: float = 0.05) -> Material:
    """Chitin: greasy, pitted and mottled, with dirt in its seams."""
    def finish(at: Texels) -> Finish:
        mottle = ramp(-0.25, 0.45, fractal(at.position, size, 41, 4))
        pits = ramp(0.35, 0.8, noise(at.position, size / 6, 42))
        cracks = lines(at.position, 1.7 * size, 0.05, 43)
        tone = stained(shaded(colour, 0.4 * at.ridge), blotch, 0.85 * mottle + 0.5 * pits + 0.7 * cracks + at.cavity)
        return Finish(tone, 0.3 + 0.25 * mottle + 0.2 * pits, -size * (0.014 * pits + 0.02 * cracks))
    return finish


def mange(fur: Vector, bare: Vector) -> Material:
    """Wet fur that has come out in patches, and worn off wherever bone is near."""
    def finish(at: Texels) -> Finish:
        tufts = fractal(at.position, (0.012, 0.05, 0.03), 44)
        bald = ramp(0.0, 0.4, fractal(at.position, 0.13, 45, 4) + 0.3 * tufts + 0.5 * at.ridge - 0.8 * at.cavity)
        scabs = ramp(0.25, 0.55, fractal(at.position, 0.025, 46))
        hide = stained(shaded(bare, 0.35 * tufts), (0.04, 0.011, 0.009), scabs)
        return Finish(stained(shaded(fur, 0.9 * tufts), hide, bald), 0.68 - 0.28 * bald + 0.12 * tufts,
                      0.003 * tufts * (1 - bald) + 0.001 * scabs * bald)
    return finish


def slime(colour: Vector, mottle: Vector) -> Material:
    def finish(at: Texels) -> Finish:
        patches = ramp(0.0, 0.5, fractal(at.position, (0.035, 0.035, 0.09), 47, 4))
        warts = ramp(0.3, 0.9, noise(at.position, 0.014, 48))
        veins = lines(at.position, 0.06, 0.08, 49)
        tone = stained(colour, mottle, patches + 0.3 * warts)
        return Finish(shaded(tone, -0.8 * at.cavity - 0.6 * veins), 0.2 + 0.14 * patches,
                      0.0015 * warts + 0.001 * veins)
    return finish


def silk(colour: Vector, beneath: Vector) -> Material:
    """Old web, wound round something dark."""
    def finish(at: Texels) -> Finish:
        threads = np.maximum(lines(at.position, (0.3, 0.022, 0.2), 0.22, 50),
                             lines(at.position, (0.2, 0.3, 0.03), 0.16, 51))
        cover = threads * ramp(-0.5, 0.3, noise(at.position, 0.2, 52)) + 0.5 * at.ridge
        return Finish(stained(beneath, colour, cover * (1 - at.cavity)), 0.4 + 0.5 * threads, 0.002 * threads)
    return finish
