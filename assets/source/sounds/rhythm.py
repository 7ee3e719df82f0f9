"""Ways to lay many small sounds out in time."""
from collections.abc import Callable

import numpy as np

from .dsp import Rng, Signal, duration, mix, noise, peaked, samples, wrap_into_loop


def scatter(rng: Rng, seconds: float, count: int, make: Callable[[], Signal], crowding: float = 1) -> Signal:
    """At random. With `crowding` above 1 they come thick at first and thin out, as debris does."""
    return peaked(mix(*((seconds * rng.random() ** crowding, rng.uniform(0.3, 1) * make()) for _ in range(count))))


def patter(rng: Rng, seconds: float, rates: tuple[float, float], make: Callable[[float], Signal]) -> Signal:
    """One after another, at a pace that slides between `rates`. `make` is told how far along it is, from 0 to 1."""
    parts, start = [], 0.0
    while start < seconds:
        parts.append((start, rng.uniform(0.6, 1) * make(start / seconds)))
        start += rng.uniform(0.85, 1.15) / float(np.interp(start / seconds, (0, 1), rates))
    return peaked(mix(*parts))


def repeating(rng: Rng, seconds: float, phrase: Callable[[], Signal], overlap: float = 0.05) -> Signal:
    """A loop of at least `seconds`, of fresh takes of a phrase, each begun `overlap` before the last has ended."""
    parts, start = [], 0.0
    while start < seconds:
        parts.append((start, phrase()))
        start += duration(parts[-1][1]) - overlap
    loop = wrap_into_loop(mix(0.002 * noise(rng, start, 1500, 8000), *parts), start)
    return np.roll(loop, samples(0.013))  # so that no attack falls on the seam
