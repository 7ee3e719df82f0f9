"""What a sculpture is made of: functions from a point of its surface to a colour, a roughness and a fine relief.
Colours are linear, and as they are in life: chalk is 0.7, and coal 0.03."""
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from .noise import fractal, lines, noise
from .vectors import Array, Number, Vector, lerp, ramp


@dataclass(frozen=True)
class Texels:
    position: Array
    normal: Array
    cavity: Array  # 1 deep in a crease
    ridge: Array  # 1 on a sharp edge


@dataclass(frozen=True)
class Finish:
    colour: Vector
    roughness: Number = 0.8
    height: Number = 0.0
    metalness: Number = 0.0
    emission: Number = 0.0


Material: TypeAlias = Callable[[Texels], Finish]


def stained(colour: Vector, stain: Vector, share: Number) -> Array:
    return lerp(colour, stain, np.clip(np.asarray(share), 0, 1)[..., None])


def shaded(colour: Vector, change: Array) -> Array:
    return np.asarray(np.asarray(colour) * np.maximum(1 + change, 0)[:, None])


def plain(colour: Vector, roughness: float = 0.9, emission: float = 0.0) -> Material:
    return lambda _: Finish(colour, roughness, emission=emission)


def skin(colour: Vector, bruise: Vector = (0.13, 0.075, 0.085), dirt: Vector = (0.06, 0.042, 0.028), veins: float = 0.6,
         filth: float = 0.5, wetness: float = 0.5) -> Material:
    """Thin and unwell: pale over the bone, dark in the hollows, veined, creased, and streaked with dirt."""
    def finish(at: Texels) -> Finish:
        blotches = fractal(at.position, 0.09, 1, 4)
        net = lines(at.position, (0.04, 0.075, 0.04), 0.06, 2) * ramp(-0.2, 0.5, noise(at.position, 0.12, 3))
        pores = noise(at.position, 0.0035, 4)
        creases = lines(at.position, (0.035, 0.008, 0.035), 0.25, 5) * ramp(-0.3, 0.6, noise(at.position, 0.06, 6))
        streaks = ramp(0.75 - filth, 1.25 - filth, fractal(at.position, (0.035, 0.16, 0.035), 7, 4) + 0.15 * pores)
        tone = shaded(colour, 0.1 * pores + 0.2 * noise(at.position, 0.012, 8) * blotches + 0.2 * at.ridge)
        tone = stained(tone, bruise, 0.6 * ramp(-0.1, 0.9, blotches) + 0.9 * at.cavity + 0.25 * creases)
        tone = stained(stained(tone, (0.045, 0.055, 0.075), veins * net), dirt, 0.85 * streaks)
        return Finish(tone, 0.72 - 0.42 * wetness + 0.12 * pores + 0.3 * streaks - 0.12 * blotches,
                      0.00016 * pores + 0.0007 * net - 0.0006 * creases + 0.0003 * streaks)
    return finish


def flesh(colour: Vector = (0.11, 0.018, 0.016), size: float = 0.012) -> Material:
    """Raw and wet, as gums and wounds are."""
    def finish(at: Texels) -> Finish:
        lumps = fractal(at.position, size, 9)
        return Finish(shaded(colour, 0.7 * lumps - 0.7 * at.cavity), 0.25, 0.08 * size * lumps)
    return finish


def bone(colour: Vector = (0.46, 0.39, 0.27), stain: Vector = (0.07, 0.04, 0.018), age: float = 0.5) -> Material:
    def finish(at: Texels) -> Finish:
        grain = fractal(at.position, (0.006, 0.02, 0.02), 10)
        cracks = lines(at.position, 0.06, 0.035, 11) * ramp(-0.1, 0.3, noise(at.position, 0.08, 12))
        patina = ramp(0.6 - age, 1.4 - age, fractal(at.position, 0.07, 13, 4))
        tone = stained(shaded(colour, 0.2 * grain + 0.25 * at.ridge), stain, 0.8 * patina + at.cavity + 0.8 * cracks)
        return Finish(tone, 0.5 + 0.3 * patina, 0.0003 * grain - 0.0008 * cracks)
    return finish


