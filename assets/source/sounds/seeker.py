"""The seeker: a sleeper gone dry. It grinds its teeth and snuffs the air, and feels its way with its nails.

All that is wet and high in a sleeper is dry and low here, so that the two can be told apart asleep.
"""
import numpy as np

from .calls import voice_of
from .dsp import Rng, Signal, contour, cycles, mix, noise, peaked, saturate, smear, sweep, swell, wander
from .materials import burst, click, cloth, creak, flesh, grit, ring, scrape, swish, thud, wood
from .rhythm import patter, repeating, scatter
from .sleeper import joints
from .throat import breath, cry

THROAT = 1.05


def teeth(rng: Rng, seconds: float) -> Signal:
    enamel = ring(rng, rng.uniform(2100, 2500), (1, 1.45, 2.2, 3.1), 0.012)
    return saturate(creak(rng, seconds, (rng.uniform(35, 55), rng.uniform(110, 170)), enamel), 2)


def snore(rng: Rng, seconds: float) -> Signal:
    flaps = contour(seconds, (0, 24), (1, 38)) + 3 * wander(rng, seconds, 6)
    palate = (0.5 + 0.5 * np.sin(2 * np.pi * cycles(flaps))) ** 3
    return saturate(mix(peaked(breath(rng, seconds, "oae", THROAT, 0.7) * palate),
                        0.25 * swish(rng, seconds, (3000, 5000))), 2)


def sniff(rng: Rng, seconds: float) -> Signal:
    return mix(swish(rng, seconds, (1900, 3100, 4600), 0.8), 0.3 * swish(rng, seconds, (700, 1000), 0.8))


def croak(rng: Rng, seconds: float, vowels: str, *tune: tuple[float, float]) -> Signal:
    """A voice that has not been used for years."""
    voice = cry(rng, rng.uniform(150, 180) * contour(seconds, *tune), vowels, THROAT, 0.75, 0.9)
    return saturate(voice * (1 + 0.5 * wander(rng, seconds, 24)), 1.8) * swell(seconds, 0.3, 0.9)


def knuckle(rng: Rng) -> Signal:
    return mix(wood(rng, rng.uniform(430, 520), 0.07), 0.5 * burst(rng, 0.015, 2000, 7000))


def nails(rng: Rng, seconds: float) -> Signal:
    return peaked(mix(scrape(rng, seconds, (3200, 5200, 3800)), 0.5 * grit(rng, 300 * swell(seconds), 3000, 8000)))


def sleep(rng: Rng) -> Signal:
    def slow_breath() -> Signal:
        drawn, spent = rng.uniform(1.2, 1.4), rng.uniform(1.7, 2.0)
        return mix(snore(rng, drawn), (drawn - 0.1, 0.4 * breath(rng, spent, "eiu", THROAT, 0.2)),
                   (drawn, 0.8 * teeth(rng, spent * 0.55)), (drawn + spent * 0.5, 0.7 * teeth(rng, spent * 0.5)))
    return repeating(rng, 5.5, slow_breath, 0.15)


def presence(rng: Rng) -> Signal:
    """Short sniffs, a long one, and it thinks."""
    def cast_about() -> Signal:
        seconds = rng.uniform(0.3, 0.6)
        return mix(patter(rng, seconds, (7, 6), lambda _: sniff(rng, 0.1)), (seconds + 0.1, sniff(rng, 0.55)),
                   (seconds + 0.65, 0.45 * croak(rng, 0.7, "uu", (0, 0.6), (1, 0.5))),
                   (seconds + 0.9, 0.4 * teeth(rng, 0.5)))
    return repeating(rng, 3.6, cast_about)


def stir(rng: Rng) -> Signal:
    """The snore breaks off."""
    return mix(snore(rng, 0.25), (0.24, click(rng, 1700)), (0.45, 0.8 * sniff(rng, 0.12)), (0.62, sniff(rng, 0.3)),
               (0.3, 0.3 * cloth(rng, 0.6)))


def wake(rng: Rng) -> Signal:
    return smear(rng, mix(0.6 * breath(rng, 0.35, "aei", THROAT, 0.85), 0.7 * joints(rng, 0.5, 8),
                          (0.38, croak(rng, 1.1, "oaaeu", (0, 1), (0.2, 2.1), (0.7, 2.3), (1, 1.2)))), 0.5, 0.2)


def idle(rng: Rng) -> Signal:
    """It sounds the wall, as a deputy does, and waits for an answer."""
    return mix(knuckle(rng), (0.2, knuckle(rng)), (0.7, 0.5 * croak(rng, 0.45, "uue", (0, 0.8), (1, 1.3))))


def move(rng: Rng) -> Signal:
    return mix(knuckle(rng), 0.5 * thud(rng, rng.uniform(100, 125), 0.12), (0.07, 0.5 * nails(rng, 0.36)))


def appear(rng: Rng) -> Signal:
    return mix(0.6 * nails(rng, 0.7), patter(rng, 0.7, (4, 7), lambda _: knuckle(rng)), (0.7, 0.7 * sniff(rng, 0.4)))


def notice(rng: Rng) -> Signal:
    return mix(sniff(rng, 0.4), (0.45, croak(rng, 0.6, "aaa", (0, 1.5), (0.3, 1.6), (1, 0.8))))


def warn(rng: Rng) -> Signal:
    chatter = patter(rng, 0.75, (12, 26), lambda _: click(rng, rng.uniform(1600, 2000)))
    return mix(0.7 * chatter, croak(rng, 0.85, "ueei", (0, 1), (1, 3)))


def strike(rng: Rng) -> Signal:
    return saturate(mix(0.8 * croak(rng, 0.55, "aae", (0, 3.2), (1, 2.2)), 0.6 * nails(rng, 0.15),
                        (0.12, mix(flesh(rng, 0.25), 0.6 * cloth(rng, 0.3)))), 1.7)


def flinch(rng: Rng) -> Signal:
    return mix(peaked(sweep(noise(rng, 0.3), (5000, 3200), 2)) * swell(0.3, 0.12), 0.6 * teeth(rng, 0.3))


def burn(rng: Rng) -> Signal:
    return mix(croak(rng, 0.85, "aeae", (0, 2), (0.3, 2.8), (1, 2.2)),
               0.5 * grit(rng, 300 * swell(0.9, 0.3), 2500, 9000))


def die(rng: Rng) -> Signal:
    """It comes down like a bundle of sticks."""
    return mix(croak(rng, 0.9, "aou", (0, 2.6), (1, 0.4)), (0.7, 0.8 * scatter(rng, 0.6, 14, lambda: knuckle(rng), 2)),
               (0.7, 0.6 * thud(rng, 90, 0.25)), (0.9, 0.25 * breath(rng, 0.8, "au", THROAT, 0.15)))


RECIPES = voice_of("seeker", sleep, stir, wake, presence, idle, move, appear, notice, warn, strike, flinch, burn, die)
