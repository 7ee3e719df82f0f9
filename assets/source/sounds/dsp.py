"""Signals and what can be done to them. A signal is mono, or two rows for stereo; times are in seconds."""
from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import signal  # type: ignore

RATE = 32000

Signal: TypeAlias = NDArray[np.float64]
Rng: TypeAlias = np.random.Generator


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def duration(sound: Signal) -> float:
    return sound.shape[-1] / RATE


def unit(sound: Signal) -> Signal:
    """Scaled to an RMS of 1, so that layers can be mixed by plain numbers."""
    return sound / (float(np.sqrt(np.mean(sound ** 2))) + 1e-12)


def peaked(sound: Signal) -> Signal:
    """Scaled to a peak of 1, which suits short sounds better."""
    return sound / (float(np.max(np.abs(sound))) + 1e-12)


def noise(rng: Rng, seconds: float, low: float = 20, high: float = 15000, tilt: float = 0) -> Signal:
    """A band of noise at an RMS of 1. A tilt of 0.5 is pink, and 1 brown."""
    count = samples(seconds)
    hertz = np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1)
    shape = hertz ** -tilt / np.sqrt((1 + (low / hertz) ** 6) * (1 + (hertz / high) ** 6))
    return unit(np.fft.irfft(np.fft.rfft(rng.standard_normal(count)) * shape, count))


def wander(rng: Rng, seconds: float, speed: float) -> Signal:
    """A smooth random curve between -1 and 1, which turns about `speed` times a second."""
    knots = rng.uniform(-1, 1, int(seconds * speed) + 3)
    place = times(seconds) * speed
    index = place.astype(int)
    ease = (1 - np.cos(np.pi * (place - index))) / 2
    return np.asarray(knots[index] * (1 - ease) + knots[index + 1] * ease)


def contour(seconds: float, *points: tuple[float, float]) -> Signal:
    """Straight lines through points, each a share of the length and a value."""
    shares, values = zip(*points)
    return np.asarray(np.interp(times(seconds) / seconds, shares, values))


def swell(seconds: float, top: float = 0.5, power: float = 2) -> Signal:
    """Rises from nothing to 1 at the share `top` of its length, and falls to nothing."""
    return np.asarray(np.sin(contour(seconds, (0, 0), (top, np.pi / 2), (1, 0))) ** power)


def decay(seconds: float, attack: float = 0.001) -> Signal:
    """Struck, then 60 dB down by its end."""
    time = times(seconds)
    return np.asarray(np.minimum(time / attack, 1) * np.exp(-6.9 * time / seconds))


def cycles(hertz: Signal) -> Signal:
    return np.asarray(np.cumsum(hertz) / RATE)


def sine(hertz: Signal) -> Signal:
    return np.asarray(np.sin(2 * np.pi * cycles(hertz)))


def saw(hertz: Signal) -> Signal:
    """A sawtooth with its corner rounded (PolyBLEP), which keeps most aliasing out."""
    step, phase = hertz / RATE, cycles(hertz) % 1
    after, before = np.minimum(phase / step - 1, 0), np.maximum((phase - 1) / step + 1, 0)
    return np.asarray(2 * phase - 1 + after ** 2 - before ** 2)


def lowpass(sound: Signal, hertz: float, order: int = 2) -> Signal:
    return np.asarray(signal.sosfilt(signal.butter(order, hertz, "lowpass", fs=RATE, output="sos"), sound))


def highpass(sound: Signal, hertz: float, order: int = 2) -> Signal:
    return np.asarray(signal.sosfilt(signal.butter(order, hertz, "highpass", fs=RATE, output="sos"), sound))


def convolve(sound: Signal, response: Signal) -> Signal:
    return np.asarray(signal.fftconvolve(sound, response))


def sculpt(sound: Signal, gain: Callable[[Signal, Signal], Signal]) -> Signal:
    """A filter that moves. `gain` is given a column of frequencies and a row of shares of the length."""
    hertz, time, spectrum = signal.stft(sound, RATE, nperseg=1024, noverlap=768)
    shaped = spectrum * gain(hertz[:, None], np.minimum(time / duration(sound), 1)[None, :])
    return np.asarray(signal.istft(shaped, RATE, nperseg=1024, noverlap=768)[1][:len(sound)])