def cloth(colour: Vector, dirt: Vector = (0.035, 0.027, 0.018), filth: float = 0.5, wetness: float = 0.0) -> Material:
    def finish(at: Texels) -> Finish:
        threads = noise(at.position, (0.003, 0.02, 0.003), 14) + noise(at.position, (0.02, 0.003, 0.02), 15)
        wrinkles = 1 - np.abs(fractal(at.position, (0.03, 0.11, 0.03), 16, 2))
        stains = ramp(0.55 - filth, 1.1 - filth, fractal(at.position, (0.1, 0.2, 0.1), 17, 4))
        tone = stained(shaded(colour, 0.16 * threads + 0.35 * at.ridge), dirt, 0.85 * stains + 0.7 * at.cavity)
        return Finish(tone, 0.95 - 0.55 * wetness * (0.4 + 0.6 * stains), 0.00015 * threads + 0.004 * wrinkles)
    return finish


def leather(colour: Vector = (0.07, 0.04, 0.022), size: float = 0.004) -> Material:
    def finish(at: Texels) -> Finish:
        grain = noise(at.position, size, 18)
        creases = lines(at.position, (9 * size, 3 * size, 9 * size), 0.2, 19)
        scuffs = ramp(0.2, 0.8, fractal(at.position, 12 * size, 20) + 0.6 * at.ridge)
        tone = shaded(colour, 0.15 * grain + 0.9 * scuffs - 0.35 * creases - 0.6 * at.cavity)
        return Finish(tone, 0.5 + 0.3 * scuffs + 0.1 * grain, size * (0.05 * grain - 0.14 * creases))
    return finish


def hair(colour: Vector, wetness: float = 0.5) -> Material:
    """It hangs down y."""
    def finish(at: Texels) -> Finish:
        strands = fractal(at.position, (0.009, 0.12, 0.009), 21)
        return Finish(shaded(colour, 0.9 * strands - 0.5 * at.cavity), 0.8 - 0.4 * wetness, 0.0022 * strands)
    return finish


def metal(colour: Vector = (0.2, 0.2, 0.21), rust: Vector = (0.13, 0.05, 0.02), age: float = 0.5,
          size: float = 0.05) -> Material:
    """Bright on its edges, and corroded elsewhere."""
    def finish(at: Texels) -> Finish:
        pits = fractal(at.position, size / 9, 22, 2)
        corroded = ramp(0.55 - 1.3 * age, 0.95 - 1.3 * age,
                        fractal(at.position, size, 23, 4) + 0.8 * at.cavity - 0.6 * at.ridge)
        tone = stained(shaded(colour, 0.12 * pits + 0.4 * at.ridge), shaded(rust, 0.7 * pits), corroded)
        return Finish(tone, 0.35 + 0.55 * corroded, size * corroded * (0.004 + 0.007 * pits), 1 - corroded)
    return finish


def wood(colour: Vector = (0.14, 0.085, 0.045)) -> Material:
    """With its grain along y."""
    def finish(at: Texels) -> Finish:
        grain = fractal(at.position, (0.007, 0.14, 0.007), 24)
        return Finish(shaded(colour, 0.55 * grain + 0.4 * noise(at.position, 0.1, 25) - 0.6 * at.cavity), 0.8,
                      0.0008 * grain)
    return finish


def stone(colour: Vector = (0.25, 0.23, 0.2), size: float = 0.04) -> Material:
    """Or clay, mortar or wax."""
    def finish(at: Texels) -> Finish:
        grit = fractal(at.position, size, 26, 4)
        return Finish(shaded(colour, 0.4 * grit - 0.6 * at.cavity + 0.25 * at.ridge), 0.9, 0.04 * size * grit)
    return finish
