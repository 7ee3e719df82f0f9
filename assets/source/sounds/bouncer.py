"""The bouncer: a hollow ball of drum plate, with castings and what is left of a man going round inside."""
from .calls import voice_of
from .dsp import Rng, Signal, contour, convolve, decay, lowpass, mix, noise, peaked, saturate, sine, swell
from .materials import burst, flesh, metal, ring, thud, wood
from .rhythm import patter, repeating, scatter
from .throat import cry

SHELL = 128  # hertz
MODES = (1, 1.59, 2.14, 2.65, 3.5, 4.6, 6.2)


def bounce(rng: Rng, seconds: float = 0.55, pitch: float = 1) -> Signal:
    """The plate dents and springs back, so its note sags."""
    sag = SHELL * pitch * rng.uniform(0.96, 1.04) * (1 + 0.35 * decay(seconds) ** 2)
    shell = mix(*(sine(sag * ratio) * decay(seconds, 0.002) ** (1 + 0.2 * ratio) / ratio ** 0.4 for ratio in MODES))
    return saturate(mix(peaked(shell), 0.5 * thud(rng, 62, 0.15), 0.35 * burst(rng, 0.05, 900, 6000)), 1.7)


def tumbling(rng: Rng, seconds: float, count: int) -> Signal:
    return scatter(rng, seconds, count, lambda: wood(rng, rng.uniform(450, 1300), 0.05), 1.3)


def within(rng: Rng, sound: Signal) -> Signal:
    return peaked(mix(0.4 * peaked(sound), peaked(convolve(sound, ring(rng, 2 * SHELL, MODES, 0.15)))))


def moan(rng: Rng, seconds: float, spin: tuple[float, float], *tune: tuple[float, float]) -> Signal:
    """From inside, once each time that the mouth comes round."""
    turn = sine(contour(seconds, (0, spin[0]), (1, spin[1])))
    voice = cry(rng, rng.uniform(135, 155) * contour(seconds, *tune) * (1 + 0.05 * turn), "oau", 1.05, 0.4)
    return within(rng, voice * (1.1 + turn) * swell(seconds, 0.4, 1))


def presence(rng: Rng) -> Signal:
    def turn_over() -> Signal:
        seconds = rng.uniform(0.8, 0.9)
        roll = within(rng, noise(rng, seconds, 70, 900) * swell(seconds, 0.5, 1))
        return mix(0.7 * roll, (0.3, 0.7 * tumbling(rng, 0.35, 9)), (0.55, 0.3 * lowpass(bounce(rng, 0.35), 900)))
    return repeating(rng, 2.4, turn_over, 0.22)


def idle(rng: Rng) -> Signal:
    return mix(moan(rng, rng.uniform(1.1, 1.4), (3.5, 2.5), (0, 1), (0.4, 1.2), (1, 0.8)), 0.3 * tumbling(rng, 1.0, 12))


def move(rng: Rng) -> Signal:
    return mix(bounce(rng, 0.45), (0.06, 0.4 * tumbling(rng, 0.28, 7)))


def notice(rng: Rng) -> Signal:
    """Fists, on the inside."""
    return mix(patter(rng, 0.45, (8, 9), lambda _: bounce(rng, 0.2, 1.6)),
               (0.2, 0.7 * moan(rng, 0.7, (5, 7), (0, 1.2), (1, 1.9))))


def warn(rng: Rng) -> Signal:
    return mix(patter(rng, 0.7, (5, 18), lambda share: bounce(rng, 0.2, 1 + 0.7 * share)),
               0.6 * moan(rng, 0.8, (6, 14), (0, 1.2), (1, 2.4)))


def strike(rng: Rng) -> Signal:
    return saturate(mix((0.06, mix(bounce(rng, 0.7, 0.85), flesh(rng, 0.22), 0.5 * metal(rng, 340, 0.4))),
                        (0.14, 0.5 * tumbling(rng, 0.4, 14))), 2)


def flinch(rng: Rng) -> Signal:
    return mix(bounce(rng, 0.4, 1.9), 0.5 * tumbling(rng, 0.25, 8))


def die(rng: Rng) -> Signal:
    """It splits, spills, and wobbles to rest like a coin."""
    wobble = patter(rng, 1.15, (5, 26), lambda share: (1 - 0.7 * share) * bounce(rng, 0.14, 1.2 + 0.5 * share))
    return mix(metal(rng, 210, 0.6), 0.7 * moan(rng, 0.8, (6, 2), (0, 1.8), (1, 0.6)),
               (0.1, 0.7 * tumbling(rng, 0.8, 24)), (0.35, 0.6 * wobble))


RECIPES = voice_of("bouncer", presence, idle, move, notice, warn, strike, flinch, die)
