"""The widow: eight needles and her silk. She plucks her threads to feel who is on them, and hisses."""
from .calls import voice_of
from .dsp import Rng, Signal, contour, mix, noise, peaked, respeed, saturate, smear, sweep, swell, wander
from .materials import burst, click, creak, flesh, pluck, ring, splash, thud, wood
from .rhythm import patter, repeating, scatter

THREADS = (311, 440, 466, 622, 659, 880, 932)  # hertz: tritones and semitones


def thread(rng: Rng, seconds: float = 0.7) -> Signal:
    return pluck(rng, float(rng.choice(THREADS)), seconds)


def needle(rng: Rng) -> Signal:
    point = ring(rng, rng.uniform(3600, 4400), (1, 1.7), 0.02)
    return peaked(mix(wood(rng, rng.uniform(950, 1350), 0.03), 0.6 * point))


def legs(rng: Rng, seconds: float, rates: tuple[float, float]) -> Signal:
    return saturate(patter(rng, seconds, rates, lambda _: needle(rng)), 2)


def hiss(rng: Rng, seconds: float, centres: tuple[float, ...], top: float) -> Signal:
    bristles = 1 + 0.6 * wander(rng, seconds, 110)
    return peaked(sweep(noise(rng, seconds), centres, 1.6) * bristles * swell(seconds, top, 1))


def tighten(rng: Rng, seconds: float, rates: tuple[float, float]) -> Signal:
    """A thread wound up like a fiddle's string."""
    return creak(rng, seconds, rates, ring(rng, rng.uniform(1200, 1400), (1, 2, 3.1, 4.2), 0.02))


def presence(rng: Rng) -> Signal:
    def spin() -> Signal:
        return mix(scatter(rng, 0.9, 4, lambda: thread(rng)), 0.7 * thread(rng),
                   (0.3, 0.2 * tighten(rng, 1.0, (30, 70))), (rng.uniform(0.5, 1), 0.3 * legs(rng, 0.14, (28, 28))))
    return repeating(rng, 3.6, spin, 0.45)


def idle(rng: Rng) -> Signal:
    """She tries each thread in turn."""
    harp = [(0.11 * n + rng.uniform(0, 0.04), pluck(rng, hertz, 0.6))
            for n, hertz in enumerate(rng.permutation(THREADS))]
    return mix(*harp, (0.5, 0.25 * hiss(rng, 0.6, (3000, 2200), 0.4)))


def move(rng: Rng) -> Signal:
    """Four feet, and the other four, like fingers drummed on a table."""
    return mix(legs(rng, 0.09, (42, 42)), (0.16, 0.8 * legs(rng, 0.09, (42, 42))), (0.05, 0.12 * thread(rng, 0.3)))


def appear(rng: Rng) -> Signal:
    """She tears out of her sac."""
    return mix(patter(rng, 0.5, (20, 60), lambda _: burst(rng, 0.02, 1200, 7000)), 0.5 * tighten(rng, 0.6, (40, 200)),
               (0.5, 0.7 * scatter(rng, 0.15, 4, lambda: thread(rng))), (0.6, 0.7 * legs(rng, 0.55, (9, 20))))


def notice(rng: Rng) -> Signal:
    return smear(rng, mix(pluck(rng, 156, 0.8), pluck(rng, 220, 0.8), (0.2, 0.6 * hiss(rng, 0.7, (2400, 4800), 0.25))),
                 0.3, 0.15)


def warn(rng: Rng) -> Signal:
    return mix(hiss(rng, 0.8, (1800, 3200, 6500), 0.85), 0.8 * tighten(rng, 0.8, (120, 620)),
               0.6 * legs(rng, 0.7, (14, 40)))


def strike(rng: Rng) -> Signal:
    return saturate(mix(0.7 * legs(rng, 0.1, (70, 70)), pluck(rng, 110, 0.4), 0.6 * hiss(rng, 0.45, (6500, 3000), 0.15),
                        (0.1, click(rng, 2400)), (0.13, click(rng, 2000)), (0.12, flesh(rng, 0.3))), 1.8)


def flinch(rng: Rng) -> Signal:
    return mix(hiss(rng, 0.2, (5500, 3500), 0.1), (0.05, 0.7 * legs(rng, 0.25, (40, 18))), 0.4 * thread(rng, 0.35))


def die(rng: Rng) -> Signal:
    """Every thread goes slack, and the legs draw in."""
    slack = respeed(scatter(rng, 0.3, 7, lambda: thread(rng, 1.2)), contour(1.5, (0, 1.1), (1, 0.35)))
    return mix(0.7 * hiss(rng, 0.8, (6000, 1500), 0.1), slack * swell(1.5, 0.02, 1),
               (0.3, mix(0.7 * thud(rng, 110, 0.2), 0.5 * splash(rng, 0.3))), (0.5, 0.4 * legs(rng, 1.0, (24, 3))))


RECIPES = voice_of("widow", presence, idle, move, appear, notice, warn, strike, flinch, die, louder=-1)
