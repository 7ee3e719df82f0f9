"""The foreman: a stopwatch, and good shoes. He is never out of breath."""
import numpy as np

from .calls import voice_of
from .dsp import Rng, Signal, contour, decay, mix, noise, peaked, samples, saturate, sine, swell, times, wrap_into_loop
from .materials import arc, burst, click, cloth, creak, flesh, metal, ring, swish, thud, wood
from .rhythm import patter, scatter
from .throat import breath, cry

TICKS_A_SECOND = 5


def tick(rng: Rng, hertz: float) -> Signal:
    """The escapement, and the hairspring ringing after it. Driven hard, so that it carries."""
    return saturate(mix(ring(rng, hertz, (1, 1.37, 1.9, 2.6), 0.07), 0.8 * burst(rng, 0.02, 2500, 10000),
                        (0.012, 0.5 * click(rng, 0.7 * hertz))), 3)


def crown(rng: Rng) -> Signal:
    """His thumb comes down."""
    return saturate(mix(0.5 * click(rng, 1500), (0.03, mix(click(rng, 2300), 0.5 * metal(rng, 3100, 0.15)))), 2.5)


def shoe(rng: Rng) -> Signal:
    """A steel-tipped heel, and new leather."""
    heel = mix(wood(rng, rng.uniform(820, 980), 0.05), 0.6 * metal(rng, 2400, 0.04), 0.5 * thud(rng, 140, 0.06))
    return mix(saturate(heel, 2.2), (0.04, 0.15 * creak(rng, 0.09, (300, 520), wood(rng, 1300, 0.01))))


def presence(rng: Rng) -> Signal:
    seconds = 2
    ticks = [(n / TICKS_A_SECOND, (1, 0.75)[n % 2] * tick(rng, (3500, 2950)[n % 2]))
             for n in range(seconds * TICKS_A_SECOND)]
    return np.roll(wrap_into_loop(mix(0.003 * noise(rng, seconds, 1500, 8000), *ticks), seconds), samples(0.05))


def idle(rng: Rng) -> Signal:
    """He winds it."""
    return mix(*((0.32 * n, creak(rng, 0.2, (55, rng.uniform(70, 90)), tick(rng, 2400))) for n in range(3)))


def move(rng: Rng) -> Signal:
    return mix(shoe(rng), (rng.uniform(0.1, 0.12), 0.85 * shoe(rng)))


def notice(rng: Rng) -> Signal:
    """He clears his throat, and starts the watch."""
    pitch = rng.uniform(100, 115)
    ahem = [(at, cry(rng, pitch * contour(seconds, (0, high), (1, 0.85)), "eu", 1.1, 0.6, 0.7) * swell(seconds, 0.15))
            for at, seconds, high in ((0, 0.12, 1.1), (0.17, 0.26, 1.4))]
    return mix(*ahem, (0.55, crown(rng)))


def warn(rng: Rng) -> Signal:
    """One blast of a pea whistle."""
    pea = np.sin(2 * np.pi * rng.uniform(30, 36) * times(0.55))
    hertz = 2650 * contour(0.55, (0, 0.9), (0.15, 1), (1, 1.02)) * (1 + 0.035 * pea)
    return peaked((sine(hertz) + 0.2 * sine(2 * hertz) + 0.15 * noise(rng, 0.55, 2000, 7000)) * (1 + 0.5 * pea)
                  * swell(0.55, 0.3, 0.4))


def strike(rng: Rng) -> Signal:
    """A steel rule, with a charge in it."""
    return saturate(mix(0.7 * swish(rng, 0.1, (1500, 6000), 0.85),
                        (0.09, mix(burst(rng, 0.07, 900, 9000), flesh(rng, 0.2),
                                   0.6 * arc(rng, 0.3) * decay(0.3) ** 0.3)),
                        (0.42, 0.6 * crown(rng))), 2)


def flinch(rng: Rng) -> Signal:
    return mix(crown(rng), 0.3 * cloth(rng, 0.15))


def die(rng: Rng) -> Signal:
    """The glass goes, the spring lets fly, and the last ticks come slowly."""
    glass = scatter(rng, 0.25, 9, lambda: ring(rng, rng.uniform(3000, 6000), (1, 1.5), 0.15), 2)
    spring = creak(rng, 0.5, (180, 25), metal(rng, 1400, 0.05))
    return mix(0.7 * breath(rng, 0.8, "aeu", 1.1, 0.15), (0.4, thud(rng, 70, 0.3)), (0.45, 0.6 * glass),
               (0.5, 0.6 * spring),
               (0.9, 0.5 * patter(rng, 1.1, (7, 1.6), lambda share: tick(rng, 3300 - 900 * share))))


RECIPES = voice_of("foreman", presence, idle, move, notice, warn, strike, flinch, die, louder=-1)