def resonance(hertz: Signal, centre: Signal | float, sharpness: float) -> Signal:
    """The gain of a resonant band, for `sculpt`."""
    ratio = np.maximum(hertz, 1) / centre
    return np.asarray(1 / np.sqrt(1 + (sharpness * (ratio - 1 / ratio)) ** 2))


def sweep(sound: Signal, centres: Sequence[float], sharpness: float) -> Signal:
    """Through a band that moves evenly from each of `centres` to the next."""
    stops = np.linspace(0, 1, len(centres))
    return unit(sculpt(sound, lambda hertz, share: resonance(
        hertz, np.exp(np.interp(share, stops, np.log(centres))), sharpness) ** 2))


def saturate(sound: Signal, drive: float) -> Signal:
    return peaked(np.tanh(peaked(sound) * drive))


def respeed(sound: Signal, speed: Signal | float) -> Signal:
    """Played faster or slower, as a tape would be. A curve gives the speed at each sample of the result."""
    places = np.cumsum(speed) if isinstance(speed, np.ndarray) else np.arange(0, len(sound), speed)
    return np.asarray(np.interp(places, np.arange(len(sound)), sound, right=0))


def mix(*parts: Signal | tuple[float, Signal]) -> Signal:
    """The sum of signals, any of which may come with a starting time. Stereo if any part is."""
    placed = [(samples(part[0]), part[1]) if isinstance(part, tuple) else (0, part) for part in parts]
    count = max(start + sound.shape[-1] for start, sound in placed)
    total = np.zeros((2, count) if any(sound.ndim == 2 for _, sound in placed) else count)
    for start, sound in placed:
        total[..., start:start + sound.shape[-1]] += sound
    return total


def pan(sound: Signal, side: float) -> Signal:
    """From -1, left, to 1, right."""
    angle = (side + 1) * np.pi / 4
    return np.asarray(np.stack([sound * np.cos(angle), sound * np.sin(angle)]) * 2 ** 0.5)


def wide(make: Callable[[], Signal]) -> Signal:
    """A different take in each ear."""
    return mix(pan(make(), -0.8), pan(make(), 0.8))


def room(rng: Rng, seconds: float) -> Signal:
    """The response of a stone room, whose treble dies first."""
    bands = ((20, 500, 1.0), (500, 2000, 0.8), (2000, 5000, 0.45), (5000, 12000, 0.2))
    response = mix(*((high - low) ** 0.5 * noise(rng, seconds * last, low, high) * decay(seconds * last, 0.02)
                     for low, high, last in bands))
    # So that the echo of a middling note is as loud as the note.
    middle = np.abs(np.fft.rfft(response))[int(200 * seconds):int(1000 * seconds)]
    return response / float(np.sqrt(np.mean(middle ** 2)))


def smear(rng: Rng, sound: Signal, seconds: float, wet: float) -> Signal:
    """A mono tail that belongs to the sound itself. The cave's own echo is added by the game."""
    return mix(sound, wet * convolve(sound, room(rng, seconds)))


def hall(rng: Rng, sound: Signal, seconds: float, wet: float) -> Signal:
    """In stereo, in a great room: for music and set pieces, which the game leaves dry."""
    ears = np.broadcast_to(sound, (2, sound.shape[-1]))
    return mix(sound * (1 - wet), wet * np.stack([convolve(ear, room(rng, seconds)) for ear in ears]))


def fade_into_loop(sound: Signal, seconds: float) -> Signal:
    """A loop of an unbroken sound, which must run two seconds over: those are faded across its start."""
    count, overlap = samples(seconds), samples(2)
    angle = np.linspace(0, np.pi / 2, overlap)
    loop = sound[..., :count].copy()
    loop[..., :overlap] = loop[..., :overlap] * np.sin(angle) + sound[..., count:count + overlap] * np.cos(angle)
    return loop


def wrap_into_loop(sound: Signal, seconds: float) -> Signal:
    """A loop of separate notes: whatever rings on past the end comes round to the start."""
    count = samples(seconds)
    return mix(np.zeros(count), *(sound[..., start:start + count] for start in range(0, sound.shape[-1], count)))
