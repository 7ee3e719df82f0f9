"""The flitter: wet leather and a voice like a pin. It alone has wings, and it never touches the floor until it dies."""
from .calls import voice_of
from .dsp import Rng, Signal, contour, decay, mix, peaked, saturate, sine, smear, swell, wander
from .materials import burst, click, flesh, grit, splash, swish, thud
from .rhythm import patter, repeating
from .throat import cry


def flap(rng: Rng) -> Signal:
    """A push of air, and the snap of the skin going taut."""
    return peaked(mix(swish(rng, 0.09, (350, rng.uniform(900, 1300)), 0.6), (0.045, 0.6 * thud(rng, 170, 0.05)),
                      (0.05, rng.uniform(0.4, 0.8) * burst(rng, 0.04, 1200, 6000))))


def wings(rng: Rng, seconds: float, rates: tuple[float, float]) -> Signal:
    return patter(rng, seconds, rates, lambda _: flap(rng))


def chirp(rng: Rng, hertz: float) -> Signal:
    seconds = rng.uniform(0.035, 0.06)
    pitch = hertz * contour(seconds, (0, 1.3), (0.3, 0.85), (1, 0.6)) * (1 + 0.05 * wander(rng, seconds, 300))
    return peaked((sine(pitch) + 0.4 * sine(1.5 * pitch) + 0.3 * sine(pitch / 2)) * swell(seconds, 0.2, 1))


def chitter(rng: Rng, seconds: float, rates: tuple[float, float], notes: tuple[float, float]) -> Signal:
    return patter(rng, seconds, rates,
                  lambda share: chirp(rng, (notes[0] + share * (notes[1] - notes[0])) * rng.uniform(0.92, 1.08)))


def squeal(rng: Rng, seconds: float, *tune: tuple[float, float]) -> Signal:
    pitch = rng.uniform(1500, 1800) * contour(seconds, *tune)
    return saturate(cry(rng, pitch, "iei", 0.5, 0.55, 0.3), 2) * swell(seconds, 0.2, 1)


def presence(rng: Rng) -> Signal:
    def lap() -> Signal:
        seconds = rng.uniform(0.8, 1.3)
        return mix(wings(rng, seconds, (rng.uniform(9, 12), rng.uniform(6, 8))),
                   (rng.uniform(0, seconds - 0.4), 0.4 * chitter(rng, 0.3, (9, 7), (5200, 4800))))
    return repeating(rng, 3.6, lap)


def idle(rng: Rng) -> Signal:
    return smear(rng, mix(chitter(rng, rng.uniform(0.5, 0.8), (22, 9), (4600, 3400)), 0.3 * wings(rng, 0.6, (8, 8))),
                 0.3, 0.15)


def move(rng: Rng) -> Signal:
    return mix(wings(rng, 0.26, (13, 10)), 0.4 * swish(rng, 0.35, (1800, 700), 0.4))


def appear(rng: Rng) -> Signal:
    """It shakes the earth off, and gets into the air."""
    return mix(0.6 * grit(rng, 500 * swell(0.7, 0.3), 1200, 6000), (0.35, wings(rng, 0.7, (5, 16))),
               (0.8, 0.5 * chitter(rng, 0.2, (14, 14), (4200, 5000))))


def notice(rng: Rng) -> Signal:
    return mix(chitter(rng, 0.35, (7, 12), (5200, 5600)), (0.4, 0.8 * squeal(rng, 0.35, (0, 0.9), (1, 1.35))))


def warn(rng: Rng) -> Signal:
    return mix(0.7 * wings(rng, 0.7, (11, 24)), chitter(rng, 0.7, (12, 42), (3600, 6000)),
               (0.25, 0.5 * squeal(rng, 0.5, (0, 0.8), (1, 1.4))))


def strike(rng: Rng) -> Signal:
    return saturate(mix(0.8 * wings(rng, 0.35, (26, 14)), 0.8 * squeal(rng, 0.4, (0, 1.5), (1, 1)),
                        (0.12, mix(click(rng, 3100), 0.6 * flesh(rng, 0.15)))), 1.6)


def flinch(rng: Rng) -> Signal:
    return mix(squeal(rng, 0.16, (0, 1.4), (1, 1.1)), (0.06, 0.7 * wings(rng, 0.25, (22, 12))))


def die(rng: Rng) -> Signal:
    """It drops like a wet glove, and twitches."""
    return mix(squeal(rng, 0.6, (0, 1.5), (1, 0.5)), 0.6 * wings(rng, 0.5, (20, 6)),
               (0.6, mix(0.8 * thud(rng, 150, 0.12), 0.5 * splash(rng, 0.2))),
               (0.6, 0.2 * grit(rng, 200 * decay(0.3), 2000, 7000)), (0.9, 0.25 * wings(rng, 0.5, (14, 2))))


RECIPES = voice_of("flitter", presence, idle, move, appear, notice, warn, strike, flinch, die, louder=-2)
