"""The warden: half a ton, in irons. He breathes inside a helmet, and cannot move without his chains and keys."""
from .calls import voice_of
from .dsp import Rng, Signal, contour, convolve, decay, mix, peaked, saturate, smear, swell
from .materials import chain, creak, flesh, grit, metal, ring, scrape, swish, thud
from .rhythm import repeating
from .throat import breath, cry

THROAT = 1.5
LINK = 780  # hertz
KEY = 2700


def helmeted(rng: Rng, sound: Signal) -> Signal:
    iron = ring(rng, 196, (1, 1.52, 2.31, 3.17, 4.4, 5.9, 8.1, 11.3), 0.12)
    return peaked(mix(peaked(sound), 0.8 * peaked(convolve(sound, iron))))


def bellow(rng: Rng, seconds: float, vowels: str, *tune: tuple[float, float]) -> Signal:
    voice = cry(rng, rng.uniform(54, 62) * contour(seconds, *tune), vowels, THROAT, 0.6, 0.35)
    return helmeted(rng, saturate(voice, 2.5) * swell(seconds, 0.3, 0.8))


def tread(rng: Rng) -> Signal:
    """An iron sole. Dust comes down after it."""
    return saturate(mix(thud(rng, rng.uniform(44, 50), 0.5), 0.55 * metal(rng, rng.uniform(125, 140), 0.35),
                        (0.08, 0.12 * grit(rng, 250 * decay(0.5), 1200, 5000))), 2.5)


def irons(rng: Rng, seconds: float, top: float = 0.3) -> Signal:
    return chain(rng, swell(seconds, top, 1), int(38 * seconds), LINK)


def keys(rng: Rng, seconds: float) -> Signal:
    return chain(rng, swell(seconds, 0.3, 1), int(30 * seconds), KEY)


def presence(rng: Rng) -> Signal:
    def slow_breath() -> Signal:
        drawn, spent = rng.uniform(1.4, 1.6), rng.uniform(2.1, 2.4)
        return mix(0.7 * helmeted(rng, breath(rng, drawn, "uoe", THROAT, 0.7)), (0.3, 0.3 * irons(rng, 0.8)),
                   (drawn - 0.1, helmeted(rng, breath(rng, spent, "aou", THROAT, 0.2))),
                   (drawn, 0.4 * bellow(rng, spent - 0.4, "ouu", (0, 0.8), (1, 0.6))),
                   (drawn + 0.6, 0.25 * irons(rng, 0.7)), (drawn + spent - 0.9, 0.2 * keys(rng, 0.6)))
    return repeating(rng, 3.2, slow_breath, 0.25)


def idle(rng: Rng) -> Signal:
    """He counts his keys."""
    counted = [(0.3 * n + rng.uniform(0, 0.05), metal(rng, KEY * 0.88 ** n, 0.35)) for n in range(3)]
    return mix(*counted, (0.8, 0.7 * keys(rng, 0.35)), (0.2, 0.5 * bellow(rng, 0.9, "uu", (0, 1), (1, 0.85))))


def move(rng: Rng) -> Signal:
    return mix(tread(rng), (0.1, 0.4 * irons(rng, 0.45)), (0.2, 0.12 * scrape(rng, 0.4, (900, 1600))))


def appear(rng: Rng) -> Signal:
    """He is winched up."""
    return mix(0.6 * creak(rng, 1.0, (9, 16), metal(rng, 310, 0.15)), 0.5 * irons(rng, 1.0, 0.7),
               0.4 * grit(rng, 500 * swell(1.0), 400, 3000), (1.0, tread(rng)))


def notice(rng: Rng) -> Signal:
    """One word, which might be "halt"."""
    return smear(rng, mix(0.7 * metal(rng, 196, 1.0), 0.6 * tread(rng),
                          (0.2, bellow(rng, 0.85, "aoou", (0, 1.3), (0.25, 1.7), (1, 1.1)))), 0.4, 0.2)


def warn(rng: Rng) -> Signal:
    """The chain goes round his head, faster each time."""
    turns = [(start, gain * swish(rng, 0.26, (250, 1100 * gain, 400), 0.55))
             for start, gain in ((0, 0.7), (0.3, 0.85), (0.53, 1.0), (0.7, 1.2))]
    return mix(*turns, 0.6 * irons(rng, 0.85, 0.8), 0.7 * bellow(rng, 0.9, "uoa", (0, 1), (1, 1.9)))


def strike(rng: Rng) -> Signal:
    return saturate(mix(0.7 * swish(rng, 0.15, (300, 2400), 0.85),
                        (0.13, mix(tread(rng), flesh(rng, 0.3), chain(rng, decay(0.6), 30, LINK),
                                   0.7 * metal(rng, 260, 0.7)))), 2)


def flinch(rng: Rng) -> Signal:
    return mix(bellow(rng, 0.3, "ou", (0, 1.5), (1, 1)), 0.5 * irons(rng, 0.3))


def die(rng: Rng) -> Signal:
    """One knee, the other, and then all of him. The keys land last."""
    return mix(bellow(rng, 1.1, "aaou", (0, 2), (1, 0.6)), (0.4, 0.6 * tread(rng)), (0.7, 0.7 * tread(rng)),
               (1.15, mix(tread(rng), 0.7 * metal(rng, 98, 1.0), 0.7 * chain(rng, decay(1.2), 45, LINK))),
               (1.75, 0.35 * keys(rng, 0.25)))


RECIPES = voice_of("warden", presence, idle, move, appear, notice, warn, strike, flinch, die, louder=1)
