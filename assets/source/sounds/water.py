"""Water that is walked through, that runs, and that falls. Most of its sound is the ringing of bubbles."""
import numpy as np

from .dsp import (RATE, Rng, Signal, decay, fade_into_loop, lowpass, mix, noise, peaked, sweep, swell, unit, wander)
from .materials import bubble, burst, grit, splash, thud
from .recipe import Recipe

FLOW_SECONDS = 9
FLOW_TAKE = FLOW_SECONDS + 2  # to fade across the seam


def bubbles(rng: Rng, shape: Signal, count: int, low: float, high: float) -> Signal:
    """Most often where `shape` is highest. Large ones are rarer, lower and louder, and ring longer."""
    starts = rng.choice(len(shape), count, p=shape / np.sum(shape)) / RATE
    notes = low * (high / low) ** rng.power(1.6, count)
    return peaked(mix(*((start, rng.uniform(0.1, 1) ** 2 * (low / note) ** 0.5 * bubble(note, 0.018 + 42 / note))
                        for start, note in zip(starts, notes))))


def step_in_shallows(rng: Rng) -> Signal:
    """The sole slaps the water, meets the bed, and throws drops that come down after."""
    return mix(0.7 * burst(rng, 0.06, 500, 5000), (0.012, 0.45 * thud(rng, rng.uniform(85, 110), 0.1)),
               (0.008, splash(rng, rng.uniform(0.35, 0.5))), 0.6 * bubbles(rng, decay(0.5), 30, 450, 3200),
               (0.16, 0.25 * bubbles(rng, swell(0.5, 0.2), 12, 1100, 4200)))


def wade(rng: Rng) -> Signal:
    """A shin pushes a wave ahead of it, the hole behind closes with a gulp, and the other leg comes up streaming."""
    seconds = rng.uniform(0.55, 0.75)
    churn = noise(rng, seconds) * (0.4 + np.abs(wander(rng, seconds, 38)))
    wave = peaked(sweep(churn, (320, rng.uniform(800, 1100), 480), 1.1) * swell(seconds, 0.22))
    return mix(0.75 * wave, (0.05, 0.55 * bubble(rng.uniform(150, 230), 0.2)), (0.06, 0.3 * splash(rng, 0.45)),
               0.8 * bubbles(rng, swell(seconds, 0.25), 70, 240, 2200),
               (0.6 * seconds, 0.2 * bubbles(rng, decay(0.9), 22, 900, 3800)))


def stream(rng: Rng) -> Signal:
    """Each stone in its bed gurgles on a note of its own."""
    def gurgle(note: float) -> Signal:
        return bubbles(rng, (1.05 + wander(rng, FLOW_TAKE, 3.5)) ** 3, 420, note, 2.2 * note)
    rush = noise(rng, FLOW_TAKE, 500, 6000, 0.4) * (1 + 0.3 * wander(rng, FLOW_TAKE, 6))
    return fade_into_loop(mix(0.012 * rush, 0.45 * bubbles(rng, 1.5 + wander(rng, FLOW_TAKE, 1), 3000, 900, 5000),
                              *(0.6 * gurgle(note) for note in (310, 470, 720, 1050))), FLOW_SECONDS)


def waterfall(rng: Rng) -> Signal:
    """Spray on stone, over the pounding of the pool that it has dug."""
    surge: Signal = 1 + 0.25 * wander(rng, FLOW_TAKE, 0.8) + 0.3 * wander(rng, FLOW_TAKE, 11)
    pounding = unit(lowpass(noise(rng, FLOW_TAKE, 70, 900, 0.5) * surge ** 2, 420))
    return fade_into_loop(mix(0.55 * pounding, 0.6 * noise(rng, FLOW_TAKE, 400, 7500, 0.45) * surge,
                              0.45 * unit(grit(rng, 1400 * surge, 1400, 7000)),
                              0.65 * unit(bubbles(rng, surge ** 2, 5200, 260, 3000))), FLOW_SECONDS)


RECIPES = [
    Recipe("water/step", step_in_shallows, -27, variants=6),
    Recipe("water/wade", wade, -25, variants=6),
    Recipe("water/stream", stream, -27, looped=True),
    Recipe("water/fall", waterfall, -23, looped=True),
]
