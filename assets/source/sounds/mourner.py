"""The mourner: a woman's voice and a great deal of cloth. She has no feet, and every sound comes before its cause."""
import numpy as np

from .calls import voice_of
from .dsp import Rng, Signal, contour, mix, peaked, saturate, smear, swell, times, wander
from .instruments import glass, hertz_of
from .materials import cloth, grit, swish, thud
from .rhythm import patter, repeating
from .throat import breath, cry

THROAT = 0.86
LAMENT = (69, 67, 65, 64, 62, 61)  # it only ever falls


def sung(rng: Rng, seconds: float, note: float, vowels: str, slide: float = 0, rough: float = 0.04) -> Signal:
    """Two of her, not quite together. `slide` is in semitones."""
    def one() -> Signal:
        vibrato = 0.02 * np.sin(2 * np.pi * rng.uniform(5, 6.2) * times(seconds)) + 0.01 * wander(rng, seconds, 2)
        bend = contour(seconds, (0, -0.7), (0.15, 0), (1, slide))
        return cry(rng, hertz_of(note) * 2 ** (bend / 12) * (1 + vibrato), vowels, THROAT, rough, 0.35)
    return peaked(one() + 0.7 * one()) * swell(seconds, 0.4, 0.9)


def foretold(rng: Rng, sound: Signal, seconds: float = 0.5) -> Signal:
    """With its echo in front of it."""
    return smear(rng, sound[::-1], seconds, 0.5)[::-1][int(len(times(seconds)) * 0.5):]


def sob(rng: Rng, note: float) -> Signal:
    return mix(sung(rng, 0.17, note, "eu", -3, 0.15), 0.5 * breath(rng, 0.2, "eu", THROAT, 0.15))


def veil(rng: Rng, seconds: float) -> Signal:
    return peaked(mix(swish(rng, seconds, (2500, 5200, 3000), 0.5), 0.4 * cloth(rng, seconds)))


def presence(rng: Rng) -> Signal:
    """She hums four notes, and draws breath."""
    def line() -> Signal:
        first = int(rng.integers(3))
        notes = [(0.8 * n, sung(rng, 1.15, LAMENT[first + n], "uou", -0.5)) for n in range(4)]
        return mix(*notes, (3.4, 0.4 * patter(rng, 0.4, (7, 6), lambda _: breath(rng, 0.16, "ei", THROAT, 0.7))),
                   0.14 * veil(rng, 4))
    return repeating(rng, 3.6, line, 0.15)


def idle(rng: Rng) -> Signal:
    note = rng.uniform(70, 73)
    return foretold(rng, mix(patter(rng, 0.7, (5.5, 5), lambda share: sob(rng, note - 4 * share)),
                             (0.8, 0.5 * breath(rng, 0.4, "aei", THROAT, 0.8))))


def move(rng: Rng) -> Signal:
    return mix(veil(rng, 0.55), 0.3 * glass(rng, rng.uniform(86, 89), 0.55))


def appear(rng: Rng) -> Signal:
    return mix(0.6 * veil(rng, 1.2), 0.5 * glass(rng, 81, 1.2), (0.3, 0.7 * sung(rng, 0.9, 57, "uuo", 7)))


def notice(rng: Rng) -> Signal:
    """She takes you for someone else."""
    return foretold(rng, mix(0.6 * breath(rng, 0.3, "aei", THROAT, 0.85),
                             (0.32, sung(rng, 0.85, rng.uniform(75, 77), "oaou", -4))))


def warn(rng: Rng) -> Signal:
    note = rng.uniform(68, 70)
    keening = mix(*(sung(rng, 0.9, note + step, "uoaa", 11, 0.2) for step in (0, 1, 6)))
    return mix(saturate(keening, 1.8), 0.35 * veil(rng, 0.9))


def strike(rng: Rng) -> Signal:
    scream = mix(*(sung(rng, 0.55, rng.uniform(82, 88), "aei", -3, 0.6) for _ in range(3)))
    return saturate(mix(peaked(scream), 0.7 * swish(rng, 0.14, (1500, 7000), 0.85), (0.12, thud(rng, 52, 0.5)),
                        (0.12, 0.5 * grit(rng, 1500 * swell(0.3, 0.1), 3500, 9000))), 2)


def flinch(rng: Rng) -> Signal:
    return mix(sob(rng, rng.uniform(76, 79)), (0.05, 0.6 * veil(rng, 0.35)))


def die(rng: Rng) -> Signal:
    """The veil tears, and there is only a sigh in it."""
    tear = grit(rng, 2500 * swell(0.4, 0.7), 1500, 7000)
    return smear(rng, mix(0.7 * tear, sung(rng, 1.3, 81, "aaou", -17, 0.2), (0.4, 0.3 * glass(rng, 93, 1.2)),
                          (1.0, 0.35 * breath(rng, 0.8, "aou", THROAT, 0.2))), 0.5, 0.25)


RECIPES = voice_of("mourner", presence, idle, move, appear, notice, warn, strike, flinch, die, louder=-1)
