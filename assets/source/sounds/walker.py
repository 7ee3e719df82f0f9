"""The walker: clogs, a chest full of dust, and the one dry wheel of a tub that is no longer there."""
from .calls import voice_of
from .dsp import Rng, Signal, contour, decay, mix, noise, peaked, saturate, sine, swell, wander
from .materials import cloth, creak, flesh, grit, metal, scrape, swish, thud, wood
from .rhythm import patter, repeating
from .throat import breath, cry

THROAT = 1.15
WHEEL = 1050  # hertz


def wheel(rng: Rng, seconds: float, rise: float = 1.25) -> Signal:
    """Half a turn on a dry axle."""
    hertz = WHEEL * rng.uniform(0.96, 1.04) * contour(seconds, (0, 0.85), (0.7, rise), (1, 0.9 * rise))
    hertz = hertz * (1 + 0.015 * wander(rng, seconds, 60))
    squeal = sine(hertz) + 0.5 * sine(2 * hertz) + 0.3 * sine(3 * hertz) + 0.15 * sine(5 * hertz)
    return peaked(squeal * (1.3 + wander(rng, seconds, 45)) * swell(seconds, 0.6, 1))


def clog(rng: Rng) -> Signal:
    return saturate(mix(thud(rng, rng.uniform(66, 78), 0.18), wood(rng, rng.uniform(250, 300), 0.1),
                        0.3 * metal(rng, rng.uniform(1300, 1600), 0.06)), 1.6)


def groan(rng: Rng, seconds: float, vowels: str, *tune: tuple[float, float]) -> Signal:
    voice = cry(rng, rng.uniform(84, 94) * contour(seconds, *tune), vowels, THROAT, 0.7, 0.8)
    return voice * swell(seconds, 0.25, 0.9)


def cough(rng: Rng) -> Signal:
    return peaked(mix(groan(rng, 0.2, "ao", (0, 1.6), (1, 0.9)), breath(rng, 0.28, "aou", THROAT, 0.08),
                      0.4 * thud(rng, 120, 0.08)))


def presence(rng: Rng) -> Signal:
    def lean_on_the_tub() -> Signal:
        drawn = rng.uniform(1.0, 1.15)
        crackle = 0.3 * grit(rng, 130 * swell(1.3, 0.3), 400, 1800)
        return mix(0.6 * breath(rng, drawn, "oei", THROAT, 0.7), (0.2, 0.45 * wheel(rng, 0.55)),
                   (drawn, mix(0.8 * breath(rng, 1.4, "aou", THROAT, 0.2), crackle)),
                   (drawn + 0.5, 0.3 * wheel(rng, 0.4, 0.75)))
    return repeating(rng, 3, lean_on_the_tub, 0.2)


def idle(rng: Rng) -> Signal:
    """He whistles three notes through his teeth, and pays for them."""
    first = rng.uniform(1150, 1400)
    hertz = first * contour(1.0, (0, 0.95), (0.25, 1), (0.32, 0.84), (0.55, 0.84), (0.62, 0.94), (1, 0.86))
    whistle = sine(hertz * (1 + 0.01 * wander(rng, 1.0, 9))) + 0.25 * noise(rng, 1.0, 900, 4000)
    return mix(0.25 * whistle * swell(1.0, 0.4, 0.6), (1.0, cough(rng)), (1.27, 0.7 * cough(rng)))


def move(rng: Rng) -> Signal:
    return mix(clog(rng), (0.06, 0.3 * wheel(rng, 0.3)), (0.15, 0.2 * scrape(rng, 0.25, (700, 1500))))


def notice(rng: Rng) -> Signal:
    """A cry of "mind your back", with no consonants left."""
    return mix(0.6 * clog(rng), (0.08, groan(rng, 0.4, "aai", (0, 1.4), (1, 1.8))),
               (0.48, groan(rng, 0.6, "oaa", (0, 2), (1, 1.2))))


def warn(rng: Rng) -> Signal:
    return mix(0.6 * patter(rng, 0.65, (4, 10), lambda share: wheel(rng, 0.2, 1.2 + 0.6 * share)),
               groan(rng, 0.85, "uoa", (0, 1), (1, 2.3)))


def strike(rng: Rng) -> Signal:
    """Half a ton of tub."""
    return saturate(mix(0.6 * swish(rng, 0.13, (300, 1500), 0.85),
                        (0.11, mix(thud(rng, 58, 0.35), 0.8 * metal(rng, rng.uniform(140, 165), 0.7), flesh(rng, 0.25),
                                   0.4 * grit(rng, 500 * decay(0.6), 500, 3000)))), 2)


def flinch(rng: Rng) -> Signal:
    return mix(cough(rng), (0.12, 0.5 * clog(rng)))


def die(rng: Rng) -> Signal:
    """He lets go at last, and the tub runs on without him."""
    away = patter(rng, 1.1, (5, 2.5), lambda share: (1 - 0.85 * share) * wheel(rng, 0.22, 1.2 - 0.3 * share))
    return mix(groan(rng, 0.8, "aaou", (0, 1.7), (1, 0.6)), (0.35, 0.6 * clog(rng)), (0.4, 0.3 * cloth(rng, 0.3)),
               (0.6, thud(rng, 62, 0.35)), (0.6, 0.3 * away),
               (0.6, 0.1 * creak(rng, 1.2, (20, 8), metal(rng, 240, 0.08))))


RECIPES = voice_of("walker", presence, idle, move, notice, warn, strike, flinch, die)
