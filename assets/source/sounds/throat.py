"""Breath and voice without words: a source shaped by the resonances of a mouth."""
import numpy as np

from .dsp import Rng, Signal, cycles, duration, highpass, noise, peaked, resonance, saw, sculpt, swell, unit, wander

# The first four formants of a man's vowels, in hertz.
VOWELS = {
    "a": (730, 1090, 2440, 3400),
    "e": (530, 1840, 2480, 3500),
    "i": (300, 2250, 3000, 3700),
    "o": (520, 840, 2410, 3300),
    "u": (310, 800, 2240, 3200),
}
FORMANT_GAINS = (1.0, 0.7, 0.4, 0.3)


def mouth(source: Signal, vowels: str, size: float = 1) -> Signal:
    """Glides through `vowels`. A size of 1 is a man's throat; 1.4 is longer than any."""
    stops = np.linspace(0, 1, len(vowels))

    def formants(hertz: Signal, share: Signal) -> Signal:
        tracks = [np.interp(share, stops, [VOWELS[vowel][n] / size for vowel in vowels]) for n in range(4)]
        return np.asarray(sum(gain * resonance(hertz, track, 6 + 2 * n) ** 1.6
                              for n, (gain, track) in enumerate(zip(FORMANT_GAINS, tracks))))
    return unit(sculpt(source, formants))


def cords(rng: Rng, hertz: Signal, rough: float, breathy: float) -> Signal:
    """Vocal cords. Roughness is jitter, and the beats at a half and a third of the pitch that make a growl."""
    seconds = duration(hertz)
    pitch = hertz * (1 + 0.012 * wander(rng, seconds, 7) + 0.07 * rough * wander(rng, seconds, 70))
    turn = 2 * np.pi * cycles(pitch)
    growl = 1 + rough * (0.6 * np.sin(turn / 2) + 0.4 * np.sin(turn / 3) + 0.5 * wander(rng, seconds, 45))
    air = noise(rng, seconds, 200, 9000) * (1 + 0.6 * np.sin(turn))
    return np.asarray((unit(highpass(saw(pitch), 500, 1)) + breathy * air) * growl)


def cry(rng: Rng, hertz: Signal, vowels: str, size: float, rough: float, breathy: float = 0.4) -> Signal:
    return peaked(mouth(cords(rng, hertz, rough, breathy), vowels, size))


def breath(rng: Rng, seconds: float, vowels: str, size: float = 1, top: float = 0.4) -> Signal:
    air = mouth(noise(rng, seconds), vowels, size) + 0.15 * noise(rng, seconds, 3500, 9000)
    return peaked(air * swell(seconds, top, 1.5) * (1 + 0.25 * wander(rng, seconds, 14)))
