"""The drowned: a man full of water, and an iron pick. His voice comes up in bubbles, and the pick rings behind him."""
import numpy as np

from .calls import voice_of
from .dsp import (Rng, Signal, contour, convolve, decay, lowpass, mix, peaked, saturate, smear, swell, wander)
from .materials import bubble, flesh, grit, metal, scrape, splash, swish, thud
from .rhythm import patter, repeating, scatter
from .throat import cry

PICK = 640  # hertz


def glugs(rng: Rng, seconds: float, rates: tuple[float, float]) -> Signal:
    """Big, slow bubbles, as from an upturned bottle."""
    return patter(rng, seconds, rates, lambda _: mix(bubble(rng.uniform(150, 420), rng.uniform(0.07, 0.13)),
                                                     (0.03, 0.2 * bubble(rng.uniform(900, 2600), 0.04))))


def moan(rng: Rng, seconds: float, vowels: str, *tune: tuple[float, float]) -> Signal:
    voice = cry(rng, rng.uniform(88, 104) * contour(seconds, *tune), vowels, 1.12, 0.5, 0.3)
    gargle = np.abs(wander(rng, seconds, 34)) + 0.12
    return peaked(mix(peaked(lowpass(voice, 1900) * gargle) * swell(seconds, 0.35, 0.8),
                      0.35 * glugs(rng, seconds * 0.9, (14, 9)), 0.15 * grit(rng, 200 * swell(seconds), 2000, 7000)))


def dribble(rng: Rng, seconds: float) -> Signal:
    return scatter(rng, seconds, int(26 * seconds), lambda: bubble(rng.uniform(1100, 3600), 0.04))


def squelch(rng: Rng) -> Signal:
    """A boot with a pint in it."""
    return mix(thud(rng, rng.uniform(62, 76), 0.22), 0.6 * splash(rng, 0.3),
               (0.05, 0.5 * scrape(rng, 0.16, (500, 1700))), (0.1, 0.4 * glugs(rng, 0.12, (20, 20))))


def drag(rng: Rng, seconds: float) -> Signal:
    """The point of the pick, skipping over stone."""
    return peaked(convolve(grit(rng, 260 * swell(seconds, 0.4, 1), 700, 5000), metal(rng, PICK, 0.18)))


def presence(rng: Rng) -> Signal:
    """He still tries to breathe, and it runs out of him."""
    def heave() -> Signal:
        seconds = rng.uniform(1.9, 2.3)
        return mix(0.45 * scrape(rng, 0.7, (400, 900, 1500)), 0.6 * glugs(rng, 0.7, (6, 15)),
                   (0.7, moan(rng, seconds - 0.8, "ouu", (0, 0.9), (1, 0.7))), 0.3 * dribble(rng, seconds))
    return repeating(rng, 3.6, heave, 0.1)


def idle(rng: Rng) -> Signal:
    """Three knocks: the signal of men who are trapped."""
    gap = rng.uniform(0.34, 0.42)
    return mix(*((n * gap, mix(metal(rng, PICK, 0.45), 0.5 * thud(rng, 130, 0.08))) for n in range(3)))


def move(rng: Rng) -> Signal:
    return mix(squelch(rng), (0.16, 0.5 * drag(rng, 0.4)))


def appear(rng: Rng) -> Signal:
    return mix(glugs(rng, 0.7, (6, 26)), (0.6, splash(rng, 0.6)), (0.6, 0.6 * squelch(rng)),
               (0.7, 0.4 * dribble(rng, 0.6)), (0.9, 0.4 * drag(rng, 0.3)))


def notice(rng: Rng) -> Signal:
    """He hails you, as he would a rescuer."""
    return smear(rng, mix(moan(rng, 0.35, "ee", (0, 1.5), (1, 1.7)), (0.36, moan(rng, 0.8, "oou", (0, 2), (1, 1.3)))),
                 0.3, 0.15)


def warn(rng: Rng) -> Signal:
    """The pick leaves the floor."""
    return mix(0.8 * drag(rng, 0.3), (0.26, 0.6 * metal(rng, PICK, 0.7)),
               (0.1, saturate(moan(rng, 0.8, "uoaa", (0, 1), (1, 2.4)), 2.5)))


def strike(rng: Rng) -> Signal:
    return saturate(mix(0.7 * swish(rng, 0.15, (300, 1600), 0.85),
                        (0.13, mix(flesh(rng, 0.35), 0.8 * metal(rng, PICK, 0.6), thud(rng, 58, 0.4))),
                        (0.1, 0.6 * moan(rng, 0.4, "au", (0, 1.8), (1, 1)))), 1.8)


def flinch(rng: Rng) -> Signal:
    return mix(moan(rng, 0.28, "ou", (0, 1.7), (1, 1)), (0.1, 0.7 * splash(rng, 0.3)))


def die(rng: Rng) -> Signal:
    """He bursts, and drains away."""
    clatter = [(0.75 + start, gain * metal(rng, PICK, 0.5)) for start, gain in ((0, 0.7), (0.2, 0.45), (0.31, 0.25))]
    return mix(moan(rng, 0.6, "aou", (0, 2), (1, 0.8)), (0.45, mix(flesh(rng, 0.5), splash(rng, 0.9))), *clatter,
               (0.7, 0.4 * glugs(rng, 1.0, (18, 3))), (0.5, 0.4 * grit(rng, 900 * decay(1.3), 1500, 6000)))


RECIPES = voice_of("drowned", presence, idle, move, appear, notice, warn, strike, flinch, die)
