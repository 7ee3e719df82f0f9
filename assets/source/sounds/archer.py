"""The archer, a riveter: she breathes through an air line, which leaks."""
from .calls import voice_of
from .dsp import Rng, Signal, contour, decay, mix, noise, peaked, saturate, sine, sweep, swell, wander
from .materials import burst, chain, click, hiss, metal, scrape, thud, wood
from .rhythm import patter, repeating
from .throat import cry

THROAT = 0.86
RIVET = 2900  # hertz


def valve(rng: Rng) -> Signal:
    return peaked(mix(click(rng, 1250), (0.01, 0.7 * burst(rng, 0.2, 2200, 9000))))


def hammering(rng: Rng, seconds: float, rates: tuple[float, float]) -> Signal:
    plate = rng.uniform(560, 700)
    blows = patter(rng, seconds, rates, lambda _: mix(metal(rng, plate, 0.12), burst(rng, 0.04, 1500, 8000)))
    return saturate(blows, 2)


def gasp(rng: Rng, seconds: float, vowels: str, *tune: tuple[float, float]) -> Signal:
    voice = cry(rng, rng.uniform(215, 240) * contour(seconds, *tune), vowels, THROAT, 0.35, 1.1)
    return voice * swell(seconds, 0.25, 1)


def presence(rng: Rng) -> Signal:
    def cycle() -> Signal:
        drawn = rng.uniform(0.85, 1.0)
        return mix(0.55 * hiss(rng, drawn, (2600, 4400), 0.8), (drawn, valve(rng)),
                   (drawn + 0.15, 0.3 * gasp(rng, 0.5, "eu", (0, 1), (1, 0.8))), (drawn + 0.3, 0.5 * valve(rng)))
    return repeating(rng, 2.2, cycle, 0.05)


def idle(rng: Rng) -> Signal:
    """She closes a rivet."""
    return mix(hammering(rng, rng.uniform(0.35, 0.55), (21, 19)), (0.6, 0.4 * hiss(rng, 0.35, (5000, 2500), 0.1)))


def move(rng: Rng) -> Signal:
    """A light boot, and the hose after it."""
    return mix(0.7 * wood(rng, rng.uniform(330, 390), 0.06), 0.5 * thud(rng, 105, 0.1), 0.4 * valve(rng),
               (0.08, 0.45 * scrape(rng, 0.3, (2400, 4200))), (0.05, 0.25 * chain(rng, decay(0.25), 5, RIVET)))


def notice(rng: Rng) -> Signal:
    return mix(valve(rng), (0.14, valve(rng)), (0.2, 0.8 * gasp(rng, 0.5, "aei", (0, 1), (1, 1.6))))


def warn(rng: Rng) -> Signal:
    """A rivet is racked home, and the pressure climbs to a whistle."""
    whistle = sine(contour(0.7, (0, 1300), (1, 3600)) * (1 + 0.01 * wander(rng, 0.7, 40))) * swell(0.7, 0.9, 1)
    rack = mix(scrape(rng, 0.09, (1500, 3500)), (0.08, metal(rng, 840, 0.1)), (0.2, metal(rng, 560, 0.16)),
               (0.2, 0.7 * thud(rng, 130, 0.08)))
    return mix(saturate(rack, 2), (0.24, 0.3 * whistle), (0.24, 0.6 * hiss(rng, 0.7, (1800, 6500), 0.9)))


def strike(rng: Rng) -> Signal:
    """The gun kicks against the bone that it has grown into."""
    exhaust = peaked(sweep(noise(rng, 0.45), (5200, 1600), 1.2) * decay(0.45, 0.01))
    return saturate(mix(hammering(rng, 0.12, (26, 26)), thud(rng, 110, 0.15), (0.1, 0.7 * exhaust),
                        (0.1, 0.5 * gasp(rng, 0.25, "ae", (0, 1.5), (1, 1)))), 1.6)


def flinch(rng: Rng) -> Signal:
    return mix(gasp(rng, 0.28, "ae", (0, 1.8), (1, 1.2)), 0.6 * valve(rng))


def die(rng: Rng) -> Signal:
    """The hose bursts, and thrashes until the air is gone."""
    thrash = hiss(rng, 1.4, (6000, 3500, 900), 0.05) * (1 + 0.8 * sine(contour(1.4, (0, 11), (1, 3))))
    return mix(0.8 * gasp(rng, 0.6, "aaeu", (0, 2.1), (1, 0.8)), 0.5 * thrash, (0.55, thud(rng, 75, 0.25)),
               (0.6, 0.7 * metal(rng, 380, 0.3)), (0.65, 0.4 * chain(rng, decay(0.7), 20, RIVET)))


RECIPES = voice_of("archer", presence, idle, move, notice, warn, strike, flinch, die, louder=-1)
