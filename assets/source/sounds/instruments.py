"""What the music is played on. Pitches are MIDI note numbers: 62 is the D above middle C."""
import numpy as np

from .dsp import (Rng, Signal, decay, lowpass, mix, noise, peaked, resonance, saturate, saw, sculpt, sine, swell, times,
                  wander)
from .materials import burst, ring, thud
from .throat import cry


def hertz_of(note: float) -> float:
    return float(440 * 2 ** ((note - 69) / 12))


def strings(rng: Rng, note: float, seconds: float, bright: float, slide: float = 0, tremolo: float = 0) -> Signal:
    """Three players who do not quite agree. `slide` is in semitones over the whole note; it has no envelope."""
    time = times(seconds)

    def player() -> Signal:
        vibrato = 0.004 * np.sin(2 * np.pi * rng.uniform(4.5, 6) * time) + 0.006 * wander(rng, seconds, 0.8)
        bow = 1 + 0.25 * wander(rng, seconds, 3) + tremolo * np.sin(2 * np.pi * rng.uniform(10, 14) * time)
        pitch = hertz_of(note) * 2 ** (slide * time / seconds / 12) * (1 + vibrato)
        return np.asarray((saw(pitch) + 0.05 * noise(rng, seconds, 1500, 7000)) * bow)

    def body(hertz: Signal, _: Signal) -> Signal:
        return np.asarray(0.3 + resonance(hertz, 280, 4) + 0.8 * resonance(hertz, 470, 5)
                          + 0.9 * resonance(hertz, 2600, 2))
    return peaked(lowpass(sculpt(player() + player() + player(), body), bright))


def piano(rng: Rng, note: float, seconds: float) -> Signal:
    """Left in the damp: two stiff strings a note, out of tune with each other."""
    partials = []
    for detune in (0.9982, 1.0021):
        for n in range(1, 13):
            hertz, last = hertz_of(note) * detune * n * (1 + 0.0005 * n * n) ** 0.5, seconds / n ** 0.55
            if hertz < 9000:
                string = np.sin(2 * np.pi * hertz * times(last)) * decay(last, 0.003)
                partials.append(string * rng.uniform(0.5, 1) / n ** 1.3)
    return peaked(mix(0.25 * burst(rng, 0.07, 90, 1100), *partials))


def glass(rng: Rng, note: float, seconds: float) -> Signal:
    """A bowed rim, with overtones that belong to no scale."""
    modes = [sine(hertz_of(note) * ratio * (1 + 0.003 * wander(rng, seconds, 1.5)))
             * (1 + wander(rng, seconds, 2)) * gain
             for ratio, gain in ((1, 1), (1.006, 0.7), (2.32, 0.35), (4.25, 0.12))]
    return peaked(mix(0.02 * noise(rng, seconds, 2000, 8000), *modes)) * swell(seconds, 0.6)


def choir(rng: Rng, note: float, seconds: float, vowels: str) -> Signal:
    singers = [cry(rng, hertz_of(note) * (1 + 0.008 * wander(rng, seconds, 0.7)), vowels, 0.92, 0.03, 0.25)
               for _ in range(3)]
    return peaked(lowpass(mix(*singers), 2200)) * swell(seconds)


def drum(rng: Rng, hertz: float, seconds: float) -> Signal:
    skin = ring(rng, hertz, (1, 1.59, 2.14, 2.3, 2.65, 2.92, 3.6), seconds)
    return saturate(mix(thud(rng, hertz, seconds * 0.7), 0.7 * skin, 0.25 * burst(rng, 0.06, 400, 4000)), 1.8)
