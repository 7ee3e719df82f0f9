"""A brother: a throat full of mortar dust, which has never stopped praying. He sheds grit, and carries a brick."""
from .calls import voice_of
from .dsp import Rng, Signal, contour, decay, mix, noise, peaked, saturate, sweep, swell
from .materials import burst, cloth, flesh, grit, ring, scrape, swish, thud
from .recipe import any_of
from .rhythm import patter, repeating, scatter
from .throat import breath, cry

THROAT = 1.05


def hoarse(rng: Rng, seconds: float, vowels: str, *tune: tuple[float, float]) -> Signal:
    return cry(rng, 110 * contour(seconds, *tune), vowels, THROAT, 0.35, 1.1) * swell(seconds, 0.3, 0.8)


def prayer(rng: Rng, seconds: float, rates: tuple[float, float], rise: float) -> Signal:
    """Syllables on one note, which climbs by the share `rise`."""
    def syllable(along: float) -> Signal:
        note = 1 + rise * along
        hiss = float(rng.choice((0, 0.1, 0.3))) * burst(rng, 0.09, 3500, 8000)
        return mix(hiss, (0.03, hoarse(rng, 0.17, any_of(rng, "ao", "ei", "ou", "ia", "ue"), (0, note), (1, note))))
    return patter(rng, seconds, rates, syllable)


def brick(rng: Rng) -> Signal:
    return peaked(mix(ring(rng, rng.uniform(620, 900), (1, 1.7, 2.9, 3.8), 0.07), burst(rng, 0.06, 300, 3500),
                      0.6 * thud(rng, 130, 0.08)))


def dust(rng: Rng, seconds: float) -> Signal:
    return grit(rng, 400 * decay(seconds), 1800, 7000)


def presence(rng: Rng) -> Signal:
    return repeating(rng, 2.4, lambda: mix(prayer(rng, 2.1, (7, 5.5), -0.1),
                                           (2.2, 0.4 * breath(rng, 0.5, "oei", THROAT, 0.7))))


def idle(rng: Rng) -> Signal:
    top = float(rng.choice((1.5, 1.59, 1.78)))
    return hoarse(rng, 1.4, "ieeaou", (0, 1.33), (0.25, 1.33), (0.3, top), (0.55, top), (0.62, 1.19), (1, 1.17))


def move(rng: Rng) -> Signal:
    return mix(0.6 * thud(rng, rng.uniform(85, 100), 0.12), 0.5 * burst(rng, 0.05, 600, 3000),
               (0.08, 0.5 * scrape(rng, 0.3, (1500, 800))), 0.3 * cloth(rng, 0.35), (0.1, 0.25 * dust(rng, 0.35)))


def appear(rng: Rng) -> Signal:
    return mix(0.5 * scrape(rng, 0.4, (400, 900)), (0.3, scatter(rng, 0.7, 9, lambda: brick(rng), 1.5)),
               (0.3, 0.4 * dust(rng, 1.0)))


def notice(rng: Rng) -> Signal:
    """He hushes you."""
    hush = peaked(sweep(noise(rng, 0.8), (2400, 3300, 2700), 2.5)) * swell(0.8, 0.25, 1)
    return mix(0.7 * hoarse(rng, 0.2, "oa", (0, 1), (1, 1.5)), (0.2, hush))


def warn(rng: Rng) -> Signal:
    return mix(0.7 * prayer(rng, 0.5, (9, 14), 0.8), 0.3 * cloth(rng, 0.5),
               (0.45, saturate(hoarse(rng, 0.45, "aae", (0, 1.9), (1, 2.6)), 2.5)))


def strike(rng: Rng) -> Signal:
    return saturate(mix(0.6 * swish(rng, 0.15, (300, 1800), 0.85),
                        (0.13, mix(brick(rng), thud(rng, 75, 0.25), 0.7 * flesh(rng, 0.2), 0.3 * dust(rng, 0.5)))), 2)


def flinch(rng: Rng) -> Signal:
    return mix(hoarse(rng, 0.25, "au", (0, 1.8), (1, 1.1)), 0.4 * dust(rng, 0.4))


def die(rng: Rng) -> Signal:
    """It is a relief to him."""
    return mix(0.7 * hoarse(rng, 0.9, "aaeu", (0, 1.5), (1, 0.7)), 0.6 * breath(rng, 1.3, "aou", THROAT, 0.2),
               (0.4, 0.4 * cloth(rng, 0.5)), (0.65, 0.8 * thud(rng, 70, 0.3)),
               (0.7, 0.7 * scatter(rng, 0.5, 5, lambda: brick(rng), 1.5)), (0.7, 0.3 * dust(rng, 0.8)))


RECIPES = voice_of("brother", presence, idle, move, appear, notice, warn, strike, flinch, die)
