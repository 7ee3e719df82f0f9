"""The music that is a mode's own. Each takes the place of the drone, and is in D so that the other layers sit on it."""
from .dsp import (Rng, Signal, contour, decay, hall, lowpass, mix, noise, pan, peaked, saw, swell, wander, wide,
                  wrap_into_loop)
from .instruments import choir, drum, glass, hertz_of, strings
from .materials import burst, chain, creak, metal, ring, wood
from .music import drone, somewhere
from .recipe import Recipe, band_limited
from .voices import telephone_bell

# A cradle song in three, as beats and notes. Its last note is missing until dawn.
LULLABY = ((0, 77), (2, 74), (3, 81), (5, 77), (6, 79), (7, 77), (8, 76), (9, 74), (12, 77), (14, 74), (15, 82),
           (17, 81), (18, 79), (19, 76), (20, 73))

# A hymn for a works band, as beats, a length in beats and a chord. The band has never got to the end of it.
HYMN = ((0, 2, (50, 57, 65)), (2, 1, (46, 58, 65)), (3, 1, (48, 55, 64)), (4, 3, (50, 53, 62)),
        (9, 2, (43, 58, 67)), (11, 1, (50, 57, 65)), (12, 3, (51, 55, 63)))


def tine(rng: Rng, note: float) -> Signal:
    """A tooth of a music box, a little rusted out of tune."""
    return peaked(mix(ring(rng, hertz_of(note), (1, 1.003, 2.01, 5.9), 2.4), 0.12 * burst(rng, 0.02, 2000, 7000)))


def music_box(rng: Rng, notes: tuple[tuple[int, int], ...], beat: float, slowing: float) -> Signal:
    return mix(*((beats * beat * (1 + slowing * beats) + rng.uniform(0, 0.05),
                  pan(rng.uniform(0.6, 1) * tine(rng, note), (note - 77) / 14)) for beats, note in notes))


def lullaby(rng: Rng) -> Signal:
    """A music box runs down, and sleepers hum. It is dull and sparse, to leave the treble to their breathing."""
    hums = [(start, somewhere(rng, 0.3 * choir(rng, note, 8, "uuu"))) for start, note in ((17, 50), (21, 53), (26, 49))]
    notes = mix((1, 0.5 * lowpass(music_box(rng, LULLABY, 0.62, 0.022), 2400)), *hums)
    return mix(0.16 * drone(rng, 34), wrap_into_loop(hall(rng, notes, 5, 0.65), 34))


def treadmill(rng: Rng) -> Signal:
    """A pump that never stops, under a scale that sinks for ever and gets no lower."""
    seconds, strokes = 32, 16
    parts = []
    for n in range(strokes):
        start = n * seconds / strokes
        parts += [(start, (0.5, 0.3)[n % 2] * drum(rng, 37, 1.4)),
                  (start + 0.8, pan(0.08 * creak(rng, 0.9, (22, 48), wood(rng, 170, 0.08)), 0.5 * (-1) ** n))]
        if n % 4 == 3:
            parts.append((start + 1, somewhere(rng, 0.1 * lowpass(chain(rng, decay(1), 9, 600), 2000))))
    for n in range(4):
        parts.append((n * 8, wide(lambda: 0.3 * strings(rng, 62, 24, 800, slide=-24) * swell(24))))
    bell = [(start, somewhere(rng, 0.16 * metal(rng, hertz_of(50), 5))) for start in (5, 21)]
    return mix(0.14 * drone(rng, seconds), wrap_into_loop(hall(rng, mix(*parts, *bell), 4, 0.6), seconds))


def dawn(rng: Rng) -> Signal:
    """The cradle song in the major, with its last note. Then, far below, the telephones."""
    major = tuple((beat, note + (note in (77, 82))) for beat, note in LULLABY[8:]) + ((21, 74),)
    song = music_box(rng, tuple((beat - 12, note) for beat, note in major), 0.55, 0.01)
    chord = [(1 + 0.5 * n, somewhere(rng, 0.2 * strings(rng, note, 10, 2000) * swell(10, 0.45)))
             for n, note in enumerate((38, 50, 57, 62, 66))]
    bells = [(9.5 + 0.9 * n, somewhere(rng, (0.05 + 0.02 * n) * telephone_bell(rng))) for n in range(4)]
    return hall(rng, mix((2.5, 0.5 * song), *chord, *bells), 2.5, 0.5)


def horn(rng: Rng, note: float, seconds: float, scoop: float = 0.02) -> Signal:
    """Cold brass, which comes up to its note from `scoop` below and sags off it."""
    bend = contour(seconds, (0, 1 - scoop), (0.2, 1), (0.8, 1), (1, 1 - scoop)) * (1 + 0.004 * wander(rng, seconds, 4))
    lips = saw(hertz_of(note) * bend) + 0.06 * noise(rng, seconds, 300, 2500)
    blown = swell(seconds, 0.35, 0.8)
    return peaked(lowpass(lips, 450) * blown + 0.5 * lowpass(lips, 1300) * blown ** 4)


def band(rng: Rng, chords: tuple[tuple[int, int, tuple[int, ...]], ...], beat: float) -> Signal:
    return mix(*((at * beat + rng.uniform(0, 0.12), somewhere(rng, horn(rng, note, beats * beat + 0.4)))
                 for at, beats, chord in chords for note in chord))


def shift(rng: Rng) -> Signal:
    """A drop hammer in some far shop, bowed steel, and the works band at practice behind many walls."""
    seconds = 36
    hammer = [(start, somewhere(rng, gain * lowpass(mix(drum(rng, 37, 1.6), 0.5 * metal(rng, hertz_of(38), 2.5)), 900)))
              for bar in range(0, seconds, 6) for start, gain in ((bar + 0.2, 0.5), (bar + 1.1, 0.2))]
    steel = [(start, somewhere(rng, 0.12 * glass(rng, note, 8))) for start, note in ((0, 62), (25, 63), (30, 68))]
    notes = mix((6, 0.14 * band(rng, HYMN, 1.25)), *hammer, *steel)
    return mix(0.12 * drone(rng, seconds), wrap_into_loop(hall(rng, notes, 5, 0.75), seconds))


def hooter(rng: Rng) -> Signal:
    """The band reaches its last chord, in the major. Then the hooter calls the next shift."""
    close = ((0, 2, (43, 58, 67)), (2, 2, (45, 57, 64)), (4, 4, (38, 50, 57, 66)))
    steam = mix(*(horn(rng, note, 4.5, scoop=0.25) for note in (50, 56, 62)))
    return hall(rng, mix((2.5, 0.3 * band(rng, close, 0.8)), (8.5, pan(0.25 * steam, 0.3))), 3, 0.55)


RECIPES = [
    band_limited("music/shift", shift, -28, looped=True),
    band_limited("music/hooter", hooter, -21),
    band_limited("music/lullaby", lullaby, -30, looped=True),
    band_limited("music/treadmill", treadmill, -28, looped=True),
    Recipe("music/dawn", dawn, -20),
]
