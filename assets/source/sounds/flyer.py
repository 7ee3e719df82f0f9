"""The flyer: wet canvas on a hook, and a trolley that sings along a rail. It has no throat."""
from .calls import voice_of
from .dsp import Rng, Signal, contour, decay, mix, noise, peaked, saturate, sine, sweep, swell, wander
from .materials import burst, chain, cloth, creak, flesh, metal, scrape, swish, thud
from .rhythm import patter, repeating

RAIL = 1870  # hertz
LINK = 1250


def rail(rng: Rng, seconds: float, *tune: tuple[float, float]) -> Signal:
    """A flange bows the rail, which rings in modes that beat."""
    bend = contour(seconds, *tune)
    modes = (gain * sine(RAIL * ratio * bend) * (1.2 + wander(rng, seconds, 7))
             for ratio, gain in ((0.51, 0.5), (1, 1), (1.012, 0.8), (1.58, 0.5), (2.31, 0.3)))
    return peaked(mix(0.5 * sweep(noise(rng, seconds), (500, 700, 450), 3), *modes)) * swell(seconds, 0.55, 1.2)


def flap(rng: Rng) -> Signal:
    return peaked(mix(burst(rng, rng.uniform(0.07, 0.13), 220, rng.uniform(1800, 4200)), 0.3 * cloth(rng, 0.14)))


def flapping(rng: Rng, seconds: float, rates: tuple[float, float]) -> Signal:
    return patter(rng, seconds, rates, lambda _: flap(rng))


def rail_joint(rng: Rng) -> Signal:
    """Two wheels, one after the other."""
    return peaked(mix(metal(rng, 520, 0.12), (0.085, 0.8 * metal(rng, 470, 0.16))))


def presence(rng: Rng) -> Signal:
    def swing() -> Signal:
        seconds = rng.uniform(1.6, 1.8)
        return mix(0.35 * rail(rng, seconds, (0, 0.98), (0.5, 1.01), (1, 0.97)),
                   (0.1, 0.7 * flapping(rng, 0.6, (9, 5))), (0.8, 0.35 * chain(rng, swell(0.5), 6, LINK)))
    return repeating(rng, 2.4, swing, 0.3)


def idle(rng: Rng) -> Signal:
    """It turns on its swivel, and air goes through the collar."""
    collar = sweep(noise(rng, 1.3), (330, rng.uniform(480, 600), 300), 16) * swell(1.3)
    return mix(0.7 * creak(rng, 0.8, (14, 60), metal(rng, 900, 0.06)), (0.2, 0.8 * peaked(collar)))


def move(rng: Rng) -> Signal:
    return mix(0.7 * rail_joint(rng), 0.3 * rail(rng, 0.4, (0, 1.04), (1, 0.96)),
               (0.12, 0.6 * flapping(rng, 0.2, (12, 9))))


def notice(rng: Rng) -> Signal:
    """The points are thrown, and it comes down your line."""
    return mix(metal(rng, 330, 0.3), 0.6 * chain(rng, decay(0.5), 12, LINK),
               (0.15, 0.7 * rail(rng, 0.8, (0, 0.7), (1, 1.2))))


def warn(rng: Rng) -> Signal:
    return mix(0.7 * rail(rng, 0.85, (0, 0.8), (1, 1.5)), 0.6 * patter(rng, 0.7, (4, 9), lambda _: rail_joint(rng)),
               0.5 * flapping(rng, 0.75, (10, 22)))


def strike(rng: Rng) -> Signal:
    return saturate(mix(0.7 * swish(rng, 0.14, (600, 3200), 0.85), 0.4 * rail(rng, 0.5, (0, 1.4), (1, 0.8)),
                        (0.12, mix(flap(rng), flesh(rng, 0.25), 0.6 * metal(rng, 760, 0.3),
                                   0.5 * chain(rng, decay(0.45), 14, LINK)))), 2)


def flinch(rng: Rng) -> Signal:
    return mix(flapping(rng, 0.22, (20, 12)), 0.6 * chain(rng, decay(0.35), 10, LINK))


def die(rng: Rng) -> Signal:
    """The collar tears, the chain runs out, and there was nothing in the suit."""
    return mix(scrape(rng, 0.3, (1200, 3800)), 0.4 * rail(rng, 0.9, (0, 1.2), (1, 0.45)),
               (0.2, 0.6 * chain(rng, swell(0.7, 0.7), 36, LINK)), (0.75, 0.6 * flap(rng)),
               (0.78, 0.4 * thud(rng, 100, 0.15)), (0.95, 0.8 * metal(rng, 610, 0.6)))


RECIPES = voice_of("flyer", presence, idle, move, notice, warn, strike, flinch, die)
