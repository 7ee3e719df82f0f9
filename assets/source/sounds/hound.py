"""The hound: a dog, which everyone knows by ear. It is too dry to bark properly, and still wears its tag."""
import numpy as np

from .calls import voice_of
from .dsp import Rng, Signal, contour, cycles, decay, mix, peaked, saturate, smear, swell, wander
from .materials import burst, click, flesh, grit, metal, scrape, swish, thud
from .rhythm import patter, repeating, scatter
from .throat import breath, cry

MUZZLE = 0.88


def growl(rng: Rng, seconds: float, rise: float, vowels: str) -> Signal:
    pitch = rng.uniform(78, 92) * contour(seconds, (0, 1), (1, rise))
    roll = 1 + 0.8 * np.sin(2 * np.pi * cycles(pitch / 3.3 * (1 + 0.2 * wander(rng, seconds, 9))))
    return saturate(cry(rng, pitch, vowels, MUZZLE, 0.9, 0.6) * roll, 2) * swell(seconds, 0.6, 0.7)


def bark(rng: Rng) -> Signal:
    pitch = rng.uniform(330, 400) * contour(0.2, (0, 0.6), (0.2, 1.15), (0.5, 1), (1, 0.5))
    voice = cry(rng, pitch, "oaau", MUZZLE, 0.75, 0.9) * swell(0.2, 0.16, 1.3)
    return saturate(mix(voice, 0.3 * thud(rng, 140, 0.1)), 3)


def whine(rng: Rng, seconds: float, *tune: tuple[float, float]) -> Signal:
    pitch = rng.uniform(880, 1020) * contour(seconds, *tune)
    return cry(rng, pitch, "iui", MUZZLE, 0.06, 0.1) * swell(seconds, 0.25, 1)


def paw(rng: Rng) -> Signal:
    """A pad, and claws that have grown too long."""
    return mix(0.6 * thud(rng, rng.uniform(130, 170), 0.06),
               (0.008, scatter(rng, 0.025, 3, lambda: burst(rng, 0.012, 2800, 8000))))


def tag(rng: Rng) -> Signal:
    return scatter(rng, 0.15, 2, lambda: metal(rng, rng.uniform(2850, 2950), 0.18))


def jaws(rng: Rng) -> Signal:
    return mix(click(rng, 1500), 0.7 * thud(rng, 210, 0.06))


def presence(rng: Rng) -> Signal:
    """Quick, dry panting, and a growl when it stops to swallow."""
    def pants() -> Signal:
        def pant(_: float) -> Signal:
            return mix(breath(rng, 0.15, "ae", MUZZLE, 0.25), (0.14, 0.5 * breath(rng, 0.11, "ei", MUZZLE, 0.6)))
        seconds = rng.uniform(1.2, 1.6)
        return mix(patter(rng, seconds, (4, 3.7), pant), (seconds, 0.4 * growl(rng, 0.7, 0.9, "uou")),
                   (seconds, 0.12 * tag(rng)))
    return repeating(rng, 3.6, pants, 0.1)


def idle(rng: Rng) -> Signal:
    seconds = rng.uniform(1.2, 1.5)
    pitch = rng.uniform(400, 470) * contour(seconds, (0, 0.7), (0.18, 1), (0.7, 1.05), (0.74, 0.84), (1, 0.7))
    return smear(rng, cry(rng, pitch, "auuou", MUZZLE, 0.1, 0.25) * swell(seconds, 0.35, 1), 0.4, 0.2)


def move(rng: Rng) -> Signal:
    """Four feet, in two pairs."""
    return mix(*((start + rng.uniform(0, 0.015), rng.uniform(0.6, 1) * paw(rng)) for start in (0, 0.06, 0.2, 0.26)),
               (0.1, 0.15 * tag(rng)))


def appear(rng: Rng) -> Signal:
    """It digs itself out, and shakes."""
    digging = patter(rng, 0.6, (7, 9), lambda _: mix(scrape(rng, 0.1, (2400, 1100)), 0.4 * paw(rng)))
    shake = patter(rng, 0.4, (14, 10), lambda _: mix(burst(rng, 0.06, 400, 2500), 0.4 * tag(rng)))
    return mix(digging, 0.4 * grit(rng, 400 * swell(0.9, 0.4), 800, 4500), (0.75, 0.8 * shake))


def notice(rng: Rng) -> Signal:
    sniffs = patter(rng, 0.3, (10, 10), lambda _: swish(rng, 0.07, (2000, 3800)))
    return smear(rng, mix(0.35 * sniffs, (0.4, bark(rng)), (rng.uniform(0.66, 0.74), bark(rng))), 0.3, 0.12)


def warn(rng: Rng) -> Signal:
    """The lips draw back."""
    return mix(growl(rng, 0.85, 1.9, "uoaei"), 0.3 * breath(rng, 0.85, "ei", MUZZLE, 0.85), (0.6, 0.4 * paw(rng)))


def strike(rng: Rng) -> Signal:
    return saturate(mix(bark(rng), (0.12, jaws(rng)), (0.13, 0.8 * flesh(rng, 0.3)),
                        (0.16, 0.7 * growl(rng, 0.42, 1.5, "eaeo")), (0.2, 0.25 * tag(rng))), 1.6)


def flinch(rng: Rng) -> Signal:
    return mix(whine(rng, 0.2, (0, 1), (0.2, 1.45), (1, 0.8)),
               (0.1, 0.5 * patter(rng, 0.2, (18, 12), lambda _: paw(rng))))


def die(rng: Rng) -> Signal:
    fall = mix(peaked(thud(rng, 90, 0.25)), 0.3 * tag(rng), 0.3 * grit(rng, 300 * decay(0.4), 1000, 5000))
    return mix(saturate(whine(rng, 0.3, (0, 0.9), (0.2, 1.5), (1, 0.9)), 2), (0.35, fall),
               (0.55, 0.4 * whine(rng, 0.7, (0, 1), (1, 0.55))), (1.1, 0.25 * breath(rng, 0.6, "aou", MUZZLE, 0.15)))


RECIPES = voice_of("hound", presence, idle, move, appear, notice, warn, strike, flinch, die)
