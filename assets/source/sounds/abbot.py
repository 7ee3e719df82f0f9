"""The Abbot: a bass who has sung one office for six hundred years. His censer and crozier go everywhere with him."""
from .calls import voice_of
from .dsp import Rng, Signal, contour, decay, lowpass, mix, noise, peaked, saturate, smear, swell
from .instruments import hertz_of
from .materials import chain, cloth, flesh, grit, metal, scrape, swish, thud, wood
from .rhythm import repeating, scatter
from .throat import breath, cry

THROAT = 1.35
LINK = 1900  # hertz
RECITING_NOTE = 38


def intone(rng: Rng, seconds: float, vowels: str, *tune: tuple[float, float], rough: float = 0.2) -> Signal:
    """Two voices in one throat, a fifth apart. `tune` is in semitones from his reciting note."""
    hertz = hertz_of(RECITING_NOTE) * 2 ** (contour(seconds, *tune) / 12)
    voices = cry(rng, hertz, vowels, THROAT, rough, 0.2) + 0.5 * cry(rng, 1.5 * hertz, vowels, 1.1, rough, 0.3)
    return saturate(voices, 1.5 + 3 * rough) * swell(seconds, 0.3, 0.6)


def censer(rng: Rng, seconds: float) -> Signal:
    return chain(rng, swell(seconds, 0.4, 1), int(26 * seconds), LINK)


def coals(rng: Rng, shape: Signal) -> Signal:
    return grit(rng, 500 * shape, 1500, 8000)


def crozier(rng: Rng) -> Signal:
    staff = wood(rng, rng.uniform(150, 170), 0.25)
    return saturate(mix(staff, 0.8 * thud(rng, 58, 0.3), 0.3 * metal(rng, 620, 0.3)), 2)


def bones(rng: Rng, seconds: float, count: int) -> Signal:
    return scatter(rng, seconds, count, lambda: wood(rng, rng.uniform(500, 1500), 0.06), 1.6)


def presence(rng: Rng) -> Signal:
    def verse() -> Signal:
        fall = float(rng.choice((-2, 1)))
        return mix(intone(rng, 2.5, "oieoau", (0, 0), (0.65, 0), (0.72, fall), (1, fall)),
                   (0.2, 0.3 * censer(rng, 0.6)), (1.6, 0.3 * censer(rng, 0.6)),
                   (2.4, 0.35 * breath(rng, 0.6, "oei", THROAT, 0.7)))
    return repeating(rng, 2.8, verse, 0.15)


def idle(rng: Rng) -> Signal:
    """Amen."""
    return intone(rng, 1.7, "aaaeeu", (0, 5), (0.45, 5), (0.55, 0), (1, 0))


def move(rng: Rng) -> Signal:
    return mix(crozier(rng), (0.1, 0.3 * cloth(rng, 0.45)), (0.2, 0.25 * censer(rng, 0.3)))


def appear(rng: Rng) -> Signal:
    return mix(scrape(rng, 1.0, (180, 420, 260)), 0.3 * grit(rng, 400 * swell(1.0), 400, 3000), (0.95, crozier(rng)))


def notice(rng: Rng) -> Signal:
    return mix(0.7 * crozier(rng), (0.15, intone(rng, 0.9, "eaou", (0, 5), (0.3, 10), (1, 3), rough=0.45)))


def warn(rng: Rng) -> Signal:
    """The coals roar more with each turn."""
    turns = [(start, gain * swish(rng, 0.26, (200, 900 * gain, 350), 0.55))
             for start, gain in ((0, 0.7), (0.3, 0.9), (0.56, 1.2))]
    return mix(*turns, 0.5 * censer(rng, 0.85), 0.5 * coals(rng, swell(0.9, 0.8)),
               0.8 * intone(rng, 0.9, "oaa", (0, 0), (1, 13), rough=0.5))


def strike(rng: Rng) -> Signal:
    flare = peaked(lowpass(noise(rng, 0.6), 900)) * decay(0.6, 0.03)
    blow = mix(thud(rng, 52, 0.4), flesh(rng, 0.25), 0.8 * metal(rng, 410, 0.7), flare, 0.6 * coals(rng, decay(0.8)))
    return saturate(mix(0.7 * swish(rng, 0.15, (300, 2400), 0.85), (0.13, blow)), 2)


def flinch(rng: Rng) -> Signal:
    return mix(intone(rng, 0.4, "aou", (0, 9), (1, 1), rough=0.7), 0.4 * censer(rng, 0.3))


def die(rng: Rng) -> Signal:
    """The note that he has held so long gives way, and then so does he."""
    return smear(rng, mix(intone(rng, 1.7, "aaaou", (0, 12), (0.4, 12), (1, -9), rough=0.6), (0.9, 0.7 * crozier(rng)),
                          (1.3, 0.7 * bones(rng, 1.1, 30)), (1.4, 0.8 * thud(rng, 48, 0.5)),
                          (1.7, 0.4 * metal(rng, 410, 0.8))), 0.6, 0.2)


RECIPES = voice_of("abbot", presence, idle, move, appear, notice, warn, strike, flinch, die, louder=1)
