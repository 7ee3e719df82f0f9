"""A leech: no voice and no bones, only suction and slime."""
from collections.abc import Sequence

import numpy as np

from .calls import voice_of
from .dsp import Rng, Signal, contour, mix, noise, peaked, saturate, sweep, swell, wander
from .materials import bubble, burst, flesh, grit, splash, thud
from .rhythm import patter, repeating
from .throat import cry


def squelch(rng: Rng, seconds: float, centres: Sequence[float], top: float = 0.5) -> Signal:
    sticking = np.abs(wander(rng, seconds, 55)) ** 3
    return peaked(mix(peaked(sweep(noise(rng, seconds) * sticking, centres, 4)) * swell(seconds, top, 1),
                      0.3 * grit(rng, 160 * swell(seconds, top), 2000, 7000)))


def pop(rng: Rng) -> Signal:
    return peaked(mix(bubble(rng.uniform(380, 520), 0.07), 0.5 * burst(rng, 0.02, 900, 6000)))


def gulp(rng: Rng) -> Signal:
    return mix(bubble(rng.uniform(140, 190), 0.2), 0.5 * squelch(rng, 0.18, (1300, 500)))


def squeal(rng: Rng, seconds: float, *tune: tuple[float, float]) -> Signal:
    """Air, forced out through slime."""
    air = cry(rng, rng.uniform(520, 620) * contour(seconds, *tune), "ui", 0.7, 0.8)
    return peaked(air * (1.1 + wander(rng, seconds, 40)) * swell(seconds, 0.3, 1))


def presence(rng: Rng) -> Signal:
    return repeating(rng, 2.0, lambda: mix(squelch(rng, 0.7, (700, 2400), 0.8), (0.68, 0.5 * pop(rng)),
                                           (0.75, 0.5 * squelch(rng, 0.5, (1800, 600), 0.3))))


def idle(rng: Rng) -> Signal:
    return patter(rng, 0.7, (4, 3), lambda _: gulp(rng))


def move(rng: Rng) -> Signal:
    return mix(squelch(rng, 0.35, (600, 1900, 900)), (0.3, 0.5 * splash(rng, 0.12)))


def appear(rng: Rng) -> Signal:
    return mix(squelch(rng, 0.9, (300, 1500), 0.7), 0.5 * patter(rng, 0.8, (5, 14), lambda _: pop(rng)))


def notice(rng: Rng) -> Signal:
    return mix(0.7 * squelch(rng, 0.35, (500, 2800), 0.9), (0.33, pop(rng)),
               (0.4, 0.4 * squeal(rng, 0.25, (0, 1), (1, 1.3))))


def warn(rng: Rng) -> Signal:
    hiss = peaked(sweep(noise(rng, 0.8), (1200, 4800), 2)) * swell(0.8, 0.85)
    return mix(hiss, 0.7 * patter(rng, 0.75, (10, 34), lambda along: bubble(300 + 900 * along, 0.06)),
               (0.35, 0.6 * squeal(rng, 0.45, (0, 0.8), (1, 1.8))))


def strike(rng: Rng) -> Signal:
    return saturate(mix(0.5 * squelch(rng, 0.14, (800, 3000), 0.9), (0.12, flesh(rng, 0.25)), (0.35, 0.7 * gulp(rng)),
                        (0.56, 0.6 * gulp(rng))), 2)


def flinch(rng: Rng) -> Signal:
    return mix(squeal(rng, 0.25, (0, 1.6), (1, 1)), 0.6 * squelch(rng, 0.25, (2400, 700), 0.2))


def die(rng: Rng) -> Signal:
    return mix(0.7 * squeal(rng, 0.3, (0, 1.2), (1, 2.2)), (0.25, mix(pop(rng), thud(rng, 90, 0.2), splash(rng, 0.6))),
               (0.4, 0.5 * squelch(rng, 0.8, (1800, 350), 0.2)))


RECIPES = voice_of("leech", presence, idle, move, appear, notice, warn, strike, flinch, die, louder=-1)
