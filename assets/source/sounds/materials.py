"""Things that are struck, rubbed and dropped: the parts that most sounds are built from. Each peaks at 1."""
from collections.abc import Sequence

import numpy as np

from .dsp import (RATE, Rng, Signal, contour, convolve, cycles, decay, mix, noise, peaked, samples, saturate, sine,
                  sweep, swell, times, wander)


def ring(rng: Rng, hertz: float, ratios: Sequence[float], seconds: float) -> Signal:
    """A struck body. Its higher modes are weaker and die sooner."""
    lasts = [seconds / ratio ** 0.6 for ratio in ratios]
    return peaked(mix(*(
        np.sin(2 * np.pi * hertz * ratio * rng.uniform(0.985, 1.015) * times(last)) * decay(last, 0.0004)
        * rng.uniform(0.5, 1) / ratio ** 0.5
        for ratio, last in zip(ratios, lasts) if hertz * ratio < 0.46 * RATE)))


def burst(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    return peaked(noise(rng, seconds, low, high) * decay(seconds, 0.0005))


def thud(rng: Rng, hertz: float, seconds: float) -> Signal:
    """Something heavy and soft."""
    body = sine(hertz * (1 + np.exp(-times(seconds) * 45))) * decay(seconds, 0.004)
    return peaked(mix(body, 0.6 * burst(rng, seconds * 0.6, hertz, hertz * 7)))


def metal(rng: Rng, hertz: float, seconds: float) -> Signal:
    modes = ring(rng, hertz, (1, 1.47, 2.09, 2.76, 3.52, 4.31, 5.4, 6.83, 8.93), seconds)
    return peaked(mix(modes, 0.5 * burst(rng, 0.02, 1500, 11000)))


def wood(rng: Rng, hertz: float, seconds: float) -> Signal:
    return peaked(mix(ring(rng, hertz, (1, 1.8, 2.7, 4.1, 5.9, 8.3), seconds), 0.5 * burst(rng, 0.04, 300, 3500)))


def click(rng: Rng, hertz: float) -> Signal:
    """A small hard part snapping home."""
    return peaked(mix(ring(rng, hertz, (1, 1.6, 2.3, 3.4), 0.035), burst(rng, 0.015, 900, 12000),
                      0.4 * wood(rng, hertz / 5, 0.06)))


def grit(rng: Rng, density: Signal, low: float, high: float) -> Signal:
    """Countless tiny impacts, `density` of them a second: gravel, embers, spray."""
    def layer() -> Signal:
        hits = (rng.random(len(density)) < density / (4 * RATE)) * rng.exponential(1, len(density))
        centre = float(np.exp(rng.uniform(np.log(low), np.log(high))))
        return convolve(hits, burst(rng, 0.012, centre / 1.6, centre * 1.6))
    return peaked(mix(*(layer() for _ in range(4))))


def scrape(rng: Rng, seconds: float, centres: Sequence[float]) -> Signal:
    """One rough thing dragged over another."""
    rough = np.abs(wander(rng, seconds, 90)) + 0.3
    return peaked(sweep(noise(rng, seconds) * rough, centres, 1.0) * swell(seconds, 0.35))


def cloth(rng: Rng, seconds: float) -> Signal:
    folds = (1.1 + wander(rng, seconds, 22)) ** 2
    return peaked(noise(rng, seconds, 500, 6000, 0.5) * folds * swell(seconds, 0.4))


def creak(rng: Rng, seconds: float, rates: tuple[float, float], body: Signal) -> Signal:
    """Stick and slip: `body` is struck at a rate that slides from the first of `rates` to the second."""
    rate = contour(seconds, (0, rates[0]), (1, rates[1])) * (1 + 0.3 * wander(rng, seconds, 6))
    slips = np.diff(np.floor(cycles(rate)), prepend=0) * rng.uniform(0.5, 1, samples(seconds))
    return peaked(convolve(slips * swell(seconds, rng.uniform(0.4, 0.7), 1), body))


def chain(rng: Rng, shape: Signal, links: int, hertz: float) -> Signal:
    """Links of about `hertz` knocking together, most often where `shape` is highest."""
    starts = rng.choice(len(shape), links, p=shape / np.sum(shape)) / RATE
    return peaked(mix(*((start, rng.uniform(0.25, 1) * metal(rng, hertz * 2 ** rng.uniform(-0.5, 0.7), 0.16))
                        for start in starts)))


def swish(rng: Rng, seconds: float, centres: Sequence[float], top: float = 0.7) -> Signal:
    """Something swung or thrown through the air."""
    return peaked(sweep(noise(rng, seconds), centres, 2.5) * swell(seconds, top))


def hiss(rng: Rng, seconds: float, centres: Sequence[float], top: float) -> Signal:
    """Air under pressure gets out."""
    return peaked(sweep(noise(rng, seconds), centres, 1.2) * swell(seconds, top, 1))


def arc(rng: Rng, seconds: float) -> Signal:
    """Current jumps a gap, at each peak of the mains."""
    sparks = np.sin(2 * np.pi * 49 * times(seconds)) ** 12 * (1.1 + wander(rng, seconds, 35))
    return peaked(noise(rng, seconds, 700, 9000) * sparks * swell(seconds, 0.2, 0.3))


def pluck(rng: Rng, hertz: float, seconds: float) -> Signal:
    """A taut thread, which starts sharp and settles."""
    pitch = hertz * (1 + 0.06 * np.exp(-times(seconds) * 25))
    return peaked(mix(0.4 * burst(rng, 0.01, 1500, 9000), *(
        sine(pitch * n * (1 + 0.002 * n * n)) * decay(seconds) ** (1 + 0.25 * n) * rng.uniform(0.3, 1) / n ** 0.7
        for n in range(1, 11) if hertz * n < 8000)))


def flesh(rng: Rng, seconds: float) -> Signal:
    """Something driven into meat."""
    tear = sweep(noise(rng, seconds) * np.abs(wander(rng, seconds, 70)) ** 2, (1900, 600), 2) * swell(seconds, 0.05, 4)
    return saturate(mix(0.45 * thud(rng, rng.uniform(95, 125), 0.15), peaked(tear), 0.4 * splash(rng, seconds)), 2)


def bubble(hertz: float, seconds: float) -> Signal:
    """The note of a drop in water, which rises as its bubble nears the surface."""
    return sine(hertz * contour(seconds, (0, 1), (1, 1.9))) * decay(seconds, 0.0015)


def splash(rng: Rng, seconds: float) -> Signal:
    bubbles = [(rng.uniform(0.01, seconds * 0.7), rng.uniform(0.05, 0.3) * bubble(rng.uniform(600, 2800), 0.06))
               for _ in range(10)]
    return peaked(mix(0.5 * burst(rng, seconds, 900, 7000), 0.7 * grit(rng, 900 * decay(seconds), 2000, 8000),
                      *bubbles))


def wind(rng: Rng, seconds: float, hertz: float, whistle: float) -> Signal:
    """Gusts through a gap, with a hollow note at `hertz` that rises as they do."""
    gust = wander(rng, seconds, 0.35)
    notes = [float(hertz * 2 ** (0.22 * value)) for value in gust[::RATE // 8]]
    hollow = sweep(noise(rng, seconds), notes, 14) + 0.4 * sweep(noise(rng, seconds), [2.3 * n for n in notes], 22)
    return peaked((noise(rng, seconds, 120, 6000, 0.75) + whistle * hollow) * (1 + 0.55 * gust))
