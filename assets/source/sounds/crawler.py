"""The crawler: sixty feet and no throat. Its steps run in ripples, and it speaks by sawing one plate on another."""
import numpy as np

from .calls import voice_of
from .dsp import Rng, Signal, contour, cycles, decay, mix, saturate, swell
from .materials import click, creak, flesh, grit, ring, scrape, splash, thud
from .rhythm import patter, repeating, scatter


def feet(rng: Rng, seconds: float, waves: tuple[float, float]) -> Signal:
    """They fall in waves that run down its length, `waves` of them a second."""
    ripple = (0.55 + 0.45 * np.sin(2 * np.pi * cycles(contour(seconds, (0, waves[0]), (1, waves[1]))))) ** 2
    shape = ripple * swell(seconds, 0.4, 0.6)
    return saturate(mix(grit(rng, 1100 * shape, 2800, 7500), 0.4 * grit(rng, 300 * shape, 700, 1500)), 2.5)


def rasp(rng: Rng, seconds: float, rates: tuple[float, float], hertz: float) -> Signal:
    """A thumbnail down a comb."""
    return saturate(creak(rng, seconds, rates, ring(rng, hertz, (1, 1.31, 1.9, 2.6), 0.012)), 1.5)


def sawing(rng: Rng, seconds: float, strokes: tuple[float, float], rise: float = 0) -> Signal:
    return patter(rng, seconds, strokes, lambda share: rasp(rng, 0.13, (130, 210), 2300 * (1 + rise * share)))


def plate(rng: Rng) -> Signal:
    return click(rng, rng.uniform(900, 1700))


def pincers(rng: Rng) -> Signal:
    return mix(0.5 * scrape(rng, 0.06, (3000, 6000)), (0.05, click(rng, rng.uniform(2300, 2800))))


def presence(rng: Rng) -> Signal:
    """Even at rest its legs go on."""
    def ripple() -> Signal:
        return mix(feet(rng, rng.uniform(1.3, 1.7), (4.5, 3.5)),
                   (rng.uniform(0.2, 0.9), 0.35 * rasp(rng, 0.35, (50, 90), rng.uniform(2000, 2400))))
    return repeating(rng, 3.6, ripple, 0.3)


def idle(rng: Rng) -> Signal:
    return mix(rasp(rng, 0.4, (45, 110), 2100), (0.45, rasp(rng, 0.4, (110, 40), 1800)), (0.9, 0.6 * pincers(rng)))


def move(rng: Rng) -> Signal:
    return mix(feet(rng, 0.5, (11, 8)), 0.2 * scrape(rng, 0.45, (900, 1400, 800)))


def appear(rng: Rng) -> Signal:
    """It pours out of the floor, a plate at a time."""
    return mix(0.7 * grit(rng, 500 * swell(0.8, 0.25), 600, 3500), (0.2, feet(rng, 1.0, (3, 10))),
               (0.2, 0.5 * patter(rng, 0.8, (8, 16), lambda _: plate(rng))))


def notice(rng: Rng) -> Signal:
    return mix(0.8 * pincers(rng), (0.14, 0.8 * pincers(rng)), (0.3, sawing(rng, 0.55, (7, 7))))


def warn(rng: Rng) -> Signal:
    """It rears, and saws faster and higher."""
    return mix(sawing(rng, 0.72, (7, 22), 0.6), 0.5 * rasp(rng, 0.85, (70, 330), 3100), 0.4 * feet(rng, 0.7, (8, 18)))


def strike(rng: Rng) -> Signal:
    return saturate(mix(0.6 * feet(rng, 0.2, (20, 20)), (0.06, pincers(rng)), (0.12, flesh(rng, 0.3)),
                        (0.16, pincers(rng)), (0.15, 0.7 * rasp(rng, 0.35, (340, 140), 2900))), 1.8)


def flinch(rng: Rng) -> Signal:
    """It curls up."""
    return mix(patter(rng, 0.25, (45, 20), lambda _: plate(rng)), 0.7 * rasp(rng, 0.25, (260, 90), 2700))


def die(rng: Rng) -> Signal:
    """The shell cracks. The legs are the last to know."""
    return mix(scatter(rng, 0.15, 9, lambda: plate(rng)), 0.7 * thud(rng, 120, 0.2), 0.7 * splash(rng, 0.4),
               (0.1, 0.7 * rasp(rng, 0.9, (240, 14), 1900)), (0.3, 0.5 * feet(rng, 1.3, (14, 1.5))),
               (0.3, 0.2 * grit(rng, 200 * decay(1), 1000, 4000)))


RECIPES = voice_of("crawler", presence, idle, move, appear, notice, warn, strike, flinch, die, louder=-2)
